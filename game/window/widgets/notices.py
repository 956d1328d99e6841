"""Messages that lie over any scene for a while, one at a time, and stop nothing."""

from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point
from game.window.widgets.layout import CORNER_WIDTH

_SECONDS = 9.0


def _place(stage: Area) -> Area:
    width = min(760, stage.w - CORNER_WIDTH - 24)
    return Area(min((stage.w - width) / 2, stage.w - CORNER_WIDTH - 8 - width), 8, width, 64)


class Notices:
    """Shows the first of the waiting messages."""

    def __init__(self, waiting: list[str]) -> None:
        """Others add to `waiting`, and a message leaves it once it has been shown."""
        self._waiting = waiting
        self._age = 0.0

    def update(self, dt: float) -> bool:
        """Let time pass. True if a notice came or went."""
        if not self._waiting:
            return False
        new = self._age == 0
        self._age += dt
        if self._age < _SECONDS:
            return new
        del self._waiting[0]
        self._age = 0
        return True

    def press(self, canvas: Canvas, point: Point) -> bool:
        """A click on a notice dismisses it; False if it was elsewhere."""
        hit = bool(self._waiting) and _place(canvas.stage).contains(point)
        if hit:
            self._age = _SECONDS
        return hit

    def draw(self, canvas: Canvas) -> None:
        """Draw the current notice, if there is one."""
        if self._waiting:
            area = _place(canvas.stage)
            canvas.panel(area, canvas.palette.gold, lit=True)
            canvas.text(self._waiting[0], area.inset(16, 6), 18)
