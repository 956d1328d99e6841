"""Vanishing: each side keeps only its three newest marks."""

from dataclasses import dataclass
from functools import cache

from game.rules.grid import EMPTY, SYMMETRIES, draw_grid, line_of, put
from game.rules.position import Outcome, Position, other

KEPT = 3

_DIGITS = "012345678"
_VIEWS = [str.maketrans(_DIGITS, "".join(map(str, symmetry))) for symmetry in SYMMETRIES]


@cache
def _views(marks: str) -> list[str]:
    """Where each turn and mirror takes these cells."""
    return [marks.translate(view) for view in _VIEWS]


@cache
def _least_views(marks: str) -> list[int]:
    views = _views(marks)
    least = min(views)
    return [index for index, view in enumerate(views) if view == least]


def _key(mine: str, theirs: str) -> str:
    """The view of both sides' cells that comes first in alphabetical order."""
    least, rival = _least_views(mine), _views(theirs)
    # Nearly always the mover's cells alone settle which view that is.
    view = least[0] if len(least) == 1 else min(least, key=rival.__getitem__)
    return f"{_views(mine)[view]}/{rival[view]}"


@dataclass(frozen=True)
class Vanishing(Position):
    # The cells of the side to move and of its rival, a digit each, oldest first.
    mine: str = ""
    theirs: str = ""
    # Every earlier position, end to end, for the repetition rule.
    earlier: str = ""

    @property
    def _stamp(self) -> str:
        return f"{self.turn}{self.mine}/{self.theirs};"

    @property
    def outcome(self) -> Outcome | None:
        mover = other(self.turn)
        if line := line_of(self.cells, mover):
            return Outcome(mover, f"{mover} made three in a row", line)
        if self.earlier.count(self._stamp) >= 2:
            return Outcome(None, "Repetition: the same position came up three times", (), False)
        return None

    def after(self, move: int) -> "Vanishing":
        cells, mine = put(self.cells, move, self.turn), self.mine + _DIGITS[move]
        if len(mine) > KEPT:
            cells, mine = put(cells, int(mine[0]), EMPTY), mine[1:]
        return Vanishing(other(self.turn), cells, self.theirs, mine, self.earlier + self._stamp)

    def passed(self) -> "Vanishing":
        # With no past, since a pass is no move and so cannot end the game by repetition.
        return Vanishing(other(self.turn), self.cells, self.theirs, self.mine)

    @property
    def key(self) -> str:
        """Leaves out whose marks are X, and what came before."""
        return _key(self.mine, self.theirs)

    def key_after(self, move: int) -> str:
        return _key(self.theirs, self.mine[1 - KEPT :] + _DIGITS[move])

    @property
    def leaving(self) -> tuple[int, ...]:
        if self.outcome:
            return ()
        return tuple(int(marks[0]) for marks in (self.mine, self.theirs) if len(marks) == KEPT)

    def __str__(self) -> str:
        cells, notes = self.cells, []
        for cell in self.leaving:
            cells = put(cells, cell, cells[cell].lower())
            notes.append(f"\nThe {cells[cell]} on {cell + 1} leaves when {self.cells[cell]} moves")
        return draw_grid(cells) + "".join(notes)
