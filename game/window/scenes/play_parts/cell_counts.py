"""Where the odds bar comes from: the endings that follow each free cell."""

from game.engine.analysis import Analysis
from game.match import Setup
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area
from game.window.odds_bar import draw_small_bar


def draw_cell_counts(canvas: Canvas, setup: Setup, analysis: Analysis, cells: list[Area]) -> None:
    """Draw a small bar in each free cell, over its counts of wins, draws and losses."""
    palette, (own, rival) = canvas.palette, setup.sides
    winners = (own, None, rival)
    for entry in analysis.moves:
        assert entry.games
        cell = cells[entry.move]
        bar, counts = cell.middle(0.8 * cell.w, 0.78 * cell.h).cut_top(max(8, cell.h / 9), 4)
        draw_small_bar(canvas, bar, setup, entry.games, entry.verdict, analysis.position.turn)
        for winner, count, row in zip(
            winners, entry.games.seen_by(own), counts.rows(3), strict=True
        ):
            icon, figure = row.cut_left(0.22 * row.w, 0.06 * row.w)
            sign, colour = shapes.MARKS[winner] if winner else shapes.EQUALS, palette.of(winner)
            canvas.shape(sign, icon.square(0.62), max(1.6, cell.w / 70), colour)
            canvas.text(f"{count:,}", figure, max(14, cell.w / 8), colour, "bold", LEFT)
