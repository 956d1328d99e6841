"""The odds bar: the shares of a win, a draw and a loss, under the result of best play.

On Classic the shares count every way in which the game can still end, wise or silly
(`engine/textbook/leaf_count.py`). The verdict above them is what happens if both sides play their
best (`engine/textbook/minimax.py`). Endings that need a mistake by Perfect, or by a side with a
forced win, are still counted. They are striped, with no percentage that could pass for a chance.

On a board that is too large to count, the bar is the search's forecast until a result is proven.
"""

from collections.abc import Sequence
from math import exp

from game.coach.verdicts import best_play, in_a_sentence, ruled_out, wins_in_words
from game.engine.analysis import Analysis, Forecast, OutcomeCounts, Verdict
from game.match import Setup
from game.rules.position import Mark, other
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour, Palette
from game.window.widgets.wording import by_winner

_PACE = 11.0  # how fast the bar closes in on new shares, per second
_TOO_SMALL_TO_SEE = 0.0005  # of the bar's width
_CLEAR_LEAD = 0.15  # between the chances of a win and a loss; less than this is called even


def shares(odds: OutcomeCounts | Forecast, side: Mark) -> list[float]:
    """The shares of the games that this side wins, draws and loses."""
    return [amount / sum(odds) for amount in odds.seen_by(side)]


def coloured(parts: Sequence[float], side: Mark, palette: Palette) -> list[tuple[float, Colour]]:
    """A side's shares of wins, draws and losses, each with its colour."""
    return list(zip(parts, (palette.of(side), palette.draws, palette.of(other(side))), strict=True))


def odds_of(analysis: Analysis) -> OutcomeCounts | Forecast | None:
    """The endings if they are all counted, else the forecast. A new board may have neither."""
    return analysis.games if analysis.exact else analysis.forecast


def draw_small_bar(
    canvas: Canvas,
    area: Area,
    setup: Setup,
    odds: OutcomeCounts | Forecast,
    verdict: Verdict | None,
    turn: Mark,
) -> None:
    """Draw a bar with no words. `verdict` is that of the side whose `turn` it is."""
    parts = coloured(shares(odds, setup.viewpoint), setup.viewpoint, canvas.palette)
    canvas.bar(area, parts, _striped(setup, ruled_out(setup, verdict, turn)))


def _striped(setup: Setup, impossible: list[Mark | None]) -> list[int]:
    """The places in the bar of the winners who are ruled out."""
    own, rival = setup.sides
    return [index for index, winner in enumerate((own, None, rival)) if winner in impossible]


