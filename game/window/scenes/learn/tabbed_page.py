"""The frame of the game tree and of Step through: a small heading, and a row of tabs."""

from typing import NamedTuple

from game.window.drawing.canvas import CENTRE, LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.widgets.layout import CORNER_WIDTH, PHONE_GAP, THUMB, page


class TabbedPage(NamedTuple):
    """The parts of the page above its buttons."""

    heading: Area
    tabs: Area
    body: Area


def tabbed_page(canvas: Canvas) -> TabbedPage:
    """Lay out a page with tabs. They go beside the heading or, in a tall window, under it."""
    viewport = canvas.viewport
    heading, body, _ = page(viewport)
    if canvas.phone and canvas.portrait:
        return TabbedPage(heading, *body.cut_top(THUMB, PHONE_GAP))
    if canvas.phone:
        return TabbedPage(*heading.cut_left(heading.w * 0.26, PHONE_GAP), body)
    heading = Area(22, 12, min(230, viewport.w * 0.21), 48)
    body = Area(body.x, 70, body.w, body.bottom - 74)
    if canvas.portrait:
        return TabbedPage(heading._replace(w=230), *body.cut_top(44, 12))
    right = viewport.w - CORNER_WIDTH - 10
    width = min(640, right - heading.right - 10)
    return TabbedPage(heading, Area(right - width, 13, width, 44), body)


def draw_small_heading(canvas: Canvas, text: str) -> None:
    """Draw the heading of a page with tabs."""
    area, size, align = tabbed_page(canvas).heading, 40, LEFT
    if canvas.phone:
        area, size, align = area.middle(area.w, 36), 30, CENTRE
    canvas.text(text, area, size, canvas.palette.grid, "neon", align)


def draw_wait(canvas: Canvas, text: str) -> None:
    """Draw the body of a page with tabs while it has only these words to show."""
    body = tabbed_page(canvas).body
    canvas.text(text, body.inset(16), 18 if canvas.phone else 24, canvas.palette.quiet)
