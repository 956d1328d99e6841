"""Playing every line against a console game, the likeliest traps first.

A function can be asked about any position. A console game must be led there, move by move, and one
that uses chance may not follow. So each game steers towards whatever is still to be asked.
"""

from collections.abc import Sequence
from functools import cache
from time import monotonic
from typing import Protocol

from game.engine.solver import verdict, verdict_of_move
from game.engine.strategy import threats
from game.grading.audit import ROUNDS, Answers
from game.rules.classic import Classic
from game.rules.position import Mark, Position

LOOKING_FOR_CHANCE = 1.0  # seconds of repeats, for a program that shows no sign of using chance
REPEATING = 10.0  # seconds of repeats, for one that does
_AFTER_A_LOSS = 20.0  # seconds, to list its other blunders
_STARTS = 12  # if a coin decides who starts, this many games all but surely show both ways


class Opponent(Protocol):
    """A console game as an opponent. In its positions, X is whoever started."""

    def start(self) -> Position:
        """Begin a game, and return the position in which we first move."""

    def back_to(self, position: Position) -> bool:
        """Return to an earlier turn of ours in this game, if that can be done."""

    def reply(self, before: Position, position: Position) -> int:
        """Make the move that leads from `before` to `position`, and return the program's answer."""


class Explorer:
    """Fills `answers`, and adds to `sides` each of the `allowed` sides that the program takes."""

    def __init__(
        self, opponent: Opponent, answers: Answers, sides: set[Mark], allowed: Sequence[Mark]
    ) -> None:
        self._opponent, self._answers = opponent, answers
        self._sides, self._allowed = sides, allowed
        self._times = 1  # how often each position is wanted in this round
        self._finished: set[Position] = set()  # nothing in or below these is wanted
        self._repeat_until = self._stop_at = float("inf")

    def play_every_line(self, may_use_chance: bool) -> None:
        """Ask about every position once, and then again while time allows."""
        for _ in range(_STARTS):
            self._play_a_game()
            if len(self._sides) > 1 or self._answers.seconds[Classic()] > REPEATING:
                break
        self._play_a_round()
        covered = monotonic()
        for self._times in ROUNDS[1:]:
            worth_it = (may_use_chance or self._answers.varies) and not self._is_beaten
            self._repeat_until = covered + (REPEATING if worth_it else LOOKING_FOR_CHANCE)
            self._finished.clear()
            self._play_a_round()

    @property
    def _is_beaten(self) -> bool:
        return self._stop_at < float("inf")

    def _play_a_round(self) -> None:
        while True:
            firsts = [Classic()] if "X" in self._sides else []
            seconds = _choices(Classic()) if "O" in self._sides else []
            if monotonic() > self._stop_at or all(map(self._is_finished, [*firsts, *seconds])):
                return
            self._play_a_game()

    def _play_a_game(self) -> None:
        started, position = monotonic(), self._opponent.start()
        side: Mark = "O" if position == Classic() else "X"
        if side in self._allowed:
            self._sides.add(side)
            if side == "X":
                self._note(Classic(), position.cells.index("X"), started)
            self._visit(position)

    def _visit(self, before: Position) -> None:
        """Try each move from `before` that is still wanted, for as long as we can come back."""
        while wanted := [each for each in _choices(before) if not self._is_finished(each)]:
            if monotonic() > self._stop_at or not self._opponent.back_to(before):
                return
            position, started = min(wanted, key=self._priority), monotonic()
            move = self._opponent.reply(before, position)
            self._note(position, move, started)
            self._visit(position.after(move))

    def _note(self, position: Position, move: int, started: float) -> None:
        answers = self._answers
        answers.add(position, [(move, monotonic() - started)])
        self._finished.discard(position)
        after = position.after(move)
        if self._is_beaten or (not after.outcome and after.winning_moves()):
            # A beaten program that uses chance has thousands of lines, so it is left sooner.
            more = LOOKING_FOR_CHANCE if answers.varies else _AFTER_A_LOSS
            self._stop_at = min(self._stop_at, monotonic() + more)

    def _priority(self, position: Position) -> tuple[bool, int, float]:
        """First finish a game that is won. Then take what has been tried least, and then a trap."""
        return verdict(position).value != "loss", self._answers.asks[position], -_danger(position)

    def _is_finished(self, position: Position) -> bool:
        if position not in self._finished:
            times = self._times if monotonic() < self._repeat_until else 1
            if self._answers.times_wanted(position, times):
                return False
            for move in self._answers.moves[position]:
                if not all(map(self._is_finished, _choices(position.after(move)))):
                    return False
            self._finished.add(position)
        return True


@cache
def _choices(position: Position) -> list[Position]:
    """The positions that we can move to, and in which the program must then answer."""
    return [child for child in position.children() if not child.outcome]


@cache
def _danger(position: Position) -> float:
    """The share of the replies that lose. Few programs miss a plain threat, so that counts less."""
    losing = [verdict_of_move(position, move).value == "loss" for move in position.moves()]
    is_plain = position.winning_moves() or threats(position)
    return sum(losing) / len(losing) * (0.1 if is_plain else 1)
