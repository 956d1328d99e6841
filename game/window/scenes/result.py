"""The end of a free game: who won, and which move decided it."""

from dataclasses import replace
from functools import partial

from game.coach.review import Review
from game.free_play import FreePlay, easier_game, rematch
from game.ladder.rival import seat_rival
from game.match import Setup
from game.rules.position import Outcome
from game.window.boards.grid_view import GridView
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.help import topics
from game.window.layout.places import BoardPage
from game.window.pacing import SLICE
from game.window.scenes.board_scene import BoardScene
from game.window.scenes.friends.series_won import SeriesWonScene
from game.window.scenes.learn.tree import TreeScene
from game.window.scenes.review import ReviewScene
from game.window.session import Session
from game.window.widgets.button_bar import holds_one_row
from game.window.widgets.controls import Control
from game.window.widgets.game_chart import draw_summary
from game.window.widgets.player_cards import MOODS, Card, cards_of, with_ratings, with_tally
from game.window.widgets.quips import quip
from game.window.widgets.sparks import Fireworks
from game.window.widgets.wording import ending, occasion_of

_MAIN_BUTTONS = 4  # Rematch, Easier, Review and Menu
_SERIES_ENDS_AT = 1.8  # seconds; the last game's line is seen before the series' own ending
_COUNTS_AT = 0.7  # seconds; the tally goes up once the winning line is drawn


class ResultScene(BoardScene):
    """The finished board, with a summary of its review."""

    HELP = (topics.CHART, topics.LADDER)

    def __init__(self, session: Session, game: FreePlay, view: GridView) -> None:
        match = game.match
        super().__init__(session, match.setup.board, view)
        assert match.outcome and game.result
        self._game, self._outcome, self._tally = game, match.outcome, game.tally
        self._ratings = game.ratings()
        self._review = Review.of(match)
        self._setup = setup = self._review.setup
        self._next = seat_rival(rematch(setup), session.progress)
        self._takes_series = self._ending_is_due = game.decides_series
        self._fireworks = Fireworks(bursts=8 if game.medal_won else 0)
        self._age = self._seconds_shown = 0.0  # reduced motion speeds up only `_age`
        self._quip = quip(setup.opponent.id, occasion_of(game.result))
        # Between two players, either one's win is good news.
        session.sound("win" if setup.two_players and self._outcome.winner else game.result)

    @property
    def places(self) -> BoardPage:
        return self.layout.game_page

    @property
    def quip(self) -> str:
        return self._quip

    @property
    def headline(self) -> str:
        return ending(self._setup, self._outcome)

    @property
    def outcome(self) -> Outcome:
        return self._outcome

    def cards(self) -> list[Card]:
        tally, winner = self._tally, self._outcome.winner
        if winner == self._setup.viewpoint and self._age < _COUNTS_AT:
            tally = replace(tally, wins=max(0, tally.wins - 1))
        elif winner and self._age < _COUNTS_AT:
            tally = replace(tally, losses=max(0, tally.losses - 1))
        cards = cards_of(self._setup, MOODS[self._game.result])
        with_tally(cards, self._setup, tally, self._game.helped_wins)
        with_ratings(cards, self._setup, self._own_rating())
        for card in cards:
            card.active = card.side == winner and self._age >= _COUNTS_AT
        return cards

    def _own_rating(self) -> str:
        if not self._ratings:
            return "Unrated"
        before, after = self._ratings
        return f"{after.points} ({after.points - before.points:+})"

    def buttons(self) -> list[Control]:
        if self._ending_is_due:
            return [
                Control("Continue", self._end_series, shortcut=Shortcut.BACK, lit=True, weight=1.8)
            ]
        again = Control("Rematch", partial(self._play, self._next), "n", lit=True, weight=1.8)
        if self._takes_series:
            again.label = "New series"
        elif self._setup.two_players and not self._setup.practice:
            again.label = "Next game"
        elif self._next.opponent != self._setup.opponent:
            again.label = f"Next: {self._next.opponent.name}"
        buttons = [again]
        if self._game.result != "win" and (easier := easier_game(self._setup)):
            label = f"Beat {easier.opponent.name} instead"
            if holds_one_row(self.places.buttons):
                label = "Easier rival"
            buttons.append(Control("Easier", partial(self._play, easier), label=label, weight=1.8))
        buttons.append(Control("Review", self.opens(ReviewScene, self._review), "v"))
        if not self.more_buttons():
            buttons += self._extra_buttons()
        return [*buttons, Control("Menu", self.scenes.pop_to_title, shortcut=Shortcut.BACK)]

    def more_buttons(self) -> list[Control]:
        extras = self._extra_buttons()
        crowded = _MAIN_BUTTONS + len(extras) > self.places.most_buttons
        return extras if crowded and not self._ending_is_due else []

    def _extra_buttons(self) -> list[Control]:
        tree = (
            [Control("Game tree", self._tree, "t", label="Tree")] if self.board.recursions else []
        )
        return tree if self.scenes.next_to_title else [*tree, self.exit_button()]

    def _play(self, setup: Setup) -> None:
        self.scenes.replace(self.session.scene_for(setup))

    def _end_series(self) -> None:
        self._ending_is_due = False
        self.scenes.push(SeriesWonScene(self.session, self._setup, self._tally, self._next))

    def _tree(self) -> None:
        slip = self._review.deciding
        game = self._review.game.upto(slip.ply if slip else self._review.first)
        self.scenes.push(TreeScene(self.session, self._setup, game))

    def update(self, dt: float) -> bool:
        moving = super().update(dt) | self._fireworks.update(self.session.motion(dt))
        before, self._age = self._age, self._age + self.session.motion(dt)
        counts = before < _COUNTS_AT <= self._age
        if counts and self._game.medal_won:
            self.session.sound("reward")
        self._seconds_shown += dt
        if self._ending_is_due and self._seconds_shown >= _SERIES_ENDS_AT:
            self._end_series()
        # The line and its sparks need their share of the frame.
        learned = self._review.advance(SLICE / 2 if moving else 1.5 * SLICE)
        if learned:
            self.session.puzzles.remember(self._review)
        return moving or counts or learned

    def _news(self) -> str:
        setup, tally = self._setup, self._tally
        if self._takes_series:
            most, fewest = max(tally.wins, tally.losses), min(tally.wins, tally.losses)
            assert self._outcome.winner
            return f"{setup.name(self._outcome.winner)} takes the series, {most} to {fewest}!"
        if self._game.medal_won:
            deed = "held" if setup.opponent.unbeatable else "beat"
            return f"A medal! You {deed} {setup.opponent.name} on {self.board.title}, unaided."
        if self._game.medal_missed:
            return f"{self._outcome.reason}. With no help, that would earn a medal."
        if self._ratings:
            before, after = (rating.points for rating in self._ratings)
            moves = "rises to" if after > before else "falls to" if after < before else "stays at"
            return f"{self._outcome.reason}. Your rating {moves} {after}."
        return f"{self._outcome.reason}."

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._fireworks.draw(canvas, self.places.board, canvas.palette.x)
        self.paint_aside(canvas, self._news())
        draw_summary(canvas, self._review, self.places)
