"""Alpha-beta pruning: minimax that skips the moves which cannot change the answer.

`alpha` is the value that X is already sure of, and `beta` the value that O is. Once they meet,
one side has a choice at least as good higher up, so the remaining moves do not matter.
Start with `alpha_beta(position, -inf, inf)`.

A mirror image has its moves in another order, and may return another bound. So it has its own entry
in the table.
"""

from game.engine.textbook.memoise import memoised_by
from game.rules.position import Position


@memoised_by(lambda position: position)
def alpha_beta(position: Position, alpha: float, beta: float) -> float:
    """The minimax value, if between alpha and beta."""
    if position.outcome:
        return position.outcome.utility
    for child in position.children():
        value = alpha_beta(child, alpha, beta)
        if position.turn == "X":
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha >= beta:
            break
    return alpha if position.turn == "X" else beta
