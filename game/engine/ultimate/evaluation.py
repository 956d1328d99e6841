"""How good a position looks without searching.

Each side has a chance of winning each small board. Its *prospects* are those chances multiplied
along each big line, and summed. A position is worth one side's prospects less the other's.

A move changes one small board, and prospects are linear in each board's chance. So a move is rated
without being made: prospects change by the change in that chance, times the board's *stake*.
"""

from math import inf

from game.engine.ultimate.small_boards import WON
from game.engine.ultimate.view import ANYWHERE, View
from game.rules.grid import LINES

WINNING = inf  # the rating of a move that wins the game

# A free move is worth this much, plus a share of the prospects of the side that gives it away.
_FREE_MOVE = 0.045
_FREE_MOVE_SHARE = 0.5

# The side to move is credited with these shares of the most that one mark could gain or spoil.
_GAIN_SHARE = 0.33
_SPOIL_SHARE = 0.65

# For each board, the pairs of boards that make a line with it.
_PARTNERS = tuple(
    tuple(tuple(partner for partner in line if partner != board) for line in LINES if board in line)
    for board in range(9)
)

# The worth of a move to its maker, the move, and then the maker's and the rival's prospects.
RatedMove = tuple[float, int, float, float]


def prospects(view: View) -> float:
    return sum(view[a].chance * view[b].chance * view[c].chance for a, b, c in LINES)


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


def initiative(mine: View, theirs: View, target: int) -> float:
    """What it is worth to be the next to play in the target. A rating allows for a free move."""
    if target == ANYWHERE:
        return 0.0
    my_stake = their_stake = 0.0
    for a, b in _PARTNERS[target]:
        my_stake += mine[a].chance * mine[b].chance
        their_stake += theirs[a].chance * theirs[b].chance
    small = mine[target]
    return _GAIN_SHARE * my_stake * small.gain + _SPOIL_SHARE * their_stake * small.spoil


def _completes_line(mine: View, board: int) -> bool:
    return any(mine[a] is mine[b] is WON for a, b in _PARTNERS[board])
