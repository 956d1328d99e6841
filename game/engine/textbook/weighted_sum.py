"""The weighted sum: all endings added up, with each ply worth a tenth of the one before."""

from game.engine.textbook.memoise import memoised_by
from game.rules.position import Position


@memoised_by(lambda position: (type(position), position.grid, position.key))
def weighted_sum(position: Position, weight: int) -> int:
    """X's wins less O's; near ones weigh more."""
    if position.outcome:
        return weight * position.outcome.utility
    total = 0
    for child in position.children():
        total += weighted_sum(child, weight // 10)
    return total
