"""A message, or a question that must be answered before something is lost."""

from collections.abc import Sequence
from functools import partial

from game.window.commands import Shortcut
from game.window.drawing.canvas import CENTRE, LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Action, Control, in_row
from game.window.widgets.layout import THUMB


class DialogScene(Scene):
    """A box in the middle of the screen."""

    floor = True

    def __init__(
        self,
        session: Session,
        go: Navigator,
        heading: str,
        text: str,
        answers: Sequence[tuple[str, Action]],
    ) -> None:
        super().__init__(session, go)
        self._heading, self._text, self._answers = heading, text, answers

    @property
    def headline(self) -> str:
        return self._heading

    def _layout(self) -> tuple[Area, Area, Area, Area]:
        """The box, which is as high as its text needs, and in it the heading, text and buttons."""
        canvas = self.session.canvas
        margin, heading, buttons = (14, 40, THUMB) if canvas.phone else (30, 60, 52)
        width = min(680, canvas.viewport.w - 24)
        needed = canvas.height_of(self._text, width - 2 * margin, self._text_size) + 24
        height = min(needed + heading + buttons + 2 * margin + 22, canvas.viewport.h - 24)
        box = canvas.viewport.middle(width, height)
        row, rest = box.inset(margin).cut_bottom(buttons, 14)
        return box, *rest.cut_top(heading, 8), row

    @property
    def _text_size(self) -> int:
        return 16 if self.session.canvas.phone else 20

    def icon_places(self) -> list[Area]:
        return [] if self.session.canvas.phone else super().icon_places()

    def _answer(self, action: Action) -> None:
        self.go.back()
        action()

    def controls(self) -> list[Control]:
        leave = "Cancel" if self._answers else "Close"
        buttons = [Control(leave, self.go.back, shortcut=Shortcut.BACK, lit=True)]
        buttons += [Control(name, partial(self._answer, action)) for name, action in self._answers]
        return in_row(self._layout()[-1], buttons, 200)

    def paint(self, canvas: Canvas) -> None:
        box, heading, text, _ = self._layout()
        canvas.panel(box, canvas.palette.gold, lit=True)
        canvas.text(self._heading, heading, 28 if canvas.phone else 44, canvas.palette.gold, "neon")
        canvas.text(self._text, text, self._text_size, align=LEFT if "\n" in self._text else CENTRE)
