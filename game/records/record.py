"""A game that comes from outside, and the checks that it was played by our rules."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.boards import Board
from game.rules.errors import GameError, IllegalMoveError
from game.rules.grid import Grid
from game.rules.notation import Game
from game.rules.position import Mark, Outcome

Point = tuple[int, int]  # a column and a row, counted from 0 at the top left

# What files call the rules that we do not play. The numbers are those of the Gomocup protocol.
_OTHER_RULES = {
    "renju": "renju|^rif|sakata|soosyrv|taraguchi|yamaguchi|^4$",
    "caro": "caro|^[89]$",
    "exactly five": "standard|exact|^1$",
    "Connect6": "connect ?6",
    "Pente": "pente",
}


class Record(NamedTuple):
    """A game and its board."""

    board: Board
    game: Game
    set_up: int = 0  # how many of the first moves stand for stones that were placed in no order
    note: str = ""  # what the player should know about how it was read


class PlayedOnError(IllegalMoveError):
    """A record goes on after a line that wins here."""


def check_rules(name: str) -> None:
    """GameError if a file's name for its rules is that of rules which we do not play."""
    for rules, pattern in _OTHER_RULES.items():
        if re.search(pattern, name, re.IGNORECASE):
            raise GameError(
                f"it needs the rules of {rules}; here any line of five or more wins, "
                "and no move is forbidden"
            )


def cell_at(point: Point, grid: Grid, name: str) -> int:
    """The cell at a point. `name` is what the error calls a point that is off the grid."""
    column, row = point
    if not (0 <= column < grid.width and 0 <= row < grid.height):
        raise IllegalMoveError(f"{name} is off the board of {grid.width} by {grid.height}")
    return grid.cell_at(row, column)


def replayed(board: Board, first: Mark, moves: Sequence[int]) -> Game:
    """The game of these moves, or GameError if our rules do not allow it."""
    if not moves:
        raise GameError("it has no moves")
    position = start = replace(board.empty, turn=first)
    for number, move in enumerate(moves, start=1):
        if position.outcome and position.outcome.winner:
            raise _played_on(position.outcome, position.grid, number - 1)
        try:
            position = position.replay(move)
        except GameError as error:
            name = position.move_name(move)
            raise IllegalMoveError(f"move {number} ({name}) is illegal: {error}") from None
    return Game(start, tuple(moves))


def _played_on(outcome: Outcome, grid: Grid, number: int) -> PlayedOnError:
    # In caro, a five that is blocked at both ends does not win.
    rules = "exactly five" if len(outcome.line) > grid.run else "caro"
    return PlayedOnError(
        f"play goes on after {outcome.reason} at move {number}, so it needs other rules, "
        f"such as {rules}"
    )
