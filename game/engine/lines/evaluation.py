"""Guesses from the heat of the cells: how good a position is, and which moves deserve a look."""

from itertools import pairwise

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
_WORTH_TO_MOVER = _curve(0, 0, 5, 8, 39, 57, 123, 169, 224, 255, 255)
_WORTH_TO_RIVAL = _curve(0, 0, 3, 10, 26, 43, 67, 85, 110, 160, 254)
_COLD = bytes(range(5))  # such cells are worth nothing, and are most of the board
_TEMPO = 159  # the worth of having the move

_URGE_TO_BUILD = _curve(0, 11, 18, 23, 37, 43, 62, 71, 75, 84, 89)
_URGE_TO_BLOCK = _curve(0, 3, 7, 10, 13, 35, 42, 55, 67, 78, 81)
_TEPID = bytes(range(24))  # such urges seldom make the list of moves


def evaluate(state: State) -> int:
    """How well the side to move stands. A level position is near 0."""
    own = state.heat(state.side).translate(_WORTH_TO_MOVER, _COLD)
    rivals = state.heat(1 - state.side).translate(_WORTH_TO_RIVAL, _COLD)
    return _TEMPO + sum(own) - sum(rivals)


def urgency(state: State) -> bytes:
    """For each cell, how much the mover wants it, to build or to block; 0 if it is of no use."""
    own = state.heat(state.side).translate(_URGE_TO_BUILD)
    rivals = state.heat(1 - state.side).translate(_URGE_TO_BLOCK)
    # No byte overflows, so one addition of integers adds them all.
    total = int.from_bytes(own, "little") + int.from_bytes(rivals, "little")
    return total.to_bytes(len(own), "little")


def most_urgent(state: State, count: int) -> list[int]:
    """Up to `count` cells that are of use to either side, the most urgent first."""
    urges = urgency(state)
    values = urges.translate(None, _TEPID)  # sorting is quicker without them
    if len(values) < count:
        values = urges.translate(None, b"\0")
    cells = []
    cell = last = -1
    for value in sorted(values, reverse=True)[:count]:
        cell = urges.find(value, cell + 1 if value == last else 0)
        cells.append(cell)
        last = value
    return cells
