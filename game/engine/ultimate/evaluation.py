"""The evaluation function: how good a position looks, without searching.

Each side has a chance of winning each small board. Its *prospects* are those chances multiplied
along each big line, and summed. A position is worth one side's prospects less the other's, and
less the cost of the board that the last move sends the rival to: see `SmallBoard.weigh`.

The evaluation is incremental. A move changes only one small board, and prospects are linear in
that board's chance: they equal `rest + stake * chance`, where the *stake* depends on the other
boards in its lines. So a move is rated without being made, by putting in the new chance.
"""

from math import inf

from game.engine.ultimate.small_boards import WON
from game.engine.ultimate.view import BOARD_AND_CELL, View
from game.rules.three_by_three import THREE_BY_THREE

WINNING = inf  # the rating of a move that wins the game

# For each board, the pairs of boards that make a line with it.
_PARTNERS = tuple(
    tuple(
        tuple(partner for partner in line if partner != board)
        for line in THREE_BY_THREE.lines
        if board in line
    )
    for board in range(9)
)

# For each target, the boards that it allows. The last target is a free move.
_PLAYABLE = (*((board,) for board in range(9)), tuple(range(9)))

# The rating of a move, the move, and the mover's and the rival's prospects after it. It is a plain
# tuple because the search makes one for every move that it sees.
RatedMove = tuple[float, int, float, float]


def prospects(view: View) -> float:
    """The sum, over the eight big lines, of a side's chance of winning all three boards."""
    return sum(view[a].chance * view[b].chance * view[c].chance for a, b, c in THREE_BY_THREE.lines)


def rated_moves(
    mine: View, target: int, my_prospects: float, their_prospects: float
) -> list[RatedMove]:
    """The legal moves with their ratings, the highest first. This is the move ordering."""
    rated = []
    for board in _PLAYABLE[target]:
        small = mine[board]
        if not small.cells:
            continue
        my_stake, their_stake = _stakes(mine, board)
        my_rest = my_prospects - my_stake * small.chance
        their_rest = their_prospects - their_stake * small.rival
        first_move = 9 * board
        for cell in small.cells:
            after = small.after[cell]
            my_next = my_rest + my_stake * after.chance
            their_next = their_rest + their_stake * after.rival
            # A stake below 1 rules out two won partners, and is quicker to test.
            if after is WON and my_stake >= 1.0 and _completes_line(mine, board):
                rating = WINNING
            else:
                sent_to = after if cell == board else mine[cell]
                toll = sent_to.toll + sent_to.toll_share * (my_next + their_next)
                rating = my_next - their_next - toll
            rated.append((rating, first_move + cell, my_next, their_next))
    rated.sort(reverse=True)
    return rated


def leaf_score(mine: View, move: int, rating: float) -> float:
    """The score of a move that is searched no deeper: its rating, less the rival's likely reply.

    It is never above the rating, which the search's futility pruning relies on.
    """
    board, target = BOARD_AND_CELL[move]
    # The move is made for a moment, since it may change the stakes of the rival's board.
    before = mine[board]
    mine[board] = before.after[target]
    sent_to = mine[target]
    my_stake, their_stake = _stakes(mine, target)
    mine[board] = before
    return rating - their_stake * sent_to.gain - my_stake * sent_to.spoil


def best_leaf(
    mine: View, target: int, my_prospects: float, their_prospects: float, alpha: float, beta: float
) -> float:
    """The highest `leaf_score` of any move, or a bound on it if it lies outside alpha and beta.

    Most positions of a search end here. So this repeats the sums of `rated_moves`, to do without
    its list and to stop at the first move that reaches beta.
    """
    best = -inf
    for board in _PLAYABLE[target]:
        small = mine[board]
        if not small.cells:
            continue
        my_stake, their_stake = _stakes(mine, board)
        my_rest = my_prospects - my_stake * small.chance
        their_rest = their_prospects - their_stake * small.rival
        for cell in small.cells:
            after = small.after[cell]
            if after is WON and my_stake >= 1.0 and _completes_line(mine, board):
                return WINNING
            my_next = my_rest + my_stake * after.chance
            their_next = their_rest + their_stake * after.rival
            sent_to = after if cell == board else mine[cell]
            toll = sent_to.toll + sent_to.toll_share * (my_next + their_next)
            score = my_next - their_next - toll
            if score > best and score > alpha and sent_to.cells:
                score = leaf_score(mine, 9 * board + cell, score)
            if score > best:
                if score >= beta:
                    return score
                best = score
    return best


def _stakes(mine: View, board: int) -> tuple[float, float]:
    """What winning a small board is worth to the side whose view this is, and to its rival."""
    my_stake = their_stake = 0.0
    for a, b in _PARTNERS[board]:
        first, second = mine[a], mine[b]
        my_stake += first.chance * second.chance
        their_stake += first.rival * second.rival
    return my_stake, their_stake


def _completes_line(mine: View, board: int) -> bool:
    return any(mine[a] is mine[b] is WON for a, b in _PARTNERS[board])
