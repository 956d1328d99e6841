"""The weighted sum: all endings added up, with each ply worth a tenth of the one before."""

from game.engine.textbook.memoise import memoised
from game.rules.position import Position


@memoised
def weighted_sum(position: Position, weight: int) -> int:
    """X's wins less O's; near ones weigh more."""
    if position.outcome:
        return weight * position.outcome.utility
    total = 0
    for child in position.children():
        total += weighted_sum(child, weight // 10)
    return total
