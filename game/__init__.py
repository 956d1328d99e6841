"""Tic-Tac-Toe Arcade."""
