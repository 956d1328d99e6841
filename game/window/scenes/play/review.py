"""A finished game, a move at a time, with its slips marked."""

from dataclasses import replace
from functools import partial

from game.engine.thinking import Job
from game.match import Match
from game.modes.review import Review
from game.platforms.desktop import display
from game.window.boards.grid_view import Notes
from game.window.boards.ultimate_view import view_of
from game.window.drawing.canvas import Canvas
from game.window.drawing.theme import Colour, Palette
from game.window.drawing.typesetter import counted
from game.window.scenes.board_scene import BoardScene, draw_remarks
from game.window.scenes.game_scene import SLICE
from game.window.scenes.scene import Navigator
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.odds_bar import chart_columns, draw_chart, split_strip
from game.window.widgets.player_cards import Card, cards_of


class ReviewScene(BoardScene):
    def __init__(self, session: Session, go: Navigator, review: Review, study: Job[bool]) -> None:
        super().__init__(session, go, review.setup.board, view_of(review.positions[-1]))
        self._review = review
        self._study = study
        self._message = ""
        self._count = 0  # of the moves on the board
        self._show((review.deciding.ply if review.deciding else review.first) + 1)

    @property
    def headline(self) -> str:
        return f"Move {self._count} of {len(self._review.game.moves)}"

    def headline_colour(self, palette: Palette) -> Colour:
        return palette.of(self._review.positions[self._count - 1].turn)

    def _show(self, count: int) -> None:
        self._count, self._message = count, ""
        self.view.show(self._review.positions[count], self._review.game.moves[count - 1])

    def cards(self) -> list[Card]:
        review = self._review
        cards = cards_of(review.setup, "calm")
        for card in cards:
            slips = [
                ply + 1 for ply in sorted(review.slips) if review.positions[ply].turn == card.side
            ]
            card.active = card.side == review.positions[self._count - 1].turn
            card.figure = counted(len(slips), "slip")
            if slips:
                card.detail = f"Last on move {slips[-1]}" if slips[1:] else f"On move {slips[0]}"
        return cards

    def buttons(self) -> list[Control]:
        review, count = self._review, self._count
        earlier = partial(self._show, count - 1) if count > review.first + 1 else None
        later = partial(self._show, count + 1) if count < len(review.game.moves) else None
        tree = [
            Control("Tree", lambda: self.go.tree(review.setup, review.game.upto(count - 1)), "t")
        ]
        return [
            Control("Previous", earlier, "left"),
            Control("Next", later, "right", lit=True),
            Control("Try again from here", self._try_again, "a", weight=1.8),
            Control("Copy", self._copy, "c"),
            *(tree if self.board.recursions else ()),
            self.exit_button(),
        ]

    def controls(self) -> list[Control]:
        columns = chart_columns(self._review, split_strip(self._review, self.places.strip)[1])
        return super().controls() + [
            Control(f"move {count}", partial(self._show, count), area=column, look="cell")
            for count, column in columns.items()
        ]

    def press(self, key: str) -> None:
        super().press("c" if key == "copy" else key)

    def _try_again(self) -> None:
        """Start at the player's choice: before their move on show, or after the computer's."""
        review, count = self._review, self._count
        if review.setup.is_person(review.positions[count - 1].turn):
            count -= 1
        elif review.positions[count].outcome:
            count -= 2
        self.go.play(Match(replace(review.setup, opening=review.game.upto(count), practice=True)))

    def _copy(self) -> None:
        text = self._review.as_text()
        if display.copy(text):
            self._message = "Copied. Paste it after analyze, or after --from to review it."
        else:
            print(text)
            self._message = "There is no clipboard, so the game is printed in the terminal."

    def notes(self) -> Notes:
        slip = self._review.slips.get(self._count - 1)
        if slip is None:
            return Notes()
        return Notes(starred=slip.better, ringed=(self._review.game.moves[slip.ply],))

    def update(self, dt: float) -> bool:
        studied = len(self._review.analyses)
        if not self._study.done:
            self._study.advance(SLICE)
        return super().update(dt) or studied != len(self._review.analyses)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        words, chart = split_strip(self._review, self.places.strip)
        slipped = canvas.palette.gold if self._count - 1 in self._review.slips else None
        self.paint_aside(
            canvas, self._message or ("A star marks a better move." if slipped else "")
        )
        canvas.panel(self.places.strip, slipped)
        draw_remarks(canvas, words, self._review.comment(self._count - 1), slipped)
        draw_chart(canvas, self._review, chart, self._count)
