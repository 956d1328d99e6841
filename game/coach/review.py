"""Looking back over a finished game: its slips, and the move that decided it.

The review analyses the positions from the last to the first, and states as fact only what is
proven. If no move is proven to have decided the game, it names the move at which the forecast
turned, and says that this is an estimate.

Long games, such as those of Five, would keep the player waiting for that. There the adviser asks
for a *quick review*: it searches less, and names the move after which the win is proven.
"""

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

from game.coach.adviser import as_subject
from game.coach.slips import RANK, Fault, Slip, proven_values
from game.coach.verdicts import best_play, winner_in_words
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

_LEAST_SWING = 0.03  # a smaller change in the expected score is only noise in the forecast
_LONGEST_SUBJECT = 16  # characters; a longer name for a cell leaves no room for the sentence

_FOR_RIVAL: dict[Value, Value] = {"win": "loss", "draw": "draw", "loss": "win"}


class TurningPoint(NamedTuple):
    """The move that seems to have decided a game, where none is proven to have done so."""

    ply: int  # its index in the game's moves
    preferred: int | None  # the search's own choice; None where it has no better one to offer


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
        self.outcome = outcome or self.positions[-1].outcome
        self.first = len(setup.opening.moves)  # the review starts after the given moves
        self.analyses: dict[int, Analysis] = {}  # by the number of moves made
        self.slips: dict[int, Slip] = {}  # by ply
        self.deciding: Slip | TurningPoint | None = None  # the move that `summary` names
        self.complete = False  # whether `study` is done
        self._values: dict[int, Value] = {}  # for the side to move, wherever that is proven
        # From this position on, best play is proven to give the result that the game had.
        self._decided_from = len(game.moves)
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
        known = len(self.analyses)
        self._studying.advance(seconds)
        return self.complete or len(self.analyses) > known

    def study(self) -> Thinking[bool]:
        """Analyse from the end backward, so that each proof helps with the position before it."""
        last = len(self.game.moves)
        outcome = self.positions[last].outcome
        for index in range(last, self.first - 1, -1):
            analysis = yield from self._analyse(index)
            self._record(index, analysis)
            if outcome and not isinstance(self.deciding, Slip):
                self._look_for_decision(index, outcome.winner)
        if not self.deciding:
            self._sum_up_undecided()
        self.complete = True
        yield True

    def _analyse(self, index: int) -> Generator[None, None, Analysis]:
        """Analyse a position only as deeply as the review needs."""
        move_wins = self._values.get(index + 1) == "loss"  # then no other can be better
        # A solved board would spend a budget only on odds, which the review does not show.
        needs_no_budget = self.setup.board.solved or (self._quick and move_wins)
        analysis = yield from self._search(index, 0 if needs_no_budget else SECONDS_A_MOVE)
        if index + 1 == self._decided_from and self.positions[-1].outcome:
            for multiple in _DEEPER_SEARCHES:
                if self._can_judge(index, analysis) or multiple > self._extra_budgets:
                    break
                self._extra_budgets -= multiple
                analysis = yield from self._search(index, multiple * SECONDS_A_MOVE)
        return analysis

    def _search(self, index: int, seconds: float) -> Generator[None, None, Analysis]:
        """One analysis. In a quick review it ends as soon as it has a verdict."""
        thinking = self.setup.board.analyse(self.positions[index], seconds)
        return conclusion(_until_verdict(thinking) if self._quick else thinking)

    def _move_values(self, index: int, analysis: Analysis) -> dict[int, Value]:
        """The moves whose result is proven, by this analysis or by what followed in the game."""
        values = proven_values(analysis)
        if index + 1 in self._values:
            values[self.game.moves[index]] = _FOR_RIVAL[self._values[index + 1]]
        return values

    def _can_judge(self, index: int, analysis: Analysis) -> bool:
        """Whether it is proven that the move made here was a best one, or that it was not."""
        values = self._move_values(index, analysis)
        got = values[self.game.moves[index]]
        another_is_better = any(RANK[value] > RANK[got] for value in values.values())
        return another_is_better or _best_value(analysis, values) is not None

    def _record(self, index: int, analysis: Analysis) -> None:
        """Keep the analysis, the values that it proves, and the slip that it shows."""
        # The entries of up to 361 moves are needed only here, and would slow garbage collection.
        self.analyses[index] = replace(analysis, moves=())
        if outcome := analysis.position.outcome:
            self._values[index] = Verdict.of(outcome, analysis.position.turn).value
            return
        values = self._move_values(index, analysis)
        if best := _best_value(analysis, values):
            self._values[index] = best
        if index < len(self.game.moves):
            move = self.game.moves[index]
            if slip := self.setup.board.adviser.find_slip(analysis, move, values, index):
                self.slips[index] = slip
            if move in values:
                self._note_value(index + 1, _FOR_RIVAL[values[move]])

    def _note_value(self, index: int, value: Value) -> None:
        """Note a position's value, which the search of an earlier position may be first to find."""
        self._values[index] = value
        if value == "loss" and index < len(self.game.moves):
            self._values[index + 1] = "win"  # every move from a lost position loses

    def _look_for_decision(self, index: int, winner: Mark | None) -> None:
        """Find the costly slip after which the result never changed again, if it is known yet."""
        while self._decided_from > index and self._is_proven_for(self._decided_from - 1, winner):
            self._decided_from -= 1
        slip = self.slips.get(self._decided_from - 1)
        if slip and slip.costly:
            self.deciding = slip
            self._summary = self._describe_slip(slip, "decided it")
        elif self._quick and self._decided_from > index:
            self._sum_up_proof(winner)
        else:
            self.deciding = None  # the proof may have reached further back than a turning point

    def _sum_up_proof(self, winner: Mark | None) -> None:
        """Name the move after which the result is proven, without waiting for the earlier ones."""
        ply = self._decided_from - 1
        if winner is None:
            drawn = f"After move {ply + 1}, best play was a draw."
            self._summary = drawn, "Looking back over the moves before it..."
            return
        position, choice = self.positions[ply], self.analyses[ply].ranking[0]
        preferred = None if choice == self.game.moves[ply] else choice
        if slip := self.slips.get(ply):
            remark = f"{self._harm(slip)}; {self._remedy(slip)}."
        elif preferred is None:
            remark = "No other move is proven to do better."
        else:
            remark = f"{position.move_name(preferred)} looked better, but is not proven to hold."
        self.deciding = TurningPoint(ply, preferred)
        forced = f"After move {ply + 1}, {self._mid_sentence(winner)} had a forced win."
        self._summary = forced, remark

    def _is_proven_for(self, index: int, winner: Mark | None) -> bool:
        """Whether best play from this position is proven to give this winner; None is a draw."""
        return index in self._values and self._winner(index) == winner

    def _winner(self, index: int) -> Mark | None:
        """Who wins with best play from a proven position; None for a draw."""
        return Verdict(self._values[index]).winner(self.positions[index].turn)

    def _sum_up_undecided(self) -> None:
        """Sum up a game that no move is proven to have decided."""
        outcome = self.positions[-1].outcome
        if outcome is None:
            self._summary = "No move decided it.", "The game stopped before its end."
        elif self.first == len(self.game.moves):
            self._summary = "Nobody slipped.", "The game was over before it began."
        elif self._decided_from > self.first:
            if turning_point := self._turning_point():
                self.deciding = turning_point
                self._summary = self._describe_turning_point(turning_point)
            elif outcome.winner and not any(each.estimate for each in self.analyses.values()):
                self._sum_up_proof(outcome.winner)  # the board has no forecast
            else:
                self._summary = (
                    "No one move is proven to have decided it.",
                    self._name_a_slip() or "No forecast shows a turning point either.",
                )
        elif outcome.winner is None:
            self._summary = "Nobody slipped.", "With best play, this game is a draw."
        else:
            forced = f"{self.setup.name(outcome.winner)} had a forced win from the start."
            slipped = self._name_a_slip()
            self._summary = (forced, slipped) if slipped else ("Nobody slipped.", forced)

    def _name_a_slip(self) -> str | None:
        """Make the last missed block, or else the last slip, the deciding move, and describe it."""
        if not self.slips:
            return None
        slip = max(
            self.slips.values(), key=lambda each: (each.fault is Fault.MISSED_BLOCK, each.ply)
        )
        self.deciding = slip
        return self._describe_slip(slip, "was a slip")[0]

    def _turning_point(self) -> TurningPoint | None:
        """The move after which its player's forecast fell furthest, and never recovered."""
        found, greatest_swing = None, _LEAST_SWING
        highest, lowest = 0.0, 1.0  # of X's expected scores later in the game
        for ply in range(len(self.game.moves), self.first - 1, -1):
            forecast = self.forecast(ply)
            if forecast is None:
                continue
            score = forecast.x + forecast.draw / 2  # a win counts 1, and a draw a half
            swing = score - highest if self.positions[ply].turn == "X" else lowest - score
            highest, lowest = max(highest, score), min(lowest, score)
            if ply >= self._decided_from or swing < greatest_swing:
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

    def comment(self, index: int) -> tuple[str, str]:
        """Two sentences on the move with this index."""
        position = self.positions[index]
        if slip := self.slips.get(index):
            return self._describe_slip(slip, "was a slip")
        if isinstance(self.deciding, TurningPoint) and self.deciding.ply == index:
            return self._summary
        place = position.in_words([self.game.moves[index]])
        took = f"Move {index + 1}: {self.setup.name(position.turn)} took {place}."
        after = self.analyses.get(index + 1)
        if outcome := self.positions[index + 1].outcome:
            return took, f"{outcome.reason}."
        if after is None or index not in self.analyses:
            return took, "Still looking..."
        if after.verdict is None and index + 1 in self._values:
            # The rest of the game proves the result, but not how soon it could come.
            return took, f"{winner_in_words(self.setup, self._winner(index + 1))}."
        return took, f"{best_play(self.setup, after)}."

    def _describe_slip(self, slip: Slip, judgement: str) -> tuple[str, str]:
        """A sentence on what the slip did, and one on what should have been played."""
        return f"Move {slip.ply + 1} {judgement}: {self._harm(slip)}.", f"{self._remedy(slip)}."

    def _harm(self, slip: Slip) -> str:
        """Such as "the top left missed a block"."""
        position = self.positions[slip.ply]
        subject = position.in_words([self.game.moves[slip.ply]])
        if len(subject) > _LONGEST_SUBJECT:
            subject = self._mid_sentence(position.turn)
        rival = self._mid_sentence(other(position.turn))
        harm = slip.fault.value.format(rival=rival, three=number_in_words(position.grid.run - 2))
        return f"{subject} {harm}"

    def _remedy(self, slip: Slip) -> str:
        """Such as "An edge would have held the draw"."""
        return f"{as_subject(self.positions[slip.ply], slip.better)} would have {slip.remedy.value}"

    def _describe_turning_point(self, turn: TurningPoint) -> tuple[str, str]:
        """A sentence that names the turning point as an estimate, and one on the move itself."""
        named = f"By the forecast, which is an estimate, the game turned on move {turn.ply + 1}."
        if slip := self.slips.get(turn.ply):
            return named, self._describe_slip(slip, "was a slip")[0]
        if turn.preferred is None:
            result = "draws" if self._values[turn.ply + 1] == "draw" else "loses"
            return named, f"With best play that move {result}; no other is proven to do better."
        return named, f"{as_subject(self.positions[turn.ply], [turn.preferred])} looked better."

    def _mid_sentence(self, side: Mark) -> str:
        """A side's name as it is written in the middle of a sentence."""
        return self.setup.name(side).replace("You", "you")

    def retry(self, count: int) -> Setup:
        """A practice game from the person's turn nearest to the position after `count` moves."""
        if self.setup.plays_here(self.positions[count - 1].turn):
            count -= 1
        elif self.positions[count].outcome:
            count -= 2
        return replace(self.setup, opening=self.game.upto(count), practice=True)

    def as_text(self) -> str:
        """The game as arguments for `analyze` or for `--from`."""
        return f'"{self.game}" --board {self.setup.board.name} --first {self.game.start.turn}'
