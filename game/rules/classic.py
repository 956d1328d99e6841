"""Classic, where three in a row wins, and Misère, where it loses."""

from functools import cache
from operator import itemgetter

from game.rules.grid import EMPTY, SYMMETRIES, line_of, put
from game.rules.position import Mark, Outcome, Position, other

_VIEWS = [itemgetter(*symmetry) for symmetry in SYMMETRIES]


@cache
def _least_view(cells: str) -> str:
    return "".join(min([view(cells) for view in _VIEWS]))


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
