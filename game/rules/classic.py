"""Classic, where a line wins, and Misère, where it loses. Both can be played on any grid."""

from functools import cached_property, lru_cache

from game.rules.grid import EMPTY, Grid, Line, put
from game.rules.position import Mark, Outcome, Position, other


class Classic(Position):
    """The sides take turns to mark a free cell, and the first to fill a line wins."""

    @cached_property
    def outcome(self) -> Outcome | None:
        """A line or a full board ends the game."""
        mover = other(self.turn)
        if line := self.grid.line_of(self.cells, mover):
            return self._line_made(mover, line)
        return None if EMPTY in self.cells else Outcome(None, "The board is full")

    def _line_made(self, mover: Mark, line: Line) -> Outcome:
        return Outcome(mover, f"{mover} made {self.grid.line_in_words}", line)

    def after(self, move: int) -> "Classic":
        """The cell is marked, and the turn passes."""
        return _shared(type(self), other(self.turn), put(self.cells, move, self.turn), self.grid)

    def null_move(self) -> "Classic":
        return _shared(type(self), other(self.turn), self.cells, self.grid)

    def winning_moves(self) -> list[int]:
        return list(self._winning_moves)

    @cached_property
    def _winning_moves(self) -> list[int]:
        return super().winning_moves()

    @cached_property
    def key(self) -> str:
        """The same for all rotations and reflections of the position."""
        return self.turn + self.grid.canonical(self.cells)


@lru_cache(maxsize=8192)  # all 5,478 positions of Classic fit
def _shared(rules: type[Classic], turn: Mark, cells: str, grid: Grid) -> Classic:
    """One object for all the move orders that reach a position, so they share what it caches."""
    return rules(turn, cells, grid=grid)


class Misere(Classic):
    """Like Classic, but the first to fill a line loses."""

    def _line_made(self, mover: Mark, line: Line) -> Outcome:
        reason = f"{mover} made {self.grid.line_in_words}, and that loses"
        return Outcome(other(mover), reason, line, obvious=False)
