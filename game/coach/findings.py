"""What a review has found out about a game: proven results, slips and forecasts.

Positions and moves share one numbering: `positions[n]` is the position after n moves, and
`game.moves[n]` is the move that was made in it.
"""

from dataclasses import replace
from typing import NamedTuple

from game.coach.slips import RANK, Fault, Remedy, Slip, proven_values
from game.engine.analysis import Analysis, Forecast, Value, Verdict
from game.match import Setup
from game.rules.notation import Game
from game.rules.position import Mark, Outcome

_LEAST_SWING = 0.03  # a smaller change in the expected score is only noise in the forecast

_FOR_RIVAL: dict[Value, Value] = {"win": "loss", "draw": "draw", "loss": "win"}


class TurningPoint(NamedTuple):
    """The move that seems to have decided a game, where none is proven to have done so."""

    ply: int  # its index in the game's moves
    preferred: int | None  # the search's own choice; None where it has no better one to offer


class Assessment(NamedTuple):
    """What to show of one position."""

    analysis: Analysis
    preferred: int | None  # the best move that is known; None once the game is over
    proven: bool  # whether no move can be better

    @staticmethod
    def of(analysis: Analysis) -> "Assessment":
        """All that one analysis says."""
        return Assessment(analysis, next(iter(analysis.ranking), None), bool(analysis.verdict))


