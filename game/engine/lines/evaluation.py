"""The evaluation function and the move ordering: how good a position is, and what to try first.

Both read the shapes that cross at each free cell (see `patterns`), with weights that
`tools/fit_five.py` learns from the engine's games against itself.

The evaluation is a small neural network. Each of its 16 *units* adds up a weight for every cell,
which depends on the cell's shapes and on whose they are. The score is the sizes of the first eight
sums, less the sizes of the rest. A plain sum would not do: an attack is worth much if it comes
first, and little if the rival's does.
"""

from functools import cache
from itertools import combinations_with_replacement
from struct import Struct
from typing import TypedDict

from game.engine.lines.patterns import (
    CLOSED_THREE,
    DOUBLE,
    NOTHING,
    OPEN_TWO,
    ROOMY_ROWS,
    SHAPES,
)
from game.engine.lines.state import State
from game.engine.weights import fitted_weights

UNITS = 16
SCORE_SCALE = 1000  # a score is so many times the logarithm of the odds of a win
PRIORITY_SCALE = 8  # and a priority, of the odds that a move is the best

CROSSINGS = tuple(combinations_with_replacement(SHAPES, 4))  # all that four rows can bring together

# Most cells have only one of these. They say little, so the evaluation saves the time.
SKIPPED = bytes([NOTHING, OPEN_TWO, CLOSED_THREE])

_LOW_PRIORITIES = bytes(range(24))  # a cell with one of these is seldom tried
_SUMS = Struct(f"<{UNITS}i")


class Weights(TypedDict):
    """Each list has a pair of tables, for the mover's shapes and the rival's, unless it says so."""

    cells: list[list[list[int]]]  # for each of the CROSSINGS, a weight for each unit
    starts: list[list[int]]  # the units' first values, without a double to stop and with one
    tempo: int  # the worth of having the move
    shape_priorities: list[list[int]]  # for each of the CROSSINGS
    room_priorities: list[list[int]]  # for no roomy row, one, two, three and four


class Evaluation:
    """The weights, arranged for speed."""

    def __init__(self, weights: Weights) -> None:
        self._own_cells, self._rival_cells = (
            _by_shapes([_packed(units) for units in table]) for table in weights["cells"]
        )
        self._starts = [_packed(units) for units in weights["starts"]]
        self._tempo = weights["tempo"]
        self._own_shapes, self._rival_shapes = (
            bytes(_by_shapes(table)) for table in weights["shape_priorities"]
        )
        self._own_room, self._rival_room = (
            bytes(table[rows] for rows in ROOMY_ROWS) for table in weights["room_priorities"]
        )

    def score(self, state: State) -> int:
        """How well the side to move stands. Above 0 it is ahead."""
        total = self._starts[DOUBLE in state.rival_kinds]
        own_cells, rival_cells = self._own_cells, self._rival_cells
        for shapes in state.own_shapes.translate(None, SKIPPED):
            total += own_cells[shapes]
        for shapes in state.rival_shapes.translate(None, SKIPPED):
            total += rival_cells[shapes]
        sums = _SUMS.unpack(total.to_bytes(_SUMS.size, "little", signed=True))
        return self._tempo + sum(map(abs, sums[: UNITS // 2])) - sum(map(abs, sums[UNITS // 2 :]))

    def priority(self, state: State, cell: int) -> int:
        """How much the mover wants a cell, to build or to block; 0 if it has no shape."""
        return (
            self._own_shapes[state.own_shapes[cell]]
            + self._rival_shapes[state.rival_shapes[cell]]
            + self._own_room[state.own_threats[cell]]
            + self._rival_room[state.rival_threats[cell]]
        )

    def priorities(self, state: State) -> bytes:
        """The `priority` of every cell. No byte overflows, so whole planes add up as integers."""
        total = (
            int.from_bytes(state.own_shapes.translate(self._own_shapes), "little")
            + int.from_bytes(state.rival_shapes.translate(self._rival_shapes), "little")
            + int.from_bytes(state.own_threats.translate(self._own_room), "little")
            + int.from_bytes(state.rival_threats.translate(self._rival_room), "little")
        )
        return total.to_bytes(len(state.cells), "little")


@cache
def fitted_evaluation() -> Evaluation:
    """The evaluation that the game plays with, on every grid."""
    return Evaluation(fitted_weights("five")["evaluation"])


def top_cells(priority: bytearray, count: int) -> list[int]:
    """Up to `count` cells whose priority is above 0, the highest first."""
    values = priority.translate(None, _LOW_PRIORITIES)  # sorting is quicker without them
    if len(values) < count:
        values = priority.translate(None, b"\0")
    cells = []
    cell = last = -1
    for value in sorted(values, reverse=True)[:count]:
        cell = priority.find(value, cell + 1 if value == last else 0)
        cells.append(cell)
        last = value
    return cells


def _packed(units: list[int]) -> int:
    """The units as the digits of one integer, so that one addition serves them all.

    A negative digit borrows 1 from the next, which is too little to matter.
    """
    return sum(weight << 32 * place for place, weight in enumerate(units))


def _by_shapes(values: list[int]) -> list[int]:
    """A value for each of the CROSSINGS, as a table that a cell's byte can index."""
    table = [0] * 256
    for crossing, value in zip(CROSSINGS, values, strict=True):
        table[sum(crossing)] = value
    return table
