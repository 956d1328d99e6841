"""Vanishing: each side keeps only its three newest marks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from game.rules.grid import EMPTY, put
from game.rules.position import Outcome, Position, other
from game.rules.three_by_three import THREE_BY_THREE

KEPT = 3  # the marks that each side keeps

_DIGITS = "012345678"
_SYMMETRIES = [
    str.maketrans(_DIGITS, "".join(map(str, cells))) for cells in THREE_BY_THREE.symmetries
]


@cache
def _images(marks: str) -> list[str]:
    """Where each rotation and reflection takes these cells."""
    return [marks.translate(symmetry) for symmetry in _SYMMETRIES]


@cache
def _least_symmetries(marks: str) -> list[int]:
    """The indices of the symmetries that give the first image in alphabetical order."""
    images = _images(marks)
    least = min(images)
    return [index for index, image in enumerate(images) if image == least]


def _key(mine: str, theirs: str) -> str:
    """Of the rotations and reflections of both sides' cells, the first in alphabetical order."""
    least, rival = _least_symmetries(mine), _images(theirs)
    # Nearly always the mover's cells alone settle which symmetry gives it.
    symmetry = least[0] if len(least) == 1 else min(least, key=rival.__getitem__)
    return f"{_images(mine)[symmetry]}/{rival[symmetry]}"


class History(NamedTuple):
    """The positions that a game has been through, each as its `Vanishing.stamp`."""

    # The stamps are grouped by their first three characters, and each group is one string.
    # A move then copies and searches only one short string, however long the game is.
    buckets: Mapping[str, str]
    has_repeats: bool  # whether any position has come up twice

    def occurrences(self, stamp: str) -> int:
        """How often this position has come up."""
        return self.buckets.get(stamp[:3], "").count(stamp)

    def plus(self, stamp: str) -> "History":
        """This history with one more position."""
        bucket = self.buckets.get(stamp[:3], "")
        buckets = {**self.buckets, stamp[:3]: bucket + stamp}
        return History(buckets, self.has_repeats or stamp in bucket)


NO_HISTORY = History({}, has_repeats=False)


@dataclass(frozen=True)
class Vanishing(Position):
    """A position on the 3x3 grid, with the age of its marks and the positions before it."""

    # The cells of the side to move and of its rival, a digit each, oldest first.
    mine: str = ""
    theirs: str = ""
    earlier: History = field(default=NO_HISTORY, hash=False, repr=False)

    @property
    def stamp(self) -> str:
        """What must come up three times for a draw: the turn, and the marks with their ages."""
        return f"{self.turn}{self.mine}/{self.theirs};"

    @property
    def outcome(self) -> Outcome | None:
        """A line wins, and the third occurrence of a position is a draw."""
        mover = other(self.turn)
        if line := self.grid.line_of(self.cells, mover):
            return Outcome(mover, f"{mover} made three in a row", line)
        if self.earlier.has_repeats and self.earlier.occurrences(self.stamp) >= 2:
            return Outcome(None, "Repetition: the same position came up three times", (), False)
        return None

    def after(self, move: int) -> "Vanishing":
        """The cell is marked, and a fourth mark removes the mover's oldest."""
        return self._after(move, self.earlier.plus(self.stamp))

    def after_without_history(self, move: int) -> "Vanishing":
        """The position after the move, as if the game began there."""
        return self._after(move, NO_HISTORY)

    def _after(self, move: int, earlier: History) -> "Vanishing":
        cells, mine = put(self.cells, move, self.turn), self.mine + _DIGITS[move]
        if len(mine) > KEPT:
            cells, mine = put(cells, int(mine[0]), EMPTY), mine[1:]
        return Vanishing(other(self.turn), cells, self.theirs, mine, earlier)

    def null_move(self) -> "Vanishing":
        """The history is dropped: a pass is not a move, so it must not count as a repetition."""
        return Vanishing(other(self.turn), self.cells, self.theirs, self.mine)

    @property
    def key(self) -> str:
        """Ignores the history, and whether the side to move is X or O."""
        return _key(self.mine, self.theirs)

    def key_after(self, move: int) -> str:
        """Worked out without building the position, which speeds up the retrograde analysis."""
        return _key(self.theirs, self.mine[1 - KEPT :] + _DIGITS[move])

    @property
    def leaving(self) -> tuple[int, ...]:
        """The oldest mark of each side that has three."""
        if self.outcome:
            return ()
        return tuple(int(marks[0]) for marks in (self.mine, self.theirs) if len(marks) == KEPT)

    def __str__(self) -> str:
        cells, notes = self.cells, []
        for cell in self.leaving:
            cells = put(cells, cell, cells[cell].lower())
            notes.append(f"\nThe {cells[cell]} on {cell + 1} leaves when {self.cells[cell]} moves")
        return self.grid.draw(cells) + "".join(notes)
