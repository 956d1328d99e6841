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

    @property
    def _box(self) -> Area:
        return self.session.canvas.stage.middle(680, 300 if self._answers else 500)

    def _answer(self, action: Action) -> None:
        self.go.back()
        action()

    def controls(self) -> list[Control]:
        leave = "Cancel" if self._answers else "Close"
        buttons = [Control(leave, self.go.back, shortcut=Shortcut.BACK, lit=True)]
        buttons += [Control(name, partial(self._answer, action)) for name, action in self._answers]
        return in_row(self._box.inset(30).cut_bottom(52)[0], buttons, 200)

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self._box, canvas.palette.gold, lit=True)
        heading, text = self._box.inset(30).cut_bottom(52, 14)[1].cut_top(60, 8)
        canvas.text(self._heading, heading, 44, canvas.palette.gold, "neon")
        canvas.text(self._text, text, 20, align=CENTRE if self._answers else LEFT)
