"""The chart of a finished game: a column of odds for each move."""

from game.modes.review import Review
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point, around
from game.window.widgets.odds_bar import coloured, shares


def split_strip(review: Review, strip: Area) -> tuple[Area, Area]:
    """The place for words, and beside it the place for a game's chart."""
    played = len(review.game.moves) - review.first
    chart, words = strip.cut_right(min(strip.w * 0.27, 30 * played) + 20)
    return words, Area(chart.x, chart.y + 14, chart.w - 20, chart.h - 18)


def _columns(review: Review, area: Area) -> dict[int, Area]:
    """A column for each move that was played, by the number of moves made after it."""
    counts = range(review.first + 1, len(review.game.moves) + 1)
    return dict(zip(counts, area.columns(len(counts)), strict=True))


def count_at(review: Review, area: Area, point: Point) -> int:
    """The number of moves made in the position whose column is nearest this point."""
    columns = _columns(review, area)
    return min(columns, key=lambda count: abs(columns[count].centre[0] - point[0]))


def draw_chart(canvas: Canvas, review: Review, area: Area, marked: int | None) -> None:
    """The odds after each move. A pointer stands under each slip."""
    palette, side = canvas.palette, review.setup.viewpoint
    columns = _columns(review, area)
    numbered = area.w / len(columns) > 11 * len(str(max(columns)))
    for count, column in columns.items():
        foot, stack = column.cut_bottom(27, 1)
        stack = stack.inset(min(3, column.w * 0.12), 0)
        analysis = review.analyses.get(count)
        parts = (
            coloured(shares(analysis.games, side), side, palette)
            if analysis
            else [(1, palette.edge)]
        )
        rest = stack
        for share, colour in reversed(parts):
            if share:
                canvas.fill(rest, colour)
            rest = rest.cut_top(share * stack.h)[1]
        pointer, number = foot.cut_top(9)
        if count - 1 in review.slips:
            canvas.shape(shapes.UP, around(pointer.centre, 8, 8), 2, palette.gold)
        if count == marked:
            canvas.fill(
                around(stack.at(0.5, 0), max(4, stack.w), 3)._replace(y=stack.y - 6), palette.gold
            )
        if numbered or count == marked:
            colour = palette.gold if count == marked else palette.quiet
            canvas.text(str(count), number.middle(40), 15, colour, "bold")
