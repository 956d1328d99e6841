"""A position as a search needs it: quick to play on, to take back, and to ask about threats.

For each side, every cell has a threat and a heat (see `patterns`), of one byte each. All those
bytes are the digits, in base 256, of one huge integer: the sum of what each row contributes. A move
changes four rows, so a few additions bring the whole board up to date, with no loop over cells.

A *side* is 0 for X and 1 for O. A *row* runs across, down or along a diagonal, from edge to edge.
"""

from collections.abc import Generator
from functools import lru_cache
from random import Random

from game.engine.lines.patterns import (
    DOUBLE,
    FOUR,
    FOUR_THREE,
    KIND_OF_THREAT,
    WIN,
    completions,
    planes_of,
)
from game.rules.grid import EMPTY, Grid
from game.rules.k_in_a_row import SIDES
from game.rules.position import MARKS, Position

# A plane has a byte for every cell. There are four: X's threats, O's, X's heat and O's.
_PLANES = 4
_BYTES_KEPT = 24_000_000  # the most memory that the rows of one grid may use together
_BYTES_AN_ENTRY = 200  # besides its digits
_ROWS_A_SLICE = 12

# Zobrist hashing: a key is the exclusive or of a random number for each mark, and one for the turn.
_rng = Random(0)
_MARK_KEYS = [[_rng.getrandbits(60) for _ in range(SIDES[-1] ** 2)] for _ in MARKS]
_TURN_KEY = _rng.getrandbits(60)


class _Row:
    """One row, and what it adds to the sum for each text that it has had lately."""

    def __init__(self, cells: range, grid: Grid, capacity: int) -> None:
        self.cells = cells
        self.span = slice(cells.start, cells.stop, cells.step)
        self._size, self._run, self._capacity = grid.size, grid.run, capacity
        # The garbage collector skips a plain dict of strings and numbers, so this causes no pause.
        self.contributions: dict[str, int] = {}

    def contribution(self, text: str) -> int:
        if text in self.contributions:
            return self.contributions[text]
        size, start, stop, step = self._size, self.span.start, self.span.stop, self.span.step
        digits = bytearray(_PLANES * size)
        for plane in planes_of(text, self._run):
            digits[start:stop:step] = plane
            start, stop = start + size, stop + size
        if len(self.contributions) >= self._capacity:
            self.contributions.clear()
        contribution = self.contributions[text] = int.from_bytes(digits, "little")
        return contribution


