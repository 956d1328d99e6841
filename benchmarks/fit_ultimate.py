"""Fit Ultimate's forecast and evaluation to games of the engine against itself.

    python benchmarks/fit_ultimate.py [--games N] [--match N] [--seed N]

It needs scipy. With no options it prints the weights that stand in `forecast.py`. It then fits the
evaluation to the same games, and plays the result against `weights.py`. Copy a fitted evaluation
only if it wins that match, and then run this again, since the forecast rests on the evaluation.
"""

import argparse
import sys
from pathlib import Path
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

import numpy as np
from scipy.optimize import least_squares
from scipy.special import expit

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from logistic_fit import fit_forecast, result_for

from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.engine.ultimate import forecast, players, small_boards, weights
from game.engine.ultimate.evaluation import leaf_score, prospects, rated_moves
from game.engine.ultimate.search import Search
from game.engine.ultimate.view import views_of
from game.rules.position import MARKS
from game.rules.ultimate import Ultimate

RANDOM_PLIES = range(2, 13)  # openings of many lengths give both level and lopsided games
MATCH_SECONDS = 0.004  # Master's budget for a move in the match
SAMPLE_STEP = 5  # neighbouring positions say much the same, so the evaluation is fitted on a fifth

Weights = dict[str, float]


class Sample(NamedTuple):
    """An unproven position of a game. Everything is as the side to move sees it."""

    position: Ultimate
    move: int  # the one that was played
    score: float
    features: tuple[list[float], list[float]]  # of a win, and of a loss
    result: int  # WIN, DRAW or LOSS


def opening(rng: Random) -> Ultimate:
    position = Ultimate()
    for _ in range(rng.choice(RANDOM_PLIES)):
        position = position.after(rng.choice(position.moves()))
    return position


def self_play(rng: Random) -> list[Sample]:
    """One game in which the forecast's own search chooses every move."""
    position, seen = opening(rng), []
    while not position.outcome:
        search = Search(position)
        list(forecast.shallow_search(search.deepen()))
        move = rng.choice(search.best)
        if not search.proven:
            seen.append((position, move, search.scores[-1], forecast.features(position, search)))
        position = position.after(move)
    return [Sample(*entry, result_for(entry[0].turn, position)) for entry in seen]


def adopt(values: Weights) -> None:
    """Make the engine of this process use these weights."""
    vars(weights).update(values)
    small_boards.clear()
    list(small_boards.build())


def static_score(sample: Sample) -> float:
    mine, theirs, target = views_of(sample.position)
    rated = rated_moves(mine, target, prospects(mine), prospects(theirs))
    rating = next(rating for rating, move, _, _ in rated if move == sample.move)
    return leaf_score(mine, sample.move, rating)


def fit_evaluation(samples: list[Sample], current: Weights) -> Weights:
    """Texel tuning: the weights with which a score, unsearched, best predicts a game's points.

    A single result is mostly luck, so each is averaged with what the search expected.
    """
    points = np.array([1 - sample.result / 2 for sample in samples])
    searched = np.array([sample.score for sample in samples])
    slope = least_squares(lambda trial: expit(trial * searched) - points, 1.0).x
    targets = (points + expit(slope * searched)) / 2

    def errors(trial: np.ndarray) -> np.ndarray:
        adopt(dict(zip(current, map(float, trial), strict=True)))
        return expit(slope * np.array([static_score(sample) for sample in samples])) - targets

    # The search's pruning relies on no weight being negative.
    fitted = least_squares(errors, list(current.values()), bounds=(0, np.inf), max_nfev=5).x
    return {name: round(float(value), 3) for name, value in zip(current, fitted, strict=True)}


def match(challenger: Weights, holder: Weights, games: int, rng: Random) -> list[float]:
    """The challenger's points in each game. Each opening is played from both sides.

    Changing weights is slow, so all the games are played side by side, a ply at a time.
    """
    positions = [start for _ in range(games // 2) for start in [opening(rng)] * 2]
    sides = MARKS * (games // 2)  # the challenger's
    while not all(position.outcome for position in positions):
        for values, challenging in ((challenger, True), (holder, False)):
            adopt(values)
            for game, position in enumerate(positions):
                if not position.outcome and (position.turn == sides[game]) == challenging:
                    thinking = players.master(position, Chance(rng), MATCH_SECONDS, 0)
                    positions[game] = position.after(finish(thinking))
    return [1 - result_for(side, end) / 2 for side, end in zip(sides, positions, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit Ultimate's forecast and evaluation.")
    parser.add_argument("--games", type=int, default=300, help="games to fit on")
    parser.add_argument("--match", type=int, default=200, help="games between the evaluations")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if min(options.games, options.match) < 2:
        parser.error("--games and --match must be at least 2")
    rng = Random(options.seed)
    list(small_boards.build())
    samples = [sample for _ in range(options.games) for sample in self_play(rng)]
    print(f"{len(samples):,} unproven positions from {options.games:,} games")
    found = fit_forecast([each.features for each in samples], [each.result for each in samples])
    print(f"The forecast's weights: {found}", flush=True)

    current = {name: value for name, value in vars(weights).items() if name.isupper()}
    fitted = fit_evaluation(samples[::SAMPLE_STEP], current)
    for name, value in fitted.items():
        print(f"{name} = {value}  # now {current[name]}", flush=True)
    points = match(fitted, current, options.match, rng)
    error = stdev(points) / len(points) ** 0.5
    print(f"Fitted against current: {mean(points):.1%} (standard error {error:.1%})")


if __name__ == "__main__":
    main()
