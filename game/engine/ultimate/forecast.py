"""The forecast: how likely a win, a draw and a loss are, judged by a short search.

See `engine.logistic` for the model.
"""

from collections.abc import Iterator
from itertools import islice
from math import sqrt

from game.engine import logistic
from game.engine.analysis import Forecast
from game.engine.budget import slices_in
from game.engine.ultimate.evaluation import prospects
from game.engine.ultimate.search import Search
from game.engine.ultimate.view import cells_left, views_of
from game.engine.weights import fitted_weights
from game.rules.ultimate import Ultimate

_SHALLOW_SECONDS = 0.015


def shallow_search(deepening: Iterator[None]) -> Iterator[None]:
    """The first slices of a search, which the forecast needs. They have no time limit."""
    return islice(deepening, slices_in(_SHALLOW_SECONDS))


def forecast(position: Ultimate, search: Search) -> Forecast:
    """The forecast of a position. Call it straight after `shallow_search`."""
    if search.decided:
        chances = [1.0, 0.0, 0.0] if search.scores[-1] > 0 else [0.0, 0.0, 1.0]
    elif search.proven:
        chances = [0.0, 1.0, 0.0]
    else:
        weights = fitted_weights("ultimate")["forecast"]
        chances = logistic.chances(weights, features(position, search))
    return logistic.as_forecast(position.turn, chances)


def features(position: Ultimate, search: Search) -> logistic.Features:
    """The inputs of the model, for a win of the side to move and for a win of its rival."""
    mine, theirs, _ = views_of(position)
    progress = 1 - cells_left(mine) / 81
    # Scores swing between odd and even depths, so the last two are averaged.
    score = (search.scores[-1] + search.scores[-2]) / 2
    drawish = float(search.drawish)

    def for_side(lead: float, own: float, rival: float) -> list[float]:
        stage = [1.0, progress, progress**2]
        return [*stage, lead, lead * progress, abs(lead), sqrt(own), sqrt(rival), drawish]

    my_prospects, their_prospects = prospects(mine), prospects(theirs)
    return (
        for_side(score, my_prospects, their_prospects),
        for_side(-score, their_prospects, my_prospects),
    )
