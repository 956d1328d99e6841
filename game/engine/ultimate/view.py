"""The big board as one side sees it: a list of nine small boards.

A search keeps two views, `mine` for the side to move and `theirs`. A move replaces one entry of
each, and taking it back restores them. The `target` is the board that must be played.
"""

from game.engine.ultimate.masks import mask_of
from game.engine.ultimate.small_boards import CODES, Small, small_board
from game.rules.position import other
from game.rules.ultimate import Ultimate

View = list[Small]

ANYWHERE = 9  # the target of a free move
BOARD_AND_CELL = tuple(divmod(move, 9) for move in range(81))  # quicker than dividing


def views_of(position: Ultimate) -> tuple[View, View, int]:
    """The view of the side to move, that of its rival, and the target."""
    mine = [
        small_board(mask_of(cells, position.turn), mask_of(cells, other(position.turn)))
        for cells in map(position.small, range(9))
    ]
    target = ANYWHERE if position.target is None else position.target
    return mine, [small.flipped for small in mine], target


def put(mine: View, theirs: View, board: int, small: Small) -> None:
    mine[board], theirs[board] = small, small.flipped


def play(mine: View, theirs: View, move: int) -> int:
    """Make a move, and return the rival's target."""
    board, cell = BOARD_AND_CELL[move]
    small = mine[board] = mine[board].after[cell]
    theirs[board] = small.flipped
    return cell if mine[cell].cells else ANYWHERE


def key_of(mine: View, target: int) -> int:
    """A number that only positions with the same future share."""
    key = target
    for small in mine:
        key = key * CODES + small.code
    return key


def marks_needed(view: View) -> int:
    """The fewest marks with which a side could win: 0 if it has, NEVER or more if it cannot."""
    a, b, c, d, e, f, g, h, i = view
    centre = e.needs
    return min(
        a.needs + b.needs + c.needs,
        d.needs + centre + f.needs,
        g.needs + h.needs + i.needs,
        a.needs + d.needs + g.needs,
        b.needs + centre + h.needs,
        c.needs + f.needs + i.needs,
        a.needs + centre + i.needs,
        c.needs + centre + g.needs,
    )
