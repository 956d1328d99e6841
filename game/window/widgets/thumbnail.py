"""A small picture of a position, for the screens that show many at once."""

from game.rules.grid import EMPTY
from game.rules.position import Position
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.marks import draw_hairlines
from game.window.drawing.shapes import MARKS
from game.window.drawing.theme import Colour, mix

_LEAST_MARK = 9  # in a narrower cell, a mark is drawn as a square of its colour


def draw_thumbnail(
    canvas: Canvas,
    position: Position,
    area: Area,
    last_move: int | None,
    light: float = 1,
    hue: Colour | None = None,
) -> None:
    """Draw the position with its last move tinted. A `light` below 1 dims it."""
    palette, outcome, grid = canvas.palette, position.outcome, position.grid
    area, nested = area.fitted(grid), len(position.cells) > grid.size  # as Ultimate's boards are
    lines = mix(palette.panel, hue or palette.grid, 0.8 * light)
    if area.w / grid.width < _LEAST_MARK:
        canvas.panel(area.inset(-1), lines, palette.night, radius=3)
    else:
        draw_hairlines(canvas, grid, area, lines, 1.2)
    for move, mark in enumerate(position.cells):
        if mark == EMPTY:
            continue
        place = move // grid.size if nested else move
        cell = area.cell(grid, place)
        if nested:
            cell = cell.square(0.86).cell(grid, move % grid.size)
        colour = {"X": palette.x, "O": palette.o}.get(mark, palette.edge)
        opacity = min(light, 0.45 if outcome and outcome.line and place not in outcome.line else 1)
        if cell.w < _LEAST_MARK or mark not in MARKS:
            canvas.fill(cell.square(0.74), mix(palette.panel, colour, opacity))
            continue
        if move == last_move:
            canvas.fill(cell.inset(1), mix(palette.panel, colour, 0.24 * light))
        canvas.shape(MARKS[mark], cell.square(0.58), max(1.6, cell.w / 11), colour, opacity=opacity)
