"""Fills the table of a memoised recursion a little at a time, so that the window never stalls.

A call of `minimax` cannot be paused. But it is quick if the results of its own calls are already in
the table. So the small positions near the end of the game are worked out first, with a pause after
each, and then the positions above them. Afterwards the call is only a look-up.
"""

from collections.abc import Callable, Iterator
from typing import Any

from game.engine.textbook.alpha_beta import alpha_beta
from game.engine.textbook.memoise import is_known
from game.engine.textbook.weighted_sum import weighted_sum
from game.rules.position import Position

_FEW_MOVES = 5  # below so few lie at most 326 nodes, which is about a millisecond of work


def fill_table(function: Callable[[Position], Any], position: Position) -> Iterator[None]:
    """Work out `function(position)` in slices, for a function that calls itself on each child."""
    if not is_known(function, position):
        if len(position.moves()) > _FEW_MOVES:
            for child in position.children():
                yield from fill_table(function, child)
        function(position)
        yield None


def fill_weighted_sum(position: Position, weight: int) -> Iterator[None]:
    """Work out `weighted_sum(position, weight)` in slices."""
    seen: set[str] = set()

    def fill(position: Position, weight: int) -> Iterator[None]:
        if position.key not in seen:
            seen.add(position.key)
            if len(position.moves()) > _FEW_MOVES:
                for child in position.children():
                    yield from fill(child, weight // 10)
            weighted_sum(position, weight)
            yield None

    return fill(position, weight)


def fill_alpha_beta(position: Position, alpha: float, beta: float) -> Iterator[None]:
    """Work out `alpha_beta(position, alpha, beta)` in slices."""
    if len(position.moves()) > _FEW_MOVES:
        # Each child must be given the bounds that `alpha_beta` will give it.
        lower, upper = alpha, beta
        for child in position.children():
            yield from fill_alpha_beta(child, lower, upper)
            if position.turn == "X":
                lower = max(lower, alpha_beta(child, lower, upper))
            else:
                upper = min(upper, alpha_beta(child, lower, upper))
            if lower >= upper:
                break
    alpha_beta(position, alpha, beta)
    yield None
