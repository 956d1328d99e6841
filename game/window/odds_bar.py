"""The odds bar: the verdict, what the bar counts, and the three shares."""

from collections.abc import Sequence
from math import exp

from game.coach.verdicts import best_play, ruled_out
from game.engine.analysis import Analysis, Forecast, OutcomeCounts, Value
from game.match import Setup
from game.rules.position import Mark, other
from game.window.drawing.canvas import CENTRE, LEFT, RIGHT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour, Palette
from game.window.widgets.wording import counted

_PACE = 11.0  # how fast the bar closes in on new shares, per second
_CLEAR_LEAD = 0.15  # between the chances of a win and a loss; less than this is called even


def shares(odds: OutcomeCounts | Forecast, side: Mark) -> list[float]:
    """The shares of the games that this side wins, draws and loses."""
    return [amount / sum(odds) for amount in odds.seen_by(side)]


def coloured(parts: Sequence[float], side: Mark, palette: Palette) -> list[tuple[float, Colour]]:
    """A side's shares of wins, draws and losses, each with its colour."""
    return list(zip(parts, (palette.of(side), palette.draws, palette.of(other(side))), strict=True))


def _without_secrets(analysis: Analysis) -> Analysis:
    """Only the games that were counted. A forecast would show what the search has proven."""
    return Analysis(analysis.position, analysis.games, analysis.exact)


def _odds_shown(analysis: Analysis) -> OutcomeCounts | Forecast:
    """The search's forecast where it gives one, and otherwise the games that were counted."""
    if analysis.estimate and analysis.forecast:
        return analysis.forecast
    return analysis.games


class OddsBar:
    """Slides from one position's odds to the next. Its words are only ever about the latest."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._analysis: Analysis | None = None
        self._hide_verdicts = False
        self._shown = self._target = [0.0, 0.0, 0.0]  # until the first analysis

    @property
    def sliding(self) -> bool:
        """Whether the bar is still on its way."""
        return self._shown != self._target

    @property
    def exact(self) -> bool:
        """Whether what it shows is a count of every game."""
        return self._analysis is not None and self._analysis.exact

    def update(self, analysis: Analysis | None, dt: float, hide_verdicts: bool) -> bool:
        """Follow the position's analysis. True if it changed."""
        if analysis and hide_verdicts:
            analysis = _without_secrets(analysis)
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
        sizes = (18, 14, 15) if canvas.phone else (24, 17, 19)
        if canvas.phone:
            # Under a clock there is room for one line of caption, which is all that it has there.
            inside = area.middle(area.w - 24, min(area.h - 12, 120))
            lead, caption, bar, labels = inside.rows((24, 36 if area.h > 110 else 20, 14, 22), 2)
        elif area.wide:
            lead, caption, bar, labels = area.inset(20, 9).rows((31, 24, 16, 24), 3)
        else:
            lead, caption, bar, labels = area.inset(12, 12).rows((64, 90, 18, 50), 6)
        if not any(self._shown):
            canvas.bar(bar, [(1, palette.edge)])
            canvas.text("Working out the odds", caption, 18, palette.quiet)
            return
        barred = ruled_out(self._setup, analysis) if analysis else ()
        canvas.bar(bar, coloured(self._shown, side, palette), hollow=len(barred))
        if analysis is None:
            return
        colour = palette.gold if analysis.verdict else palette.text
        verdict = self._lead(analysis)
        canvas.text(
            verdict if area.wide else verdict.replace(": ", ":\n"), lead, sizes[0], colour, "bold"
        )
        canvas.text(self._caption(analysis, barred), caption, sizes[1], palette.quiet)
        for text, owner, place, align in zip(
            self._labels(analysis),
            (side, None, other(side)),
            labels.columns(3),
            (LEFT, CENTRE, RIGHT),
            strict=True,
        ):
            if area.wide:
                canvas.text(text, place, sizes[2], palette.of(owner), "bold", align)
            else:
                (percent, name), (above, below) = text.split(" ", 1), place.rows((4, 3))
                canvas.text(
                    percent, above, min(22, place.w / 2.8), palette.of(owner), "bold", align
                )
                canvas.text(name, below, min(16, place.w / 3.6), palette.of(owner), align=align)

    def _lead(self, analysis: Analysis) -> str:
        if self._hide_verdicts:
            return "Every ending, wise or silly" if analysis.exact else "If both played at random"
        if analysis.verdict or not analysis.forecast:
            return best_play(self._setup, analysis)
        win, _, loss = analysis.forecast.seen_by(self._setup.viewpoint)
        if abs(win - loss) < _CLEAR_LEAD:
            return "Forecast: about even"
        name = self._setup.name(self._setup.sides[0 if win > loss else 1])
        return "Forecast: you are ahead" if name == "You" else f"Forecast: {name} is ahead"

    def _caption(self, analysis: Analysis, barred: Sequence[Value]) -> str:
        if analysis.estimate:
            if analysis.verdict:
                return "Proven against every defence"
            return "Not proven: the chances if two strong engines played on from here"
        if analysis.exact:
            counts = f"Of the {counted(analysis.games.total, 'way')} this game can end"
        else:
            counts = f"Of {counted(analysis.games.total, 'random game')} from here"
        wins, draws, _ = analysis.games.seen_by(self._setup.viewpoint)
        never = [f"{result}s" for result in barred if (wins if result == "win" else draws)]
        if never:
            return f"{counts}. {self._setup.opponent.name} allows none of the {' or '.join(never)}"
        return counts

    def _labels(self, analysis: Analysis) -> list[str]:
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
            labels.append(f"<1% {name}" if amount and not percent else f"{percent}% {name}")
        return labels
