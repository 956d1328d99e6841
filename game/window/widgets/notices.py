"""Messages in a footer under the scene, one at a time. They stop nothing.

A phone has no room for a footer, so there they lie over the heading for a while.
"""

from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point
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

    def update(self, dt: float, may_go: bool) -> bool:
        """Let time pass. The last notice goes only if it `may_go`. True if one came or went."""
        if not self._waiting:
            return False
        new = self._age == 0
        self._age += dt
        if self._age >= _READING_TIME and (may_go or len(self._waiting) > 1):
            self._dismiss()
            return True
        return new

    def place(self, canvas: Canvas) -> Area | None:
        """Where the current notice is, if there is one."""
        if not (self._waiting and canvas.has_notices):
            return None
        if canvas.footer:
            return canvas.footer.inset(12, 4)
        column = canvas.layout.board_page.panel  # held sideways, the board stays clear of it
        height = canvas.height_of(self._waiting[0], column.w - 62, 14) + 10
        return column._replace(y=4, h=max(52, height))

    def press(self, canvas: Canvas, point: Point) -> bool:
        """A click on a notice dismisses it. False if the click was elsewhere."""
        area = self.place(canvas)
        if not (area and area.contains(point)):
            return False
        self._dismiss()
        return True

    def draw(self, canvas: Canvas) -> None:
        """Draw the current notice, if there is one."""
        if area := self.place(canvas):
            canvas.panel(area, canvas.palette.gold, lit=True)
            close, words = area.inset(14, 3).cut_right(24, 10)
            canvas.text(self._waiting[0], words, canvas.layout.font(18))
            canvas.shape(MARKS["X"], close.middle(14, 14), 2, canvas.palette.quiet)

    def _dismiss(self) -> None:
        del self._waiting[0]
        self._age = 0
