"""The buttons beside a board, with the rarely used ones behind More."""

from math import inf

from game.window.commands import Shortcut
from game.window.layout.places import TIGHT_GAP, BoardPage
from game.window.widgets.controls import Control, in_block, in_row


class ButtonBar:
    """Shows either the main buttons or, after More, the others."""

    def __init__(self) -> None:
        self.more_shown = False

    def covers_panel(self, more: list[Control], page: BoardPage) -> bool:
        """Whether the buttons need a second row, which takes the place of the panel."""
        return self.more_shown and len(more) >= page.most_buttons

    def placed(self, main: list[Control], more: list[Control], page: BoardPage) -> list[Control]:
        """The buttons that are in view, each in its place."""
        buttons, area = main, page.buttons
        if self.more_shown:
            buttons = [*more, Control("More", self._toggle, shortcut=Shortcut.BACK, label="Back")]
        elif more:
            buttons = [*main[:-1], Control("More", self._toggle), main[-1]]
        if self.covers_panel(more, page):
            above, half = area._replace(y=area.y - area.h - TIGHT_GAP), len(buttons) // 2
            return in_row(above, buttons[:half], inf) + in_row(area, buttons[half:], inf)
        return in_row(area, buttons, 150) if page.buttons_in_a_row else in_block(area, buttons)

    def _toggle(self) -> None:
        self.more_shown = not self.more_shown
