"""Two people at one screen: their names, and the length of their series."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.match import SERIES_LENGTHS
from game.rules.errors import counted
from game.rules.position import MARKS, Mark, other
from game.seats import LONGEST_NAME
from game.storage.saved import Record
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.marks import draw_mark
from game.window.help import topics
from game.window.scenes.menus.text_entry import TextEntryScene
from game.window.scenes.scene import Scene
from game.window.widgets.controls import Control, choice, in_row, turned


@dataclass(frozen=True)
class Seat:
    """The value of the card that asks for this side's name."""

    side: Mark


class OneScreenScene(Scene):
    """Each choice is saved at once, so the title screen's Play starts the same game."""

    floor = True
    HELP = (topics.SERIES,)

    @property
    def headline(self) -> str:
        return "At this screen"

    def _choose(self, **changes: Any) -> None:
        self.session.store.adjust(choices=replace(self.session.progress.choices, **changes))

    def _name(self, side: Mark) -> str:
        return self.session.progress.choices.names.get(side, "")

    def _rename(self, side: Mark, name: str) -> None:
        self._choose(names=self.session.progress.choices.names | {side: name})

    def _turn_length(self, step: int) -> None:
        self._choose(first_to=turned(SERIES_LENGTHS, self.session.progress.choices.first_to, step))

    def _play(self) -> None:
        self.scenes.pop_to_title()
        self.scenes.push(self.session.scene_for(self.session.progress.choices.setup()))

    def controls(self) -> list[Control]:
        *cards, length, _ = self.layout.one_screen_page
        seats = []
        for side, card in zip(MARKS, cards, strict=True):
            heading, rename = f"Who plays {side}?", partial(self._rename, side)
            ask = self.opens(TextEntryScene, heading, self._name(side), LONGEST_NAME, rename)
            seats.append(Control(Seat(side), ask, area=card, look="card"))
        wins = counted(self.session.progress.choices.first_to, "win")
        series = choice("Series", f"First to {wins}", self._turn_length)
        first = self.session.progress.choices.first
        starter = Control(
            "Who starts", partial(self._choose, first=other(first)), label=f"{first} starts"
        )
        buttons = [Control("Play", self._play, lit=True, weight=1.4), starter, self.exit_button()]
        return [
            *seats,
            *in_row(length, [series], length.w),
            *in_row(self.layout.page.buttons, buttons),
        ]

    def paint(self, canvas: Canvas) -> None:
        *cards, _, foot = self.layout.one_screen_page
        self.paint_heading(canvas)
        for side, card in zip(MARKS, cards, strict=True):
            self._paint_seat(canvas, side, card)
        setup = self.session.progress.choices.setup()
        score, words = self.session.progress.current_series(setup), setup.board.title
        if score != Record():
            words += f": the series stands at {score.wins} to {score.losses}"
        canvas.text(words, foot, self.layout.font(20), canvas.palette.quiet)

    def _paint_seat(self, canvas: Canvas, side: Mark, card: Area) -> None:
        palette, name = canvas.palette, self._name(side)
        canvas.panel(card, palette.of(side), lit=self.hover == Seat(side))
        mark, words = card.inset(8).rows((2, 1))
        draw_mark(canvas, side, mark.square())
        ink, size = (palette.text, 32) if name else (palette.quiet, 22)
        canvas.text(name or "Add a name", words, self.layout.font(size), ink, "bold")
