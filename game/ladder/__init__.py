"""The ladder of opponents: the levels, their ratings, and the player's own."""
