"""Fit the evaluation, the move ordering and the forecast of the larger grids, by self-play.

    python tools/fit_five.py [--games N] [--seed N] [--output FILE]

It needs numpy. With no options it writes assets/weights/five.json as it stands. `fitting.py`
explains the generations, and `game/engine/lines/evaluation.py` the network.
"""

import sys
from collections import Counter
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import fitting
import numpy as np
from fitting import Turn, descend, play_all, sigmoid, whole

from game.boards import BOARDS, board_named
from game.engine import logistic
from game.engine.lines import forecast
from game.engine.lines.evaluation import (
    CROSSINGS,
    PRIORITY_SCALE,
    SCORE_SCALE,
    SKIPPED,
    UNITS,
    Evaluation,
    Weights,
)
from game.engine.lines.patterns import DOUBLE, ROOMY_ROWS, WIN
from game.engine.lines.players import planner
from game.engine.lines.playouts import random_games
from game.engine.lines.search import HOPELESS, Search
from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.rules.position import Position

FIVE = BOARDS["five"].empty
GAMES = 5000
SLICES = 5  # of search for a move; many quick games teach as much as fewer slow ones
STRAYING = 0.1  # the share of moves that are not the best, since a search meets such positions too
HINDSIGHT = 0.8
LOPSIDED = 2.2 * SCORE_SCALE  # an opening with a greater score is not played
LONGEST_GAME = 110  # plies; after that, little is left to learn
MOST_PRIORITY = ([[135], [75]], [[25], [15]])  # the tables' limits, so that their sum fits a byte

# A crossing's weight is the sum of a weight for each of its parts. So a rare one, such as two
# threes and a two, starts from what is known of two threes.
# PARTS[i, j] is 1 if crossing i has all the shapes of part j.
PARTS = np.array(
    [[not Counter(filter(None, part)) - Counter(each) for part in CROSSINGS] for each in CROSSINGS]
)[:, 1:].astype(np.float32)
AT_LEAST = np.tri(5, 4, -1)  # the same for roomy rows: two have the weights of a first and a second
SUMS = [sum(crossing) for crossing in CROSSINGS]
INDEX_OF_SUM = bytes(SUMS.index(n) if n in SUMS else 0 for n in range(256))

# The forecast serves every grid. Five counts most; the rest run from sure wins to sure draws.
FORECAST_GRIDS = (
    *["five"] * 4, "four", "four", "20x20:5", "11x11:5", "8x8:5", "6x6:5", "16x5:5", "4x3:3",
    "7x7:3", "5x5:4", "7x5:4", "10x10:4", "12x3:4", "9x4:4", "9x9:6", "14x14:6",
    "19x19:4", "15x15:4",
)  # fmt: skip
UNSEEN_GRIDS = ("7x6:4", "13x13:5", "9x7:5", "5x4:4", "5x5:3", "12x10:6")
FORECAST_SHARE = 0.12  # its games, beside the evaluation's
SAMPLES_A_GAME = 16  # so that the long drawn games do not outweigh the rest
PLAYOUTS = 100


class Sample(NamedTuple):
    """A position in which the search would ask the evaluation."""

    planes: bytes  # each cell's index in CROSSINGS, for each side; then its roomy rows
    must_defend: bool
    best_move: int | None  # None if the move was forced, or all seemed to lose
    points: float


def searched(position: Position, evaluation: Evaluation, rng: Random, slices: int) -> Search:
    search = Search(position, rng=rng, evaluation=evaluation)
    list(search.deepen(0))
    deepening = search.deepen()
    list(islice(deepening, slices))
    while not search.scores:
        next(deepening, None)
    return search


