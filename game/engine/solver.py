"""The one way in to the memoised recursions, for boards whose whole tree can be searched.

The plain functions here answer in one go. Where that could take long, as in the window, run
`solve` or `weigh` first: they do the same work in slices, and leave little but look-ups.
"""

from collections.abc import Generator
from functools import cache

from game.engine.analysis import DRAW, OutcomeCounts, Verdict
from game.engine.textbook import leaf_count
from game.engine.textbook import weighted_sum as weighted
from game.engine.textbook.calls import is_small
from game.engine.textbook.memoise import Memoised
from game.engine.textbook.minimax import minimax
from game.rules.grid import Grid
from game.rules.position import Mark, Position, sign

FIRST_WEIGHT = 1_000_000_000


class _Recursions:
    """The memoised recursions of one board. Another board may use the same keys."""

    def __init__(self) -> None:
        self.minimax = Memoised(minimax)
        self.plies_to_end = Memoised(_plies_to_end)
        self.count_leaves = Memoised(leaf_count.count_leaves)
        self.weighted_sum = Memoised(weighted.weighted_sum)
        self.solved: set[str] = set()  # the keys that have both a value and a leaf count


@cache
def _recursions_of_board(rules: type[Position], grid: Grid) -> _Recursions:
    return _Recursions()


def _recursions(position: Position) -> _Recursions:
    return _recursions_of_board(type(position), position.grid)


def _plies_to_end(position: Position) -> int:
    """How long a won game lasts, if the winner hurries and the loser holds out."""
    if position.outcome:
        return 0
    value_of = _recursions(position).minimax
    if value_of(position) != sign(position.turn):
        return 1 + max([_plies_to_end(child) for child in position.children()])
    wins = [child for child in position.children() if value_of(child) == sign(position.turn)]
    return 1 + min([_plies_to_end(child) for child in wins])


def verdict(position: Position) -> Verdict:
    """The result for the side to move when both sides play their best."""
    recursions = _recursions(position)
    value = recursions.minimax(position)
    if value == 0:
        return DRAW
    plies = recursions.plies_to_end(position)
    return Verdict("win" if value == sign(position.turn) else "loss", plies)


def verdict_of_move(position: Position, move: int) -> Verdict:
    """The result of best play after `move`, for the side that makes it."""
    return verdict(position.after(move)).backed_up()


def count_leaves(position: Position) -> OutcomeCounts:
    """How the games below a position end, with every move order counted once."""
    return _recursions(position).count_leaves(position)


def weighted_sum(position: Position, player: Mark, weight: int = FIRST_WEIGHT) -> int:
    """Every ending added up for `player`, each ply counting a tenth of the one before."""
    return sign(player) * _recursions(position).weighted_sum(position, weight)


def weight_at(depth: int) -> int:
    """The weight so many plies below the position in which a move is being chosen."""
    return int(10 * FIRST_WEIGHT // 10**depth)


def weight_of_move(position: Position, move: int) -> int:
    """The weighted sum after `move`, for the side that makes it."""
    return weighted_sum(position.after(move), position.turn)


def solve(position: Position) -> Generator[None, None, None]:
    """Work out the verdict and the leaf count of each move, pausing after each subtree."""
    recursions = _recursions(position)
    if position.key not in recursions.solved:
        yield from _solve_bottom_up(position, recursions)
    for child in position.children():
        if recursions.minimax(child) != 0:
            yield from recursions.plies_to_end.in_slices(child)


def _solve_bottom_up(position: Position, recursions: _Recursions) -> Generator[None, None, None]:
    """Fill the tables of values and of leaf counts in one walk, which builds each child once."""
    if not is_small(position):
        # With its children solved first, a large tree needs only one level of recursion.
        for child in position.children():
            if child.key not in recursions.solved:
                yield from _solve_bottom_up(child, recursions)
    recursions.minimax(position)
    recursions.count_leaves(position)
    recursions.solved.add(position.key)
    yield None


def weigh(position: Position) -> Generator[None, None, None]:
    """Work out the weight of each move, pausing after each subtree."""
    for child in position.children():
        yield from _recursions(position).weighted_sum.in_slices(child, FIRST_WEIGHT)
