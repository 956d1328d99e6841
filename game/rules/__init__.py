"""Positions, outcomes and notation: a file for each kind of board."""
