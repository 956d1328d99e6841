"""What every board's position offers. The defaults suit a single three-by-three grid."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, NamedTuple, TypeVar

from game.rules.errors import IllegalMoveError, UnreadableError, quote
from game.rules.grid import EMPTY, PLACES, draw_grid, free_cells

Mark = Literal["X", "O"]
MARKS: tuple[Mark, Mark] = ("X", "O")

SomePosition = TypeVar("SomePosition", bound="Position")


def other(mark: Mark) -> Mark:
    return "O" if mark == "X" else "X"


class Outcome(NamedTuple):
    """How a game ended."""

    winner: Mark | None  # None for a draw
    reason: str
    line: tuple[int, ...] = ()  # places on the grid; on Misère the line is the loser's
    obvious: bool = True  # False where the board alone does not explain the result


@dataclass(frozen=True)
class Position(ABC):
    """A moment in a game. It never changes, and it carries its own rules."""

    turn: Mark = "X"
    cells: str = EMPTY * 9

    LEGEND: ClassVar[str] = draw_grid("123456789")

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
        """The cells whose marks go when their owners next move."""
        return ()

    def moves(self) -> list[int]:
        """The legal moves in rising order; none once the game is over."""
        if self.outcome:
            return []
        return list(free_cells(self.cells))

    def play(self: SomePosition, move: int) -> SomePosition:
        """The position after `move`, or IllegalMoveError with the cause."""
        if self.outcome:
            raise IllegalMoveError("the game is over")
        if not 0 <= move < len(self.cells):
            raise IllegalMoveError(f"there is no cell with index {move}")
        if move not in self.moves():
            raise IllegalMoveError(self.objection(move))
        return self.after(move)

    def passed(self: SomePosition) -> SomePosition:
        """The same marks with the other side to move, which shows what that side threatens."""
        return replace(self, turn=other(self.turn))

    def objection(self, move: int) -> str:
        """Why a cell on the board cannot be played."""
        return f"cell {self.move_name(move)} is taken by {self.cells[move]}"

    def move_name(self, move: int) -> str:
        return str(move + 1)

    def read_move(self, text: str) -> int:
        """The move that `move_name` writes as `text`."""
        if re.fullmatch("[1-9]", text):
            return int(text) - 1
        if re.fullmatch("[-+]?[0-9]+", text):
            raise UnreadableError(f"there is no cell {quote(text)}; cells go from 1 to 9")
        raise UnreadableError(f"{quote(text)} is not a move; a move is a cell from 1 to 9")

    def in_words(self, moves: Sequence[int]) -> str:
        """Name the moves together where one word fits just them, else name the first."""
        for name, kind in (("a corner", {0, 2, 6, 8}), ("an edge", {1, 3, 5, 7})):
            if len(moves) > 1 and set(moves) == kind.intersection(self.moves()):
                return name
        return f"the {PLACES[moves[0]]}"

    def __str__(self) -> str:
        return draw_grid(self.cells)
