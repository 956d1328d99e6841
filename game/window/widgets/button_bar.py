"""A screen's buttons, with the rarely used ones behind More."""

from math import inf

from game.window.commands import Shortcut
from game.window.drawing.geometry import Area
from game.window.layout.places import TIGHT_GAP
from game.window.widgets.controls import Control, in_block, in_row


def holds_one_row(area: Area) -> bool:
    """Whether buttons stand in one row here, and not in a block."""
    return area.w > 4 * area.h


class ButtonBar:
    """Shows either the main buttons or, after More, the others."""

    def __init__(self) -> None:
        self.more_shown = False

    def placed(
        self, main: list[Control], more: list[Control], area: Area, most: int
    ) -> list[Control]:
        """The buttons in view, each in its place. More than `most` behind More take two rows."""
        buttons, self.more_shown = main, self.more_shown and bool(more)
        if self.more_shown:
            buttons = [*more, Control("More", self._toggle, shortcut=Shortcut.BACK, label="Back")]
        elif more:
            buttons = [*main[:-1], Control("More", self._toggle), main[-1]]
        if self.more_shown and len(buttons) > most:
            above, half = area._replace(y=area.y - area.h - TIGHT_GAP), len(buttons) // 2
            return in_row(above, buttons[:half], inf) + in_row(area, buttons[half:], inf)
        return in_row(area, buttons, 150) if holds_one_row(area) else in_block(area, buttons)

    def _toggle(self) -> None:
        self.more_shown = not self.more_shown
