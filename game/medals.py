"""The medals that can be won: one for each computer opponent on each board."""

from game.boards import BOARDS
from game.storage.progress import Progress

MEDALS = [(board, opponent) for board in BOARDS.values() for opponent in board.computers]
OPPONENTS = list(dict.fromkeys(opponent.id for _, opponent in MEDALS))


def medals_won(progress: Progress) -> int:
    """How many the player has."""
    return sum(progress.has_medal(board, opponent) for board, opponent in MEDALS)
