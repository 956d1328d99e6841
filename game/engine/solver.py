"""Exact verdicts, leaf counts and weighted sums, for boards whose whole tree can be searched.

The plain functions here answer without a pause. Where that could take long, as in the window, run
`solve` or `weigh` first: they do the same work in slices, and leave little but look-ups.
"""

from collections.abc import Iterator

from game.engine.analysis import DRAW, OutcomeCounts, Verdict
from game.engine.textbook import weighted_sum as weighted
from game.engine.textbook.bottom_up import fill_table, fill_weighted_sum
from game.engine.textbook.leaf_count import count_leaves
from game.engine.textbook.memoise import memoised
from game.engine.textbook.minimax import minimax
from game.rules.position import Mark, Position, sign

FIRST_WEIGHT = 1_000_000_000


@memoised
def _plies_to_end(position: Position) -> int:
    """How long a won game lasts, if the winner hurries and the loser holds out."""
    if position.outcome:
        return 0
    if minimax(position) != sign(position.turn):
        return 1 + max([_plies_to_end(child) for child in position.children()])
    wins = [child for child in position.children() if minimax(child) == sign(position.turn)]
    return 1 + min([_plies_to_end(child) for child in wins])


def verdict(position: Position) -> Verdict:
    """The result for the side to move when both sides play their best."""
    value = minimax(position)
    if value == 0:
        return DRAW
    return Verdict("win" if value == sign(position.turn) else "loss", _plies_to_end(position))


def verdict_of_move(position: Position, move: int) -> Verdict:
    """The result of best play after `move`, for the side that makes it."""
    return verdict(position.after(move)).backed_up()


def weighted_sum(position: Position, player: Mark, weight: int = FIRST_WEIGHT) -> int:
    """Every ending added up for `player`, each ply counting a tenth of the one before."""
    return sign(player) * weighted.weighted_sum(position, weight)


def weight_at(depth: int) -> int:
    """The weight of an ending `depth` plies below the position in which a move is being chosen."""
    return int(10 * FIRST_WEIGHT // 10**depth)


def weight_of_move(position: Position, move: int) -> int:
    """The weighted sum after `move`, for the side that makes it."""
    return weighted_sum(position.after(move), position.turn)


@memoised
def _value_and_leaves(position: Position) -> tuple[int, OutcomeCounts]:
    """Both results at once, so that one walk of the tree fills both tables."""
    return minimax(position), count_leaves(position)


def solve(position: Position) -> Iterator[None]:
    """Work out the verdict and the leaf count of each move, in slices."""
    yield from fill_table(_value_and_leaves, position)
    for child in position.children():
        if minimax(child) != 0:
            yield from fill_table(_plies_to_end, child)


def weigh(position: Position) -> Iterator[None]:
    """Work out the weighted sum of each move, in slices."""
    return fill_weighted_sum(position, weight_at(0))
