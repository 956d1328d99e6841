"""Budgets of work, for searches that cannot finish.

A search that stopped by the clock would answer differently on every run. So a search counts its
work instead, and yields after each *slice*: as much as an ordinary computer does in a millisecond.
A budget of one second is then a thousand slices, on any computer.
"""

from collections.abc import Iterator, Sequence
from time import perf_counter
from typing import Protocol

_SLICE = 1000  # units of work; a unit takes about a microsecond on an ordinary computer
_SLICES_A_SECOND = 1000

# On a very slow computer the clock stops a search, once it has taken this many times its budget.
_TIME_LIMIT_FACTOR = 3
_SHORTEST_TIME_LIMIT = 0.2  # seconds; any computer may stall for a moment

_SETTLED_SHARE = 0.35  # of a budget; see `until_settled`


class Meter:
    """Counts work, and cuts it into slices. Use it as `if meter.spend(units): yield None`."""

    def __init__(self) -> None:
        self._left = _SLICE

    def spend(self, units: int) -> bool:
        """Count some work, in microseconds of an ordinary computer. True if it ends a slice."""
        self._left -= units
        if self._left > 0:
            return False
        self._left += _SLICE
        return True


def slices_in(seconds: float) -> int:
    """How many slices an ordinary computer does in this time; one at least."""
    return max(1, round(seconds * _SLICES_A_SECOND))


def within(seconds: float, work: Iterator[None]) -> Iterator[None]:
    """Do the slices of `work` that fit a budget. What is left of `work` can be resumed.

    The clock runs only while `work` does, so a pause between slices costs nothing.
    """
    time_left = max(_TIME_LIMIT_FACTOR * seconds, _SHORTEST_TIME_LIMIT)
    for _ in range(slices_in(seconds)):
        started = perf_counter()
        try:
            next(work)
        except StopIteration:
            return
        time_left -= perf_counter() - started
        yield None
        if time_left <= 0:
            return


class Deepening(Protocol):
    """A search by iterative deepening."""

    ranking: list[int]  # the best move first

    @property
    def scores(self) -> Sequence[float]:
        """One for each depth that is finished."""

    def deepen(self) -> Iterator[None]:
        """Search one ply deeper each time, in slices."""


def until_settled(seconds: float, search: Deepening) -> Iterator[None]:
    """Search within a budget, but stop early if a whole depth has left the best move as it was.

    More thought would seldom change that move, so the time is better spent on harder turns.
    """
    depth, best = len(search.scores), search.ranking[0]
    for spent, _ in enumerate(within(seconds, search.deepen())):
        yield None
        if len(search.scores) > depth:
            if search.ranking[0] == best and spent > _SETTLED_SHARE * slices_in(seconds):
                return
            depth, best = len(search.scores), search.ranking[0]
