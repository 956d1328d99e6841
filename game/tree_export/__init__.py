"""Prints part of the game tree: `nodes` builds it, `sheet` words it, and the rest format it."""
