"""The small pictures of the help. Each is drawn from the same parts as the thing that it shows."""

from game.boards import DEFAULT_BOARD, Board
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas, Picture
from game.window.drawing.geometry import Area
from game.window.drawing.painter import Finish
from game.window.drawing.shapes import Shape
from game.window.odds_bar import coloured
from game.window.widgets.thumbnail import draw_sample, draw_thumbnail


def board(board: Board) -> Picture:
    """A game under way on this board."""
    return lambda canvas, area: draw_sample(canvas, board, area.square(0.94))


def icons(*drawings: Shape) -> Picture:
    """Some icons, side by side."""

    def draw(canvas: Canvas, area: Area) -> None:
        row = area.square() if len(drawings) > 1 else area.square(0.7)
        for drawing, place in zip(drawings, row.columns(len(drawings)), strict=True):
            finish: Finish = "solid" if drawing is shapes.STAR else "glow"
            canvas.shape(drawing, place.square(0.74), 2.4, canvas.palette.gold, finish)

    return draw


def sign(text: str) -> Picture:
    """A few large characters."""
    return lambda canvas, area: canvas.text(text, area.square(), 44, canvas.palette.gold, "bold")


def bar(striped: bool) -> Picture:
    """A small odds bar."""

    def draw(canvas: Canvas, area: Area) -> None:
        parts = coloured((0.4, 0.25, 0.35), "X", canvas.palette)
        canvas.bar(area.middle(min(area.w, 2 * area.h), 26), parts, (1, 2) if striped else ())

    return draw


def mirror_images(canvas: Canvas, area: Area) -> None:
    """The four first moves in a corner."""
    places = [place for row in area.square().rows(2, 8) for place in row.columns(2, 8)]
    for corner, place in zip((0, 2, 6, 8), places, strict=True):
        draw_thumbnail(canvas, DEFAULT_BOARD.empty.after(corner), place, corner)


def tree(canvas: Canvas, area: Area) -> None:
    """A position and three moves."""
    top, _, bottom = area.square(0.9).rows(3)
    for place in bottom.columns(3):
        canvas.line(top.at(0.5, 0.9), place.at(0.5, 0.1), 2, canvas.palette.grid)
        canvas.panel(place.square(0.8), canvas.palette.x, radius=5)
    canvas.panel(top.square(0.8), canvas.palette.gold, radius=5)
