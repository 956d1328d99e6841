"""The card of one call in a small game tree, as the first lesson and Step through draw it."""

from game.rules.position import Position
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point, around
from game.window.drawing.theme import Colour, Palette
from game.window.widgets.thumbnail import draw_thumbnail


def colour_of(value: float, palette: Palette) -> Colour:
    """That of the side which a value favours."""
    return palette.text if value == 0 else palette.x if value > 0 else palette.o


def draw_call_card(
    canvas: Canvas,
    area: Area,
    position: Position,
    move: int | None,
    caption: tuple[str, Colour],
    edge: Colour | None,
    light: float,
) -> Area:
    """Draw a position with its value, and return the place of its board. A gold edge glows."""
    canvas.panel(area, edge, lit=edge == canvas.palette.gold, radius=10, opacity=light)
    size, inside = min(25, canvas.layout.CODE_SIZE), area.inset(canvas.layout.space(3))
    if area.w > 1.2 * area.h and len(caption[0]) <= 3:
        words, board = inside.cut_right(0.36 * inside.w)
    else:
        words, board = inside.cut_bottom(size * 1.18)
    draw_thumbnail(canvas, position, board.inset(3, 2), move, light)
    canvas.text(caption[0], words, size, caption[1], "bold")
    return board.inset(3, 2)


def draw_cut(canvas: Canvas, start: Point, end: Point) -> None:
    """Draw two slashes on a branch, the usual sign of a cut. A cross would look like X's move."""
    near_the_end = (0.3 * start[0] + 0.7 * end[0], 0.3 * start[1] + 0.7 * end[1])
    for place in around(near_the_end, 14, 14).columns(2):
        canvas.shape(shapes.hatching(1), place, 2.6, canvas.palette.gold)
