"""The evaluation function and the move ordering: how good a position is, and what to try first.

Both are worked out from each cell's *heat*, a guess at the worth of a mark there: see `patterns`.
"""

from itertools import pairwise

from game.engine.lines.patterns import FOUR_THREE
from game.engine.lines.state import State

# Each curve below lists its values at these heats, and is a straight line between them.
_HEATS = (0, 4, 8, 12, 16, 20, 25, 30, 36, 44, 56)


def _curve(*values: int) -> bytes:
    """A table for `bytes.translate`, which then applies the curve to every cell in one call."""
    table = []
    for (start, low), (end, high) in pairwise(zip(_HEATS, values, strict=True)):
        table += [round(low + (high - low) * step / (end - start)) for step in range(end - start)]
    return bytes(table).ljust(256, bytes(values[-1:]))


# A cell's worth grows faster than its heat, because shapes that cross are what wins.
_WORTH_TO_MOVER = _curve(0, 0, 4, 8, 39, 56, 119, 165, 218, 255, 255)
_WORTH_TO_RIVAL = _curve(0, 0, 1, 10, 27, 45, 65, 80, 105, 153, 243)
_LOW_HEATS = bytes(range(5))  # these are worth nothing, so the sums skip most of the board
_TEMPO = 208  # the worth of having the move
_RIVALS_FOUR_THREE = 130  # the cost of having to stop one

_PRIORITY_TO_BUILD = _curve(0, 10, 18, 23, 37, 42, 61, 71, 75, 84, 89)
_PRIORITY_TO_BLOCK = _curve(0, 3, 6, 8, 11, 29, 35, 45, 55, 67, 70)
_LOW_PRIORITIES = bytes(range(24))  # a cell with one of these is seldom tried


def evaluate(state: State) -> int:
    """How well the side to move stands. Above 0 it is ahead."""
    own = state.heat(state.side).translate(_WORTH_TO_MOVER, _LOW_HEATS)
    rivals = state.heat(1 - state.side).translate(_WORTH_TO_RIVAL, _LOW_HEATS)
    if not own and not rivals:
        return 0
    score = _TEMPO + sum(own) - sum(rivals)
    if FOUR_THREE in state.kinds(1 - state.side):
        score -= _RIVALS_FOUR_THREE
    return score


def priorities(state: State) -> bytes:
    """For each cell, how much the mover wants it, to build or to block; 0 if it is of no use."""
    own = state.heat(state.side).translate(_PRIORITY_TO_BUILD)
    rivals = state.heat(1 - state.side).translate(_PRIORITY_TO_BLOCK)
    # No byte overflows, so one addition of integers adds them all.
    total = int.from_bytes(own, "little") + int.from_bytes(rivals, "little")
    return total.to_bytes(len(own), "little")


def top_cells(priority: bytes, count: int) -> list[int]:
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
