"""Memoisation: decorators that keep a function's results, so that none is worked out twice.

A decorator puts `look_up` under the function's name, so the recursive calls go through it too.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar

from game.rules.grid import Grid
from game.rules.position import Position

T = TypeVar("T")

# A table holds results by `Position.key`. Classic and Misère have the same keys but not the same
# results, so each function has a table for each set of rules and each grid.
_Tables = defaultdict[type[Position], defaultdict[Grid, dict[str, T]]]
_tables_of: dict[Callable[[Position], Any], _Tables[Any]] = {}


def memoised(function: Callable[[Position], T]) -> Callable[[Position], T]:
    """Keep one result for a position and all its rotations and reflections."""
    tables: _Tables[T] = defaultdict(lambda: defaultdict(dict))

    @wraps(function)
    def look_up(position: Position) -> T:
        table = tables[type(position)][position.grid]
        result = table.get(position.key)
        if result is None:
            result = table[position.key] = function(position)
        return result

    _tables_of[look_up] = tables
    return look_up


def is_known(function: Callable[[Position], Any], position: Position) -> bool:
    """Whether a function that is `memoised` has this position in its table."""
    return position.key in _tables_of[function][type(position)][position.grid]


def memoised_by(
    key_of: Callable[[Position], Hashable],
) -> Callable[[Callable[..., T]], Callable[..., T]]:
    """For a function with more arguments: keep a result for each key and value of the rest."""

    def decorator(function: Callable[..., T]) -> Callable[..., T]:
        table: dict[Hashable, T] = {}

        @wraps(function)
        def look_up(position: Position, *rest: Any) -> T:
            key = key_of(position), rest
            if key not in table:
                table[key] = function(position, *rest)
            return table[key]

        return look_up

    return decorator
