"""The ratings of our opponents, which `tools/ratings.py` fits to their games against each other."""

import json
from functools import cache

from game.assets import ASSETS

RATINGS_FILE = ASSETS / "ratings.json"


@cache
def opponent_ratings() -> dict[str, dict[str, int]]:
    """By the name of a listed board, and then by the opponent's id."""
    ratings: dict[str, dict[str, int]] = json.loads(RATINGS_FILE.read_bytes())
    return ratings


def rating_of(board: str, opponent: str) -> int | None:
    """None for a person, a bot, and any opponent on an unlisted grid."""
    return opponent_ratings().get(board, {}).get(opponent)
