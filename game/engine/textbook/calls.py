"""Ways to watch and to pause a recursive function without changing its source."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from types import FunctionType
from typing import Any, Generic, TypeVar

from game.rules.position import Position

T = TypeVar("T")

_SMALL_SUBTREE = 5  # moves; below them lie at most 326 nodes, about a millisecond of work


@dataclass(frozen=True)
class NextCall:
    """A recursive call that a function is about to make."""

    arguments: tuple[Any, ...]


@dataclass(frozen=True)
class Return(Generic[T]):
    """The value that a function returns once it needs no more calls."""

    value: T


class _UnansweredCallError(Exception):
    """Stops a function at a call whose result is not known yet, and carries its arguments."""


def redirected(function: Callable[..., T], target: Callable[..., T]) -> Callable[..., T]:
    """A copy of a recursive function that calls `target` wherever it would call itself."""
    # A function finds itself by name among its globals, so the copy gets globals of its own.
    names = {**function.__globals__, function.__name__: target}
    return FunctionType(function.__code__, names)


def next_step(
    function: Callable[..., T], arguments: tuple[Any, ...], results: Sequence[T]
) -> NextCall | Return[T]:
    """What `function(*arguments)` does next, after its first recursive calls gave `results`.

    The real function is run from its start, with those calls answered from the list.
    """
    unused = list(reversed(results))

    def answer(*inner_arguments: Any) -> T:
        if not unused:
            raise _UnansweredCallError(*inner_arguments)
        return unused.pop()

    try:
        return Return(redirected(function, answer)(*arguments))
    except _UnansweredCallError as call:
        return NextCall(call.args)


def call_by_call(
    function: Callable[..., T],
    arguments: tuple[Any, ...],
    evaluate: Callable[..., Generator[None, None, T]],
) -> Generator[None, None, T]:
    """Work out `function(*arguments)`, giving each recursive call to a generator."""
    results: list[T] = []
    while True:
        step = next_step(function, arguments, results)
        if isinstance(step, Return):
            return step.value
        results.append((yield from evaluate(*step.arguments)))


def is_small(position: Position) -> bool:
    """Whether the subtree of a position can be searched without a pause."""
    return len(position.moves()) <= _SMALL_SUBTREE
