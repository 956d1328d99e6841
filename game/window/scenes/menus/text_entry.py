"""Asks for a short text, such as a name. It has keys of its own, for a mouse or a finger."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from string import ascii_uppercase

from game.rules.errors import GameError, capitalised
from game.window.commands import Shortcut
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, around
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row

_NAME_KEYS = ascii_uppercase + " "


@dataclass(frozen=True)
class Letter:
    """The value of a key on the screen."""

    character: str


class TextEntryScene(Scene):
    """It closes itself, and then calls `accept` with the text."""

    takes_text = True

    def __init__(
        self,
        session: Session,
        heading: str,
        text: str,
        limit: int,
        accept: Callable[[str], None],
        keys: str = _NAME_KEYS,
        read: Callable[[str], str] = str,
    ) -> None:
        """`read` tidies the text, or raises GameError to have it corrected."""
        super().__init__(session)
        self._heading, self._text, self._limit = heading, text, limit
        self._accept, self._keys, self._read = accept, keys, read
        self._fault = ""

    @property
    def headline(self) -> str:
        return self._heading

    @property
    def _is_name(self) -> bool:
        return self._keys == _NAME_KEYS

    def icon_places(self) -> list[Area]:
        return []

    def toggle_help(self) -> None:
        """This screen has no help."""

    def take_text(self, text: str) -> None:
        wanted = self._text + "".join(
            filter(str.isprintable, re.sub(r"\s", " ", text[: self._limit + 1]))
        )
        self._text, self._fault = wanted.lstrip()[: self._limit], ""
        if len(wanted) > self._limit:
            self._fault = f"There is room for {self._limit:,} characters."
            self.session.sound("refuse")

    def _press_key(self, character: str) -> None:
        within_a_name = self._is_name and self._text[-1:] not in ("", " ")
        self.take_text(character.lower() if within_a_name else character)

    def _erase(self) -> None:
        self._text, self._fault = self._text[:-1], ""

    def _clear(self) -> None:
        self._text = self._fault = ""

    def _paste(self) -> None:
        self._clear()
        self.take_text(self.session.platform.paste())

    def _finish(self) -> None:
        try:
            text = self._read(" ".join(self._text.split()))
        except GameError as error:
            self._fault = f"{capitalised(str(error))}."
            return
        self.scenes.pop()
        self._accept(text)

    def controls(self) -> list[Control]:
        keys = [
            Control(Letter(each), partial(self._press_key, each), label=each.strip() or "_")
            for each in self._keys
        ]
        keys.append(
            Control("Erase", self._erase, shortcut=Shortcut.ERASE, look="icon", icon=shapes.LEFT)
        )
        for key, area in zip(keys, self.layout.keyboard(len(keys))[1], strict=True):
            key.area = area
        buttons = [
            Control("Done", self._finish, lit=True, weight=1.4),
            *(
                ()
                if self._is_name
                else [Control("Paste", self._paste), Control("Clear", self._clear)]
            ),
            Control("Cancel", self.scenes.pop, shortcut=Shortcut.BACK),
        ]
        return keys + in_row(self.layout.page.buttons, buttons)

    def paint(self, canvas: Canvas) -> None:
        palette, (box, _) = canvas.palette, self.layout.keyboard(len(self._keys) + 1)
        if self._fault:
            heading = self.layout.page.heading
            canvas.text(
                self._fault, heading.middle(box.w), self.layout.font(21), palette.gold, "bold"
            )
        else:
            self.paint_heading(canvas)
        canvas.panel(box, palette.x, palette.night, lit=True)
        size, shown = self.layout.font(40 if len(self._text) <= 16 else 22), self._text[-200:]
        while canvas.width_of(shown, size, "bold") > box.w - 30:  # the end of a long text is shown
            shown = shown[1 + len(shown) // 20 :]
        canvas.text(shown, box.inset(10, 2), size, face="bold")
        end = box.centre[0] + canvas.width_of(shown, size, "bold") / 2 + 4
        canvas.fill(around((end, box.centre[1]), 2, size), palette.x)
