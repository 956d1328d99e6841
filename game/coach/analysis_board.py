"""A finished game as an analysis board: go to any move, and try other moves from there."""

from dataclasses import replace
from typing import NamedTuple

from game.coach.findings import Assessment, TurningPoint
from game.coach.review import Review
from game.engine.analysis import Analysis, Verdict
from game.engine.thinking import Job
from game.match import Setup
from game.rules.notation import Game
from game.rules.position import Position
from game.seats import FRIEND

_SECONDS_A_POSITION = 0.5  # the budget for a position that the review has not studied


class _Tried(NamedTuple):
    """A move that was not in the game."""

    move: int
    position: Position  # after it
    verdict: Verdict | None  # of that position, if it follows from the one before


class AnalysisBoard:
    """It shows the game after `count` moves, and after those any that are being tried."""

    def __init__(self, review: Review) -> None:
        self.review = review
        self.count = review.first
        self._tried: list[_Tried] = []
        self._search: Job[Analysis] | None = None

    @property
    def tried(self) -> list[int]:
        """The moves on the board that were not in the game."""
        return [each.move for each in self._tried]

    @property
    def game(self) -> Game:
        """All the moves on the board."""
        played = self.review.game.upto(self.count)
        return Game(played.start, (*played.moves, *self.tried))

    @property
    def position(self) -> Position:
        """The position on the board."""
        return self._tried[-1].position if self._tried else self.review.positions[self.count]

    @property
    def assessment(self) -> Assessment | None:
        """What is known of the position so far. In the game, that is what the review knows."""
        if known := self._from_the_review:
            return known
        if not (self._search and self._search.answer):
            return None
        found, implied = Assessment.of(self._search.answer), self._tried and self._tried[-1].verdict
        if implied and not found.proven and not self.position.outcome:
            return found._replace(analysis=replace(found.analysis, verdict=implied))
        return found

    @property
    def _from_the_review(self) -> Assessment | None:
        return None if self._tried else self.review.assessment(self.count)

    @property
    def settled(self) -> bool:
        """Whether `think` has nothing to add about the position."""
        return bool(self._from_the_review or (self._search and self._search.done))

    def think(self, seconds: float) -> None:
        """Spend about this long on the position."""
        if self._search is None:
            self._search = Job(self.review.setup.board.analyse(self.position, _SECONDS_A_POSITION))
        self._search.advance(seconds)

    @property
    def at_slip(self) -> bool:
        """Whether the game's next move is a slip, so that another can be tried in its place."""
        return not self._tried and self.count in self.review.marked

    @property
    def better_moves(self) -> tuple[int, ...]:
        """What could have been played in place of that slip."""
        review = self.review
        if not self.at_slip:
            return ()
        if slip := review.slips.get(self.count):
            return slip.better
        assert isinstance(review.deciding, TurningPoint)
        return () if review.deciding.preferred is None else (review.deciding.preferred,)

    def go_to(self, count: int) -> None:
        """Show the game after so many moves, or as near to that as it goes."""
        self.count = max(self.review.first, min(count, len(self.review.game.moves)))
        self._tried, self._search = [], None

    def go_to_next_slip(self) -> None:
        """Stop just before it. After the last slip comes the first."""
        marked = self.review.marked
        self.go_to(next((ply for ply in marked if ply > self.count), marked[0]))

    def back(self) -> None:
        """Take one move off the board."""
        if self._tried:
            self._tried, self._search = self._tried[:-1], None
        else:
            self.go_to(self.count - 1)

    @property
    def next_move(self) -> int | None:
        """The game's next move or, away from the game, the preferred one."""
        if self._tried:
            return self.assessment.preferred if self.assessment else None
        return next(iter(self.review.game.moves[self.count :]), None)

    def play(self, move: int) -> None:
        """Make a move, or raise GameError. The game's own move goes on with the game."""
        if not self._tried and move == self.next_move:
            self.go_to(self.count + 1)
            return
        self._tried.append(_Tried(move, self.position.play(move), self._verdict_after(move)))
        self._search = None

    def _verdict_after(self, move: int) -> Verdict | None:
        """A short search may not find again what is proven already, so that is carried along."""
        if self.assessment is None or (verdict := self.assessment.analysis.verdict) is None:
            return None
        if verdict.value == "loss" or (
            self.assessment.proven and move == self.assessment.preferred
        ):
            return Verdict(verdict.value).backed_up()
        return None

    def practice(self) -> Setup:
        """A practice game from the position on the board, or from a person's last turn."""
        setup, positions, count = self.review.setup, self.game.positions(), len(self.game.moves)
        if setup.has_remote_seat:
            setup = Setup.against(setup.board, FRIEND, "X", setup.opening)
        while count and (positions[count].outcome or not setup.plays_here(positions[count].turn)):
            count -= 1
        return replace(setup, opening=self.game.upto(count), practice=True)
