"""K in a row on a larger grid, some of whose cells may be blocked.

Such a grid has up to 1,400 lines, too many to read one at a time. So a side's marks become the bits
of one integer, and a shift by one step moves them all along their lines at once.
"""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from game.rules.errors import GameError
from game.rules.grid import BLOCKED, EMPTY, Grid, in_a_row, put
from game.rules.position import Outcome, Position, other

SIDES = range(3, 21)  # the columns, and the rows, that a grid may have
RUNS = range(3, 7)

# For each kind of cell, a table that translates it to "1" and every other kind to "0".
_TO_BINARY = {
    kind: str.maketrans({each: str(int(each == kind)) for each in ("X", "O", EMPTY, BLOCKED)})
    for kind in ("X", "O", EMPTY)
}


@dataclass(frozen=True)
class KInARow(Position):
    """The first to have `grid.run` marks in a row, or more, wins. No line left is a draw."""

    # The rules do not need it, but a player's eyes go there.
    last_move: int | None = field(default=None, compare=False, repr=False)

    @staticmethod
    def empty(width: int, height: int, run: int) -> "KInARow":
        """The start of a game, or GameError if the size is outside the limits."""
        for count, what in ((width, "columns"), (height, "rows")):
            if count not in SIDES:
                raise GameError(f"a grid has {SIDES[0]} to {SIDES[-1]} {what}, not {count}")
        if run not in RUNS:
            raise GameError(f"a line is {RUNS[0]} to {RUNS[-1]} marks long, not {run}")
        if run > max(width, height):
            raise GameError(f"a line of {run} does not fit on a grid of {width} by {height}")
        return KInARow(grid=Grid(width, height, run))

    def blocking(self, cell: int) -> "KInARow":
        """This position with one more cell that neither side can take."""
        return KInARow(self.turn, put(self.cells, cell, BLOCKED), grid=self.grid)

    def after(self, move: int) -> "KInARow":
        """The cell is marked, and the turn passes."""
        return KInARow(other(self.turn), put(self.cells, move, self.turn), move, grid=self.grid)

    @cached_property
    def outcome(self) -> Outcome | None:
        """A line ends the game, and so does a board that has no room for one."""
        mover = other(self.turn)
        own = self._bits(mover)
        if line := self._line_in(own):
            return Outcome(mover, f"{mover} made {in_a_row(len(line))}", line)
        if EMPTY not in self.cells:
            return Outcome(None, "The board is full")
        free = self._bits(EMPTY)
        if self._line_in(own | free) or self._line_in(self._bits(self.turn) | free):
            return None
        if not own:
            return None  # even if blocked cells leave no line, a game has a first move
        return Outcome(None, f"Neither side can make {self.grid.line_in_words}", obvious=False)

    def replay(self, move: int) -> "KInARow":
        """An older record may go on after a draw, until the board is full."""
        drawn = self.outcome is not None and self.outcome.winner is None
        return self.after(move) if drawn and self._is_legal(move) else self.play(move)

    @cached_property
    def key(self) -> str:
        """The same for all rotations and reflections of the position."""
        return self.turn + self.grid.canonical(self.cells)

    def moves(self) -> list[int]:
        """The free cells. They are not cached, as a large grid's positions seldom recur."""
        return [] if self.outcome else [at for at, cell in enumerate(self.cells) if cell == EMPTY]

    def _is_legal(self, move: int) -> bool:
        return self.cells[move] == EMPTY

    def winning_moves(self) -> list[int]:
        """The free cells that lack only the mover's mark to make a line."""
        if self.outcome:
            return []
        own, free, found = self._bits(self.turn), self._bits(EMPTY), 0
        for step, starts in _starts_by_step(self.grid).items():
            shifts = range(0, self.grid.run * step, step)
            for gap in shifts:
                lines = starts
                for shift in shifts:
                    lines &= (free if shift == gap else own) >> shift
                found |= lines << gap
        return [cell for cell in range(found.bit_length()) if found >> cell & 1]

    def why_illegal(self, move: int) -> str:
        """The cell is blocked, or taken."""
        if self.cells[move] == BLOCKED:
            return f"cell {self.move_name(move)} is blocked"
        return super().why_illegal(move)

    @property
    def legend(self) -> str:
        """The empty grid with its blocked cells, and how cells are named."""
        blocks = self.cells.replace("X", EMPTY).replace("O", EMPTY)
        return f"{self.grid.draw(blocks)}\n{self.grid.legend.splitlines()[-1]}"

    def _bits(self, kind: str) -> int:
        """An integer whose bit n is set if cell n holds `kind`: "X", "O" or EMPTY."""
        return int(self.cells[::-1].translate(_TO_BINARY[kind]), 2)

    def _line_in(self, cells: int) -> tuple[int, ...]:
        """The whole of one line among these cells, however long it is; () if they hold none."""
        for step, starts in _starts_by_step(self.grid).items():
            for shift in range(0, self.grid.run * step, step):
                starts &= cells >> shift
            if starts:
                first = last_start = (starts & -starts).bit_length() - 1
                while starts >> last_start + step & 1:
                    last_start += step
                return tuple(range(first, last_start + self.grid.run * step, step))
        return ()


@lru_cache(maxsize=32)
def _starts_by_step(grid: Grid) -> dict[int, int]:
    """The cells where a line can start, as bits, for each direction's step in cell index."""
    starts: dict[int, int] = {}
    for first, second, *_ in grid.lines:
        starts[second - first] = starts.get(second - first, 0) | 1 << first
    return starts