class OddsBar:
    """The bar slides from one position's odds to the next."""

    def __init__(self, setup: Setup) -> None:
        self.shows_counts = False  # in place of percents, while the cells show theirs
        self.setup = setup
        self._analysis: Analysis | None = None  # the latest that there has been
        self._up_to_date = False  # whether that is of the position on the board
        self._shown = self._target = [0.0, 0.0, 0.0]

    @property
    def sliding(self) -> bool:
        """Whether the bar is still on its way."""
        return self._shown != self._target

    def update(self, analysis: Analysis | None, dt: float) -> bool:
        """Follow the position's analysis, which is None until there is one. True if it changed."""
        before = self._analysis, self._up_to_date
        self._analysis, self._up_to_date = analysis or self._analysis, analysis is not None
        if analysis:
            odds = odds_of(analysis)
            self._target = shares(odds, self.setup.viewpoint) if odds else [0.0, 0.0, 0.0]
        if not self.sliding:
            return before != (self._analysis, self._up_to_date)
        remaining = exp(-dt * _PACE)  # the part of each gap that is left, at any frame rate
        pairs = zip(self._shown, self._target, strict=True)
        gaps = [(now - goal) * remaining for now, goal in pairs]
        if max(map(abs, gaps)) > _TOO_SMALL_TO_SEE:
            self._shown = [goal + gap for goal, gap in zip(self._target, gaps, strict=True)]
        else:
            self._shown = self._target
        return True

    def draw(self, canvas: Canvas, area: Area, width: float, line: str = "") -> None:
        """Draw the verdict, a bar of this width, and under it `line` or else what it counts."""
        palette, font, analysis = canvas.palette, canvas.layout.font, self._analysis
        above, bar, below = canvas.layout.odds_bar(area)
        bar = bar.middle(min(bar.w, width))
        if analysis is None or not any(self._shown):
            canvas.bar(bar, [(1, palette.edge)])
        else:
            self._draw_shares(canvas, bar, analysis)
        if analysis and self._up_to_date:
            colour = palette.gold if analysis.verdict else palette.text
            canvas.text(self._verdict(analysis), above, font(25), colour, "bold")
            wordings = [line] if line else self._lines(analysis)
            fitting = (each for each in wordings if canvas.width_of(each, font(17)) <= below.w)
            line = next(fitting, wordings[-1])
            canvas.text(line, below, font(17), palette.quiet)

    def _draw_shares(self, canvas: Canvas, bar: Area, analysis: Analysis) -> None:
        palette, setup, odds = canvas.palette, self.setup, odds_of(analysis)
        own, rival = setup.sides
        winners = (own, None, rival)
        impossible = ruled_out(setup, analysis.verdict, analysis.position.turn)
        canvas.bar(bar, coloured(self._shown, own, palette), _striped(setup, impossible))
        if odds is None:
            return
        # Percentages are hidden once the result is settled: "You win 40%" would read as a chance.
        is_settled = analysis.verdict and (len(impossible) == 2 or not analysis.exact)
        for winner, place, amount, percent in zip(
            winners, bar.columns(self._shown), odds.seen_by(own), odds.percentages(own), strict=True
        ):
            figure = f"{percent}%" if percent else "<1%"  # what can happen is never 0%
            if self.shows_counts:
                figure = f"{amount:,}"
            elif winner in impossible or is_settled:
                figure = ""
            if amount:
                ink = palette.of(winner) if winner in impossible else None
                _draw_label(canvas, place, wins_in_words(setup, winner), figure, ink)

    def _verdict(self, analysis: Analysis) -> str:
        if outcome := analysis.position.outcome:
            return outcome.reason
        if analysis.verdict or not analysis.forecast:
            return best_play(self.setup, analysis)
        win, _, loss = analysis.forecast.seen_by(self.setup.viewpoint)
        if abs(win - loss) < _CLEAR_LEAD:
            return "Forecast: about even"
        name = self.setup.name(self.setup.sides[0 if win > loss else 1])
        return "Forecast: you are ahead" if name == "You" else f"Forecast: {name} is ahead"

    def _lines(self, analysis: Analysis) -> list[str]:
        """What the bar shows, in some wordings: the longest first."""
        setup, verdict, turn = self.setup, analysis.verdict, analysis.position.turn
        if verdict is None:
            return ["A guess at the chances, if both play well"] if analysis.forecast else [""]
        winner = verdict.winner(turn)
        # If the result of best play is to change, it is this player who must go wrong.
        who = in_a_sentence(setup, winner) if winner else "either side"
        opponent_holds = setup.opponent.flawless and winner != setup.viewpoint
        if not analysis.exact:  # the result is proven, but the endings are too many to count
            if opponent_holds and winner:
                return ["That is certain"]
            return [f"Only a mistake by {who} can change that"]
        if self.shows_counts:
            sums = by_winner(analysis.games)
            return [f"The cells add up to {sums}", f"In all: {sums}"]
        ways, impossible = "Of all the ways this game can end", ruled_out(setup, verdict, turn)
        endings = dict(zip(("X", None, "O"), analysis.games, strict=True))
        if not any(endings[each] for each in impossible):
            return [f"{ways}. Press to count them by cell", ways]
        stripes = f"Striped endings need a mistake by {who}"
        if opponent_holds:
            stripes = f"{setup.opponent.name} never allows the striped endings"
        return [f"{ways}. {stripes}", stripes]


def _draw_label(canvas: Canvas, place: Area, name: str, figure: str, ink: Colour | None) -> None:
    """Write as much on a share as fits. Words with an `ink` get a plate, to hide stripes."""
    large, night = canvas.layout.font(18), canvas.palette.night
    wordings = [(f"{name} {figure}".strip(), large), (figure, 14)]
    if figure and place.h >= 36:
        wordings.insert(1, (f"{name}\n{figure}", 14))
    for text, size in wordings:
        width = canvas.width_of(text, size, "bold")
        if text and width + 8 <= place.w:
            if ink:
                canvas.fill(place.middle(width + 8, place.h - 6), night)
            canvas.text(text, place, size, ink or night, "bold")
            return
