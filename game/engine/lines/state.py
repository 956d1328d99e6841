"""A position as a search needs it: quick to play on, and to ask about threats.

For each side, every cell has a threat and shapes (see `patterns`), of one byte each. All those
bytes are the digits, in base 256, of one huge integer: the sum of what each row contributes. A move
changes four rows, so four additions bring the whole board up to date, with no loop over cells. In
base 10, 102 + 310 = 412 likewise adds the cells (1, 0, 2) and (3, 1, 0) in one step.

A *side* is 0 for X and 1 for O. A *row* runs across, down or along a diagonal, from edge to edge.
A *plane* has a byte for every cell.
"""

from collections.abc import Generator
from functools import lru_cache
from random import Random

from game.engine.lines.patterns import DOUBLE, KIND_OF_THREAT, completions, planes_of
from game.rules.grid import Grid, put
from game.rules.k_in_a_row import SIDES
from game.rules.position import MARKS, Position

_PLANES = 4  # X's threats, O's, X's shapes and O's
_BYTES_KEPT = 20_000_000  # the most memory that the changes of one grid may use together
_BYTES_AN_ENTRY = 200  # besides its digits
_ROWS_A_SLICE = 12

# Zobrist hashing: a key is the exclusive or of a random number for each mark.
_rng = Random(0)
_MARK_KEYS = [[_rng.getrandbits(60) for _ in range(SIDES[-1] ** 2)] for _ in MARKS]

# A row as one of its cells sees it: the row's slice of the board, the cell's place in the row, and
# what a mark there adds to the sum, for each text that the row has had lately.
_Crossing = tuple[slice, int, dict[str, int]]


class _Rows:
    """Every row of a grid that is long enough to hold a line. All its states share them."""

    def __init__(self, grid: Grid) -> None:
        self.run, self.size = grid.run, grid.size
        self.planes = [slice(n * grid.size, (n + 1) * grid.size) for n in range(_PLANES)]
        self.spans = _spans_of(grid)
        self.crossings: list[list[list[_Crossing]]] = []  # by side, and then by cell
        for _ in MARKS:
            self.crossings.append([[] for _ in range(grid.size)])
            for span in self.spans:
                for place, cell in enumerate(range(grid.size)[span]):
                    self.crossings[-1][cell].append((span, place, {}))
        self._capacity = _BYTES_KEPT // (_PLANES * grid.size + _BYTES_AN_ENTRY)
        self._kept: list[dict[str, int]] = []  # where each change is kept

    def contribution(self, span: slice, text: str) -> int:
        """What a row adds to the sum when it holds this text."""
        digits = bytearray(_PLANES * self.size)
        for plane, values in zip(self.planes, planes_of(text, self.run), strict=True):
            digits[plane.start + span.start : plane.start + span.stop : span.step] = values
        return int.from_bytes(digits, "little")

    def learn(self, crossing: _Crossing, text: str, mark: str) -> int:
        """Work out what a mark changes in a row, and keep that for the next time."""
        span, place, changes = crossing
        if len(self._kept) >= self._capacity:
            while self._kept:
                self._kept.pop().clear()
        self._kept.append(changes)
        after = self.contribution(span, put(text, place, mark))
        change = changes[text] = after - self.contribution(span, text)
        return change


class State:
    """A position that never changes: `after` makes a new one. Start with `state_of`.

    The planes that are `own` belong to the side to move. A taken cell is 0 in all of them.
    """

    __slots__ = (
        *("_rows", "_sum", "cells", "key", "side"),
        *("own_kinds", "own_shapes", "own_threats", "rival_kinds", "rival_shapes", "rival_threats"),
    )

    def __init__(self, rows: _Rows, cells: str, side: int, key: int, total: int) -> None:
        self._rows = rows
        self._sum = total
        self.cells = cells
        self.side = side  # the side to move
        self.key = key  # of the marks played since `state_of`
        digits, planes = total.to_bytes(_PLANES * rows.size, "little"), rows.planes
        self.own_threats = digits[planes[side]]
        self.rival_threats = digits[planes[1 - side]]
        self.own_shapes = digits[planes[2 + side]]
        self.rival_shapes = digits[planes[3 - side]]
        self.own_kinds = self.own_threats.translate(KIND_OF_THREAT)
        self.rival_kinds = self.rival_threats.translate(KIND_OF_THREAT)

    def after(self, cell: int) -> "State":
        """The state once the side to move has taken a free cell."""
        rows, cells, side, total = self._rows, self.cells, self.side, self._sum
        for span, place, changes in rows.crossings[side][cell]:
            try:
                total += changes[cells[span]]
            except KeyError:
                total += rows.learn((span, place, changes), cells[span], MARKS[side])
        cells = cells[:cell] + MARKS[side] + cells[cell + 1 :]
        return State(rows, cells, 1 - side, self.key ^ _MARK_KEYS[side][cell], total)

    def stops(self) -> list[int]:
        """The cells where a mark would leave the rival no double. It must have one now."""
        mark, run = MARKS[1 - self.side], self._rows.run
        common: list[int] | None = None
        for double in cells_of(self.rival_kinds, DOUBLE):
            wins = []  # the cells that the rival could then win on
            for span, place, _ in self._rows.crossings[0][double]:
                for gap in completions(self.cells[span], place, mark, run):
                    wins.append(span.start + gap * span.step)
            # Of three cells to win on, a block would still leave two.
            cuts = [double, *wins] if len(wins) == 2 else [double]
            common = cuts if common is None else [cell for cell in common if cell in cuts]
        assert common is not None
        return common


def state_of(position: Position) -> Generator[None, None, State]:
    """Read a position in slices: `state = yield from state_of(position)`."""
    rows, total = _rows_of(position.grid), 0
    for count, span in enumerate(rows.spans):
        if count % _ROWS_A_SLICE == 0:
            yield None
        total += rows.contribution(span, position.cells[span])
    return State(rows, position.cells, MARKS.index(position.turn), 0, total)


def cells_of(plane: bytes, value: int) -> list[int]:
    """The cells that have this value, in rising order."""
    cells = []
    cell = plane.find(value)
    while cell >= 0:
        cells.append(cell)
        cell = plane.find(value, cell + 1)
    return cells


_rows_of = lru_cache(maxsize=2)(_Rows)


def _spans_of(grid: Grid) -> list[slice]:
    width, height = grid.width, grid.height
    rows = [(row * width, 1, width) for row in range(height)]  # first cell, step and length
    for column in range(width):
        rows.append((column, width, height))
        rows.append((column, width + 1, min(height, width - column)))
        rows.append((column, width - 1, min(height, column + 1)))
    for row in range(1, height):
        rows.append((row * width, width + 1, min(height - row, width)))
        rows.append((row * width + width - 1, width - 1, min(height - row, width)))
    return [
        slice(first, first + step * (length - 1) + 1, step)
        for first, step, length in rows
        if length >= grid.run
    ]
