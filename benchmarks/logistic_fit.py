"""Fit the model of `game.engine.logistic` to the results of games. It needs scipy."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax

from game.engine.logistic import Features
from game.rules.position import Mark, Position, other

WIN, DRAW, LOSS = range(3)


def result_for(side: Mark, end: Position) -> int:
    assert end.outcome
    return {side: WIN, None: DRAW, other(side): LOSS}[end.outcome.winner]


def fit_forecast(features: Sequence[Features], results: Sequence[int]) -> list[float]:
    """The weights under which the results are most likely."""
    table = np.array(features)

    def log_loss(trial: np.ndarray) -> float:
        logits = np.insert(table @ trial, DRAW, 0, axis=1)
        return -log_softmax(logits, axis=1)[range(len(results)), results].mean()

    fitted = minimize(log_loss, np.zeros(table.shape[2]), tol=1e-7).x
    return [round(float(weight), 2) for weight in fitted]
