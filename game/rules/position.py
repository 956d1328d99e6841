"""The base class of all positions. Its defaults suit a board that is a single grid."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from game.rules.errors import IllegalMoveError
from game.rules.grid import EMPTY, Grid, free_cells
from game.rules.three_by_three import THREE_BY_THREE

Mark = Literal["X", "O"]
MARKS: tuple[Mark, Mark] = ("X", "O")

SomePosition = TypeVar("SomePosition", bound="Position")


def other(mark: Mark) -> Mark:
    """The rival of `mark`."""
    return "O" if mark == "X" else "X"


def sign(mark: Mark) -> int:
    """+1 for X and -1 for O. Multiplying by it turns a value from X's side to that of `mark`."""
    return 1 if mark == "X" else -1


class Outcome(NamedTuple):
    """How a game ended."""

    winner: Mark | None  # None for a draw
    reason: str
    line: tuple[int, ...] = ()  # the cells of the grid that decided it; on Misère, the loser's
    obvious: bool = True  # False if the screen must explain the result, as for a repetition

    @property
    def utility(self) -> int:
        """The result from X's side: +1 if X won, -1 if O won and 0 for a draw."""
        return sign(self.winner) if self.winner else 0


@dataclass(frozen=True)
class Position(ABC):
    """A moment in a game. It never changes, and it carries its own rules."""

    turn: Mark = "X"
    cells: str = ""  # left out, it becomes the empty grid
    grid: Grid = field(default=THREE_BY_THREE, kw_only=True, hash=False, repr=False)

    def __post_init__(self) -> None:
        if not self.cells:
            # This is how a frozen dataclass sets a field of its own.
            object.__setattr__(self, "cells", EMPTY * self.grid.size)

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    @abstractmethod
    def after(self: SomePosition, move: int) -> SomePosition:
        """The position after a move that is known to be legal."""

    @property
    def key(self) -> str:
        """Equal for positions of one board that have the same future, such as mirror images."""
        return self.turn + self.cells

    def key_after(self, move: int) -> str:
        """The key of `after(move)`; a board may know it without building the position."""
        return self.after(move).key

    @property
    def leaving(self) -> tuple[int, ...]:
        """The cells whose marks vanish when their owners next move."""
        return ()

    @property
    def symmetries(self) -> Sequence[tuple[int, ...]]:
        """The board's rotations and reflections, each as a tuple that maps a move to its image."""
        return self.grid.symmetries

    def row_and_column(self, move: int) -> tuple[int, int]:
        """Where a move is on the whole board, counted from 0 at the top left."""
        return self.grid.row_and_column(move)

    def moves(self) -> list[int]:
        """The legal moves in rising order; none once the game is over."""
        if self.outcome:
            return []
        return list(free_cells(self.cells))

    def winning_moves(self) -> list[int]:
        """The moves that win at once."""
        outcomes = ((move, self.after(move).outcome) for move in self.moves())
        return [move for move, outcome in outcomes if outcome and outcome.winner == self.turn]

    @lru_cache(maxsize=1024)  # noqa: B019 (a search meets a position many times)
    def children(self) -> "tuple[Position, ...]":
        """The position after each legal move, in the order of `moves`."""
        return tuple([self.after(move) for move in self.moves()])

    def branches(self, fold: bool) -> dict[int, list[int]]:
        """The moves that a drawing of the game tree shows, each with the moves that it stands for.

        With `fold`, moves that lead to mirror images of one position share a branch.
        """
        groups: dict[object, list[int]] = {}
        for move in self.moves():
            groups.setdefault(self.key_after(move) if fold else move, []).append(move)
        return {moves[0]: moves for moves in groups.values()}

    def play(self: SomePosition, move: int) -> SomePosition:
        """The position after `move`, or IllegalMoveError with the cause."""
        if self.outcome:
            raise IllegalMoveError("the game is over")
        if not 0 <= move < len(self.cells):
            raise IllegalMoveError(f"there is no cell with index {move}")
        if not self._is_legal(move):
            raise IllegalMoveError(self.why_illegal(move))
        return self.after(move)

    def replay(self, move: int) -> "Position":
        """Like `play`, for a move that is read from the record of a game."""
        return self.play(move)

    def _is_legal(self, move: int) -> bool:
        return move in self.moves()

    def null_move(self: SomePosition) -> SomePosition:
        """The same marks with the other side to move, which shows what that side threatens."""
        return replace(self, turn=other(self.turn))

    def why_illegal(self, move: int) -> str:
        """Why a cell on the board cannot be played."""
        return f"cell {self.move_name(move)} is taken by {self.cells[move]}"

    def move_name(self, move: int) -> str:
        """The move as players type it and as games are written."""
        return self.grid.cell_name(move)

    def read_move(self, text: str) -> int:
        """The move that `move_name` writes as `text`, or UnreadableError with the cause."""
        return self.grid.read_cell(text)

    def in_words(self, moves: Sequence[int]) -> str:
        """The first move in words, or a phrase such as "a corner" if it means just these moves."""
        return self.grid.in_words(moves, self.moves())

    @property
    def legend(self) -> str:
        """A drawing that tells a console player what the moves are called."""
        return self.grid.legend

    def __str__(self) -> str:
        return self.grid.draw(self.cells)
