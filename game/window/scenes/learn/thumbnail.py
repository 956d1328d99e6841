"""A small picture of a position, for the screens that show many at once."""

from game.rules.grid import EMPTY
from game.rules.position import Position
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.marks import draw_hairlines
from game.window.drawing.shapes import MARKS
from game.window.drawing.theme import mix


def draw_thumbnail(
    canvas: Canvas, position: Position, area: Area, last_move: int | None, light: float = 1
) -> None:
    """Draw the position with its last move tinted. A `light` below 1 dims it."""
    palette, outcome, grid = canvas.palette, position.outcome, position.grid
    area = area.fitted(grid)
    for move, mark in enumerate(position.cells):
        if mark != EMPTY:
            cell, colour = area.cell(grid, move), palette.x if mark == "X" else palette.o
            if move == last_move:
                canvas.fill(cell, mix(palette.panel, colour, 0.24 * light))
            opacity = 0.45 if outcome and outcome.line and move not in outcome.line else 1
            canvas.shape(
                MARKS[mark],
                cell.square(0.58),
                max(1.6, cell.w / 11),
                colour,
                opacity=min(opacity, light),
            )
    draw_hairlines(canvas, grid, area, mix(palette.panel, palette.grid, 0.8 * light), 1.2)
