"""When to give way to the window, and when to stop."""

from collections.abc import Iterator
from time import perf_counter

_SLICE = 0.001  # seconds


class Pace:
    """Cuts work into slices by the clock, so that they are as short on a slow computer."""

    def __init__(self) -> None:
        self._pause_at = perf_counter() + _SLICE

    def due(self) -> bool:
        return perf_counter() >= self._pause_at

    def pause(self) -> Iterator[None]:
        yield None
        self._pause_at = perf_counter() + _SLICE


def until(deadline: float, work: Iterator[None]) -> Iterator[None]:
    """Do slices of work, at least one, for as long as another fits before the deadline."""
    for _ in work:
        yield None
        if perf_counter() + _SLICE >= deadline:
            return
