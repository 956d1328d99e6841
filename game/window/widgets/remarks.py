"""Two sentences in a panel: the way that every screen comments on a board."""

from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour


def draw_remarks(
    canvas: Canvas, area: Area, remarks: tuple[str, str], colour: Colour | None = None
) -> None:
    """Draw a bold sentence over a quiet one."""
    if canvas.phone:
        _draw_tightly(canvas, area.inset(10, 3), remarks, colour)
        return
    if not area.wide:
        # Each gets room for its length, and for a last line that is not full.
        first, second = area.inset(12, 10).rows([len(each) + 16 for each in remarks], 4)
        canvas.text(remarks[0], first, 20, colour, "bold", drop=0.7)
        canvas.text(remarks[1], second, 18, canvas.palette.quiet, drop=0.3)
        return
    first, second = area.inset(22, 10).rows(2)
    canvas.text(remarks[0], first, 21, colour, "bold", LEFT)
    canvas.text(remarks[1], second, 19, canvas.palette.quiet, align=LEFT)


def _draw_tightly(
    canvas: Canvas, area: Area, remarks: tuple[str, str], colour: Colour | None
) -> None:
    """Give each sentence just the lines that it needs, at the largest size at which both fit."""
    for size in (16, 15, 14):
        heights = [
            canvas.height_of(remarks[0], area.w, size, "bold"),
            canvas.height_of(remarks[1], area.w, size),
        ]
        if sum(heights) + 6 <= area.h:
            break
    first, second = area.middle(area.w, min(area.h, sum(heights) + 6)).rows(heights)
    canvas.text(remarks[0], first, size, colour, "bold", LEFT)
    canvas.text(remarks[1], second, size, canvas.palette.quiet, align=LEFT)
