"""Looking back over a finished game: its slips, and the move that decided it.

The review states as fact only what is proven. It follows the proof of the result back from the end,
so that it can name the deciding move early, and only then looks closely at every position.

If no move is proven to have decided the game, it names a win that was missed, or else the move at
which the forecast turned. Long games, such as those of Five, would keep the player waiting for the
forecasts. There the adviser asks for a *quick review*: it searches less, and names the move after
which the win is proven.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.coach.adviser import as_subject
from game.coach.slips import RANK, Fault, Remedy, Slip, proven_values
from game.coach.verdicts import in_a_sentence, winner_in_words
from game.engine.analysis import Analysis, Forecast, Value, Verdict
from game.engine.thinking import Job, Thinking, conclusion
from game.match import Match, Setup
from game.rules.grid import number_in_words
from game.rules.notation import Game
from game.rules.position import Mark, Outcome, other

SECONDS_A_MOVE = 0.12  # the budget for one position, on boards that cannot be solved

# The last move that cannot be judged is searched again, with these multiples of that budget.
_DEEPER_SEARCHES = (4, 16)
_EXTRA_BUDGETS = 60  # the most that one review spends on those searches
_EXTRA_BUDGETS_IF_QUICK = 12  # in a long game a deeper search seldom reaches the end

_FEWEST_GLANCES = 10  # positions to compare before one is named as the turning point
_LEAST_SWING = 0.03  # a smaller change in the expected score is only noise in the forecast
_LONGEST_SUBJECT = 16  # characters; a longer name for a cell leaves no room for the sentence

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


def _best_value(analysis: Analysis, values: dict[int, Value]) -> Value | None:
    """A position's value: that of its best proven move, if no unproven one could be better."""
    if "win" in values.values() or len(values) == len(analysis.moves):
        return max(values.values(), key=RANK.__getitem__)
    return analysis.verdict.value if analysis.verdict else None


def _until_verdict(thinking: Thinking[Analysis]) -> Thinking[Analysis]:
    """The same thinking, cut short once the position is proven."""
    for analysis in thinking:
        yield analysis
        if analysis and analysis.verdict:
            return


