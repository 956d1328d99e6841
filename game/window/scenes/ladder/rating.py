"""The player's rating on one board, and a chart of how it got there."""

from itertools import pairwise
from math import ceil

from game.boards import Board
from game.ladder.glicko import Rating
from game.ladder.opponent_ratings import opponent_ratings
from game.rules.errors import counted
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, RIGHT, Area, around
from game.window.drawing.theme import mix
from game.window.help import topics
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row

_GAMES_SHOWN = 100
_LEAST_GAMES_ACROSS = 10  # so that the first few games do not fill the chart
_STRIP = 2  # the band is drawn in upright strips of this width
_LABEL = 20  # the height of a level's name


class RatingScene(Scene):
    """The chart has a line for each level, and a band for the rating's margin."""

    HELP = (topics.LADDER,)

    def __init__(self, session: Session, board: Board) -> None:
        super().__init__(session)
        self._board = board

    @property
    def headline(self) -> str:
        return f"Rating on {self._board.title}"

    def controls(self) -> list[Control]:
        leave = self.exit_button()
        leave.lit = True
        return in_row(self.layout.page.buttons, [leave])

    def paint(self, canvas: Canvas) -> None:
        palette, font, body = canvas.palette, self.layout.font, self.layout.page.body
        history = self.session.progress.rating_history(self._board.name)[-_GAMES_SHOWN - 1 :]
        rating = history[-1]
        self.paint_heading(canvas, palette.of_hue(self._board.hue))
        figure, rest = body.middle(min(body.w, 1000)).cut_top(1.2 * font(56))
        words, chart = rest.cut_top(2.6 * font(17), 4)
        canvas.text(f"{rating.points} ± {rating.margin}", figure, font(56), palette.gold, "bold")
        said = "This is a first guess. Finish a game with no help, and it will move."
        if rating.games:
            games = counted(rating.games, "rated game")
            said = f"From {games}. Your true strength is very likely inside the band."
        canvas.text(said, words, font(17), palette.quiet)
        canvas.panel(chart)
        self._paint_chart(canvas, history, chart.inset(self.layout.space(20), 14))

    def _paint_chart(self, canvas: Canvas, history: list[Rating], area: Area) -> None:
        palette, room = canvas.palette, 1.5 * history[-1].margin
        values = [rating.value for rating in history]
        low, high = max(0, min(values) - room), max(values) + room
        names, plot = area.cut_right(108, 8)

        def y_of(value: float) -> float:
            return plot.bottom - plot.h * (min(max(value, low), high) - low) / (high - low)

        step = plot.w / max(len(history) - 1, _LEAST_GAMES_ACROSS)
        for x in range(0, round(max(step * (len(history) - 1), 4 * _STRIP)), _STRIP):
            middle, reach = _between(history, x / step)
            top, bottom = y_of(middle + reach), y_of(middle - reach)
            strip = Area(plot.x + x, top, _STRIP + 1, bottom - top)
            canvas.fill(strip, mix(palette.panel, palette.gold, 0.14))
        last_label = plot.bottom + _LABEL
        for level in self._board.all_levels:
            points = opponent_ratings()[self._board.name][level.id]
            if low <= points <= high and (y := y_of(points)) <= last_label - _LABEL:
                canvas.line((plot.x, y), (plot.right, y), 1, palette.edge)
                label, last_label = names._replace(y=y - _LABEL / 2, h=_LABEL), y
                canvas.text(level.name, label, 15, palette.quiet, align=LEFT)
                canvas.text(str(points), label, 15, palette.quiet, align=RIGHT)
        dots = [(plot.x + index * step, y_of(value)) for index, value in enumerate(values)]
        for start, end in pairwise(dots):
            canvas.line(start, end, 2.4, palette.gold)
        canvas.shape(shapes.DOT, around(dots[-1], 10, 10), 10, palette.gold, "glow")


def _between(history: list[Rating], games: float) -> tuple[float, float]:
    """The value and the margin after a number of games that need not be whole."""
    index, share = divmod(min(games, len(history) - 1), 1)
    before, after = history[int(index)], history[ceil(index + share)]
    value = before.value + share * (after.value - before.value)
    return value, before.margin + share * (after.margin - before.margin)
