"""Grading a complete console game, by typing into it and reading the boards that it draws."""
