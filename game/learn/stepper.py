"""A debugger for the textbook's recursions: forward and back, a line at a time.

It shows each function as it would run without its table, so no call is left out. It keeps only the
call stack. A call's lines are traced when it is entered, and the results of its own calls are known
already. So stepping back needs no log, and stepping over costs nothing.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Any

from game.engine.solver import weight_at
from game.engine.textbook import Recursion
from game.engine.textbook.alpha_beta import alpha_beta
from game.engine.textbook.leaf_count import count_leaves
from game.engine.textbook.minimax import minimax
from game.engine.textbook.weighted_sum import weighted_sum
from game.engine.thinking import Thinking
from game.learn.recording import Call, record, record_in_slices
from game.learn.tracing import Step, listing, steps_of_call
from game.rules.position import Position

SMALL = 3  # moves; with no more than this, a whole tree fits on the screen

# Each function, and the arguments that its first call takes after the position.
FUNCTIONS: dict[Recursion, tuple[Callable[..., Any], tuple[float, ...]]] = {
    "minimax": (minimax, ()),
    "alpha_beta": (alpha_beta, (-inf, inf)),
    "count_leaves": (count_leaves, ()),
    "weighted_sum": (weighted_sum, (weight_at(0),)),
}


@dataclass
class Frame:
    """A call on the stack, and how far it has run."""

    call: Call
    move: int | None  # the move that led here; None for the first call
    steps: list[Step]
    index: int = 0

    @property
    def step(self) -> Step:
        """The line that it is on, and its variables before that line runs."""
        return self.steps[self.index]

    @property
    def returning(self) -> bool:
        """Whether it is on the line that returns."""
        return self.index == len(self.steps) - 1

    @property
    def calling(self) -> bool:
        """Whether its line makes a recursive call."""
        return not self.returning and self.steps[self.index + 1].calls_made > self.step.calls_made


class Stepper:
    """A place in the run of a recursion."""

    def __init__(self, root: Position, recursion: Recursion) -> None:
        self.recursion = recursion
        self._function, rest = FUNCTIONS[recursion]
        self.listing = listing(self._function)
        self.stack = [self._frame(record(self._function, root, *rest), None)]

    @property
    def frame(self) -> Frame:
        """The innermost call."""
        return self.stack[-1]

    @property
    def statement(self) -> str:
        """The text of the current line."""
        return self.listing[self.frame.step.line].strip()

    @property
    def at_start(self) -> bool:
        """Whether the first call has only just been made."""
        return len(self.stack) == 1 and self.frame.index == 0

    @property
    def at_end(self) -> bool:
        """Whether the first call is returning."""
        return len(self.stack) == 1 and self.frame.returning

    @property
    def calls_so_far(self) -> int:
        """How many calls have been made, those on the stack included."""
        finished = (call for each in self.stack for call in each.call.calls[: each.step.calls_made])
        return len(self.stack) + sum(call.size for call in finished)

    def forward(self) -> None:
        """Go to the next line that runs."""
        if self.at_end:
            return
        if self.frame.calling:
            self._enter()
            return
        if self.frame.returning:
            self.stack.pop()
        self.frame.index += 1

    def back(self) -> None:
        """Go to the line that ran before."""
        if self.at_start:
            return
        if self.frame.index == 0:
            self.stack.pop()
            return
        self.frame.index -= 1
        if self.frame.calling:
            self._enter()
            self.finish_call()

    def over(self) -> None:
        """Run on to the next return at this depth or one deeper, without showing the lines.

        That finishes a call that was just entered, or else the next call that is made.
        """
        if self.frame.index > 0 or self.at_start:
            self.forward()
            while self.frame.index > 0 and not self.frame.returning:
                self.forward()
        self.finish_call()

    def finish_call(self) -> None:
        """Go to the line on which the innermost call returns."""
        self.frame.index = len(self.frame.steps) - 1

    def _enter(self) -> None:
        caller, number = self.frame.call, self.frame.step.calls_made
        self.stack.append(self._frame(caller.calls[number], caller.position.moves()[number]))

    def _frame(self, call: Call, move: int | None) -> Frame:
        return Frame(call, move, steps_of_call(self._function, call.arguments))


def prepare(root: Position, recursion: Recursion) -> Thinking[Stepper]:
    """Make a stepper in slices, since it runs the whole recursion first."""
    function, rest = FUNCTIONS[recursion]
    for _ in record_in_slices(function, root, *rest):
        yield None
    yield Stepper(root, recursion)


def small_position_below(position: Position) -> Position:
    """Play on until few moves are left, keeping all three results as open as can be."""
    if len(position.moves()) <= SMALL:
        return position
    children = [child for child in position.children() if not child.outcome]
    if not children:
        return position
    return small_position_below(max(children, key=lambda child: min(count_leaves(child))))
