"""The bar that shows the odds of a position."""

from collections.abc import Sequence
from math import exp

from game.engine.analysis import Analysis, Games
from game.match import Setup
from game.modes.coach import best_play
from game.rules.position import Mark, other
from game.window.drawing.canvas import LEFT, RIGHT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour, Palette
from game.window.widgets.wording import counted

_EXACT_PACE, _ESTIMATE_PACE = 11.0, 5.0  # how fast the bar closes in, per second


def shares(games: Games, side: Mark) -> list[float]:
    """The shares of the games that this side wins, draws and loses."""
    return [count / games.total for count in games.seen_by(side)]


def coloured(parts: Sequence[float], side: Mark, palette: Palette) -> list[tuple[float, Colour]]:
    """A side's shares of wins, draws and losses, each with its colour."""
    return list(zip(parts, (palette.of(side), palette.draws, palette.of(other(side))), strict=True))


class OddsBar:
    """Slides from one position's odds to the next."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._analysis: Analysis | None = None
        self._shown = [0.0, 1.0, 0.0]

    @property
    def sliding(self) -> bool:
        """Whether the bar is still on its way."""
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
        """Draw the bar with its labels."""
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
