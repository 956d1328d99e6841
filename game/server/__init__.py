"""The server of live games: `python main.py serve`. Start with `room`, and then `api`."""
