"""Time slices and deadlines: when long work pauses for the window to draw, and when it stops."""

from collections.abc import Iterator
from time import perf_counter

_SLICE = 0.001  # seconds


class Pace:
    """Cuts work into slices by the clock, so that a slow computer draws as often as a fast one.

    Use it as `if pace.due(): yield from pace.pause()`.
    """

    def __init__(self) -> None:
        self._pause_at = perf_counter() + _SLICE

    def due(self) -> bool:
        """Whether the current slice is used up."""
        return perf_counter() >= self._pause_at

    def pause(self) -> Iterator[None]:
        """Yield once, and begin a new slice when the work is resumed."""
        yield None
        self._pause_at = perf_counter() + _SLICE


def until(deadline: float, work: Iterator[None]) -> Iterator[None]:
    """Do one slice of `work`, and then more for as long as another fits before the deadline."""
    for _ in work:
        yield None
        if perf_counter() + _SLICE >= deadline:
            return
