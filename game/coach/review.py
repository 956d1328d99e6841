"""The review of a finished game: which of its positions to search, in what order and how deeply.

`findings` keeps what the searches prove, and `summary` puts that into words.

Long games, such as those of Five, would keep the player waiting for a forecast of every position.
There the adviser asks for a *quick review*: it searches less, and names the move after which the
win is proven.
"""

from collections.abc import Iterator
from dataclasses import replace

from game.coach.findings import Findings, TurningPoint
from game.coach.slips import Slip
from game.coach.summary import Summary, comment_on, sum_up
from game.engine.analysis import Analysis
from game.engine.thinking import Job, Thinking, conclusion
from game.match import Match, Setup
from game.rules.notation import Game
from game.rules.position import Outcome

SECONDS_A_MOVE = 0.12  # the budget for one position, on boards that cannot be solved

# The last move that cannot be judged is searched again, with these multiples of that budget.
_DEEPER_SEARCHES = (4, 16)
_EXTRA_BUDGETS = 60  # the most that one review spends on those searches
_EXTRA_BUDGETS_IF_QUICK = 12  # in a long game a deeper search seldom reaches the end

_FEWEST_FORECASTS = 10  # positions to compare before one is named as the turning point


class Review(Findings):
    """The findings on a game, which can be read while `study` fills them in."""

    def __init__(self, setup: Setup, game: Game, outcome: Outcome | None = None) -> None:
        super().__init__(setup, game, outcome)
        self.complete = False  # whether `study` is done
        self._budgets: dict[int, float] = {}  # the seconds that each analysis had
        self._quick = setup.board.adviser.quick_review
        self._extra_budgets = _EXTRA_BUDGETS_IF_QUICK if self._quick else _EXTRA_BUDGETS
        self._summary = Summary("Looking back over the game...", "")
        self._studying = Job(self.study())

    @staticmethod
    def of(match: Match) -> "Review":
        """The review of a finished match. If the game was given whole, all of it is reviewed."""
        setup = match.setup
        if match.game == setup.opening:
            setup = replace(setup, opening=match.game.upto(0))
        return Review(setup, match.game, match.outcome)

    def advance(self, seconds: float) -> bool:
        """Study for about this long, unless that is done. True if more is known than before."""
        if self.complete:
            return False
        known = self._budgets.copy(), self.summary()
        self._studying.advance(seconds)
        return self.complete or (self._budgets, self.summary()) != known

    def study(self) -> Thinking[bool]:
        """Analyse from the end backward, so that each proof helps with the position before it."""
        backward = range(len(self.game.moves), self.first - 1, -1)
        # First go back only as far as the result is proven, so that a move can be named early.
        for index in backward:
            if self._quick:  # it will name the move at which the proof runs out
                yield from self._look_closely(index)
            else:
                yield from self._analyse(index, 0 if self.move_wins(index) else SECONDS_A_MOVE)
            if self.settled_from() > index:
                break
        if not (self._quick or self.decisive_slip()):
            yield from self._forecast_earlier_positions()
        self._summary = sum_up(self, complete=False)
        # Then look closely at every position.
        for index in backward:
            yield from self._look_closely(index)
            if self.settled_from() > index:  # if not, the proof may yet reach further back
                self._summary = sum_up(self, complete=False)
        self._summary, self.complete = sum_up(self, complete=True), True
        yield True

    def _forecast_earlier_positions(self) -> Iterator[None]:
        """Go back until the forecasts show a turning point. A forecast needs no budget."""
        settled = self.settled_from()
        for index in range(settled - 1, self.first - 1, -1):
            yield from self._analyse(index, 0)
            if settled - index >= _FEWEST_FORECASTS and self.turning_point():
                return

    def _look_closely(self, index: int) -> Iterator[None]:
        """Analyse a position as deeply as the review needs."""
        needs_no_budget = self._quick and self.move_wins(index)
        yield from self._analyse(index, 0 if needs_no_budget else SECONDS_A_MOVE)
        for multiple in _DEEPER_SEARCHES:
            proof_runs_out = index + 1 == self.proven_from() and index not in self.values
            if proof_runs_out and not self.decisive_slip() and multiple <= self._extra_budgets:
                self._extra_budgets -= multiple
                yield from self._analyse(index, multiple * SECONDS_A_MOVE)

    def _analyse(self, index: int, seconds: float) -> Iterator[None]:
        """Search a position until it has a verdict, unless it has had this budget already."""
        if self.setup.board.solved:
            seconds = 0  # a budget would go only to the odds, which the review does not show
        if index in self._budgets and self._budgets[index] >= seconds:
            return
        thinking = self.setup.board.analyse(self.positions[index], seconds)
        self.record(index, (yield from conclusion(_until_verdict(thinking))))
        self._budgets[index] = seconds

    def summary(self) -> tuple[str, str]:
        """What decided the game, in two sentences."""
        return self._summary.first, self._summary.second

    @property
    def deciding(self) -> Slip | TurningPoint | None:
        """The move that `summary` names."""
        return self._summary.deciding

    @property
    def marked(self) -> list[int]:
        """The plies to mark and count as slips. They include the one that `summary` names."""
        return sorted({*self.slips, *([self.deciding.ply] if self.deciding else ())})

    def comment(self, index: int) -> tuple[str, str]:
        """Up to two sentences on the move with this index. The deciding move gets the summary."""
        if self.deciding and self.deciding.ply == index:
            return self.summary()
        return comment_on(self, index)

    def as_text(self) -> str:
        """The game as arguments for `analyze` or for `--from`."""
        return f'"{self.game}" --board {self.setup.board.name} --first {self.game.start.turn}'


def _until_verdict(thinking: Thinking[Analysis]) -> Thinking[Analysis]:
    """The same thinking, cut short once the position is proven."""
    for analysis in thinking:
        yield analysis
        if analysis and analysis.verdict:
            return
