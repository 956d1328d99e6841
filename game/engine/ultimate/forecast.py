"""The forecast: how likely a win, a draw and a loss are, judged by a short search.

The model is a multinomial logistic regression. A win and a loss each get a weighted sum of the
position's features, a draw gets 0, and the chances are in proportion to e to the power of each.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import exp

from game.engine.analysis import Forecast
from game.engine.budget import slices_in
from game.engine.ultimate.search import Search
from game.rules.grid import EMPTY
from game.rules.ultimate import Ultimate

_GLANCE_SECONDS = 0.015
_LEAST_CHANCE = 0.01  # a forecast is no proof, so it rules nothing out

_WIN_WEIGHTS = (0.5, -0.8, 4.0)
_LOSS_WEIGHTS = (0.5, -0.8, -4.0)


def glance(deepening: Iterator[None]) -> Iterator[None]:
    """The start of a search, on which the forecast rests. No clock can cut it short."""
    return islice(deepening, slices_in(_GLANCE_SECONDS))


def forecast(position: Ultimate, search: Search) -> Forecast:
    """The forecast of a position whose search has had its `glance`, and no more."""
    score = search.scores[-1]
    if search.decided:
        chances = [float(score > 0), 0.0, float(score < 0)]
    elif search.proven:
        chances = [0.0, 1.0, 0.0]
    else:
        chances = _modelled((1.0, 1 - position.cells.count(EMPTY) / 81, score))
    win, draw, loss = (_LEAST_CHANCE + (1 - 3 * _LEAST_CHANCE) * chance for chance in chances)
    return Forecast(win, draw, loss) if position.turn == "X" else Forecast(loss, draw, win)


def _modelled(features: Sequence[float]) -> list[float]:
    win, loss = (
        exp(sum(weight * feature for weight, feature in zip(weights, features, strict=True)))
        for weights in (_WIN_WEIGHTS, _LOSS_WEIGHTS)
    )
    return [odds / (win + 1 + loss) for odds in (win, 1, loss)]
