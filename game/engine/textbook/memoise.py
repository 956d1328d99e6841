"""Memoisation: decorators that keep a function's results, so that none is worked out twice.

A decorator puts `look_up` under the function's name, so the recursive calls go through it too.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar

from game.rules.position import Position

T = TypeVar("T")

# Results by a position's key. Classic and Misère have the same keys but not the same results, so
# there is a table for each function, set of rules, grid and value of the other arguments.
_tables: defaultdict[Hashable, dict[str, Any]] = defaultdict(dict)


def memoised(function: Callable[..., T]) -> Callable[..., T]:
    """Keep one result for a position and all its rotations and reflections."""

    @wraps(function)
    def look_up(position: Position, *rest: Any) -> T:
        table: dict[str, T] = _tables[look_up, type(position), position.grid, rest]
        result = table.get(position.key)
        if result is None:
            result = table[position.key] = function(position, *rest)
        return result

    return look_up


def is_known(function: Callable[..., Any], position: Position, *rest: Any) -> bool:
    """Whether a function that is `memoised` has the result of this call in its table."""
    return position.key in _tables[function, type(position), position.grid, rest]


def memoised_without_mirrors(function: Callable[..., T]) -> Callable[..., T]:
    """Keep a result for each position, for a function that depends on the order of the moves."""
    table: dict[Hashable, T] = {}

    # `functools.cache` would do, but it is written in C, so Step through could not trace its calls.
    @wraps(function)
    def look_up(position: Position, *rest: Any) -> T:
        if (position, rest) not in table:
            table[position, rest] = function(position, *rest)
        return table[position, rest]

    return look_up
