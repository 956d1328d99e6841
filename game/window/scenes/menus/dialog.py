"""A message, or a question that must be answered before something is lost."""

from collections.abc import Sequence
from functools import partial

from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import CENTRE, LEFT, Area
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Action, Control, in_row


class DialogScene(Scene):
    """A box in the middle of the screen."""

    floor = True

    def __init__(
        self,
        session: Session,
        heading: str,
        text: str,
        answers: Sequence[tuple[str, Action]],
        letter: str,
    ) -> None:
        super().__init__(session)
        self._letter = letter
        self._heading, self._text, self._answers = heading, text, answers

    @property
    def headline(self) -> str:
        return self._heading

    def _places(self) -> tuple[Area, Area, Area, Area]:
        """The box, which is as high as its text needs, and in it the heading, text and buttons."""
        layout, viewport = self.layout, self.layout.viewport
        margin, heading, buttons = layout.space(30), layout.font(44) + 16, layout.page.buttons.h
        width = min(680, viewport.w - 24)
        text = self.session.canvas.height_of(self._text, width - 2 * margin, layout.font(20))
        box = viewport.middle(
            width, min(text + heading + buttons + 2 * margin + 46, viewport.h - 24)
        )
        row, rest = box.inset(margin).cut_bottom(buttons, 14)
        return box, *rest.cut_top(heading, 8), row

    def icon_places(self) -> list[Area]:
        return []

    def toggle_help(self) -> None:
        """A dialog explains itself."""

    def _answer(self, action: Action) -> None:
        self.scenes.pop()
        action()

    def controls(self) -> list[Control]:
        leave = "Cancel" if self._answers else "Close"
        buttons = [Control(leave, self.scenes.pop, shortcut=Shortcut.BACK, lit=True)]
        buttons += [Control(name, partial(self._answer, action)) for name, action in self._answers]
        buttons[-1].letter = self._letter
        return in_row(self._places()[-1], buttons, 200)

    def paint(self, canvas: Canvas) -> None:
        box, heading, text, _ = self._places()
        canvas.panel(box, canvas.palette.gold, lit=True)
        canvas.text(self._heading, heading, self.layout.font(44), canvas.palette.gold, "neon")
        align = LEFT if "\n" in self._text else CENTRE
        canvas.text(self._text, text, self.layout.font(20), align=align)


def show_dialog(
    session: Session, heading: str, text: str, *answers: tuple[str, Action], letter: str = ""
) -> None:
    """Show a message. With answers, each a button's name and its action, it is a question.

    Typing `letter` gives the last answer.
    """
    session.scenes.push(DialogScene(session, heading, text, answers, letter))
