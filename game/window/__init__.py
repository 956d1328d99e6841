"""The window: the only part of the game that uses pygame. `app` holds its one loop."""
