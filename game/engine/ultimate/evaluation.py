"""How good a position looks without searching.

Each side has a chance of winning each small board. Its *prospects* are those chances multiplied
along each big line, and summed. A position is worth one side's prospects less the other's.

A move changes one small board, and prospects are linear in each board's chance. So a move is rated
without being made: prospects change by the change in that chance, times the board's *stake*.
"""

from math import inf

from game.engine.ultimate.small_boards import WON
from game.engine.ultimate.view import ANYWHERE, BOARD_AND_CELL, View
from game.rules.three_by_three import THREE_BY_THREE

WINNING = inf  # the rating of a move that wins the game

# A free move is worth this much, plus a share of the prospects of the side that gives it away.
_FREE_MOVE = 0.14
_FREE_MOVE_SHARE = 0.4

# The rival's reply counts for these shares of the most that one mark could gain, and spoil.
_GAIN_SHARE = 0.4
_SPOIL_SHARE = 0.45

# For each board, the pairs of boards that make a line with it.
_PARTNERS = tuple(
    tuple(
        tuple(partner for partner in line if partner != board)
        for line in THREE_BY_THREE.lines
        if board in line
    )
    for board in range(9)
)

# The worth of a move to its maker, the move, and then the maker's and the rival's prospects.
RatedMove = tuple[float, int, float, float]


def prospects(view: View) -> float:
    return sum(view[a].chance * view[b].chance * view[c].chance for a, b, c in THREE_BY_THREE.lines)


def rated_moves(
    mine: View, theirs: View, target: int, my_prospects: float, their_prospects: float
) -> list[RatedMove]:
    """The legal moves, the most promising first."""
    rated = []
    for board in range(9) if target == ANYWHERE else (target,):
        small = mine[board]
        if not small.cells:
            continue
        my_stake = their_stake = 0.0
        for a, b in _PARTNERS[board]:
            my_stake += mine[a].chance * mine[b].chance
            their_stake += theirs[a].chance * theirs[b].chance
        my_rest = my_prospects - my_stake * small.chance
        their_rest = their_prospects - their_stake * small.flipped.chance
        first_move = 9 * board
        for cell in small.cells:
            after = small.after[cell]
            my_next = my_rest + my_stake * after.chance
            their_next = their_rest + their_stake * after.flipped.chance
            if after is WON and my_stake >= 1 and _completes_line(mine, board):
                rating = WINNING
            elif (after if cell == board else mine[cell]).cells:
                rating = my_next - their_next
            else:
                rating = my_next - their_next - _FREE_MOVE - _FREE_MOVE_SHARE * my_next
            rated.append((rating, first_move + cell, my_next, their_next))
    rated.sort(reverse=True)
    return rated


def estimate(mine: View, theirs: View, move: int, rating: float) -> float:
    """A closer look at a move: its rating, less what the rival can do where it is sent."""
    board, target = BOARD_AND_CELL[move]
    before = mine[board]
    after = before.after[target]
    sent_to = after.flipped if target == board else theirs[target]
    if not sent_to.cells:
        return rating  # which allows for the free move
    mine[board], theirs[board] = after, after.flipped
    my_stake = their_stake = 0.0
    for a, b in _PARTNERS[target]:
        my_stake += mine[a].chance * mine[b].chance
        their_stake += theirs[a].chance * theirs[b].chance
    mine[board], theirs[board] = before, before.flipped
    gain, spoil = their_stake * sent_to.gain, my_stake * sent_to.spoil
    return rating - _GAIN_SHARE * gain - _SPOIL_SHARE * spoil


def _completes_line(mine: View, board: int) -> bool:
    return any(mine[a] is mine[b] is WON for a, b in _PARTNERS[board])
