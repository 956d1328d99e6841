"""The chart of a finished game: who stood to win after each move."""

from math import ceil

from game.coach.review import Review
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point, around
from game.window.layout.places import BoardPage
from game.window.odds_bar import coloured
from game.window.widgets.remarks import draw_remarks

_NARROWEST = 3  # the width of a column; in a longer game one column stands for several moves
_LEAST_NUMBERED = 84  # the height of a chart that has room for a heading and the moves' numbers


def _columns(review: Review, area: Area) -> list[tuple[range, Area]]:
    """Each column, with the numbers of moves made in the positions that it stands for."""
    counts = range(review.first + 1, len(review.game.moves) + 1)
    size = ceil(len(counts) * _NARROWEST / area.w) or 1
    groups = [counts[start : start + size] for start in range(0, len(counts), size)]
    return list(zip(groups, area.columns(len(groups)), strict=True))


def _count_shown(marked: list[int], counts: range) -> int:
    """The position that a column shows: the one after its last slip, or else its last."""
    return max(counts, key=lambda count: (count - 1 in marked, count))


def count_at(review: Review, area: Area, point: Point) -> int:
    """The number of moves made in the position whose column is nearest this point."""
    columns = _columns(review, area)
    if not columns:  # a record may be only a position
        return review.first
    counts, _ = min(columns, key=lambda each: abs(each[1].centre[0] - point[0]))
    return _count_shown(review.marked, counts)


def draw_chart(canvas: Canvas, review: Review, area: Area, current: int | None) -> None:
    """Draw the chart. A proven result fills its column, and a pointer stands under each slip."""
    palette, columns, marked = canvas.palette, _columns(review, area), review.marked
    has_numbers = area.h >= _LEAST_NUMBERED
    if has_numbers:
        canvas.text("Who stood to win after each move", area.cut_top(18)[0], 15, palette.quiet)
    for counts, column in columns:
        count = _count_shown(marked, counts)
        foot, stack = column.cut_bottom(27 if has_numbers else 9, 1)
        stack = stack.cut_top(26 * has_numbers)[1]
        stack = stack.inset(min(3, column.w * 0.12) if column.w > 2 * _NARROWEST else -0.5, 0)
        _draw_column(canvas, review, count, stack)
        pointer, number = foot.cut_top(9)
        if count - 1 in marked:
            canvas.shape(shapes.UP, around(pointer.centre, 8, 8), 2, palette.gold)
        if current in counts:
            canvas.fill(around((stack.centre[0], stack.y - 3.5), max(4, stack.w), 3), palette.gold)
        if has_numbers and current in counts:
            canvas.text(str(current), number.middle(40), 15, palette.gold, "bold")
        elif has_numbers and column.w > 11 * len(str(len(review.game.moves))):
            canvas.text(str(count), number.middle(40), 15, palette.quiet, "bold")


def draw_summary(canvas: Canvas, review: Review, places: BoardPage) -> None:
    """Draw what decided a game in the panel, and its chart under the board."""
    words, chart = places.panel, places.under_board
    canvas.panel(places.panel)
    if chart == words:
        chart, words = chart.inset(10, 0).cut_bottom(32)[0], words.cut_bottom(38)[1]
    draw_remarks(canvas, words, review.summary())
    draw_chart(canvas, review, chart, review.deciding.ply + 1 if review.deciding else None)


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
    # A proven result gets a sign too, so that colour alone does not tell it.
    if 1 in forecast and area.w >= 14:
        mark = shapes.EQUALS if forecast.draw else shapes.MARKS["X" if forecast.x else "O"]
        canvas.shape(mark, area.middle(area.w, min(area.h, 48)).square(0.55), 2, palette.night)
