"""Two sentences in a strip: the way that every screen comments on a board."""

from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour


def draw_remarks(
    canvas: Canvas, area: Area, remarks: tuple[str, str], colour: Colour | None = None
) -> None:
    """Draw a bold sentence over a quiet one."""
    first, second = area.inset(22, 10).rows(2)
    canvas.text(remarks[0], first, 21, colour, "bold", LEFT)
    canvas.text(remarks[1], second, 19, canvas.palette.quiet, align=LEFT)
