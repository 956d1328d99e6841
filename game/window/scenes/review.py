"""A finished game, a move at a time, with its slips marked."""

from functools import partial

from game.coach.review import Review
from game.links import game_link
from game.rules.errors import counted
from game.window.boards.grid_view import Notes
from game.window.boards.views import view_of
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point
from game.window.drawing.theme import Colour, Palette
from game.window.pacing import SLICE
from game.window.scenes.board_scene import BoardScene
from game.window.scenes.learn.tree import TreeScene
from game.window.scenes.sharing import copy, link_button
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.game_chart import count_at, draw_chart, split_panel
from game.window.widgets.player_cards import Card, cards_of
from game.window.widgets.remarks import draw_remarks


class ReviewScene(BoardScene):
    """The chart has the focus at first, so the left and right arrows step through the game."""

    def __init__(self, session: Session, review: Review, retry: bool = True) -> None:
        """Without `retry` it only shows the game, and offers no practice from it."""
        super().__init__(
            session, review.setup.board, view_of(review.setup.board, review.positions[-1])
        )
        self._review, self._retry = review, retry
        self._message = ""
        self._moves_shown = 0  # of the moves on the board
        self._show(review.first + 1)
        self._awaits_decision = True  # until the player steps
        self._follow_study()

    @property
    def headline(self) -> str:
        return f"Move {self._moves_shown} of {len(self._review.game.moves)}"

    def headline_colour(self, palette: Palette) -> Colour:
        return palette.of(self._review.positions[self._moves_shown - 1].turn)

    def _show(self, count: int) -> None:
        self._moves_shown, self._message, self._awaits_decision = count, "", False
        self.view.show(self._review.positions[count], self._review.game.moves[count - 1])

    @property
    def just_begun(self) -> bool:
        return False

    def _follow_study(self) -> None:
        deciding = self._review.deciding
        if self._awaits_decision and deciding and deciding.ply + 1 != self._moves_shown:
            self._show(deciding.ply + 1)
            self._awaits_decision = True  # the review may yet name an earlier move

    def cards(self) -> list[Card]:
        review = self._review
        cards = cards_of(review.setup, "calm")
        for card in cards:
            slips = [
                ply + 1 for ply in sorted(review.slips) if review.positions[ply].turn == card.side
            ]
            card.active = card.side == review.positions[self._moves_shown - 1].turn
            card.figure = counted(len(slips), "slip")
            if not review.complete:
                card.detail = "so far"
            elif slips:
                card.detail = f"Last on move {slips[-1]}" if slips[1:] else f"On move {slips[0]}"
        return cards

    def buttons(self) -> list[Control]:
        review, count = self._review, self._moves_shown
        earlier = partial(self._show, count - 1) if count > review.first + 1 else None
        later = partial(self._show, count + 1) if count < len(review.game.moves) else None
        again = Control("Try again from here", self._try_again, "a", weight=1.8)
        return [
            Control("Previous", earlier),
            Control("Next", later, lit=True),
            *([again] if self._retry else ()),
            self.exit_button(),
        ]

    def more_buttons(self) -> list[Control]:
        review, count = self._review, self._moves_shown
        tree = Control(
            "Tree", self.opens(TreeScene, review.setup, review.game.upto(count - 1)), "t"
        )
        link = game_link(review.setup, review.game.upto(count - 1))
        return [
            Control("Copy", self._copy, "c", Shortcut.COPY),
            *link_button(self.session, link),
            *([tree] if self.board.recursions else ()),
        ]

    def controls(self) -> list[Control]:
        chart = Control(
            "Chart",
            partial(self._step, 1),
            area=split_panel(self._review, self.places.panel)[1],
            look="card",
            step=self._step,
            press_at=self._press_chart,
        )
        return [chart, *super().controls()]

    def main_control(self, controls: list[Control]) -> Control:
        return controls[0]

    def _step(self, step: int) -> None:
        if self._review.first < self._moves_shown + step <= len(self._review.game.moves):
            self._show(self._moves_shown + step)

    def _press_chart(self, area: Area, point: Point) -> None:
        self._show(count_at(self._review, area, point))

    def _try_again(self) -> None:
        self.scenes.push(self.session.scene_for(self._review.retry(self._moves_shown)))

    def _copy(self) -> None:
        advice = "Paste it after analyze, or after --from to review it."
        self._message = copy(self.session, self._review.as_text(), advice)

    def notes(self) -> Notes:
        slip = self._review.slips.get(self._moves_shown - 1)
        if slip is None:
            return Notes()
        return Notes(starred=slip.better, ringed=(self._review.game.moves[slip.ply],))

    def update(self, dt: float) -> bool:
        learned = self._review.advance(SLICE)
        if learned:
            self.session.puzzles.remember(self._review)
        self._follow_study()
        return super().update(dt) or learned

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        words, chart = split_panel(self._review, self.places.panel)
        slipped = canvas.palette.gold if self._moves_shown - 1 in self._review.slips else None
        self.paint_aside(
            canvas, self._message or ("A star marks a better move." if slipped else "")
        )
        canvas.panel(self.places.panel, slipped)
        draw_remarks(canvas, words, self._review.comment(self._moves_shown - 1), slipped)
        draw_chart(canvas, self._review, chart, self._moves_shown)
