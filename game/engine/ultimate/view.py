"""The big board as one side sees it: a list of nine small boards.

A search keeps two views: `mine` for the side to move, and `theirs` for its rival. It does not copy
them for each position. It makes a move in place, searches on, and unmakes the move. The `target`
is the small board in which the side to move must play.
"""

from game.engine.ultimate.bitboards import bitboard_of
from game.engine.ultimate.small_boards import CODES, SmallBoard, small_board
from game.rules.position import other
from game.rules.ultimate import Ultimate

View = list[SmallBoard]

ANYWHERE = 9  # the target when any open board may be played, which is called a free move
BOARD_AND_CELL = tuple(divmod(move, 9) for move in range(81))  # a look-up is quicker than divmod


def views_of(position: Ultimate) -> tuple[View, View, int]:
    """The view of the side to move, that of its rival, and the target."""
    mine = [
        small_board(bitboard_of(cells, position.turn), bitboard_of(cells, other(position.turn)))
        for cells in map(position.small, range(9))
    ]
    target = ANYWHERE if position.target is None else position.target
    return mine, [small.flipped for small in mine], target


def make_move(mine: View, theirs: View, move: int) -> int:
    """Change both views by a legal move, and return the rival's target."""
    board, cell = BOARD_AND_CELL[move]
    small = mine[board] = mine[board].after[cell]
    theirs[board] = small.flipped
    return cell if mine[cell].cells else ANYWHERE


def unmake_move(mine: View, theirs: View, board: int, before: SmallBoard) -> None:
    """Take back a move in `board`. `before` is what `mine[board]` held until that move."""
    mine[board], theirs[board] = before, before.flipped


def key_of(mine: View, target: int) -> int:
    """The key for a transposition table. Positions share it only if they have the same future."""
    key = target
    for small in mine:
        key = key * CODES + small.code
    return key


def cells_left(view: View) -> int:
    """The free cells of the open boards: the most plies that the game can still last."""
    return sum(len(small.cells) for small in view)


def marks_needed(view: View) -> int:
    """The fewest marks with which a side could win: 0 if it has, NEVER or more if it cannot."""
    # The eight lines are written out because this is the innermost step of a proof.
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
