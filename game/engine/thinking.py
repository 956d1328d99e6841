"""Long work cut into slices, so that one loop can both think and draw.

A piece of thinking is an iterator. Every millisecond or two it yields: None, just to pause, or a
better answer than before. Its last answer is final. To cancel it, stop iterating.
"""

from collections.abc import Generator, Iterator
from time import perf_counter
from typing import Generic, TypeVar

T = TypeVar("T")
Thinking = Iterator[T | None]


def conclusion(thinking: Thinking[T]) -> Generator[None, None, T]:
    """Use one piece of thinking inside another: `answer = yield from conclusion(...)`."""
    last = None
    for answer in thinking:
        if answer is not None:
            last = answer
        yield None
    assert last is not None, "thinking ends with an answer"
    return last


def finish(thinking: Thinking[T]) -> T:
    """Run a piece of thinking to its end, and return its final answer."""
    job = Job(thinking)
    job.advance(float("inf"))
    assert job.answer is not None, "thinking ends with an answer"
    return job.answer


class Job(Generic[T]):
    """Thinking in progress, with its best answer so far."""

    def __init__(self, thinking: Thinking[T]) -> None:
        self._thinking = thinking
        self.answer: T | None = None
        self.done = False

    def advance(self, seconds: float) -> None:
        """Run slices for about this many seconds, and always at least one."""
        deadline = perf_counter() + seconds
        for answer in self._thinking:
            if answer is not None:
                self.answer = answer
            if perf_counter() >= deadline:
                return
        self.done = True
