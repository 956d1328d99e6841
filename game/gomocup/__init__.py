"""The Gomocup protocol, by which gomoku programs play each other.

A *manager* runs the game, and writes commands to an *engine*. `brain.py` is our engine, and
`manager.py` manages someone else's. The protocol's page is plastovicka.github.io/protocl2en.htm.
"""
