"""Rival, who is whichever level is nearest to the player's rating."""

from dataclasses import replace

from game.boards import BOARDS, Board
from game.ladder.opponent_ratings import opponent_ratings
from game.match import Setup
from game.seats import RIVAL, Computer
from game.storage.progress import Progress

_UNLISTED = "five"  # any other grid has this board's levels


def nearest_level(board: Board, rating: float) -> Computer:
    """The level of a rated board whose rating is nearest to this one."""
    ratings = opponent_ratings()[board.name]
    return min(board.all_levels, key=lambda level: abs(ratings[level.id] - rating))


def rival_on(board: Board, progress: Progress) -> Computer:
    """The level that Rival is now."""
    if not board.levels:
        return board.computers[0]
    rated = board if board.name in opponent_ratings() else BOARDS[_UNLISTED]
    number = rated.all_levels.index(nearest_level(rated, progress.rating(rated.name).value))
    return board.all_levels[number]


def seat_rival(setup: Setup, progress: Progress) -> Setup:
    """The setup with a level in Rival's seat, if it has one. A rematch gets its level afresh."""
    if setup.opponent != RIVAL and not setup.against_rival:
        return setup
    level = rival_on(setup.board, progress)
    x, o = (setup.x, level) if setup.viewpoint == "X" else (level, setup.o)
    return replace(setup, x=x, o=o, against_rival=True)
