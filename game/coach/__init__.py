"""Advice for the player: hints, and the review of a finished game."""
