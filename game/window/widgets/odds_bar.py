"""The odds on screen: the bar of a position, and the chart of a whole game."""

from collections.abc import Sequence
from math import exp

from game.engine.analysis import Analysis, Games
from game.match import Setup
from game.modes.coach import best_play
from game.modes.review import Review
from game.rules.position import Mark, other
from game.window.drawing import shapes
from game.window.drawing.canvas import LEFT, RIGHT, Canvas
from game.window.drawing.geometry import Area, around
from game.window.drawing.theme import Colour, Palette
from game.window.drawing.typesetter import counted

_EXACT_PACE, _ESTIMATE_PACE = 11.0, 5.0  # how fast the bar closes in, per second


def shares(games: Games, side: Mark) -> list[float]:
    return [count / games.total for count in games.seen_by(side)]


def coloured(parts: Sequence[float], side: Mark, palette: Palette) -> list[tuple[float, Colour]]:
    return list(zip(parts, (palette.of(side), palette.draws, palette.of(other(side))), strict=True))


class OddsBar:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._analysis: Analysis | None = None
        self._shown = [0.0, 1.0, 0.0]

    @property
    def sliding(self) -> bool:
        analysis = self._analysis
        return analysis is not None and self._shown != shares(analysis.games, self._setup.viewpoint)

    def update(self, analysis: Analysis | None, dt: float) -> bool:
        """Slide toward the analysis, or toward the last one while there is none."""
        changed = analysis is not None and analysis is not self._analysis
        self._analysis = analysis or self._analysis
        if self._analysis is None or not self.sliding:
            return changed
        target = shares(self._analysis.games, self._setup.viewpoint)
        left = exp(-dt * (_EXACT_PACE if self._analysis.exact else _ESTIMATE_PACE))
        gaps = [(shown - goal) * left for shown, goal in zip(self._shown, target, strict=True)]
        if max(map(abs, gaps)) > 0.0005:
            target = [goal + gap for goal, gap in zip(target, gaps, strict=True)]
        self._shown = target
        return True

    def draw(self, canvas: Canvas, area: Area) -> None:
        palette, setup, analysis = canvas.palette, self._setup, self._analysis
        labels, bar, caption = area.inset(20, 0).rows((32, 22, 32), 4)
        canvas.bar(bar, coloured(self._shown, setup.viewpoint, palette))
        if analysis is None:
            canvas.text("Working out the odds", caption, 19, palette.quiet)
            return
        games, side = analysis.games, setup.viewpoint
        if analysis.exact:
            percents = games.percentages(side)
            counts = f"Of the {counted(games.total, 'way')} this game can end"
        else:
            # An estimate jitters, so its numbers follow the bar.
            percents = Games(*(round(share * 1e6) for share in self._shown)).percentages("X")
            counts = f"An estimate from {counted(games.total, 'random game')}"
        owners = (side, None, other(side))
        places = zip(labels.columns(3), (LEFT, 0.5, RIGHT), strict=True)
        for owner, percent, (place, align) in zip(owners, percents, places, strict=True):
            name = "Draw" if owner is None else "Player " * setup.two_players + setup.name(owner)
            canvas.text(f"{name} {percent}%", place, 22, palette.of(owner), "bold", align)
        canvas.text(f"{counts}  ·  {best_play(setup, analysis)}", caption, 19, palette.quiet)


def split_strip(review: Review, strip: Area) -> tuple[Area, Area]:
    """The place for words, and beside it the place for a game's chart."""
    played = len(review.game.moves) - review.first
    chart, words = strip.cut_right(min(strip.w * 0.27, 30 * played) + 20)
    return words, Area(chart.x, chart.y + 14, chart.w - 20, chart.h - 18)


def chart_columns(review: Review, area: Area) -> dict[int, Area]:
    """A column for each move that was played, by the number of moves made after it."""
    counts = range(review.first + 1, len(review.game.moves) + 1)
    return dict(zip(counts, area.columns(len(counts)), strict=True))


def draw_chart(canvas: Canvas, review: Review, area: Area, marked: int | None) -> None:
    """The odds after each move. A pointer stands under each slip."""
    palette, side = canvas.palette, review.setup.viewpoint
    columns = chart_columns(review, area)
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
