"""Advice for the player: each board's adviser, and the review of a finished game."""
