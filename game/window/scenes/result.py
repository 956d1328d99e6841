"""The end of a free game: who won, and which move decided it."""

from dataclasses import replace
from functools import partial

from game.coach.review import Review
from game.free_play import FreePlay, rematch, winnable_instead
from game.match import Match, Setup
from game.window.boards.grid_view import GridView
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.scenes.board_scene import SLICE, BoardScene
from game.window.scenes.navigator import Navigator
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.game_chart import draw_chart, split_panel
from game.window.widgets.player_cards import MOODS, Card, cards_of, with_tally
from game.window.widgets.quips import quip
from game.window.widgets.remarks import draw_remarks
from game.window.widgets.sparks import Fireworks
from game.window.widgets.wording import ending, occasion_of

_COUNTS_AT = 0.7  # seconds; the tally goes up once the winning line is drawn


class ResultScene(BoardScene):
    """The finished board, with a summary of its review."""

    def __init__(self, session: Session, go: Navigator, game: FreePlay, view: GridView) -> None:
        match = game.match
        super().__init__(session, go, match.setup.board, view)
        assert match.position.outcome and game.result
        self._game, self._outcome, self._tally = game, match.position.outcome, game.tally
        self._review = Review.of(match)
        self._setup = setup = self._review.setup
        self._takes_series = setup.two_players and not setup.practice and game.tally.decides_series
        self._fireworks = Fireworks(bursts=8 if self._takes_series or game.medal_won else 0)
        self._age = 0.0
        self.quip = quip(setup.opponent.id, occasion_of(game.result))

    @property
    def headline(self) -> str:
        return ending(self._setup, self._outcome)

    def cards(self) -> list[Card]:
        tally, winner = self._tally, self._outcome.winner
        if winner == self._setup.viewpoint and self._age < _COUNTS_AT:
            tally = replace(tally, wins=max(0, tally.wins - 1))
        elif winner and self._age < _COUNTS_AT:
            tally = replace(tally, losses=max(0, tally.losses - 1))
        cards = with_tally(cards_of(self._setup, MOODS[self._game.result]), self._setup, tally)
        for card in cards:
            card.active = card.side == winner and self._age >= _COUNTS_AT
        return cards

    def buttons(self) -> list[Control]:
        again = Control("Rematch", partial(self._play, rematch(self._setup)), "n", lit=True)
        again.label, again.weight = "New series" if self._takes_series else "", 1.8
        buttons = [again]
        if self._game.result != "win" and (easier := winnable_instead(self._setup)):
            label = f"Beat {easier.opponent.name} instead"
            if self.session.canvas.phone or self.session.canvas.portrait:  # one row holds all
                label = "Easier rival"
            buttons.append(Control("Easier", partial(self._play, easier), label=label, weight=1.8))
        buttons.append(Control("Review", lambda: self.go.review(self._review), "v"))
        if not self.more_buttons():
            buttons += self._side_ways()
        return [*buttons, Control("Menu", self.go.title, shortcut=Shortcut.BACK)]

    def more_buttons(self) -> list[Control]:
        ways = self._side_ways()
        return ways if self.session.canvas.phone and len(ways) > 1 else []

    def _side_ways(self) -> list[Control]:
        ways = (
            [Control("Game tree", self._tree, "t", label="Tree")] if self.board.recursions else []
        )
        return ways if self.go.next_to_title else [*ways, self.exit_button()]

    def _play(self, setup: Setup) -> None:
        self.go.play(Match(setup), instead=True)

    def _tree(self) -> None:
        slip = self._review.deciding
        self.go.tree(self._setup, self._review.game.upto(slip.ply if slip else self._review.first))

    def update(self, dt: float) -> bool:
        moving = super().update(dt) | self._fireworks.update(self.session.motion(dt))
        before, self._age = self._age, self._age + self.session.motion(dt)
        counts = before < _COUNTS_AT <= self._age
        if counts and (self._takes_series or self._game.medal_won):
            self.session.sound("victory" if self._takes_series else "reward")
        # The line and its sparks need their share of the frame.
        learned = self._review.advance(SLICE / 2 if moving else 1.5 * SLICE)
        if learned:
            self.session.puzzles.remember(self._review)
        return moving or counts or learned

    def _news(self) -> str:
        setup, tally = self._setup, self._tally
        if self._takes_series:
            most, fewest = max(tally.wins, tally.losses), min(tally.wins, tally.losses)
            return f"{self._outcome.winner} takes the series, {most} to {fewest}!"
        if self._game.medal_won:
            deed = "held" if setup.opponent.unbeatable else "beat"
            return f"A medal! You {deed} {setup.opponent.name} on {self.board.title}, unaided."
        if self._game.medal_missed:
            return f"{self._outcome.reason}. With no help, that would earn a medal."
        return f"{self._outcome.reason}."

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._fireworks.draw(canvas, self.places.board, canvas.palette.x)
        self.paint_aside(canvas, self._news())
        words, chart = split_panel(self._review, self.places.panel)
        canvas.panel(self.places.panel)
        draw_remarks(canvas, words, self._review.summary())
        slip = self._review.deciding
        draw_chart(canvas, self._review, chart, slip.ply + 1 if slip else None)
