"""The evaluation function: how good a position looks, without searching.

Each side has a chance of winning each small board. Its *prospects* are those chances multiplied
along each big line, and summed. A position is worth one side's prospects less the other's.

The evaluation is incremental. A move changes only one small board, and prospects are linear in
that board's chance: they equal `rest + stake * chance`, where the *stake* depends on the other
boards in its lines. So a move is rated without being made, by putting in the new chance.
"""

from math import inf

from game.engine.ultimate.small_boards import WON
from game.engine.ultimate.view import ANYWHERE, BOARD_AND_CELL, View
from game.rules.three_by_three import THREE_BY_THREE

WINNING = inf  # the rating of a move that wins the game

# Sending the rival to a closed board lets it play anywhere. That costs a fixed amount, plus a
# share of the sender's prospects.
_FREE_MOVE = 0.14
_FREE_MOVE_SHARE = 0.4

# At a leaf the rival is about to reply. It is credited with a share of the most that one mark
# could add to its own prospects, and a share of the most that one could take from the mover's.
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

# The rating of a move, the move, and the mover's and the rival's prospects after it. It is a plain
# tuple because the search makes one for every move that it sees.
RatedMove = tuple[float, int, float, float]


def prospects(view: View) -> float:
    """The sum, over the eight big lines, of a side's chance of winning all three boards."""
    return sum(view[a].chance * view[b].chance * view[c].chance for a, b, c in THREE_BY_THREE.lines)


def rated_moves(
    mine: View, theirs: View, target: int, my_prospects: float, their_prospects: float
) -> list[RatedMove]:
    """The legal moves with their ratings, the highest first. This is the move ordering."""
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
            # A stake below 1 rules out two won partners, and is quicker to test.
            if after is WON and my_stake >= 1 and _completes_line(mine, board):
                rating = WINNING
            elif (after if cell == board else mine[cell]).cells:  # the rival's board is open
                rating = my_next - their_next
            else:
                rating = my_next - their_next - _FREE_MOVE - _FREE_MOVE_SHARE * my_next
            rated.append((rating, first_move + cell, my_next, their_next))
    rated.sort(reverse=True)
    return rated


def leaf_score(mine: View, theirs: View, move: int, rating: float) -> float:
    """The score of a move that is searched no deeper: its rating, less the rival's likely reply.

    It is never above the rating, which the search's futility pruning relies on.
    """
    board, target = BOARD_AND_CELL[move]
    before = mine[board]
    after = before.after[target]
    sent_to = after.flipped if target == board else theirs[target]
    if not sent_to.cells:
        return rating  # the cost of giving a free move is in the rating already
    # The move is made for a moment, since it may change the stakes of the rival's board.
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