def fair_opening(evaluation: Evaluation, rng: Random) -> Position:
    """A few marks at random, in a square that is central half of the time."""
    while True:
        side = rng.randint(5, 8)
        room = FIVE.grid.width - side
        top, left = rng.choice([(room // 2,) * 2, (rng.randint(0, room), rng.randint(0, room))])
        square = [FIVE.grid.cell_at(top + n // side, left + n % side) for n in range(side**2)]
        position = FIVE
        for cell in rng.sample(square, rng.randint(2, 7)):
            position = position.after(cell)
        if abs(searched(position, evaluation, rng, 1).scores[-1]) < LOPSIDED:
            return position


def self_play(weights: Weights, rng: Random) -> list[Sample]:
    evaluation = Evaluation(weights)
    position, turns, seen = fair_opening(evaluation, rng), [], {}
    while not position.outcome and len(turns) < LONGEST_GAME:
        search = searched(position, evaluation, rng, SLICES)
        state, score, best = search.root, search.scores[-1], search.ranking[0]
        move = rng.choice(search.ranking[:8]) if rng.random() < STRAYING else best
        if max(state.own_kinds) < DOUBLE and WIN not in state.rival_kinds:
            planes = (state.own_shapes + state.rival_shapes).translate(INDEX_OF_SUM)
            planes += (state.own_threats + state.rival_threats).translate(ROOMY_ROWS)
            must_defend = DOUBLE in state.rival_kinds
            was_chosen = not must_defend and score > HOPELESS
            seen[len(turns)] = planes, must_defend, best if was_chosen else None
        is_open = abs(score) < abs(HOPELESS)
        turns.append(Turn(sigmoid(score / SCORE_SCALE), is_open and move == best))
        position = position.after(best if search.decided else move)
    points = fitting.targets(turns, HINDSIGHT)
    return [Sample(*entry, points[ply]) for ply, entry in seen.items()]


def planes_of(samples: list[Sample]) -> np.ndarray:
    planes = np.frombuffer(b"".join(sample.planes for sample in samples), np.uint8)
    return planes.reshape(len(samples), 4, FIVE.grid.size)


def fit_network(samples: list[Sample], rng: np.random.Generator) -> dict:
    """The weights with which a score best predicts the points."""
    parts = PARTS * [[each not in SKIPPED] for each in SUMS]
    shapes = planes_of(samples)[:, :2]
    counts = np.array(
        [[np.bincount(side, minlength=len(SUMS)) for side in each] for each in shapes]
    )
    inputs = np.column_stack(
        [*(counts[:, side] @ parts for side in (0, 1)), [sample.must_defend for sample in samples]]
    )
    # Descent works best on inputs of like size. The 0.5 keeps rare ones from counting too much.
    middle, spread = inputs.mean(axis=0), inputs.std(axis=0) + 0.5
    inputs, points = (inputs - middle) / spread, np.array([sample.points for sample in samples])
    signs = np.repeat([0.5, -0.5], UNITS // 2)
    weights, start, tempo = rng.normal(0, 0.03, (len(middle), UNITS)), np.zeros(UNITS), np.zeros(1)

    def gradients() -> list[np.ndarray]:
        batch = rng.integers(len(samples), size=512)
        sums = inputs[batch] @ weights + start  # a row for each position, a column for each unit
        # For a sigmoid, the slope of the log loss is simply the prediction less the target.
        errors = (sigmoid(tempo + np.abs(sums) @ signs) - points[batch]) / len(batch)
        slopes = errors[:, None] * np.sign(sums) * signs
        return [inputs[batch].T @ slopes, slopes.sum(axis=0), errors.sum()]

    descend([weights, start, tempo], gradients, len(samples) // 20, rate=0.01, decay=0.2)
    weights *= 0.5 * SCORE_SCALE / spread[:, None]
    start = 0.5 * SCORE_SCALE * start - middle @ weights
    return {
        "cells": whole(parts @ weights[:-1].reshape(2, -1, UNITS)),
        "starts": whole(np.array([start, start + weights[-1]])),
        "tempo": round(SCORE_SCALE * tempo.item()),
    }


def fit_priorities(samples: list[Sample], rng: np.random.Generator) -> dict:
    """The priorities under which the search's moves are most likely (a softmax regression)."""
    samples = [sample for sample in samples if sample.best_move is not None]
    planes, best = planes_of(samples), np.array([sample.best_move for sample in samples])
    shapes, room = np.zeros((2, PARTS.shape[1])), np.zeros((2, AT_LEAST.shape[1]))

    def gradients() -> list[np.ndarray]:
        batch = rng.integers(len(samples), size=128)
        tables, looked_up = [*shapes @ PARTS.T, *room @ AT_LEAST.T], planes[batch].swapaxes(0, 1)
        odds = np.exp(sum(table[plane] for table, plane in zip(tables, looked_up, strict=True)))
        # For a softmax, the slope is each cell's chance, less 1 for the cell that was best.
        errors = odds / odds.sum(axis=1, keepdims=True)
        errors[range(len(batch)), best[batch]] -= 1
        slopes = [
            np.bincount(plane.ravel(), errors.ravel(), len(table)) / len(batch)
            for table, plane in zip(tables, looked_up, strict=True)
        ]
        return [slopes[:2] @ PARTS + 3e-4 * shapes, slopes[2:] @ AT_LEAST + 3e-4 * room]

    descend([shapes, room], gradients, len(samples) // 30, rate=0.04)
    return as_priorities(shapes @ PARTS.T, room @ AT_LEAST.T)


def as_priorities(shapes: np.ndarray, room: np.ndarray) -> dict:
    """A cell with any shape or room gets 1 at least, since the search never tries one with 0."""
    shapes, room = (
        whole(np.clip(PRIORITY_SCALE * table, np.arange(table.shape[1]) > 0, most))
        for table, most in zip((shapes, room), MOST_PRIORITY, strict=True)
    )
    return {"shape_priorities": shapes, "room_priorities": room}


def first_weights() -> Weights:
    """It finds all positions level, and tries the cells with the greatest shapes first."""
    sizes = np.sqrt(SUMS)
    network = {"cells": [[[0] * UNITS] * len(SUMS)] * 2, "starts": [[0] * UNITS] * 2, "tempo": 0}
    return network | as_priorities(np.array([sizes, sizes / 2]), np.zeros((2, 5)))


def forecast_game(
    weights: Weights, grids: tuple[str, ...], rng: Random
) -> list[tuple[Position, logistic.Features, int]]:
    """Some positions of a game in which the forecast's own search moves, each with the result."""
    evaluation, position, seen = Evaluation(weights), board_named(rng.choice(grids)).empty, []
    for _ in range(rng.randrange(7)):  # openings of many lengths give level and lopsided games
        sensible = rng.random() < 0.75
        move = finish(planner(position, Chance(rng))) if sensible else rng.choice(position.moves())
        if not position.after(move).outcome:
            position = position.after(move)
    while not position.outcome:
        search = Search(position, rng=rng, evaluation=evaluation)
        list(forecast.shallow_search(search))
        seen.append((position, forecast.features(position, search)))
        position = position.after(search.ranking[0])
    chosen = rng.sample(seen, min(len(seen), SAMPLES_A_GAME))
    return [(here, features, fitting.result_for(here.turn, position)) for here, features in chosen]


def brier(chances: list[float], result: int) -> float:
    """The squared error over the three results: 0 is perfect, and a third for each scores 0.67."""
    return sum((chance - (each == result)) ** 2 for each, chance in enumerate(chances))


def report(title: str, samples: list, weights: list[float], rng: Random) -> None:
    fitted, random = [], []
    for position, features, result in samples:
        estimate = logistic.as_forecast(position.turn, logistic.chances(weights, features))
        fitted.append(brier(estimate.seen_by(position.turn), result))
        *_, games = islice(random_games(position, rng), PLAYOUTS)
        random.append(brier([count / PLAYOUTS for count in games.seen_by(position.turn)], result))
    print(
        f"{title}: Brier score {mean(fitted):.2f}, against {mean(random):.2f} for random games "
        f"({len(samples):,} positions)"
    )


def main() -> None:
    options = fitting.read_options("five", GAMES)
    weights = fitting.learn(
        first_weights(),
        lambda weights, games, seed: play_all(partial(self_play, weights), games, seed),
        lambda samples, rng: fit_network(samples, rng) | fit_priorities(samples, rng),
        options,
    )

    def forecast_samples(title: str, grids: tuple[str, ...], share: float) -> list:
        count, seed = max(1, round(share * options.games)), f"{options.seed} {title}"
        games = play_all(partial(forecast_game, weights, grids), count, seed)
        return [sample for game in games for sample in game]

    _, features, results = zip(*forecast_samples("", FORECAST_GRIDS, FORECAST_SHARE), strict=True)
    found = fitting.fit_forecast(features, results)
    fitting.save(options.output, weights, found)
    for title, grids in (("Five", ("five",)), ("Four", ("four",)), ("Other grids", UNSEEN_GRIDS)):
        samples = forecast_samples(title, grids, FORECAST_SHARE / 10)
        report(title, samples, found, Random(options.seed))


if __name__ == "__main__":
    main()
