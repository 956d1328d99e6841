"""The engine of Ultimate, whose tree is too large to solve. Start reading at `players`.

It has its own copy of the rules, on bitboards, for speed. Tests compare it with the real ones.
"""
