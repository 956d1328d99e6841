"""The tree of all the calls that a textbook function would make if it were not memoised.

Equal arguments lead to equal calls, so each is traced only once, and the tree shares it.
"""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from game.engine.textbook.alpha_beta import alpha_beta
from game.engine.textbook.bottom_up import fill_alpha_beta, fill_table, fill_weighted_sum
from game.engine.textbook.weighted_sum import weighted_sum
from game.learn.tracing import Arguments, recursive_calls
from game.rules.position import Position


@dataclass(frozen=True, eq=False)
class Call:
    """One call, with its result and the calls that it makes."""

    arguments: Arguments
    result: Any
    calls: list["Call"]  # one for each move in order, until alpha-beta skips the rest
    size: int  # the number of calls at every depth, this one included

    @property
    def position(self) -> Position:
        """The first argument."""
        position: Position = self.arguments[0]
        return position


_recorded: dict[tuple[Callable[..., Any], Arguments], Call] = {}


def record(function: Callable[..., Any], *arguments: Any) -> Call:
    """The tree of calls below `function(*arguments)`, recorded without a pause."""
    for _ in record_in_slices(function, *arguments):
        pass
    return _recorded[function, arguments]


def record_in_slices(function: Callable[..., Any], *arguments: Any) -> Iterator[int]:
    """Do the work of `record` with pauses. Each yields the number of calls since the last."""
    if function is alpha_beta:
        filling = fill_alpha_beta(*arguments)
    elif function is weighted_sum:
        filling = fill_weighted_sum(*arguments)
    else:
        filling = fill_table(function, *arguments)
    for _ in filling:
        yield 0
    yield from _record(function, arguments)


def _record(function: Callable[..., Any], arguments: Arguments) -> Generator[int, None, Call]:
    if call := _recorded.get((function, arguments)):
        yield call.size
        return call
    calls = []
    for inner_arguments in recursive_calls(function, arguments):
        calls.append((yield from _record(function, inner_arguments)))
    call = Call(arguments, function(*arguments), calls, 1 + sum(inner.size for inner in calls))
    _recorded[function, arguments] = call
    yield 1
    return call


def bound_of(call: Call) -> Literal["exact", "at most", "at least"]:
    """What the result of a call of alpha-beta says about the true value."""
    position, alpha, beta = call.arguments
    if position.outcome or alpha < call.result < beta:
        return "exact"
    return "at most" if call.result <= alpha else "at least"
