"""A free game, its result and its review."""
