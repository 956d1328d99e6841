"""Fit the forecast of the larger grids to games of the engine against itself.

    python benchmarks/fit_lines.py [--games N] [--seed N]

It needs scipy. With no options it prints the weights that stand in `forecast.py`, and their Brier
score on further games, some on grids that they were not fitted to. Run it again whenever the
search's evaluation changes, since the forecast rests on that.
"""

import argparse
import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from logistic_fit import fit_forecast, result_for

from game.boards import board_named
from game.engine import logistic
from game.engine.lines import forecast
from game.engine.lines.players import planner
from game.engine.lines.playouts import random_games
from game.engine.lines.search import Search
from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.rules.position import Position

# Five counts several times, as it is played most. The rest run from sure wins to sure draws.
FITTED = (
    *["five"] * 4, "four", "four", "19x19:5", "11x11:5", "8x8:5", "6x6:5", "16x5:5", "4x3:3",
    "7x7:3", "5x5:4", "7x5:4", "10x10:4", "12x3:4", "9x4:4", "9x9:6", "14x14:6",
    "19x19:4", "15x15:4",
)  # fmt: skip
UNSEEN = ("7x6:4", "13x13:5", "9x7:5", "5x4:4", "5x5:3", "12x10:6")
OPENING_PLIES = range(7)  # openings of many lengths give both level and lopsided games
SAMPLES_A_GAME = 16  # so that the long drawn games do not outweigh the rest
PLAYOUTS = 100


class Sample(NamedTuple):
    """A position of a game. Everything is as the side to move sees it."""

    position: Position
    features: logistic.Features
    result: int


def opening(name: str, rng: Random) -> Position:
    """A few moves, most of them Planner's and the rest at random."""
    position = board_named(name).empty
    for _ in range(rng.choice(OPENING_PLIES)):
        sensible = rng.random() < 0.75
        move = finish(planner(position, Chance(rng))) if sensible else rng.choice(position.moves())
        if not position.after(move).outcome:
            position = position.after(move)
    return position


def self_play(name: str, rng: Random) -> list[Sample]:
    """Some positions of one game, in which the forecast's own search chooses every move."""
    position, seen = opening(name, rng), []
    while not position.outcome:
        search = Search(position, rng=rng)  # without chance, short openings would repeat a game
        list(forecast.shallow_search(search))
        seen.append((position, forecast.features(position, search)))
        position = position.after(search.ranking[0])
    chosen = rng.sample(seen, min(len(seen), SAMPLES_A_GAME))
    return [Sample(here, features, result_for(here.turn, position)) for here, features in chosen]


def brier(chances: Sequence[float], result: int) -> float:
    """The squared error over the three results: 0 is perfect, and a third for each scores 0.67."""
    return sum((chance - (each == result)) ** 2 for each, chance in enumerate(chances))


def report(title: str, samples: list[Sample], weights: list[float], rng: Random) -> None:
    fitted, random = [], []
    for position, features, result in samples:
        estimate = logistic.as_forecast(position.turn, logistic.chances(weights, features))
        fitted.append(brier(estimate.seen_by(position.turn), result))
        *_, games = islice(random_games(position, rng), PLAYOUTS)
        random.append(brier([count / PLAYOUTS for count in games.seen_by(position.turn)], result))
    print(
        f"{title}: Brier score {mean(fitted):.2f}, against {mean(random):.2f} for random games "
        f"({len(samples):,} positions)",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the forecast of the larger grids.")
    parser.add_argument("--games", type=int, default=16, help="games for each entry of FITTED")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.games < 2:
        parser.error("--games must be at least 2")
    rng = Random(options.seed)

    def play(names: Sequence[str], games: int) -> list[Sample]:
        return [sample for name in names for _ in range(games) for sample in self_play(name, rng)]

    samples = play(FITTED, options.games)
    weights = fit_forecast([each.features for each in samples], [each.result for each in samples])
    print(f"{len(samples):,} positions from {len(FITTED) * options.games:,} games")
    print(f"The forecast's weights: {weights}", flush=True)
    report("Five", play(["five"], 2 * options.games), weights, rng)
    report("Four", play(["four"], 2 * options.games), weights, rng)
    report("Grids that were not fitted", play(UNSEEN, options.games // 2), weights, rng)


if __name__ == "__main__":
    main()
