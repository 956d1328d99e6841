"""What is known about a position: the data that the odds bar, the coach and the review show.

A *ply* is one move by one side. A *verdict* is a proven result, and a *forecast* is an estimate.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from random import Random
from typing import Literal, NamedTuple

from game.engine.thinking import Thinking
from game.rules.position import Mark, Outcome, Position, other

Value = Literal["win", "draw", "loss"]

_LONGER_THAN_ANY_GAME = 1000  # plies; a win of unknown length ranks below all that are known


class Verdict(NamedTuple):
    """The result of best play for the side to move, and the plies until a won or lost game ends."""

    value: Value
    plies: int | None = None  # None for a draw, and for a win that is not proven to be the shortest

    @staticmethod
    def of(outcome: Outcome, side: Mark) -> "Verdict":
        """A finished game, as `side` sees it."""
        if outcome.winner is None:
            return DRAW
        return Verdict("win" if outcome.winner == side else "loss", 0)

    @cache  # noqa: B019 (there are few verdicts, and the solvers ask for them often)
    def backed_up(self) -> "Verdict":
        """The same result, seen one ply earlier by the side that moved here."""
        if self.value == "draw":
            return self
        plies = None if self.plies is None else self.plies + 1
        return Verdict("loss" if self.value == "win" else "win", plies)

    def winner(self, turn: Mark) -> Mark | None:
        """Who wins with best play, when it is `turn` to move; None for a draw."""
        if self.value == "draw":
            return None
        return turn if self.value == "win" else other(turn)

    def merit(self) -> float:
        """Higher is better: the fastest win, then a draw, then the slowest loss."""
        if self.value == "draw":
            return 0
        plies = _LONGER_THAN_ANY_GAME if self.plies is None else self.plies
        return (1 if self.value == "win" else -1) / (1 + plies)

    @property
    def moves(self) -> int:
        """The length as players count it ("wins in 3"): the moves of the side that moves last."""
        return ((self.plies or 0) + 1) // 2


DRAW = Verdict("draw")


def _percentages(amounts: Sequence[float]) -> list[int]:
    """Whole percents that add up to 100: those with the largest remainders are rounded up."""
    parts = [divmod(100 * amount, sum(amounts)) for amount in amounts]
    whole = [int(percent) for percent, _ in parts]
    by_remainder = sorted(range(len(parts)), key=lambda index: -parts[index][1])
    for index in by_remainder[: 100 - sum(whole)]:
        whole[index] += 1
    return whole


class OutcomeCounts(NamedTuple):
    """How many games end each way."""

    x: int = 0
    draw: int = 0
    o: int = 0

    @staticmethod
    @cache
    def of(outcome: Outcome) -> "OutcomeCounts":
        """One finished game."""
        winner = outcome.winner
        return OutcomeCounts(int(winner == "X"), int(winner is None), int(winner == "O"))

    @staticmethod
    def together(parts: Iterable["OutcomeCounts"]) -> "OutcomeCounts":
        """The sum of several counts."""
        return reduce(OutcomeCounts.plus, parts, OutcomeCounts())

    def plus(self, more: "OutcomeCounts") -> "OutcomeCounts":
        """The sum of two counts."""
        sums = self.x + more.x, self.draw + more.draw, self.o + more.o
        return tuple.__new__(OutcomeCounts, sums)  # quicker than `OutcomeCounts(*sums)`

    @property
    def total(self) -> int:
        """The number of games, however they end."""
        return self.x + self.draw + self.o

    def seen_by(self, side: Mark) -> tuple[int, int, int]:
        """Wins, draws and losses."""
        return (self.x, self.draw, self.o) if side == "X" else (self.o, self.draw, self.x)

    def percentages(self, side: Mark) -> list[int]:
        """Wins, draws and losses in whole percents that add up to 100."""
        return _percentages(self.seen_by(side))


class Forecast(NamedTuple):
    """How likely each result is between two strong players. The three add up to 1."""

    x: float
    draw: float
    o: float

    @staticmethod
    def certain(winner: Mark | None) -> "Forecast":
        """The forecast of a result that is proven; None stands for a draw."""
        return Forecast(float(winner == "X"), float(winner is None), float(winner == "O"))

    def seen_by(self, side: Mark) -> tuple[float, float, float]:
        """The chances of a win, a draw and a loss."""
        return (self.x, self.draw, self.o) if side == "X" else (self.o, self.draw, self.x)

    def percentages(self, side: Mark) -> list[int]:
        """The same chances in whole percents that add up to 100."""
        return _percentages(self.seen_by(side))


@dataclass(frozen=True)
class MoveAnalysis:
    """What is known about one move."""

    move: int
    verdict: Verdict | None  # for the side that makes the move; None while unproven
    games: OutcomeCounts | None = None
    weighted: int | None = None


@dataclass(frozen=True)
class Analysis:
    """The odds and the verdict of a position and of its moves."""

    position: Position
    games: OutcomeCounts
    exact: bool  # True if `games` counts the tree's leaves, False if it counts random playouts
    verdict: Verdict | None = None  # None while unproven, and once the game is over
    moves: tuple[MoveAnalysis, ...] = ()  # every legal move, in rising order
    ranking: tuple[int, ...] = ()  # the best few moves, the strongest opponent's choice first
    estimate: Forecast | None = None  # from the search's score, on a board that is not solved

    @staticmethod
    def of_finished(position: Position, outcome: Outcome) -> "Analysis":
        """The analysis of a game that is over."""
        return Analysis(position, OutcomeCounts.of(outcome), exact=True)

    @property
    def forecast(self) -> Forecast | None:
        """A chance of 1 for the result if that is proven, and otherwise the search's estimate."""
        if outcome := self.position.outcome:
            return Forecast.certain(outcome.winner)
        if self.verdict:
            return Forecast.certain(self.verdict.winner(self.position.turn))
        return self.estimate

    def about(self, move: int) -> MoveAnalysis:
        """What is known about one legal move."""
        return next(entry for entry in self.moves if entry.move == move)


# Analyses an unfinished position. The float is a budget in seconds: see `budget`.
Analyser = Callable[[Position, Random, float], Thinking[Analysis]]
