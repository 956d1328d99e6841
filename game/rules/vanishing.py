"""Vanishing: each side keeps only its three newest marks."""

from dataclasses import dataclass, replace

from game.rules.grid import EMPTY, SYMMETRIES, draw_grid, line_of, put
from game.rules.position import Outcome, Position, other

KEPT = 3

_VIEWS = [bytes.maketrans(b"012345678", bytes(ord("0") + c for c in s)) for s in SYMMETRIES]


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
        cells, mine = put(self.cells, move, self.turn), self.mine + str(move)
        if len(mine) > KEPT:
            cells, mine = put(cells, int(mine[0]), EMPTY), mine[1:]
        return Vanishing(other(self.turn), cells, self.theirs, mine, self.earlier + self._stamp)

    def passed(self) -> "Vanishing":
        return replace(self, turn=other(self.turn), mine=self.theirs, theirs=self.mine)

    @property
    def key(self) -> str:
        """Leaves out whose marks are X, and what came before."""
        ages = f"{self.mine}/{self.theirs}".encode()
        return min(map(ages.translate, _VIEWS)).decode()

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
