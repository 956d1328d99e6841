"""Puzzles: what they ask, how a move is judged, and which of them the player has solved."""
