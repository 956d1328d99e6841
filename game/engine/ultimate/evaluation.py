"""How good a position looks: for each side, the chances along each big line, multiplied."""

from game.engine.ultimate.view import ANYWHERE, View
from game.rules.grid import LINES

_FREE_MOVE = 0.05

# For each board, the pairs of boards that make a line with it.
_PARTNERS = tuple(
    tuple(tuple(b for b in line if b != board) for line in LINES if board in line)
    for board in range(9)
)


def lead(mine: View, theirs: View) -> float:
    return sum(
        mine[a].chance * mine[b].chance * mine[c].chance
        - theirs[a].chance * theirs[b].chance * theirs[c].chance
        for a, b, c in LINES
    )


def rated_moves(
    mine: View, theirs: View, target: int, now: float
) -> list[tuple[float, int, float]]:
    """Each legal move as (rating, move, lead after it), the most promising first."""
    rated = []
    for board in range(9) if target == ANYWHERE else (target,):
        small = mine[board]
        my_stake = their_stake = 0.0
        for a, b in _PARTNERS[board]:
            my_stake += mine[a].chance * mine[b].chance
            their_stake += theirs[a].chance * theirs[b].chance
        rest = now - my_stake * small.chance + their_stake * small.flipped.chance
        for cell in small.cells:
            after = small.after[cell]
            then = rest + my_stake * after.chance - their_stake * after.flipped.chance
            sent = after if cell == board else mine[cell]
            rated.append((then if sent.cells else then - _FREE_MOVE, 9 * board + cell, then))
    rated.sort(reverse=True)
    return rated
