"""The medals that can be won: one for each computer opponent on each board."""

from game.boards import BOARDS
from game.storage.progress import Progress

MEDALS = [(board, opponent) for board in BOARDS.values() for opponent in board.computers]


def _rank(name: str) -> float:
    """How far up a board's ladder an opponent stands at its lowest, from 0 to 1."""
    return min(
        board.computers.index(opponent) / max(1, len(board.computers) - 1)
        for board, opponent in MEDALS
        if opponent.name == name
    )


OPPONENTS = sorted(dict.fromkeys(opponent.name for _, opponent in MEDALS), key=_rank)


def medals_won(progress: Progress) -> int:
    """How many the player has."""
    return sum(progress.has_medal(board, opponent) for board, opponent in MEDALS)
