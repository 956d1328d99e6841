"""Two sentences in a panel: the way that every screen comments on a board."""

from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour


def draw_remarks(
    canvas: Canvas, area: Area, remarks: tuple[str, str], colour: Colour | None = None
) -> None:
    """Draw a bold sentence over a quiet one."""
    if not area.wide:
        # Each gets room for its length, and for a last line that is not full.
        first, second = area.inset(12, 10).rows([len(each) + 16 for each in remarks], 4)
        canvas.text(remarks[0], first, 20, colour, "bold", drop=0.7)
        canvas.text(remarks[1], second, 18, canvas.palette.quiet, drop=0.3)
        return
    first, second = area.inset(22, 10).rows(2)
    canvas.text(remarks[0], first, 21, colour, "bold", LEFT)
    canvas.text(remarks[1], second, 19, canvas.palette.quiet, align=LEFT)
