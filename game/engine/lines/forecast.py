"""The forecast: how likely a win, a draw and a loss are, judged by a short search.

One set of weights serves every grid. The search's score says who is ahead, and the live lines say
whether there is room for anyone to win. See `engine.logistic` for the model.
"""

from collections.abc import Generator, Iterator
from itertools import islice
from math import log, tanh

from game.engine import logistic
from game.engine.analysis import Forecast
from game.engine.budget import slices_in
from game.engine.lines.needs import Sides, lines_of
from game.engine.lines.search import Search
from game.engine.weights import fitted_weights
from game.rules.position import Position

_SHALLOW_SECONDS = 0.005
_EXTRA_SECONDS = 0.012
_CLEAR_LEAD = 1600  # a score of the search; a lead far beyond it counts for little more


def shallow_search(search: Search) -> Generator[None, None, Iterator[None]]:
    """Search as far as the forecast needs, with no time limit, and return what is left of it."""
    yield from search.deepen(1)
    deepening = search.deepen()
    yield from islice(deepening, slices_in(_SHALLOW_SECONDS))
    # One depth alone can mislead badly, so a second gets some more time if it needs it.
    for _ in range(slices_in(_EXTRA_SECONDS)):
        if len(search.scores) < 2:
            yield from islice(deepening, 1)
    return deepening


def forecast(position: Position, search: Search) -> Forecast:
    """The forecast of a position. Call it straight after `shallow_search`."""
    chances = logistic.chances(fitted_weights("five")["forecast"], features(position, search))
    return logistic.as_forecast(position.turn, chances)


def features(position: Position, search: Search) -> logistic.Features:
    """The inputs of the model, for a win of the side to move and for a win of its rival."""
    lines, sides = lines_of(position.grid), Sides.of(position)
    # Scores swing between odd and even depths, so the last two are averaged.
    scores = search.scores[-1:] if search.decided else search.scores[-2:]
    lead = sum(tanh(score / _CLEAR_LEAD) for score in scores) / len(scores)
    shortness = 5 - position.grid.run  # short lines are far easier to force

    def for_side(to_move: float, lead: float, own: int) -> list[float]:
        room = log(0.25 + lines.potential(own))
        # A forced win needs lines that cross. A narrow grid may have many lines but few for a cell.
        density = log(0.01 + lines.potential(own) / sides.free.bit_count())
        found = float(search.decided and lead > 0)
        tempo = [to_move, to_move * shortness]
        return [1.0, *tempo, lead, abs(lead), found, room, density, shortness]

    return (
        for_side(1.0, lead, sides.own),
        for_side(0.0, -lead, sides.rivals),
    )
