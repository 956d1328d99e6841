"""Every state of a small board, worked out once, so that a search only looks things up."""

from collections.abc import Iterator

from game.engine.ultimate.masks import FULL, completing, has_line, lines_met, places

NEVER = 999  # more marks or plies than any game has

# How much each way of making a line adds to a side's claim on a small board.
_EMPTY_LINE = 0.1
_BEGUN_LINE = 0.3
_WINNING_CELLS = (0.0, 1.2, 1.8)  # for none, one, and more
_RIVALRY = 0.7  # how much the rival's claim takes away
_DOUBT = 1.0  # stands for the board staying undecided


class Small:
    """A small board as one side sees it. A closed board keeps only its result."""

    __slots__ = ("after", "cells", "chance", "code", "flipped", "needs")

    def __init__(self, code: int, chance: float, needs: int, vacant: int = 0) -> None:
        self.code = code  # different for each state, and below CODES
        self.chance = chance  # an estimate that this side wins the board
        self.needs = needs  # the fewest marks with which it could
        self.cells = places(vacant)  # where it may play
        self.after: tuple[Small, ...] = ()  # by cell: the board once it has played there
        self.flipped = self  # the same board as the rival sees it


# Both sides cannot hold one cell, so no open board has these codes.
WON = Small(1 << 9 | 1, 1.0, 0)
LOST = Small(2 << 9 | 2, 0.0, NEVER)
DRAWN = Small(4 << 9 | 4, 0.0, NEVER)
WON.flipped, LOST.flipped = LOST, WON
CODES = 1 << 18

_open_boards: dict[int, Small] = {}
_unbuilt = list(range(FULL + 1))  # sets of own marks; the fullest go first, being the successors


def small_board(mine: int, theirs: int) -> Small:
    """The board with these marks. `build` must have run to its end."""
    if has_line(mine):
        return WON
    if has_line(theirs):
        return LOST
    return _open_boards.get(mine << 9 | theirs, DRAWN)


def build() -> Iterator[None]:
    """Fill the table in slices. If this is dropped, the next call goes on from there."""
    while _unbuilt:
        mine = _unbuilt[-1]
        if not has_line(mine):
            theirs = others = FULL ^ mine
            while theirs:
                theirs = (theirs - 1) & others  # the next smaller subset
                if not has_line(theirs):
                    _add(mine, theirs)
        _unbuilt.pop()
        yield None


def _add(mine: int, theirs: int) -> None:
    vacant = FULL ^ mine ^ theirs
    claim, needs = _claim(mine, theirs)
    chance = claim / (claim + _RIVALRY * _claim(theirs, mine)[0] + _DOUBT)
    small = _open_boards[mine << 9 | theirs] = Small(mine << 9 | theirs, chance, needs, vacant)
    after = [small] * 9
    for cell in small.cells:
        after[cell] = small_board(mine | 1 << cell, theirs)
    small.after = tuple(after)
    if twin := _open_boards.get(theirs << 9 | mine):
        small.flipped, twin.flipped = twin, small


def _claim(mine: int, theirs: int) -> tuple[float, int]:
    """How strong a side's claim on an open board is, and how many more marks it needs."""
    winning = (completing(mine) & ~theirs).bit_count()
    begun = (lines_met(mine) & ~lines_met(theirs)).bit_count()
    empty = 8 - lines_met(mine | theirs).bit_count()
    claim = _WINNING_CELLS[min(winning, 2)] + _BEGUN_LINE * begun + _EMPTY_LINE * empty
    return claim, 1 if winning else 2 if begun else 3 if empty else NEVER
