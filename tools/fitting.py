"""What the two fitting commands share. They need numpy.

An evaluation is learnt from nothing, in *generations*. In each, the engine plays itself with the
weights of the last, and new weights are fitted to those games. Its search sees further than its
evaluation, so every generation has something to teach the next.
"""

import argparse
import json
import os
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeVar

os.environ["OMP_NUM_THREADS"] = "1"  # sums that are shared between threads round differently

import numpy as np

from game.engine.logistic import Features
from game.engine.weights import weights_file
from game.rules.position import Mark, Position, other

T = TypeVar("T")

WIN, DRAW, LOSS = range(3)
_SHARES = (0.05, 0.1, 0.2, 0.3, 0.35)  # of all the games, for each generation
_REMEMBERED = 3  # generations; the older games were played too badly to learn from


class Turn(NamedTuple):
    """What the search made of one position of a game."""

    expected: float  # the mover's points, from 0 to 1
    goes_on: bool  # whether the result is still open, and the best move was made


def read_options(name: str, games: int) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=f"Fit the weights of {name.title()}'s engine.")
    parser.add_argument("--games", type=int, default=games, help="games to learn from")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, default=weights_file(name), metavar="FILE")
    options = parser.parse_args()
    if options.games < 100:
        parser.error("--games must be at least 100")
    if options.seed < 0:
        parser.error("--seed must be at least 0")
    if options.output.is_dir() or not options.output.parent.is_dir():
        parser.error(f"cannot write a file named {options.output}")
    return options


def play_all(play: Callable[[Random], T], games: int, seed: str, **setup: object) -> list[T]:
    """Play on every core. Each game has its own seed, so the number of cores changes nothing."""
    with Pool(**setup) as pool:
        return pool.map(play, [Random(f"{seed} {number}") for number in range(games)], 10)


def learn(first: T, play: Callable, fit: Callable, options: argparse.Namespace) -> T:
    """The last generation's weights. `play` gives the samples of some games, to `fit` to."""
    weights, generations = first, []
    for number, share in enumerate(_SHARES, start=1):
        games = play(weights, round(share * options.games), f"{options.seed} {number}")
        generations.append([sample for game in games for sample in game])
        samples = [sample for each in generations[-_REMEMBERED:] for sample in each]
        print(f"Generation {number}: {len(games):,} games; {len(samples):,} positions", flush=True)
        weights = fit(samples, np.random.default_rng([options.seed, number]))
    return weights


def targets(turns: Sequence[Turn], hindsight: float) -> list[float]:
    """The points to learn for each turn, by Sutton's TD(lambda), where lambda is `hindsight`.

    A game's result is mostly luck, and one search can be wrong. So each turn gets a mix of what its
    search expected and of the next turn's target.
    """
    points = [turn.expected for turn in turns]
    for ply in reversed(range(len(turns) - 1)):
        if turns[ply].goes_on:
            later = 1 - points[ply + 1]  # the next turn is the rival's
            points[ply] += hindsight * (later - points[ply])
    return points


def sigmoid(log_odds: np.ndarray | float) -> np.ndarray:
    return (1 + np.tanh(log_odds / 2)) / 2


def descend(
    parameters: list[np.ndarray],
    gradients: Callable[[], Sequence[np.ndarray]],
    steps: int,
    rate: float,
    decay: float = 0.0,
) -> None:
    """Change the parameters by Adam, a form of gradient descent. `decay` draws them toward 0."""
    means, squares = [0 * each for each in parameters], [0 * each for each in parameters]
    for step in range(1, steps + 1):
        length = rate * min(step / 100, 1 - step / steps)  # it starts gently, and ends so
        for each, slope, mean, square in zip(parameters, gradients(), means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += max(0.01, 1 / step) * (slope**2 - square)
            each -= length * (mean / (np.sqrt(square) + 1e-6) + decay * each)


def whole(values: np.ndarray) -> list:
    return np.rint(values).astype(int).tolist()


def result_for(side: Mark, end: Position) -> int:
    assert end.outcome
    return {side: WIN, None: DRAW, other(side): LOSS}[end.outcome.winner]


def fit_forecast(features: Sequence[Features], results: Sequence[int]) -> list[float]:
    """The weights of `game.engine.logistic` under which the results are most likely."""
    table = np.array(features)
    happened = np.array([[result == WIN, result == LOSS] for result in results])
    weights = np.zeros(table.shape[2])

    def gradients() -> list[np.ndarray]:
        odds = np.exp(table @ weights)
        errors = odds / (1 + odds.sum(axis=1, keepdims=True)) - happened
        # The second term keeps the weights small, or the few games of one kind would sway them.
        return [np.tensordot(errors, table, 2) / len(table) + 1e-4 * weights]

    descend([weights], gradients, steps=4000, rate=0.1)
    return [round(float(weight), 2) for weight in weights]


def save(file: Path, evaluation: object, forecast: list[float]) -> None:
    text = json.dumps({"forecast": forecast, "evaluation": evaluation}, separators=(",", ":"))
    file.write_text(text + "\n", encoding="utf-8", newline="\n")
    print(f"Wrote {file}")
