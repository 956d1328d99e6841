"""Asks for a short text, such as a name. It has keys of its own, for a mouse or a finger."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase

from game.window.commands import Shortcut
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, around
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row

_KEYS = ascii_uppercase + " "


@dataclass(frozen=True)
class Letter:
    """The value of a key on the screen."""

    character: str


class TextEntryScene(Scene):
    """It closes itself, and then calls `accept` with the text."""

    takes_text = True

    def __init__(
        self, session: Session, heading: str, text: str, limit: int, accept: Callable[[str], None]
    ) -> None:
        super().__init__(session)
        self._heading, self._text, self._limit, self._accept = heading, text, limit, accept

    @property
    def headline(self) -> str:
        return self._heading

    def icon_places(self) -> list[Area]:
        return []

    def toggle_help(self) -> None:
        """It needs none."""

    def take_text(self, text: str) -> None:
        wanted = self._text + "".join(filter(str.isprintable, text))
        self._text = wanted.lstrip()[: self._limit]
        if len(wanted) > self._limit:
            self.session.sound("refuse")

    def _press_key(self, character: str) -> None:
        begins_a_word = self._text[-1:] in ("", " ")
        self.take_text(character if begins_a_word else character.lower())

    def _erase(self) -> None:
        self._text = self._text[:-1]

    def _finish(self) -> None:
        self.scenes.pop()
        self._accept(" ".join(self._text.split()))

    def controls(self) -> list[Control]:
        keys = [
            Control(Letter(each), partial(self._press_key, each), label=each.strip() or "_")
            for each in _KEYS
        ]
        keys.append(
            Control("Erase", self._erase, shortcut=Shortcut.ERASE, look="icon", icon=shapes.LEFT)
        )
        for key, area in zip(keys, self.layout.keyboard(len(keys))[1], strict=True):
            key.area = area
        buttons = [
            Control("Done", self._finish, lit=True, weight=1.4),
            Control("Cancel", self.scenes.pop, shortcut=Shortcut.BACK),
        ]
        return keys + in_row(self.layout.page.buttons, buttons)

    def paint(self, canvas: Canvas) -> None:
        full = len(self._text) == self._limit
        self.paint_heading(canvas, text=f"{self._limit} letters at most" if full else "")
        palette, (box, _) = canvas.palette, self.layout.keyboard(len(_KEYS) + 1)
        canvas.panel(box, palette.x, palette.night, lit=True)
        size = self.layout.font(40)
        canvas.text(self._text, box.inset(12, 2), size, face="bold")
        if not full:
            end = box.centre[0] + canvas.width_of(self._text, size, "bold") / 2 + 4
            canvas.fill(around((end, box.centre[1]), 2, size), palette.x)
