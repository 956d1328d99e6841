"""Two sentences in a panel: the way that every screen comments on a board."""

from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area
from game.window.drawing.theme import Colour
from game.window.drawing.typesetter import SMALLEST_TEXT

_TALL = 160  # in a panel as tall as this, the sentences are centred and stand apart


def draw_remarks(
    canvas: Canvas,
    area: Area,
    remarks: tuple[str, str],
    colour: Colour | None = None,
    size: int = 20,
) -> None:
    """Draw a bold sentence over a quiet one, at this size or as near as fits."""
    bold, quiet = remarks
    if area.h >= _TALL:
        # Each gets room for its length, and for a last line that is not full.
        first, second = area.inset(12, 10).rows([len(each) + 16 for each in remarks], 4)
        canvas.text(bold, first, size, colour, "bold", valign=0.7)
        canvas.text(quiet, second, size - 2, canvas.palette.quiet, valign=0.3)
        return
    # Each gets just the lines that it needs, at the largest size at which both fit.
    area, gap = area.inset(canvas.layout.space(20), 3), canvas.layout.space(12)
    for fitting in range(round(canvas.layout.font(size)), SMALLEST_TEXT - 1, -1):
        heights = (
            canvas.height_of(bold, area.w, fitting, "bold"),
            canvas.height_of(quiet, area.w, fitting) if quiet else 0,
        )
        if sum(heights) + gap <= area.h:
            break
    first, second = area.middle(area.w, min(area.h, sum(heights) + gap)).rows(heights)
    canvas.text(bold, first, fitting, colour, "bold", LEFT)
    canvas.text(quiet, second, fitting, canvas.palette.quiet, align=LEFT)
