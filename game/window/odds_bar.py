"""The odds bar: the shares of a win, a draw and a loss, under the result of best play.

On Classic the shares count every way in which the game can still end, wise or silly
(`engine/textbook/leaf_count.py`). The verdict above them is what happens if both sides play their
best (`engine/textbook/minimax.py`). So the bar may show wins that Perfect will never allow, and it
draws those hollow. On a board that is too large to count, the shares are an estimate.
"""

from collections.abc import Sequence
from math import exp

from game.coach.verdicts import best_play, ruled_out
from game.engine.analysis import Analysis, Forecast, OutcomeCounts, Value
from game.match import Setup
from game.rules.errors import counted
from game.rules.position import Mark, other
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import CENTRE, LEFT, RIGHT, Area
from game.window.drawing.theme import Colour, Palette

_PACE = 11.0  # how fast the bar closes in on new shares, per second
_CLEAR_LEAD = 0.15  # between the chances of a win and a loss; less than this is called even


def shares(odds: OutcomeCounts | Forecast, side: Mark) -> list[float]:
    """The shares of the games that this side wins, draws and loses."""
    return [amount / sum(odds) for amount in odds.seen_by(side)]


def coloured(parts: Sequence[float], side: Mark, palette: Palette) -> list[tuple[float, Colour]]:
    """A side's shares of wins, draws and losses, each with its colour."""
    return list(zip(parts, (palette.of(side), palette.draws, palette.of(other(side))), strict=True))


def _counts_only(analysis: Analysis) -> Analysis:
    """Only the games that were counted. A forecast would show what the search has proven."""
    return Analysis(analysis.position, analysis.games, analysis.exact)


def _odds_shown(analysis: Analysis) -> OutcomeCounts | Forecast:
    """The search's forecast where it gives one, and otherwise the games that were counted."""
    if analysis.estimate and analysis.forecast:
        return analysis.forecast
    return analysis.games


class OddsBar:
    """The bar slides from one position's odds to the next. Its words change at once."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._analysis: Analysis | None = None
        self._hide_verdicts = False
        self._shown = self._target = [0.0, 0.0, 0.0]  # until the first analysis

    @property
    def sliding(self) -> bool:
        """Whether the bar is still on its way."""
        return self._shown != self._target

    def update(self, analysis: Analysis | None, dt: float, hide_verdicts: bool) -> bool:
        """Follow the position's analysis. True if it changed."""
        if analysis and hide_verdicts:
            analysis = _counts_only(analysis)
        changed = analysis is not self._analysis and analysis != self._analysis
        self._analysis, self._hide_verdicts = analysis, hide_verdicts
        if analysis:
            self._target = shares(_odds_shown(analysis), self._setup.viewpoint)
        if not self.sliding:
            return changed
        left = exp(-dt * _PACE)
        gaps = [(now - goal) * left for now, goal in zip(self._shown, self._target, strict=True)]
        if max(map(abs, gaps)) > 0.0005:
            self._shown = [goal + gap for goal, gap in zip(self._target, gaps, strict=True)]
        else:
            self._shown = self._target
        return True

    def draw(self, canvas: Canvas, area: Area) -> None:
        """Draw the bar with its words."""
        palette, analysis, side = canvas.palette, self._analysis, self._setup.viewpoint
        canvas.panel(area)
        font = canvas.layout.font
        top, caption, bar, labels = canvas.layout.odds_bar(area)
        if not any(self._shown):
            canvas.bar(bar, [(1, palette.edge)])
            canvas.text("Working out the odds", caption, 18, palette.quiet)
            return
        impossible = ruled_out(self._setup, analysis) if analysis else ()
        canvas.bar(bar, coloured(self._shown, side, palette), hollow=len(impossible))
        if analysis is None:
            return
        colour = palette.gold if analysis.verdict else palette.text
        verdict = self._verdict(analysis)
        verdict = verdict if area.wide else verdict.replace(": ", ":\n")
        canvas.text(verdict, top, font(24), colour, "bold")
        canvas.text(self._caption(analysis, impossible), caption, font(17), palette.quiet)
        inks = palette.of(side), palette.quiet, palette.of(other(side))
        for (percent, name), ink, place, align in zip(
            self._labels(analysis), inks, labels.columns(3), (LEFT, CENTRE, RIGHT), strict=True
        ):
            if area.wide:
                canvas.text(f"{percent} {name}", place, font(19), ink, "bold", align)
            else:
                above, below = place.rows((4, 3))
                canvas.text(percent, above, min(22, place.w / 2.8), ink, "bold", align)
                canvas.text(name, below, min(16, place.w / 3.6), ink, align=align)

    def _verdict(self, analysis: Analysis) -> str:
        if self._hide_verdicts:
            return "Every ending, wise or silly" if analysis.exact else "If both played at random"
        if analysis.verdict or not analysis.forecast:
            return best_play(self._setup, analysis)
        win, _, loss = analysis.forecast.seen_by(self._setup.viewpoint)
        if abs(win - loss) < _CLEAR_LEAD:
            return "Forecast: about even"
        name = self._setup.name(self._setup.sides[0 if win > loss else 1])
        return "Forecast: you are ahead" if name == "You" else f"Forecast: {name} is ahead"

    def _caption(self, analysis: Analysis, impossible: Sequence[Value]) -> str:
        if analysis.estimate:
            if analysis.verdict:
                return "Proven against every defence"
            return "Not proven: the chances if two strong engines played on from here"
        if analysis.exact:
            counts = f"Of the {counted(analysis.games.total, 'way')} this game can end"
        else:
            counts = f"Of {counted(analysis.games.total, 'random game')} from here"
        wins, draws, _ = analysis.games.seen_by(self._setup.viewpoint)
        never = [f"{result}s" for result in impossible if (wins if result == "win" else draws)]
        if never:
            return f"{counts}. {self._setup.opponent.name} allows none of the {' or '.join(never)}"
        return counts

    def _labels(self, analysis: Analysis) -> list[tuple[str, str]]:
        odds, side = _odds_shown(analysis), self._setup.viewpoint
        names = (
            ("X wins", "draws", "O wins")
            if self._setup.two_players
            else ("wins", "draws", "losses")
        )
        labels = []
        for name, percent, amount in zip(
            names, odds.percentages(side), odds.seen_by(side), strict=True
        ):
            # A result that can happen is never shown as 0%.
            labels.append(("<1%" if amount and not percent else f"{percent}%", name))
        return labels
