"""The key to the coach's marks, on the boards whose cells are too small for words."""

from functools import partial

from game.boards import Board
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas, Picture
from game.window.drawing.geometry import LEFT, Area


def coach_key(board: Board) -> Picture | None:
    """The key for this board; None if the coach writes whole words on it."""
    return None if board.view == "grid" else partial(_draw_key, with_threats=board.view == "larger")


def _draw_key(canvas: Canvas, area: Area, with_threats: bool) -> None:
    palette = canvas.palette

    def label(text: str, colour: tuple[int, int, int]) -> Picture:
        return lambda canvas, place: canvas.text(
            text, place, canvas.layout.font(18), colour, "bold"
        )

    entries = [
        (label("#1", palette.gold), "looks best"),
        (label("W2", palette.text), "wins in 2"),
        (label("L", palette.text), "loses"),
        (_draw_threat, "a threat") if with_threats else (label("D", palette.text), "draws"),
    ]
    if area.wide:
        rows = area.middle(min(area.w, 380), min(area.h, 56)).rows(2)
        places = [place for row in rows for place in row.columns(2)]
    else:
        places = area.middle(min(area.w, 190), min(area.h, 128)).rows(len(entries))
    for (picture, meaning), place in zip(entries, places, strict=True):
        sample, words = place.cut_left(0.42 * place.w, 6)
        picture(canvas, sample)
        canvas.text(meaning, words, canvas.layout.font(17), palette.quiet, align=LEFT)


def _draw_threat(canvas: Canvas, area: Area) -> None:
    """Three marks on a band, and a dot where the line can go on."""
    colour, cells = canvas.palette.o, area.columns(4)
    canvas.stroke(cells[0].centre, cells[-1].centre, 0.9 * cells[0].w, colour, "flat", 0.25)
    for cell in cells[:3]:
        canvas.shape(shapes.MARKS["O"], cell.square(0.6), 1.8, colour)
    canvas.shape(shapes.DOT, cells[3].middle(1, 1), 6, colour)
