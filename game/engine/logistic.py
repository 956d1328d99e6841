"""The model behind every fitted forecast: a multinomial logistic regression.

A win and a loss each get a weighted sum of features, and a draw gets 0. The chances are in
proportion to e to the power of each.
"""

from collections.abc import Sequence
from math import exp

from game.engine.analysis import Forecast
from game.rules.position import Mark

# The inputs of the model: those for a win of the side to move, and those for a win of its rival.
Features = tuple[list[float], list[float]]

_LEAST_CHANCE = 0.01  # a forecast is no proof, so it rules nothing out


def chances(weights: Sequence[float], features: Features) -> list[float]:
    """The chances of a win, a draw and a loss."""
    for_win, for_loss = (
        exp(sum(weight * value for weight, value in zip(weights, values, strict=True)))
        for values in features
    )
    return [odds / (for_win + 1 + for_loss) for odds in (for_win, 1, for_loss)]


def as_forecast(turn: Mark, chances: Sequence[float]) -> Forecast:
    """The forecast for these chances of the side to move. Every result gets at least 1%."""
    win, draw, loss = (_LEAST_CHANCE + (1 - 3 * _LEAST_CHANCE) * chance for chance in chances)
    return Forecast(win, draw, loss) if turn == "X" else Forecast(loss, draw, win)
