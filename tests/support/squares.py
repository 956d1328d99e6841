"""A board that is small enough to solve, on a grid that is not 3 by 3."""

from functools import cached_property

from game.rules.classic import Classic
from game.rules.position import Outcome, other


class Squares(Classic):
    """Classic, where a two-by-two square also wins."""

    @cached_property
    def outcome(self) -> Outcome | None:
        """A square, a line or a full board ends the game."""
        mover, width = other(self.turn), self.grid.width
        for row in range(self.grid.height - 1):
            for column in range(width - 1):
                corner = self.grid.cell_at(row, column)
                square = (corner, corner + 1, corner + width, corner + width + 1)
                if all(self.cells[cell] == mover for cell in square):
                    return Outcome(mover, f"{mover} made a square")
        return super().outcome
