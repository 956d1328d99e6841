"""How many nodes each way of searching visits, counted by running the textbook's functions."""

from collections.abc import Callable, Generator
from math import inf
from typing import Any, Literal, get_args

from game.engine.textbook.alpha_beta import alpha_beta
from game.engine.textbook.calls import call_by_call, is_small, redirected
from game.engine.textbook.memoise import Memoised
from game.engine.textbook.minimax import minimax
from game.engine.thinking import Thinking
from game.rules.position import Position

Method = Literal["Plain minimax", "Alpha-beta", "Memoised", "Memoised with mirrors"]
METHODS: tuple[Method, ...] = get_args(Method)


def count_nodes(position: Position, method: Method) -> Thinking[int]:
    """Solve a position by one method, yielding the number of nodes evaluated so far."""
    if method == "Plain minimax":
        return _count_calls(minimax, position)
    if method == "Alpha-beta":
        return _count_calls(alpha_beta, position, -inf, inf)
    if method == "Memoised":
        return _count_entries(Memoised(minimax, key=lambda exact: exact), position)
    return _count_entries(Memoised(minimax), position)


def _count_calls(function: Callable[..., float], *arguments: Any) -> Thinking[int]:
    calls = 0

    def counted(*arguments: Any) -> float:
        nonlocal calls
        calls += 1
        return body(*arguments)

    body = redirected(function, counted)

    def in_slices(position: Position, *rest: Any) -> Generator[None, None, float]:
        nonlocal calls
        if is_small(position):
            value = counted(position, *rest)
        else:
            calls += 1
            value = yield from call_by_call(function, (position, *rest), in_slices)
        yield None
        return value

    for _ in in_slices(*arguments):
        yield calls


def _count_entries(search: Memoised[int], position: Position) -> Thinking[int]:
    """A call that the table answers evaluates nothing, so the count is the table's size."""
    for _ in search.in_slices(position):
        yield len(search.table)
