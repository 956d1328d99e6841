"""The X and the O, and the thin grid of a small board."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil

from game.rules.grid import Grid
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, around
from game.window.drawing.painter import Finish
from game.window.drawing.shapes import Shape
from game.window.drawing.theme import Colour, mix

DRAW_IN = 0.2  # seconds for a mark to draw itself, or to fade away
_PEN_STEPS = 8  # a painter caches each picture of a half-drawn mark, so there are only a few


@cache
def _mark_after(mark: str, steps: int) -> Shape:
    return shapes.partly_drawn(shapes.MARKS[mark], steps / _PEN_STEPS)


def pen_steps(age: float) -> int:
    """How many steps of a mark are drawn `age` seconds after it was placed."""
    return min(_PEN_STEPS, max(1, ceil(_PEN_STEPS * age / DRAW_IN)))


def draw_mark(
    canvas: Canvas, mark: str, cell: Area, age: float = DRAW_IN, light: float = 1
) -> None:
    """Draw a mark as it looks `age` seconds after it was placed. A `light` below 1 dims it."""
    draw_marks(canvas, mark, [cell], pen_steps(age), light)


def draw_marks(canvas: Canvas, mark: str, cells: Sequence[Area], steps: int, light: float) -> None:
    """Draw the same mark, as far as `pen_steps` says, in cells of one size."""
    cell = cells[0]
    colour = canvas.palette.x if mark == "X" else canvas.palette.o
    thickness = max(cell.w * 0.075, min(4.5, cell.w * 0.1))
    finish: Finish = "tube" if cell.w > 60 else "glow"
    canvas.copies(
        _mark_after(mark, steps), [*map(_inside, cells)], thickness, colour, finish, light
    )


@lru_cache(maxsize=1024)
def _inside(cell: Area) -> Area:
    return cell.square(0.6)


def draw_block(canvas: Canvas, cell: Area) -> None:
    """Draw a cell that neither side can take."""
    palette, slab = canvas.palette, cell.square(0.72)
    canvas.panel(slab, mix(palette.edge, palette.quiet, 0.4), palette.edge, radius=cell.w * 0.1)
    canvas.shape(shapes.hatching(3), slab.square(0.56), max(1.2, cell.w / 36), palette.quiet)


def grid_lines(grid: Grid, area: Area, thickness: float) -> tuple[list[Area], list[Area]]:
    """The places of the lines between a grid's columns, and of those between its rows."""
    down = [
        around(area.at(column / grid.width, 0.5), thickness, area.h * 0.96)
        for column in range(1, grid.width)
    ]
    across = [
        around(area.at(0.5, row / grid.height), area.w * 0.96, thickness)
        for row in range(1, grid.height)
    ]
    return down, across


def draw_hairlines(
    canvas: Canvas, grid: Grid, area: Area, colour: Colour, thickness: float = 1.4
) -> None:
    """Draw a grid in thin plain lines."""
    down, across = grid_lines(grid, area, thickness)
    for line in down + across:
        canvas.fill(line, colour)
