"""What is saved. It is a set of facts (`facts`), and all that a player sees is worked out from them
(`progress`). Windows, tabs and imports only ever add facts (`store`), so none can undo another's.
"""
