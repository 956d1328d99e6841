"""A debugger's view of one of the recursions, a call or a return at a time.

It keeps only the call stack. Every value that it shows is the real function's answer for that
call's arguments, so stepping back needs no log and stepping over a subtree costs nothing.
"""

from dataclasses import dataclass
from typing import Literal

from game.engine.analysis import Games, Verdict
from game.engine.solver import (
    count_leaves,
    verdict,
    weight_at,
    weighted_sum,
)
from game.rules.position import Mark, Position

Recursion = Literal["minimax", "count_leaves", "weighted_sum"]
Result = Verdict | Games | int


@dataclass
class Call:
    """One frame of the call stack."""

    position: Position
    move: int | None  # the move that led here; None for the first call
    answered: int = 0  # how many of its own calls have returned


class Stepper:
    """A place in the run of a recursion, which can be moved forward and back."""

    def __init__(self, root: Position, recursion: Recursion) -> None:
        self.recursion = recursion
        self.stack = [Call(root, None)]
        self.returning = False  # whether the innermost call has its value

    @property
    def computer(self) -> Mark:
        """Whose view the weighted sum takes: the side that is choosing a move."""
        return self.stack[0].position.turn

    @property
    def at_start(self) -> bool:
        """Whether the first call has only just been made."""
        return len(self.stack) == 1 and not self.returning

    @property
    def at_end(self) -> bool:
        """Whether the first call has its value."""
        return len(self.stack) == 1 and self.returning

    def value(self, position: Position, depth: int) -> Result:
        """What the call on this position, at this depth, returns."""
        if self.recursion == "minimax":
            return verdict(position)
        if self.recursion == "count_leaves":
            return count_leaves(position)
        return weighted_sum(position, self.computer, weight_at(depth))

    def returned(self, depth: int) -> dict[int, Result]:
        """The values that have come back to the call at this depth, by move."""
        call = self.stack[depth]
        moves = call.position.moves()[: call.answered]
        return {move: self.value(call.position.after(move), depth + 1) for move in moves}

    def forward(self) -> None:
        """Go to the next call or return."""
        if self.at_end:
            return
        if self.returning:
            self.stack.pop()
            self.stack[-1].answered += 1
        call = self.stack[-1]
        self.returning = call.answered == len(call.position.moves())
        if not self.returning:
            self._enter()

    def back(self) -> None:
        """Go to the previous call or return."""
        if self.at_start:
            return
        if not self.returning:
            self.stack.pop()
        self.returning = self.stack[-1].answered > 0
        if self.returning:
            self.stack[-1].answered -= 1
            self._enter()
            self.over()

    def over(self) -> None:
        """Step over: skip to the return of the innermost call, or of the next if it is done."""
        if self.returning:
            self.forward()
        call = self.stack[-1]
        call.answered, self.returning = len(call.position.moves()), True

    def _enter(self) -> None:
        call = self.stack[-1]
        move = call.position.moves()[call.answered]
        self.stack.append(Call(call.position.after(move), move))
        self.returning = False
