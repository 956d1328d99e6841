"""Memoisation, kept apart so that the recursions stay plain."""

from collections.abc import Callable, Generator, Hashable
from operator import attrgetter
from typing import Any, Generic, TypeVar

from game.engine.textbook.calls import call_by_call, is_small, redirected
from game.rules.position import Position

T = TypeVar("T")


class Memoised(Generic[T]):
    """A recursion over one board's positions that keeps each result in a transposition table.

    Positions with the same `key` share an entry. By default, mirror images do.
    """

    def __init__(
        self, function: Callable[..., T], key: Callable[[Position], Hashable] = attrgetter("key")
    ) -> None:
        self.table: dict[Hashable, T] = {}
        self._key = key
        self._function = function
        self._evaluate = redirected(function, self.__call__)

    def __call__(self, position: Position, *rest: Any) -> T:
        """The function's result, from the table if it is there."""
        key = (self._key(position), rest) if rest else self._key(position)
        result = self.table.get(key)
        if result is None:
            result = self.table[key] = self._evaluate(position, *rest)
        return result

    def in_slices(self, position: Position, *rest: Any) -> Generator[None, None, T]:
        """The same result, with a pause after each small subtree that had to be searched."""
        key = (self._key(position), rest) if rest else self._key(position)
        if key not in self.table:
            if is_small(position):
                result = self._evaluate(position, *rest)
            else:
                result = yield from call_by_call(self._function, (position, *rest), self.in_slices)
            self.table[key] = result
            yield None
        return self.table[key]
