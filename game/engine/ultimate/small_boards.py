"""A lookup table of every state of a small board, with its moves and its evaluation."""

from collections.abc import Iterator

from game.engine.budget import Meter
from game.engine.ultimate import weights
from game.engine.ultimate.bitboards import (
    FULL,
    completing,
    has_line,
    lines_touched,
    places,
    subsets,
)

NEVER = 999  # more marks or plies than any game has


class SmallBoard:
    """A small board as one side sees it. A closed board keeps only its result."""

    __slots__ = ("after", "cells", "chance", "code", "flipped", "gain", "needs", "rival", "spoil")

    def __init__(self, code: int, chance: float, needs: int, vacant: int = 0) -> None:
        self.code = code  # identifies the state, and is below CODES
        self.chance = chance  # how likely this side is to win the board, as a heuristic
        self.rival = 0.0  # `flipped.chance`, which is read too often to take two steps
        self.needs = needs  # the fewest further marks with which it could win the board
        self.cells = places(vacant)  # the free cells, the best first; none if the board is closed
        self.after: tuple[SmallBoard, ...] = ()  # for each cell, the board after a move there
        self.gain = 0.0  # the most that one more mark can add to this side's chance
        self.spoil = 0.0  # the most that one more mark can take from the rival's chance
        self.flipped = self  # the same board as the rival sees it


# An open board's code is its two bitboards side by side. The codes of the three closed boards
# give one cell to both sides, so that no open board can have them.
WON = SmallBoard(1 << 9 | 1, 1.0, 0)
LOST = SmallBoard(2 << 9 | 2, 0.0, NEVER)
DRAWN = SmallBoard(4 << 9 | 4, 0.0, NEVER)
WON.flipped, LOST.flipped = LOST, WON
LOST.rival = 1.0
CODES = 1 << 18

_PATTERN_COST = 5  # the work of building one arrangement of marks

_open_boards: dict[int, SmallBoard] = {}

# The bitboards of taken cells whose boards are not yet in the table. They are built from the end
# of the list, so the boards that a move leads to are always there already.
_unbuilt = list(range(FULL))


def small_board(mine: int, theirs: int) -> SmallBoard:
    """The board with these two bitboards of marks. `build` must have run to its end."""
    if has_line(mine):
        return WON
    if has_line(theirs):
        return LOST
    return _open_boards.get(mine << 9 | theirs, DRAWN)


def build() -> Iterator[None]:
    """Fill the table in slices. If this is dropped, the next call goes on from there."""
    meter = Meter()
    while _unbuilt:
        taken = _unbuilt[-1]
        for mine in subsets(taken):
            theirs = taken ^ mine
            # `_add` covers both sides, so each pair is needed in one order only.
            if mine >= theirs and not has_line(mine) and not has_line(theirs):
                _add(mine, theirs)
        _unbuilt.pop()
        if meter.spend(_PATTERN_COST * 2 ** taken.bit_count()):
            yield None


def clear() -> None:
    """Empty the table, so that it can be built again with other weights."""
    _open_boards.clear()
    _unbuilt[:] = range(FULL)


def _add(mine: int, theirs: int) -> None:
    """Put an open board in the table twice, once as each side sees it."""
    vacant = FULL ^ mine ^ theirs
    (my_claim, i_need), (their_claim, they_need) = _claim(mine, theirs), _claim(theirs, mine)
    small = flipped = SmallBoard(mine << 9 | theirs, _chance(my_claim, their_claim), i_need, vacant)
    if mine != theirs:
        flipped = SmallBoard(theirs << 9 | mine, _chance(their_claim, my_claim), they_need, vacant)
    small.flipped, flipped.flipped = flipped, small
    small.rival, flipped.rival = flipped.chance, small.chance
    _link(small, mine, theirs)
    _link(flipped, theirs, mine)


def _link(small: SmallBoard, mine: int, theirs: int) -> None:
    """Work out where each move leads and what it can change, and store the board."""
    after = [small] * 9
    for cell in small.cells:
        after[cell] = next_board = small_board(mine | 1 << cell, theirs)
        if (gain := next_board.chance - small.chance) > small.gain:
            small.gain = gain
        if (spoil := small.rival - next_board.rival) > small.spoil:
            small.spoil = spoil
    small.cells = tuple(
        sorted(small.cells, key=lambda cell: after[cell].rival - after[cell].chance)
    )
    small.after = tuple(after)
    _open_boards[small.code] = small


def _chance(claim: float, rival_claim: float) -> float:
    return claim / (claim + weights.RIVAL_CLAIM * rival_claim + 1)


def _claim(mine: int, theirs: int) -> tuple[float, int]:
    """How strong a side's claim on an open board is, and how many more marks it needs."""
    winning = (completing(mine) & ~theirs).bit_count()
    begun = (lines_touched(mine) & ~lines_touched(theirs)).bit_count()
    empty = 8 - lines_touched(mine | theirs).bit_count()
    if not begun and not empty:
        return 0.0, NEVER
    claim = weights.ANY_LINE + weights.EMPTY_LINE * empty + weights.BEGUN_LINE * begun
    if winning:
        return claim + (weights.ONE_WINNING_CELL if winning == 1 else weights.MORE_WINNING_CELLS), 1
    if begun:
        return claim, 2
    return claim, 3
