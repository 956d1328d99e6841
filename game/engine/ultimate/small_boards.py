"""A lookup table of every state of a small board, with its moves and its weights."""

from collections.abc import Iterator
from functools import cache

from game.engine.budget import Meter
from game.engine.ultimate.bitboards import (
    FULL,
    completing,
    has_line,
    lines_touched,
    places,
    subsets,
)
from game.engine.weights import fitted_weights
from game.rules.three_by_three import THREE_BY_THREE

NEVER = 999  # more marks or plies than any game has


class SmallBoard:
    """A small board as one side sees it. A closed board keeps only its result."""

    __slots__ = (
        *("after", "cells", "code", "flipped", "needs"),
        *("chance", "gain", "rival", "spoil", "toll", "toll_share"),
    )

    def __init__(self, code: int, needs: int, vacant: int = 0) -> None:
        self.code = code  # identifies the state, and is below CODES
        self.needs = needs  # the fewest further marks with which this side could win the board
        self.cells = places(vacant)  # the free cells, the best first; none if the board is closed
        self.after: tuple[SmallBoard, ...] = ()  # for each cell, the board after a move there
        self.flipped = self  # the same board as the rival sees it
        self.rival = 0.0  # `flipped.chance`, which is read too often to take two steps
        self.weigh([0] * 5)

    def weigh(self, thousandths: list[int]) -> None:
        """Take the five weights that `tools/fit_ultimate.py` learns for each state."""
        chance, gain, spoil, toll, toll_share = thousandths
        self.chance = chance / 1000  # how likely this side is to win the board, as a heuristic
        # The rest say what it costs to send the rival here.
        self.gain = gain / 1000  # its move here adds about this much to its own chance
        self.spoil = spoil / 1000  # and takes this much from this side's
        self.toll = toll / 1000  # a fixed cost besides; below 0 if its choice of cells is poor
        self.toll_share = toll_share / 1000  # and a share of both sides' prospects


# An open board's code is its two bitboards side by side. The codes of the three closed boards
# give one cell to both sides, so that no open board can have them.
WON = SmallBoard(1 << 9 | 1, 0)
LOST = SmallBoard(2 << 9 | 2, NEVER)
DRAWN = SmallBoard(4 << 9 | 4, NEVER)
WON.flipped, LOST.flipped = LOST, WON
LOST.rival = 1.0
CODES = 1 << 18

_PATTERN_COST = 7  # the work of building one arrangement of marks

_open_boards: dict[int, SmallBoard] = {}

# The bitboards of taken cells whose boards are not yet in the table. They are built from the end
# of the list, so the boards that a move leads to are always there already.
_unbuilt = list(range(FULL))

Weights = dict[str, list[int]]  # by `name_of`


def small_board(mine: int, theirs: int) -> SmallBoard:
    """The board with these two bitboards of marks. `build` must have run to its end."""
    if has_line(mine):
        return WON
    if has_line(theirs):
        return LOST
    return _open_boards.get(mine << 9 | theirs, DRAWN)


def build(weights: Weights | None = None) -> Iterator[None]:
    """Fill the table in slices. If this is dropped, the next call goes on from there.

    Given `weights` to use in place of the fitted ones, it starts again.
    """
    if weights is None:
        weights = fitted_weights("ultimate")["evaluation"]
    else:
        _unbuilt[:] = range(FULL)
    meter = Meter()
    for closed in (WON, LOST, DRAWN):
        closed.weigh(weights[name_of(closed)])
    while _unbuilt:
        taken = _unbuilt[-1]
        for mine in subsets(taken):
            theirs = taken ^ mine
            # `_add` covers both sides, so each pair is needed in one order only.
            if mine >= theirs and not has_line(mine) and not has_line(theirs):
                _add(mine, theirs, weights)
        _unbuilt.pop()
        if meter.spend(_PATTERN_COST * 2 ** taken.bit_count()):
            yield None


def name_of(small: SmallBoard) -> str:
    """The same for all rotations and reflections of an open board: the least of their codes."""
    if not small.cells:
        return "won" if small is WON else "lost" if small is LOST else "drawn"
    mine, theirs = divmod(small.code, 1 << 9)
    return str(min([a << 9 | b for a, b in zip(_images(mine), _images(theirs), strict=True)]))


@cache
def _images(bitboard: int) -> list[int]:
    symmetries = THREE_BY_THREE.symmetries
    return [sum(1 << images[place] for place in places(bitboard)) for images in symmetries]


def _add(mine: int, theirs: int, weights: Weights) -> None:
    """Put an open board in the table twice, once as each side sees it."""
    vacant = FULL ^ mine ^ theirs
    small = flipped = SmallBoard(mine << 9 | theirs, _marks_needed(mine, theirs), vacant)
    if mine != theirs:
        flipped = SmallBoard(theirs << 9 | mine, _marks_needed(theirs, mine), vacant)
    small.flipped, flipped.flipped = flipped, small
    small.weigh(weights[name_of(small)])
    flipped.weigh(weights[name_of(flipped)])
    small.rival, flipped.rival = flipped.chance, small.chance
    _link(small, mine, theirs)
    _link(flipped, theirs, mine)


def _link(small: SmallBoard, mine: int, theirs: int) -> None:
    """Work out where each move leads, and store the board."""
    after = [small] * 9
    for cell in small.cells:
        after[cell] = small_board(mine | 1 << cell, theirs)
    small.cells = tuple(
        sorted(small.cells, key=lambda cell: after[cell].rival - after[cell].chance)
    )
    small.after = tuple(after)
    _open_boards[small.code] = small


def _marks_needed(mine: int, theirs: int) -> int:
    if completing(mine) & ~theirs:
        return 1
    if lines_touched(mine) & ~lines_touched(theirs):
        return 2
    return 3 if lines_touched(theirs).bit_count() < 8 else NEVER
