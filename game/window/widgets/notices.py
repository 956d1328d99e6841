"""Messages in a footer under the scene, one at a time. They cover nothing and stop nothing."""

from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Point
from game.window.drawing.shapes import MARKS

_READING_TIME = 9.0  # seconds


class Notices:
    """Shows the first of the waiting messages.

    The scene grows back when the footer goes. That must not move a cell from under the pointer, so
    the last notice stays until it is clicked or the scene changes.
    """

    def __init__(self, waiting: list[str]) -> None:
        """Others add to `waiting`, and a message leaves it once it has been shown."""
        self._waiting = waiting
        self._age = 0.0

    def update(self, dt: float, new_scene: bool) -> bool:
        """Let time pass. True if a notice went."""
        if not self._waiting:
            return False
        self._age += dt
        if self._age >= _READING_TIME and (new_scene or len(self._waiting) > 1):
            self._dismiss()
            return True
        return False

    def press(self, canvas: Canvas, point: Point) -> bool:
        """A click on a notice dismisses it. False if the click was elsewhere."""
        if not (self._waiting and canvas.footer and canvas.footer.contains(point)):
            return False
        self._dismiss()
        return True

    def draw(self, canvas: Canvas) -> None:
        """Draw the current notice, if there is one."""
        if self._waiting and canvas.footer:
            area = canvas.footer.inset(12, 4)
            canvas.panel(area, canvas.palette.gold, lit=True)
            close, words = area.inset(14, 3).cut_right(24, 10)
            canvas.text(self._waiting[0], words, 18)
            canvas.shape(MARKS["X"], close.middle(14, 14), 2, canvas.palette.quiet)

    def _dismiss(self) -> None:
        del self._waiting[0]
        self._age = 0
