"""Puzzles, the game tree and the recursions, step by step."""
