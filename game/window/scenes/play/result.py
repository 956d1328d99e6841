"""The end of a free game: who won, and which move decided it."""

from game.engine.analysis import Verdict
from game.match import Match
from game.modes.review import Review
from game.window.boards.grid_view import GridView
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.scenes.board_scene import SLICE, BoardScene
from game.window.scenes.navigator import Navigator
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.game_chart import draw_chart, split_panel
from game.window.widgets.player_cards import MOODS, Card, cards_of, with_tally
from game.window.widgets.remarks import draw_remarks
from game.window.widgets.wording import ending


class ResultScene(BoardScene):
    """The finished board, with a summary of its review."""

    def __init__(self, session: Session, go: Navigator, match: Match, view: GridView) -> None:
        super().__init__(session, go, match.setup.board, view)
        assert match.position.outcome
        self._outcome = match.position.outcome
        self._review = Review.of(match)
        self._setup = self._review.setup

    @property
    def headline(self) -> str:
        return ending(self._setup, self._outcome)

    def cards(self) -> list[Card]:
        mood = MOODS[Verdict.of(self._outcome, self._setup.viewpoint).value]
        return with_tally(cards_of(self._setup, mood), self._setup, self.session.tallies)

    def buttons(self) -> list[Control]:
        tree = [Control("Game tree", self._tree, "t", weight=1.2)]
        return [
            Control("Rematch", self._rematch, "n", lit=True, weight=1.8),
            Control("Review", lambda: self.go.review(self._review), "v"),
            *(tree if self.board.recursions else ()),
            *([] if self.go.next_to_title else [self.exit_button()]),
            Control("Menu", self.go.title, shortcut=Shortcut.BACK),
        ]

    def _rematch(self) -> None:
        self.go.play(Match(self._setup), instead=True)

    def _tree(self) -> None:
        slip = self._review.deciding
        self.go.tree(self._setup, self._review.game.upto(slip.ply if slip else self._review.first))

    def update(self, dt: float) -> bool:
        # The line and its sparks need their share of the frame.
        moving = super().update(dt)
        return self._review.advance(SLICE / 2 if moving else 1.5 * SLICE) or moving

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.paint_aside(canvas, f"{self._outcome.reason}.")
        words, chart = split_panel(self._review, self.places.panel)
        canvas.panel(self.places.panel)
        draw_remarks(canvas, words, self._review.summary())
        slip = self._review.deciding
        draw_chart(canvas, self._review, chart, slip.ply + 1 if slip else None)
