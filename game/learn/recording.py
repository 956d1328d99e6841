"""The whole run of a recursion, kept as a tree of its calls."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, Literal

from game.engine.textbook.calls import call_by_call, is_small, redirected
from game.rules.position import Position

_walked: set[tuple[Any, ...]] = set()  # the large calls that `record_in_slices` has been through


@dataclass(frozen=True, eq=False)
class Call:
    """A whole call, with all that happens below it."""

    arguments: tuple[Any, ...]
    result: Any
    calls: list["Call"]  # one for each move in order, until alpha-beta skips the rest
    size: int  # the number of calls, this one included

    @property
    def position(self) -> Position:
        """The first argument."""
        position: Position = self.arguments[0]
        return position


@lru_cache(maxsize=32_768)  # enough for all four functions from the empty board
def record(function: Callable[..., Any], *arguments: Any) -> Call:
    """Run the real function, and note its calls. Equal arguments give equal calls."""
    calls: list[Call] = []

    def noted(*inner_arguments: Any) -> Any:
        calls.append(record(function, *inner_arguments))
        return calls[-1].result

    result = redirected(function, noted)(*arguments)
    return Call(arguments, result, calls, 1 + sum(call.size for call in calls))


def record_in_slices(function: Callable[..., Any], *arguments: Any) -> Generator[None, None, Any]:
    """The call's result, with a pause after each subtree. `record` is then only a look-up."""
    if not is_small(arguments[0]) and (function, arguments) not in _walked:
        yield from call_by_call(function, arguments, partial(record_in_slices, function))
        _walked.add((function, arguments))
    yield None
    return record(function, *arguments).result


def bound_of(call: Call) -> Literal["exact", "at most", "at least"]:
    """What the result of a call of alpha-beta says about the true value."""
    position, alpha, beta = call.arguments
    if position.outcome or alpha < call.result < beta:
        return "exact"
    return "at most" if call.result <= alpha else "at least"
