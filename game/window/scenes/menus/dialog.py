"""A message, or a question that must be answered before something is lost."""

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
        verb: str,
        action: Action | None,
    ) -> None:
        super().__init__(session, go)
        self._heading, self._text, self._verb, self._action = heading, text, verb, action

    @property
    def headline(self) -> str:
        return self._heading

    @property
    def _box(self) -> Area:
        return self.session.canvas.stage.middle(680, 300 if self._action else 500)

    def _confirm(self) -> None:
        assert self._action
        self._action()
        self.go.back()

    def controls(self) -> list[Control]:
        buttons = [
            Control(
                "Cancel" if self._action else "Close",
                self.go.back,
                shortcut=Shortcut.BACK,
                lit=True,
            )
        ]
        if self._action:
            buttons.append(Control(self._verb, self._confirm))
        return in_row(self._box.inset(30).cut_bottom(52)[0], buttons, 200)

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self._box, canvas.palette.gold, lit=True)
        heading, text = self._box.inset(30).cut_bottom(52, 14)[1].cut_top(60, 8)
        canvas.text(self._heading, heading, 44, canvas.palette.gold, "neon")
        canvas.text(self._text, text, 20, align=CENTRE if self._action else LEFT)
