"""Every state of a small board, worked out once, so that a search only looks things up."""

from collections.abc import Iterator

from game.engine.ultimate.masks import FULL, completing, has_line, lines_met, places, subsets
from game.engine.ultimate.pace import Pace

NEVER = 999  # more marks or plies than any game has

# How much each way of making a line adds to a side's claim on a small board.
_ANY_LINE = 0.06
_EMPTY_LINE = 0.06
_BEGUN_LINE = 0.15
_WINNING_CELLS = (0.0, 0.6, 0.84)  # for none, one, and more
_RIVALRY = 0.65  # how much the rival's claim takes away
_DOUBT = 1.0  # stands for the board staying undecided


class Small:
    """A small board as one side sees it. A closed board keeps only its result."""

    __slots__ = ("after", "cells", "chance", "code", "flipped", "gain", "needs", "spoil")

    def __init__(self, code: int, chance: float, needs: int, vacant: int = 0) -> None:
        self.code = code  # different for each state, and below CODES
        self.chance = chance  # an estimate that this side wins the board
        self.needs = needs  # the fewest marks with which it could
        self.cells = places(vacant)  # where it may play
        self.after: tuple[Small, ...] = ()  # by cell: the board once it has played there
        self.gain = 0.0  # the most that its next mark can add to its chance
        self.spoil = 0.0  # and the most that it can take from the rival's
        self.flipped = self  # the same board as the rival sees it


# Both sides cannot hold one cell, so no open board has these codes.
WON = Small(1 << 9 | 1, 1.0, 0)
LOST = Small(2 << 9 | 2, 0.0, NEVER)
DRAWN = Small(4 << 9 | 4, 0.0, NEVER)
WON.flipped, LOST.flipped = LOST, WON
CODES = 1 << 18

_open_boards: dict[int, Small] = {}

# Sets of cells whose boards are still to be made. Fuller ones go first, since moves lead to them.
_unbuilt = list(range(FULL))


def small_board(mine: int, theirs: int) -> Small:
    """The board with these marks. `build` must have run to its end."""
    if has_line(mine):
        return WON
    if has_line(theirs):
        return LOST
    return _open_boards.get(mine << 9 | theirs, DRAWN)


def build() -> Iterator[None]:
    """Fill the table in slices. If this is dropped, the next call goes on from there."""
    pace = Pace()
    while _unbuilt:
        taken = _unbuilt[-1]
        for mine in subsets(taken):
            theirs = taken ^ mine
            if mine >= theirs and not has_line(mine) and not has_line(theirs):
                _add(mine, theirs)
        _unbuilt.pop()
        if pace.due():
            yield from pace.pause()


def _add(mine: int, theirs: int) -> None:
    """Enter an open board from both sides."""
    vacant = FULL ^ mine ^ theirs
    (my_claim, i_need), (their_claim, they_need) = _claim(mine, theirs), _claim(theirs, mine)
    small = twin = Small(mine << 9 | theirs, _chance(my_claim, their_claim), i_need, vacant)
    if mine != theirs:
        twin = Small(theirs << 9 | mine, _chance(their_claim, my_claim), they_need, vacant)
    small.flipped, twin.flipped = twin, small
    _link(small, mine, theirs)
    _link(twin, theirs, mine)


def _link(small: Small, mine: int, theirs: int) -> None:
    after = [small] * 9
    for cell in small.cells:
        after[cell] = next_board = small_board(mine | 1 << cell, theirs)
        if (gain := next_board.chance - small.chance) > small.gain:
            small.gain = gain
        if (spoil := small.flipped.chance - next_board.flipped.chance) > small.spoil:
            small.spoil = spoil
    small.after = tuple(after)
    _open_boards[small.code] = small


def _chance(claim: float, rival_claim: float) -> float:
    return claim / (claim + _RIVALRY * rival_claim + _DOUBT)


def _claim(mine: int, theirs: int) -> tuple[float, int]:
    """How strong a side's claim on an open board is, and how many more marks it needs."""
    winning = (completing(mine) & ~theirs).bit_count()
    begun = (lines_met(mine) & ~lines_met(theirs)).bit_count()
    empty = 8 - lines_met(mine | theirs).bit_count()
    if not begun and not empty:
        return 0.0, NEVER
    claim = _ANY_LINE + _EMPTY_LINE * empty + _BEGUN_LINE * begun + _WINNING_CELLS[min(winning, 2)]
    return claim, 1 if winning else 2 if begun else 3
