"""The engine of Ultimate, whose tree is too large to solve. `players` is the way in."""
