"""The choice of a game, with its ladder of opponents, and the player's rating."""
