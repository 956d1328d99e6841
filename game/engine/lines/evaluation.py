"""Guesses from the heat of the cells: how good a position is, and which moves deserve a look."""

from itertools import pairwise

from game.engine.lines.patterns import FOUR_THREE
from game.engine.lines.state import State

# Each curve below gives its values at these heats, and runs straight from one to the next.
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
_COLD = bytes(range(5))  # such cells are worth nothing, and are most of the board
_TEMPO = 208  # the worth of having the move
_RIVALS_FOUR_THREE = 130  # the cost of having to stop one

_URGE_TO_BUILD = _curve(0, 10, 18, 23, 37, 42, 61, 71, 75, 84, 89)
_URGE_TO_BLOCK = _curve(0, 3, 6, 8, 11, 29, 35, 45, 55, 67, 70)
_TEPID = bytes(range(24))  # such urges seldom make the list of moves


def evaluate(state: State) -> int:
    """How well the side to move stands. Above 0 it is ahead."""
    own = state.heat(state.side).translate(_WORTH_TO_MOVER, _COLD)
    rivals = state.heat(1 - state.side).translate(_WORTH_TO_RIVAL, _COLD)
    if not own and not rivals:
        return 0
    score = _TEMPO + sum(own) - sum(rivals)
    if FOUR_THREE in state.kinds(1 - state.side):
        score -= _RIVALS_FOUR_THREE
    return score


def urges(state: State) -> bytes:
    """For each cell, how much the mover wants it, to build or to block; 0 if it is of no use."""
    own = state.heat(state.side).translate(_URGE_TO_BUILD)
    rivals = state.heat(1 - state.side).translate(_URGE_TO_BLOCK)
    # No byte overflows, so one addition of integers adds them all.
    total = int.from_bytes(own, "little") + int.from_bytes(rivals, "little")
    return total.to_bytes(len(own), "little")


def most_urgent(urge: bytes, count: int) -> list[int]:
    """Up to `count` cells that are of some use, the most urgent first."""
    values = urge.translate(None, _TEPID)  # sorting is quicker without them
    if len(values) < count:
        values = urge.translate(None, b"\0")
    cells = []
    cell = last = -1
    for value in sorted(values, reverse=True)[:count]:
        cell = urge.find(value, cell + 1 if value == last else 0)
        cells.append(cell)
        last = value
    return cells