class Findings:
    """The analyses of a game's positions, and what they prove together. `record` adds one."""

    def __init__(self, setup: Setup, game: Game, outcome: Outcome | None = None) -> None:
        """`outcome` is that of a game which ended early, as by resigning."""
        self.setup = setup
        self.game = game
        self.positions = game.positions()
        self.ending = outcome or self.positions[-1].outcome  # None if the record stops sooner
        self.outcome = self.ending  # or else the result of best play from there, once it is proven
        self.first = len(setup.opening.moves)  # the review starts after the given moves
        self.analyses: dict[int, Analysis] = {}
        self.values: dict[int, Value] = {}  # for the side to move, wherever that is proven
        self.slips: dict[int, Slip] = {}

    def record(self, index: int, analysis: Analysis) -> None:
        """Keep a position's analysis, the values that it proves, and the slip that it shows."""
        # The entries of up to 400 moves are needed only here, and would slow garbage collection.
        self.analyses[index] = replace(analysis, moves=())
        if outcome := analysis.position.outcome:
            self.values[index] = Verdict.of(outcome, analysis.position.turn).value
            return
        move_values = proven_values(analysis)
        if index + 1 in self.values:  # a proof of the next position holds for the move to it too
            move_values[self.game.moves[index]] = _FOR_RIVAL[self.values[index + 1]]
        if best := _best_value(analysis, move_values):
            self.values[index] = best
            if index == len(self.game.moves) and self.outcome is None:
                self.outcome = Outcome(self.winner_at(index), "The record stops")
        if index < len(self.game.moves):
            self._judge_move(index, analysis, move_values)

    def _judge_move(self, index: int, analysis: Analysis, values: dict[int, Value]) -> None:
        """Note whether the move made here is a slip, and what it proves of the next positions."""
        move = self.game.moves[index]
        self.slips.pop(index, None)  # a deeper search may show that it is no slip after all
        slip = self.setup.board.adviser.find_slip(analysis, move, values, index)
        if slip := slip or self._missed_win(index, analysis, values):
            self.slips[index] = slip
        if move in values:
            self.values[index + 1] = _FOR_RIVAL[values[move]]
            if values[move] == "win" and index + 1 < len(self.game.moves):
                self.values[index + 2] = "win"  # the rival is lost, whatever it replied

    def _missed_win(self, index: int, analysis: Analysis, values: dict[int, Value]) -> Slip | None:
        """The slip of leaving a proven win for a move whose result is not proven."""
        verdict = analysis.verdict
        if not verdict or verdict.value != "win" or self.game.moves[index] in values:
            return None
        if not verdict.plies and self.outcome and self.outcome.winner == analysis.position.turn:
            return None  # the winner may just have seen another long win
        better = analysis.ranking
        return Slip(index, Fault.MISSED_FORCED_WIN, better, Remedy.FORCES_WIN, costly=False)

    def winner_at(self, index: int) -> Mark | None:
        """Who wins with best play from a proven position; None for a draw."""
        return Verdict(self.values[index]).winner(self.positions[index].turn)

    def move_wins(self, index: int) -> bool:
        """Whether the move made here is proven to win. Then no other can be better."""
        return self.values.get(index + 1) == "loss"

    def gives_the_result(self, index: int) -> bool:
        """Whether best play from this position is proven to give the result that the game had."""
        if self.outcome is None or index not in self.values:
            return False
        return self.winner_at(index) == self.outcome.winner

    def proven_from(self) -> int:
        """The first position from which every one `gives_the_result`, up to the game's end.

        If not even the last position does, this is `len(positions)`.
        """
        index = len(self.positions)
        while self.gives_the_result(index - 1):
            index -= 1
        return index

    def settled_from(self) -> int:
        """Like `proven_from`, but it goes on back past positions that the search left unproven.

        It does so only if the winner had a proven win before them, and is not seen to have missed
        it. No later move can then have decided the game.
        """
        settled = self.proven_from()
        if not (self.outcome and self.outcome.winner):
            return settled
        for index in range(settled - 1, self.first - 1, -1):
            if index in self.values:
                if not self.gives_the_result(index) or self._left_a_win(index):
                    break
                settled = index
        return settled

    def _left_a_win(self, index: int) -> bool:
        """Whether the move made in a won position is a slip that may have let the win go."""
        return index in self.slips and self.values[index] == "win" and not self.move_wins(index)

    def decisive_slip(self) -> Slip | None:
        """The costly slip after which the result is proven never to have changed again."""
        slip = self.slips.get(self.proven_from() - 1)
        return slip if slip and slip.costly else None

    def last_missed_win(self, winner: Mark | None) -> Slip | None:
        """A win missed by a side that did not win, with nothing proven until `settled_from`."""
        settled = self.settled_from()
        index = max((each for each in self.values if each < settled), default=None)
        if index is None or self.positions[index].turn == winner or not self._left_a_win(index):
            return None
        return self.slips[index]

    def turning_point(self) -> TurningPoint | None:
        """The move after which its player's forecast fell furthest, and never recovered."""
        found, greatest_swing, settled = None, _LEAST_SWING, self.settled_from()
        highest, lowest = 0.0, 1.0  # of X's expected scores later in the game
        for ply in range(len(self.game.moves), self.first - 1, -1):
            forecast = self.forecast(ply)
            if forecast is None:
                continue
            score = forecast.x + forecast.draw / 2  # a win counts 1, and a draw a half
            swing = score - highest if self.positions[ply].turn == "X" else lowest - score
            highest, lowest = max(highest, score), min(lowest, score)
            if ply >= settled or swing < greatest_swing:
                continue
            if self.forecast(ply + 1) is None:
                continue  # the fall may have come with any of the later moves
            # If this move's result is proven, another may look better only for being unproven.
            preferred = None if ply + 1 in self.values else self.analyses[ply].ranking[0]
            # If the search prefers the move that was played, the fall is the forecast's error.
            if preferred != self.game.moves[ply]:
                found, greatest_swing = TurningPoint(ply, preferred), swing
        return found

    def forecast(self, count: int) -> Forecast | None:
        """The result after `count` moves if it is proven, else the estimate; None until studied."""
        if count in self.values:
            return Forecast.certain(self.winner_at(count))
        analysis = self.analyses.get(count)
        return analysis.forecast if analysis else None

    def assessment(self, count: int) -> Assessment | None:
        """The position after `count` moves, with all that the game proves; None until studied."""
        analysis = self.analyses.get(count)
        if analysis is None:
            return None
        if analysis.verdict or analysis.position.outcome:
            return Assessment.of(analysis)
        if count in self.values:  # what follows proves the result, but not how soon it could come
            analysis = replace(analysis, verdict=Verdict(self.values[count]))
        if slip := self.slips.get(count):
            return Assessment(analysis, slip.better[0], proven=False)
        if count < len(self.game.moves) and self.move_wins(count):
            return Assessment(analysis, self.game.moves[count], proven=True)
        return Assessment(analysis, analysis.ranking[0], proven=False)


def _best_value(analysis: Analysis, values: dict[int, Value]) -> Value | None:
    """A position's value: that of its best proven move, if no unproven one could be better."""
    if "win" in values.values() or len(values) == len(analysis.moves):
        return max(values.values(), key=RANK.__getitem__)
    return analysis.verdict.value if analysis.verdict else None
