"""The rules of the arcade: its games, its points, its runs and the daily run."""
