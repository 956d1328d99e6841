"""Random games on bit masks: the generic playouts are too slow for a review of a whole game."""

from collections.abc import Iterator
from random import Random

from game.engine.analysis import Games
from game.engine.ultimate.masks import FULL, has_line, mask_of, places
from game.rules.grid import EMPTY
from game.rules.position import MARKS
from game.rules.ultimate import Ultimate

_DRAWN = 2  # beside 0 for X and 1 for O


def estimates(position: Ultimate, rng: Random) -> Iterator[Games]:
    """Play an unfinished position out at random without end, and yield the running count."""
    marks = [[mask_of(position.small(board), mark) for board in range(9)] for mark in MARKS]
    won = [mask_of(position.boards, mark) for mark in MARKS]
    vacant = [
        mask_of(position.small(board), EMPTY) if state == EMPTY else 0
        for board, state in enumerate(position.boards)
    ]
    side = MARKS.index(position.turn)
    counts = [0, 0, 0]
    while True:
        copies = [boards.copy() for boards in marks]
        counts[_play_out(copies, won.copy(), vacant.copy(), side, position.target, rng)] += 1
        yield Games(x=counts[0], draw=counts[_DRAWN], o=counts[1])


def _play_out(
    marks: list[list[int]],
    won: list[int],
    vacant: list[int],
    side: int,
    target: int | None,
    rng: Random,
) -> int:
    """The side that wins one random game. A closed board has no vacant cells."""
    while True:
        if target is not None and vacant[target]:
            board, cell = target, rng.choice(places(vacant[target]))
        elif moves := [(board, cell) for board in range(9) for cell in places(vacant[board])]:
            board, cell = rng.choice(moves)
        else:
            return _DRAWN
        marks[side][board] |= 1 << cell
        vacant[board] &= FULL ^ 1 << cell
        if has_line(marks[side][board]):
            vacant[board] = 0
            won[side] |= 1 << board
            if has_line(won[side]):
                return side
        side, target = 1 - side, cell
