"""Random playouts on bitboards, several times as fast as `engine.playouts` is on Ultimate."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from random import Random

from game.engine.analysis import OutcomeCounts
from game.engine.ultimate.bitboards import bitboard_of, has_line, places
from game.rules.grid import EMPTY
from game.rules.position import MARKS
from game.rules.ultimate import Ultimate

_X, _O, _DRAWN = 0, 1, 2  # the results of a playout; a side is its index in MARKS


def random_games(position: Ultimate, rng: Random) -> Iterator[OutcomeCounts]:
    """Play an unfinished position out at random without end, and yield the running count."""
    marks = [[bitboard_of(position.small(board), mark) for board in range(9)] for mark in MARKS]
    won = [bitboard_of(position.boards, mark) for mark in MARKS]
    vacant = [
        bitboard_of(position.small(board), EMPTY) if state == EMPTY else 0
        for board, state in enumerate(position.boards)
    ]
    side = MARKS.index(position.turn)
    counts = [0, 0, 0]
    while True:
        copies = [boards.copy() for boards in marks]
        result = _play_out(copies, won.copy(), vacant.copy(), side, position.target, rng)
        counts[result] += 1
        yield OutcomeCounts(x=counts[_X], draw=counts[_DRAWN], o=counts[_O])


@cache
def _moves_in(board: int, vacant: int) -> tuple[tuple[int, int], ...]:
    """Each vacant cell of a small board, as a board and a cell."""
    return tuple((board, cell) for cell in places(vacant))


def _play_out(
    marks: list[list[int]],
    won: list[int],
    vacant: list[int],
    side: int,
    target: int | None,
    rng: Random,
) -> int:
    """Play one random game, changing the lists as it goes, and return its result.

    The bitboards are `marks[side][board]` for a side's cells, `won[side]` for its small boards,
    and `vacant[board]` for the cells that can be played: none, once a board is closed.
    """
    while True:
        if target is not None and vacant[target]:
            board, cell = target, rng.choice(places(vacant[target]))
        elif moves := list(chain.from_iterable(map(_moves_in, range(9), vacant))):
            board, cell = rng.choice(moves)
        else:
            return _DRAWN
        marks[side][board] |= 1 << cell
        vacant[board] &= ~(1 << cell)
        if has_line(marks[side][board]):
            vacant[board] = 0
            won[side] |= 1 << board
            if has_line(won[side]):
                return side
        side, target = 1 - side, cell
