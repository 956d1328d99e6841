"""A small picture of a position, for the screens that show many at once."""

from functools import cache
from random import Random

from game.boards import Board
from game.engine.strategy import Chance, Strategy
from game.engine.thinking import finish
from game.rules.grid import EMPTY
from game.rules.position import Position
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.marks import draw_hairlines
from game.window.drawing.shapes import MARKS
from game.window.drawing.theme import Colour, mix

_LEAST_MARK = 9  # in a narrower cell, a mark is drawn as a square of its colour
_LEAST_NUMBERED = 19  # the width of a cell that has room for its number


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


def draw_cell_numbers(canvas: Canvas, position: Position, area: Area) -> None:
    """Write each free cell's name on the thumbnail in this area, if there is room."""
    for move in position.moves():
        cell = area.fitted(position.grid).cell(position.grid, move)
        if cell.w >= _LEAST_NUMBERED:
            canvas.text(position.move_name(move), cell, max(14, cell.w / 3), canvas.palette.quiet)


def draw_sample(canvas: Canvas, board: Board, area: Area) -> None:
    """Draw a game under way, to show what a board is like."""
    position = _sample(board.name, board.empty, board.computers[1].strategy)
    draw_thumbnail(canvas, position, area, None, hue=canvas.palette.of_hue(board.hue))


@cache
def _sample(seed: str, position: Position, strategy: Strategy) -> Position:
    chance = Chance(Random(seed))
    for _ in range(4 + len(position.cells) // 9):
        after = position.after(finish(strategy(position, chance)))
        position = position if after.outcome else after
    return position
