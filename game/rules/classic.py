"""Classic, where three in a row wins, and Misère, where it loses."""

from functools import cache

from game.rules.grid import EMPTY, line_of, put
from game.rules.position import Mark, Outcome, Position, other


@cache
def _least_view(cells: str) -> str:
    """The first in alphabetical order of a grid's eight turns and mirror images."""
    top, middle, bottom = cells[:3], cells[3:6], cells[6:]
    left, centre, right = cells[::3], cells[1::3], cells[2::3]
    flipped = bottom + middle + top
    tilted = left + centre + right
    turned = right + centre + left
    # Reading a grid backward turns it upside down, which gives the other four.
    return min(
        cells, flipped, tilted, turned, cells[::-1], flipped[::-1], tilted[::-1], turned[::-1]
    )


class Classic(Position):
    @property
    def outcome(self) -> Outcome | None:
        mover = other(self.turn)
        if line := line_of(self.cells, mover):
            return self._line_made(mover, line)
        return None if EMPTY in self.cells else Outcome(None, "The board is full")

    def _line_made(self, mover: Mark, line: tuple[int, ...]) -> Outcome:
        return Outcome(mover, f"{mover} made three in a row", line)

    def after(self, move: int) -> "Classic":
        return type(self)(other(self.turn), put(self.cells, move, self.turn))

    @property
    def key(self) -> str:
        return self.turn + _least_view(self.cells)


class Misere(Classic):
    def _line_made(self, mover: Mark, line: tuple[int, ...]) -> Outcome:
        reason = f"{mover} made three in a row, and that loses"
        return Outcome(other(mover), reason, line, obvious=False)
