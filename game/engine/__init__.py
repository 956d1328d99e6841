"""The opponents and the analysis. Nothing here draws or prints. Start at `textbook/minimax.py`."""
