"""The chart of a finished game: who stood to win after each move."""

from math import ceil

from game.coach.review import Review
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point, around
from game.window.layout.places import THUMB
from game.window.odds_bar import coloured

_NARROWEST = 3  # the width of a column; in a longer game one column stands for several moves


def split_panel(review: Review, panel: Area) -> tuple[Area, Area]:
    """The place for words, and beside or under it the place for a game's chart."""
    played = len(review.game.moves) - review.first
    if not panel.wide:
        chart, words = panel.cut_bottom(84)
        return words, chart.middle(min(chart.w - 28, 30 * played), chart.h - 10)
    margin = 20 if panel.w > 500 else 10
    chart, words = panel.cut_right(max(THUMB, min(panel.w * 0.27, 30 * played)) + margin)
    return words, Area(chart.x, chart.y + 14, chart.w - margin, chart.h - 18)


def _columns(review: Review, area: Area) -> list[tuple[range, Area]]:
    """Each column, with the numbers of moves made in the positions that it stands for."""
    counts = range(review.first + 1, len(review.game.moves) + 1)
    size = ceil(len(counts) * _NARROWEST / area.w)
    groups = [counts[start : start + size] for start in range(0, len(counts), size)]
    return list(zip(groups, area.columns(len(groups)), strict=True))


def _count_shown(review: Review, counts: range) -> int:
    """The position that a column shows: the one after its last slip, or else its last."""
    return max(counts, key=lambda count: (count - 1 in review.slips, count))


def count_at(review: Review, area: Area, point: Point) -> int:
    """The number of moves made in the position whose column is nearest this point."""
    counts, _ = min(_columns(review, area), key=lambda each: abs(each[1].centre[0] - point[0]))
    return _count_shown(review, counts)


def draw_chart(canvas: Canvas, review: Review, area: Area, marked: int | None) -> None:
    """Draw the chart. A proven result fills its column, and a pointer stands under each slip."""
    palette, columns = canvas.palette, _columns(review, area)
    numbered = area.w / len(columns) > 11 * len(str(len(review.game.moves)))
    for counts, column in columns:
        count = _count_shown(review, counts)
        foot, stack = column.cut_bottom(27, 1)
        stack = stack.inset(min(3, column.w * 0.12) if column.w > 2 * _NARROWEST else -0.5, 0)
        _draw_column(canvas, review, count, stack)
        pointer, number = foot.cut_top(9)
        if count - 1 in review.slips:
            canvas.shape(shapes.UP, around(pointer.centre, 8, 8), 2, palette.gold)
        if marked in counts:
            canvas.fill(around((stack.centre[0], stack.y - 4.5), max(4, stack.w), 3), palette.gold)
            canvas.text(str(marked), number.middle(40), 15, palette.gold, "bold")
        elif numbered:
            canvas.text(str(count), number.middle(40), 15, palette.quiet, "bold")


def _draw_column(canvas: Canvas, review: Review, count: int, area: Area) -> None:
    palette, side, forecast = canvas.palette, review.setup.viewpoint, review.forecast(count)
    if forecast is None:
        canvas.fill(area, palette.edge)
        return
    rest = area
    for share, colour in reversed(coloured(forecast.seen_by(side), side, palette)):
        if share:
            canvas.fill(rest, colour)
        rest = rest.cut_top(share * area.h)[1]
    # A proven win gets its winner's mark too, so that colour alone does not tell it.
    if 1 in (forecast.x, forecast.o) and area.w >= 14:
        mark = shapes.MARKS["X" if forecast.x else "O"]
        canvas.shape(mark, area.square(0.55), 2, palette.night)
