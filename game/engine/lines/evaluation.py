"""Guesses from the heat of the cells: how good a position is, and which moves deserve a look."""

from game.engine.lines.state import State

# A cell's worth grows faster than its heat, because shapes that cross are what wins.
_COLD = bytes(range(5))  # such cells are most of the board, and say little
_WORTH_TO_MOVER = bytes(min(255, round(heat**2 / 8)) for heat in range(256))
_WORTH_TO_RIVAL = bytes(min(255, round(heat**2 / 12)) for heat in range(256))
_TEMPO = 20


def evaluate(state: State) -> int:
    """How well the side to move stands. A level position is near 0."""
    own = state.heat(state.side).translate(_WORTH_TO_MOVER, _COLD)
    rivals = state.heat(1 - state.side).translate(_WORTH_TO_RIVAL, _COLD)
    return _TEMPO + sum(own) - sum(rivals)


_URGE_TO_BUILD = bytes(min(150, round(1.2 * heat)) for heat in range(256))
_URGE_TO_BLOCK = bytes(min(105, heat) for heat in range(256))


def urgency(state: State) -> bytes:
    """For each cell, how much the mover wants it, to build or to block; 0 if it is of no use."""
    own = state.heat(state.side).translate(_URGE_TO_BUILD)
    rivals = state.heat(1 - state.side).translate(_URGE_TO_BLOCK)
    # No byte overflows, so one addition of integers adds them all.
    total = int.from_bytes(own, "little") + int.from_bytes(rivals, "little")
    return total.to_bytes(len(own), "little")


_TEPID = bytes(range(14))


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
