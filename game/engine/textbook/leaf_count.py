"""The leaf count: every order of moves that ends the game is one leaf of the tree."""

from game.engine.analysis import OutcomeCounts
from game.engine.textbook.memoise import memoised
from game.rules.position import Position


@memoised
def count_leaves(position: Position) -> OutcomeCounts:
    """How many games from here end each way."""
    if position.outcome:
        return OutcomeCounts.of(position.outcome)
    total = OutcomeCounts(0, 0, 0)
    for child in position.children():
        total = total.plus(count_leaves(child))
    return total
