"""The three recursions over a game tree: minimax, the leaf count and the weighted sum.

They suit any board whose games always end and whose tree is small enough to walk.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from game.engine.analysis import Games, Verdict
from game.rules.position import Mark, Position

FIRST_WEIGHT = 1_000_000_000

P = ParamSpec("P")
T = TypeVar("T")


def remembered(
    evaluate: Callable[Concatenate[Position, P], T],
) -> Callable[Concatenate[Position, P], T]:
    """Work out each position once, for all move orders and mirror images that reach it."""
    known: dict[Hashable, T] = {}

    @wraps(evaluate)
    def recall(position: Position, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (
            type(position),
            position.grid.name,
            position.key,
            args,
            tuple(kwargs.items()) if kwargs else None,
        )
        value = known.get(key)
        if value is None:
            value = known[key] = evaluate(position, *args, **kwargs)
        return value

    return recall


@remembered
def _children(position: Position) -> list[Position]:
    """The next positions, or their mirror images, which are worth the same."""
    return [position.after(move) for move in position.moves()]


@remembered
def minimax(position: Position) -> Verdict:
    """The result for the side to move when both sides play their best."""
    if outcome := position.outcome:
        return Verdict.of(outcome, position.turn)
    replies = [minimax(child) for child in _children(position)]
    # The best move is the one that leaves the rival worst off.
    return min(replies, key=Verdict.merit).backed_up()


@remembered
def count_leaves(position: Position) -> Games:
    """How the games below a position end, with every move order counted once."""
    if outcome := position.outcome:
        return Games.of(outcome)
    return Games.together([count_leaves(child) for child in _children(position)])


@remembered
def weighted_sum(position: Position, computer: Mark, weight: int) -> int:
    """Every ending added up for `computer`, each ply counting a tenth of the one before."""
    if outcome := position.outcome:
        if outcome.winner is None:
            return 0
        return weight if outcome.winner == computer else -weight
    return sum(weighted_sum(child, computer, weight // 10) for child in _children(position))


def verdict_of_move(position: Position, move: int) -> Verdict:
    return minimax(position.after(move)).backed_up()


def weight_of_move(position: Position, move: int) -> int:
    return weighted_sum(position.after(move), position.turn, FIRST_WEIGHT)