class State:
    """A board that changes in place. Make one with `state_of`."""

    def __init__(self, position: Position) -> None:
        self.grid = position.grid
        self.cells = position.cells
        self.side = MARKS.index(position.turn)  # the side to move
        self.key = self.side * _TURN_KEY  # of the turn and of the marks played since the start
        self._size = position.grid.size
        self._sum = 0
        self._digits = b""
        self._rows_at: list[list[tuple[slice, _Row]]] = [[] for _ in self.cells]
        self._history: list[tuple[str, int, int, bytes]] = []

    def play(self, cell: int) -> None:
        """The side to move takes a free cell."""
        before, total, side = self.cells, self._sum, self.side
        self._history.append((before, self.key, total, self._digits))
        after = self.cells = before[:cell] + MARKS[side] + before[cell + 1 :]
        for span, row in self._rows_at[cell]:
            try:  # most texts are known, and looking them up here saves two calls
                total += row.contributions[after[span]] - row.contributions[before[span]]
            except KeyError:
                total += row.contribution(after[span]) - row.contribution(before[span])
        self._sum = total
        self._digits = total.to_bytes(_PLANES * self._size, "little")
        self.key ^= _MARK_KEYS[side][cell] ^ _TURN_KEY
        self.side = 1 - side

    def undo(self) -> None:
        """Take back the last move."""
        self.cells, self.key, self._sum, self._digits = self._history.pop()
        self.side = 1 - self.side

    def rewind(self) -> None:
        """Take back every move."""
        while self._history:
            self.undo()

    def kinds(self, side: int) -> bytes:
        """For each cell, the kind of move that it would be for this side; QUIET if it is taken."""
        start = side * self._size
        return self._digits[start : start + self._size].translate(KIND_OF_THREAT)

    def heat(self, side: int) -> bytes:
        """For each cell, its worth to this side: 0 only if it is taken or in none of its lines."""
        start = (2 + side) * self._size
        return self._digits[start : start + self._size]

    def free_cells(self) -> list[int]:
        """The cells that can be taken."""
        return [cell for cell, held in enumerate(self.cells) if held == EMPTY]

    def winning_cells(self, side: int) -> list[int]:
        """Where this side would finish a line."""
        return cells_of(self.kinds(side), WIN)

    def doubles(self, side: int) -> list[int]:
        """Where this side would make two new cells to win on, without winning at once."""
        return cells_of(self.kinds(side), DOUBLE)

    def fours(self, side: int) -> list[int]:
        """Where this side would make a cell to win on, without winning at once; the best first."""
        kinds = self.kinds(side)
        return cells_of(kinds, DOUBLE) + cells_of(kinds, FOUR_THREE) + cells_of(kinds, FOUR)

    def _wins_after(self, side: int, cell: int) -> list[int]:
        """The cells that this side could win on, by a line through `cell`, once it took that."""
        mark, run, wins = MARKS[side], self.grid.run, []
        for span, row in self._rows_at[cell]:
            text = self.cells[span]
            if text.count(mark) >= run - 2:
                for place in completions(text, row.cells.index(cell), mark, run):
                    wins.append(row.cells[place])
        return wins

    def stops(self, side: int) -> list[int]:
        """The cells where a rival's mark would leave this side no double. It must have one now."""
        common: set[int] | None = None
        for double in self.doubles(side):
            wins = self._wins_after(side, double)
            # Of three cells to win on, a block would still leave two.
            cuts = {double, *wins} if len(wins) == 2 else {double}
            common = cuts if common is None else common & cuts
        assert common is not None
        return sorted(common)

    def _add_row(self, row: _Row) -> None:
        for cell in row.cells:
            self._rows_at[cell].append((row.span, row))
        self._sum += row.contribution(self.cells[row.span])
        self._digits = self._sum.to_bytes(_PLANES * self._size, "little")


def state_of(position: Position) -> Generator[None, None, State]:
    """Read a position in slices: `state = yield from state_of(position)`."""
    state = State(position)
    for count, row in enumerate(_rows_of(position.grid), start=1):
        state._add_row(row)
        if count % _ROWS_A_SLICE == 0:
            yield None
    return state


def cells_of(plane: bytes, value: int) -> list[int]:
    """The cells that have this value, in rising order."""
    cells = []
    cell = plane.find(value)
    while cell >= 0:
        cells.append(cell)
        cell = plane.find(value, cell + 1)
    return cells


@lru_cache(maxsize=2)
def _rows_of(grid: Grid) -> list[_Row]:
    """Every row that is long enough to hold a line. All the states of a grid share them."""
    width, height = grid.width, grid.height
    shapes = [(row * width, 1, width) for row in range(height)]  # first cell, step and length
    for column in range(width):
        shapes.append((column, width, height))
        shapes.append((column, width + 1, min(height, width - column)))
        shapes.append((column, width - 1, min(height, column + 1)))
    for row in range(1, height):
        shapes.append((row * width, width + 1, min(height - row, width)))
        shapes.append((row * width + width - 1, width - 1, min(height - row, width)))
    capacity = _BYTES_KEPT // (len(shapes) * (_PLANES * grid.size + _BYTES_AN_ENTRY))
    return [
        _Row(range(first, first + step * (length - 1) + 1, step), grid, capacity)
        for first, step, length in shapes
        if length >= grid.run
    ]
