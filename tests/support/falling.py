"""Four in a row on a grid of 7 by 6, where marks fall to the bottom of their column."""

from functools import cached_property

from game.rules.grid import EMPTY, put
from game.rules.position import Outcome, Position, other


class Falling(Position):
    """A move is a cell, and only the lowest free cell of a column may be taken.

    It keeps the `key` of `Position`. Classic's would count an upside-down board as the same.
    """

    @cached_property
    def outcome(self) -> Outcome | None:
        """A line or a full board ends the game."""
        mover = other(self.turn)
        if line := self.grid.line_of(self.cells, mover):
            return Outcome(mover, f"{mover} made {self.grid.line_in_words}", line)
        return None if EMPTY in self.cells else Outcome(None, "The board is full")

    def after(self, move: int) -> "Falling":
        """The cell is marked, and the turn passes."""
        return Falling(other(self.turn), put(self.cells, move, self.turn), grid=self.grid)

    def moves(self) -> list[int]:
        """The free cells that are in the bottom row, or on top of a mark."""
        width, size = self.grid.width, self.grid.size
        free = super().moves()
        return [cell for cell in free if cell + width >= size or self.cells[cell + width] != EMPTY]

    def why_illegal(self, move: int) -> str:
        """The cell is taken, or has a free cell under it."""
        if self.cells[move] == EMPTY:
            return f"cell {self.move_name(move)} has a free cell under it"
        return super().why_illegal(move)
