"""Small boards and short numbers, for the screens that show many positions at once."""

from game.engine.analysis import Games
from game.rules.grid import EMPTY
from game.rules.position import Position
from game.window.boards.grid_view import draw_hairlines
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.shapes import MARKS
from game.window.drawing.theme import mix


def draw_thumbnail(canvas: Canvas, position: Position, area: Area, last_move: int | None) -> None:
    palette, outcome = canvas.palette, position.outcome
    for move, mark in enumerate(position.cells):
        if mark != EMPTY:
            cell, colour = area.ninth(move), palette.x if mark == "X" else palette.o
            if move == last_move:
                canvas.fill(cell, mix(palette.panel, colour, 0.24))
            light = 0.45 if outcome and outcome.line and move not in outcome.line else 1
            canvas.shape(
                MARKS[mark], cell.square(0.58), max(1.6, cell.w / 11), colour, opacity=light
            )
    draw_hairlines(canvas, area, mix(palette.panel, palette.grid, 0.8), 1.2)


def short_sum(value: int) -> str:
    """A weighted sum in three digits, such as -23.1M."""
    value = int(float(f"{value:.3g}"))
    for size, unit in ((10**9, "G"), (10**6, "M"), (10**3, "k")):
        if abs(value) >= size:
            return f"{value / size:+g}{unit}"
    return f"{value:+}" if value else "0"


def by_winner(games: Games) -> str:
    counts = (f"X {games.x:,}", f"draw {games.draw:,}", f"O {games.o:,}")
    return ", ".join(count.replace(" ", "\N{NO-BREAK SPACE}") for count in counts)