class Review:
    """The analysis of every position of a game. It can be read while `study` fills it in."""

    def __init__(self, setup: Setup, game: Game, outcome: Outcome | None = None) -> None:
        """`outcome` is that of a game which ended early, as by resigning."""
        self.setup = setup
        self.game = game
        self.positions = game.positions()
        self.ending = outcome or self.positions[-1].outcome  # None if the record stops sooner
        self.outcome = self.ending  # or else the result of best play from there, once it is proven
        self.first = len(setup.opening.moves)  # the review starts after the given moves
        self.analyses: dict[int, Analysis] = {}  # by the number of moves made
        self.slips: dict[int, Slip] = {}  # by ply
        self.deciding: Slip | TurningPoint | None = None  # the move that `summary` names
        self.complete = False  # whether `study` is done
        self._values: dict[int, Value] = {}  # for the side to move, wherever that is proven
        self._budgets: dict[int, float] = {}  # the seconds that each analysis had
        self._quick = setup.board.adviser.quick_review
        self._extra_budgets = _EXTRA_BUDGETS_IF_QUICK if self._quick else _EXTRA_BUDGETS
        self._summary = "Looking back over the game...", ""
        self._studying = Job(self.study())

    @staticmethod
    def of(match: Match) -> "Review":
        """The review of a finished match. If the game was given whole, all of it is reviewed."""
        if match.game == match.setup.opening:
            return Review(
                replace(match.setup, opening=match.game.upto(0)), match.game, match.outcome
            )
        return Review(match.setup, match.game, match.outcome)

    def advance(self, seconds: float) -> bool:
        """Study for about this long, unless that is done. True if more is known than before."""
        if self.complete:
            return False
        known = self._budgets.copy(), self._summary
        self._studying.advance(seconds)
        return self.complete or (self._budgets, self._summary) != known

    def study(self) -> Thinking[bool]:
        """Analyse from the end backward, so that each proof helps with the position before it."""
        backward = range(len(self.game.moves), self.first - 1, -1)
        for index in backward:
            if self._quick:  # it will name the move at which the proof runs out
                yield from self._look_closely(index)
            else:
                yield from self._analyse(index, 0 if self._move_wins(index) else SECONDS_A_MOVE)
            if self._settled_from() > index:
                break
        if not (self._quick or self._decisive_slip()):
            yield from self._glance_back()
        self._sum_up()
        for index in backward:
            yield from self._look_closely(index)
            if self._settled_from() > index:  # or the proof may reach further back yet
                self._sum_up()
        self.complete = True
        self._sum_up()
        yield True

    def _glance_back(self) -> Iterator[None]:
        """Find a first turning point. That takes only forecasts, and they need no budget."""
        settled = self._settled_from()
        for index in range(settled - 1, self.first - 1, -1):
            yield from self._analyse(index, 0)
            if settled - index >= _FEWEST_GLANCES and self._turning_point():
                return

    def _look_closely(self, index: int) -> Iterator[None]:
        """Analyse a position as deeply as the review needs."""
        needs_no_budget = self._quick and self._move_wins(index)
        yield from self._analyse(index, 0 if needs_no_budget else SECONDS_A_MOVE)
        for multiple in _DEEPER_SEARCHES:
            proof_runs_out = index + 1 == self._proven_from() and index not in self._values
            if proof_runs_out and not self._decisive_slip() and multiple <= self._extra_budgets:
                self._extra_budgets -= multiple
                yield from self._analyse(index, multiple * SECONDS_A_MOVE)

    def _move_wins(self, index: int) -> bool:
        """Whether the move made here is proven to win. Then no other can be better."""
        return self._values.get(index + 1) == "loss"

    def _analyse(self, index: int, seconds: float) -> Iterator[None]:
        """Search a position until it has a verdict, unless it has had this budget already."""
        if self.setup.board.solved:
            seconds = 0  # a budget would go only to the odds, which the review does not show
        if index in self._budgets and self._budgets[index] >= seconds:
            return
        thinking = self.setup.board.analyse(self.positions[index], seconds)
        self._record(index, (yield from conclusion(_until_verdict(thinking))))
        self._budgets[index] = seconds

    def _move_values(self, index: int, analysis: Analysis) -> dict[int, Value]:
        """The moves whose result is proven, by this analysis or by what followed in the game."""
        values = proven_values(analysis)
        if index + 1 in self._values:
            values[self.game.moves[index]] = _FOR_RIVAL[self._values[index + 1]]
        return values

    def _record(self, index: int, analysis: Analysis) -> None:
        """Keep the analysis, the values that it proves, and the slip that it shows."""
        # The entries of up to 400 moves are needed only here, and would slow garbage collection.
        self.analyses[index] = replace(analysis, moves=())
        if outcome := analysis.position.outcome:
            self._values[index] = Verdict.of(outcome, analysis.position.turn).value
            return
        values = self._move_values(index, analysis)
        if best := _best_value(analysis, values):
            self._values[index] = best
            if index == len(self.game.moves) and self.outcome is None:
                self.outcome = Outcome(self._winner(index), "The record stops")
        if index < len(self.game.moves):
            move = self.game.moves[index]
            self.slips.pop(index, None)  # a deeper search may clear a move
            slip = self.setup.board.adviser.find_slip(analysis, move, values, index)
            if slip := slip or self._missed_win(index, analysis, values):
                self.slips[index] = slip
            if move in values:
                self._note_value(index + 1, _FOR_RIVAL[values[move]])

    def _missed_win(self, index: int, analysis: Analysis, values: dict[int, Value]) -> Slip | None:
        """The slip of leaving a proven win for a move whose result is not proven."""
        verdict = analysis.verdict
        if not verdict or verdict.value != "win" or self.game.moves[index] in values:
            return None
        if not verdict.plies and self.outcome and self.outcome.winner == analysis.position.turn:
            return None  # the winner may just have seen another long win
        better = analysis.ranking
        return Slip(index, Fault.MISSED_FORCED_WIN, better, Remedy.FORCES_WIN, costly=False)

    def _note_value(self, index: int, value: Value) -> None:
        """Note a position's value, which the search of an earlier position may be first to find."""
        self._values[index] = value
        if value == "loss" and index < len(self.game.moves):
            self._values[index + 1] = "win"  # every move from a lost position loses

    def _is_proven(self, index: int) -> bool:
        """Whether best play from this position is proven to give the result that the game had."""
        if self.outcome is None or index not in self._values:
            return False
        return self._winner(index) == self.outcome.winner

    def _proven_from(self) -> int:
        """The position from which all are proven so; one past the last if not even that one is."""
        index = len(self.positions)
        while self._is_proven(index - 1):
            index -= 1
        return index

    def _settled_from(self) -> int:
        """The same, but further back if the winner had a proven win before, and never missed it.

        No later move can have decided the game, even where the search has left a gap.
        """
        settled = self._proven_from()
        if not (self.outcome and self.outcome.winner):
            return settled
        for index in range(settled - 1, self.first - 1, -1):
            if index in self._values:
                if not self._is_proven(index) or self._left_a_win(index):
                    break
                settled = index
        return settled

    def _left_a_win(self, index: int) -> bool:
        """Whether the move made in a won position is a slip that may have let the win go."""
        return index in self.slips and self._values[index] == "win" and not self._move_wins(index)

    def _decisive_slip(self) -> Slip | None:
        """The costly slip after which the result is proven never to have changed again."""
        slip = self.slips.get(self._proven_from() - 1)
        return slip if slip and slip.costly else None

    def _winner(self, index: int) -> Mark | None:
        """Who wins with best play from a proven position; None for a draw."""
        return Verdict(self._values[index]).winner(self.positions[index].turn)

    def _sum_up(self) -> None:
        """Name the deciding move, and write the summary, from all that is known so far."""
        outcome, self.deciding = self.outcome, None
        if outcome is None:
            self._summary = "The record stops before a result is proven.", self._last_forecast()
        elif not self._is_proven(len(self.game.moves)):
            self._summary = self._describe_early_end(outcome)
        elif self.positions[self.first].outcome:
            self._summary = "Nobody slipped.", "The game was over before it began."
        elif slip := self._decisive_slip():
            self.deciding, self._summary = slip, self._describe_slip(slip, "decided it")
        elif self._settled_from() > self.first:
            self._sum_up_unproven(outcome.winner)
        elif outcome.winner is None:
            self._summary = "Nobody slipped.", "With best play, this game is a draw."
        else:
            forced = f"{self.setup.name(outcome.winner)} had a forced win from the start."
            slipped = self._name_a_slip()
            self._summary = (forced, slipped) if slipped else ("Nobody slipped.", forced)

    def _sum_up_unproven(self, winner: Mark | None) -> None:
        """Sum up a game whose result was settled at some move, which is not proven to be worse."""
        ply = self._settled_from() - 1
        result = (
            f"{in_a_sentence(self.setup, winner)} had a forced win"
            if winner
            else "best play was a draw"
        )
        settled = f"After move {ply + 1}, {result}."
        has_forecast = any(each.estimate for each in self.analyses.values())
        if ply not in self.slips and (missed := self._last_chance(winner)):
            cell = self.positions[missed.ply].in_words(missed.better[:1])
            self.deciding = missed
            self._summary = f"Move {missed.ply + 1} missed a win by {cell}.", settled
        elif winner and (self._quick or not has_forecast):
            choice = self.analyses[ply].ranking[0]
            self.deciding = TurningPoint(ply, None if choice == self.game.moves[ply] else choice)
            self._summary = settled, self._alternative_to(self.deciding)
        elif self._quick and not self.complete:
            self._summary = settled, "Looking back over the moves before it..."
        elif turning_point := self._turning_point():
            self.deciding = turning_point
            self._summary = self._describe_turning_point(turning_point)
        else:
            self._summary = (
                "No one move is proven to have decided it.",
                self._name_a_slip() or "No forecast shows a turning point either.",
            )

    def _last_chance(self, winner: Mark | None) -> Slip | None:
        """A win missed by a side that did not win, with nothing proven until the game settled."""
        settled = self._settled_from()
        index = max((each for each in self._values if each < settled), default=None)
        if index is None or self.positions[index].turn == winner or not self._left_a_win(index):
            return None
        return self.slips[index]

    def _alternative_to(self, turn: TurningPoint) -> str:
        """A sentence on what else could have been played."""
        if slip := self.slips.get(turn.ply):
            return f"{self._harm(slip)}; {self._remedy(slip)}."
        if turn.preferred is None:
            return "That slip lost the game, unless an earlier move already had."
        cell = self.positions[turn.ply].move_name(turn.preferred)
        return f"{cell} looked better, but is not proven to hold."

    def _describe_early_end(self, outcome: Outcome) -> tuple[str, str]:
        """Two sentences on a game that ended early, in a result that is not proven."""
        last, result = len(self.game.moves), "lost" if outcome.winner else "drawn"
        if last in self._values:
            truth = winner_in_words(self.setup, self._winner(last))
            return f"{outcome.reason}, but the game was not {result}.", f"{truth}."
        return f"{outcome.reason}, but the game was not proven {result}.", self._last_forecast()

    def _last_forecast(self) -> str:
        forecast = self.forecast(len(self.game.moves))
        if forecast is None:
            return "No move decided it."
        x, draw, o = forecast.percentages("X")
        return f"The forecast, an estimate: X {x}%, draw {draw}%, O {o}%."

    def _name_a_slip(self) -> str | None:
        """Describe the last missed block, or else the last slip."""
        if not self.slips:
            return None
        slip = max(
            self.slips.values(), key=lambda each: (each.fault is Fault.MISSED_BLOCK, each.ply)
        )
        return self._describe_slip(slip, "was a slip")[0]

    def _turning_point(self) -> TurningPoint | None:
        """The move after which its player's forecast fell furthest, and never recovered."""
        found, greatest_swing, settled = None, _LEAST_SWING, self._settled_from()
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
            preferred = None if ply + 1 in self._values else self.analyses[ply].ranking[0]
            # If the search prefers the move that was played, the fall is the forecast's error.
            if preferred != self.game.moves[ply]:
                found, greatest_swing = TurningPoint(ply, preferred), swing
        return found

    def forecast(self, count: int) -> Forecast | None:
        """The result after `count` moves if it is proven, else the estimate; None until studied."""
        if count in self._values:
            return Forecast.certain(self._winner(count))
        analysis = self.analyses.get(count)
        return analysis.forecast if analysis else None

    def summary(self) -> tuple[str, str]:
        """What decided the game, in two sentences."""
        return self._summary

    @property
    def marked(self) -> list[int]:
        """The plies to mark and count as slips. They include the one that `summary` names."""
        return sorted({*self.slips, *([self.deciding.ply] if self.deciding else ())})

    def assessment(self, count: int) -> Assessment | None:
        """The position after `count` moves, with all that the game proves; None until studied."""
        analysis = self.analyses.get(count)
        if analysis is None:
            return None
        if analysis.verdict or analysis.position.outcome:
            return Assessment.of(analysis)
        if count in self._values:  # what follows proves the result, but not how soon it could come
            analysis = replace(analysis, verdict=Verdict(self._values[count]))
        if slip := self.slips.get(count):
            return Assessment(analysis, slip.better[0], proven=False)
        if count < len(self.game.moves) and self._move_wins(count):
            return Assessment(analysis, self.game.moves[count], proven=True)
        return Assessment(analysis, analysis.ranking[0], proven=False)

    def comment(self, index: int) -> tuple[str, str]:
        """A sentence on the move with this index and, if it is a slip, a second."""
        if self.deciding and self.deciding.ply == index:
            return self._summary
        if slip := self.slips.get(index):
            return self._describe_slip(slip, "was a slip")
        position = self.positions[index]
        place = position.in_words([self.game.moves[index]])
        return f"{self.setup.name(position.turn)} took {place}.", ""

    def _describe_slip(self, slip: Slip, judgement: str) -> tuple[str, str]:
        """A sentence on what the slip did, and one on what should have been played."""
        return f"Move {slip.ply + 1} {judgement}: {self._harm(slip)}.", f"{self._remedy(slip)}."

    def _harm(self, slip: Slip) -> str:
        """Such as "the top left missed a block"."""
        position = self.positions[slip.ply]
        subject = position.in_words([self.game.moves[slip.ply]])
        if len(subject) > _LONGEST_SUBJECT:
            subject = in_a_sentence(self.setup, position.turn)
        rival = in_a_sentence(self.setup, other(position.turn))
        harm = slip.fault.value.format(rival=rival, three=number_in_words(position.grid.run - 2))
        return f"{subject} {harm}"

    def _remedy(self, slip: Slip) -> str:
        """Such as "An edge would have held the draw"."""
        return f"{as_subject(self.positions[slip.ply], slip.better)} would have {slip.remedy.value}"

    def _describe_turning_point(self, turn: TurningPoint) -> tuple[str, str]:
        """A sentence that names the turning point as an estimate, and one on the move itself."""
        source = (
            "By the forecast, which is an estimate" if self.complete else "By the forecast so far"
        )
        named = f"{source}, the game turned on move {turn.ply + 1}."
        if slip := self.slips.get(turn.ply):
            return named, self._describe_slip(slip, "was a slip")[0]
        if turn.preferred is None:
            result = "draws" if self._values[turn.ply + 1] == "draw" else "loses"
            return (
                named,
                f"That slip {result} with best play. No other move is proven to do better.",
            )
        return named, f"{as_subject(self.positions[turn.ply], [turn.preferred])} looked better."

    def as_text(self) -> str:
        """The game as arguments for `analyze` or for `--from`."""
        return f'"{self.game}" --board {self.setup.board.name} --first {self.game.start.turn}'
