"""Fit Ultimate's evaluation and forecast, by self-play.

    python tools/fit_ultimate.py [--games N] [--seed N] [--output FILE]

It needs numpy. With no options it writes assets/weights/ultimate.json as it stands. `fitting.py`
explains the generations, and `game/engine/ultimate/evaluation.py` the model.
"""

import sys
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import fitting
import numpy as np
from fitting import Turn, descend, sigmoid, whole

from game.engine import logistic
from game.engine.ultimate import forecast
from game.engine.ultimate.bitboards import FULL, subsets
from game.engine.ultimate.search import Search
from game.engine.ultimate.small_boards import (
    NEVER,
    WON,
    SmallBoard,
    Weights,
    build,
    name_of,
    small_board,
)
from game.engine.ultimate.view import views_of
from game.rules.three_by_three import THREE_BY_THREE
from game.rules.ultimate import Ultimate

GAMES = 10_000
DEPTH = 4  # of the search for a move; many quick games teach more than fewer slow ones
TABLE_SIZE = 251  # enough for that depth, and quick to make
STRAYING = 0.08  # the share of moves made at random, since a search meets such positions too
HINDSIGHT = 0.45
LOG_ODDS_A_POINT = 3.7  # of a win, for each point of the evaluation
FORECAST_SHARE = 0.04  # its games, beside the evaluation's

list(build(defaultdict(lambda: [0] * 5)))  # for the states and their moves
_EVERY = (small_board(mine, theirs) for mine in range(FULL + 1) for theirs in subsets(FULL ^ mine))
STATES = dict(sorted({name_of(small): small for small in _EVERY}.items()))
INDEX_OF_NAME = {name: index for index, name in enumerate(STATES)}
LINES = np.array(THREE_BY_THREE.lines)


def traits(small: SmallBoard) -> list[float]:
    """What a state has in common with others. A rare state gets its weights from these."""
    found = [1, len(small.cells) / 5, *(len(small.cells) == count for count in range(3))]
    for seen in (small, small.flipped):
        needs = [seen.after[cell].needs for cell in seen.cells]
        wins = needs.count(0)
        found += [seen.needs < NEVER, wins > 0, wins > 1, needs.count(1) / 4, needs.count(2) / 4]
    return found


TRAITS = np.array([traits(small) for small in STATES.values()])
# Which of the five weights each state can have, and the one that is known: a won board's chance.
LEARNT = np.array(
    [
        [0 < small.needs < NEVER, 0 < small.flipped.needs < NEVER, 0 < small.needs < NEVER, 1, 1]
        for small in STATES.values()
    ]
)
KNOWN = np.array([[small is WON, 0, 0, 0, 0] for small in STATES.values()])
# A weight is LOWEST + RANGE * sigmoid(x). The search relies on no gain or spoil being below 0.
LOWEST, RANGE = np.array([0.002, 0, 0, -0.25, -0.6]), np.array([0.99, 0.6, 0.6, 0.5, 1.2])
FIRST_GUESS = np.array([-1, -2, -2, 0, 0])


class Sample(NamedTuple):
    """A position, as the side that has just moved sees it."""

    mine: list[int]  # the index in STATES of each small board
    theirs: list[int]  # the same, as the rival sees them
    sent_to: int
    points: float


@cache
def index_of(small: SmallBoard) -> int:
    return INDEX_OF_NAME[name_of(small)]


def opening(rng: Random, most_plies: int) -> tuple[Ultimate, int]:
    """A position after some random moves, and the last of them."""
    position = Ultimate()
    for _ in range(rng.randint(2, most_plies)):
        position = position.after(move := rng.choice(position.moves()))
    return position, move


def self_play(rng: Random) -> list[Sample]:
    (position, move), turns, seen = opening(rng, 6), [], {}
    while not position.outcome:
        if not position.winning_moves():
            theirs, mine, _ = views_of(position)
            seen[len(turns)] = [*map(index_of, mine)], [*map(index_of, theirs)], move % 9
        search = Search(position, TABLE_SIZE)
        list(search.deepen(DEPTH))
        move = rng.choice(position.moves() if rng.random() < STRAYING else search.best)
        expected = sigmoid(LOG_ODDS_A_POINT * search.scores[-1])
        turns.append(Turn(expected, move in search.best and not search.proven))
        position = position.after(move)
    points = fitting.targets(turns, HINDSIGHT)
    return [Sample(*entry, 1 - points[ply]) for ply, entry in seen.items()]


def prospects_and_stakes(chances: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """As in the evaluation, for many positions at once. A stake is the prospects' slope."""
    stakes = np.zeros_like(chances)
    for a, b, c in LINES:
        for board, first, second in ((a, b, c), (b, a, c), (c, a, b)):
            stakes[:, board] += chances[:, first] * chances[:, second]
    return (stakes * chances).sum(axis=1) / 3, stakes


def weights_from(squashed: np.ndarray) -> np.ndarray:
    return KNOWN + LEARNT * (LOWEST + RANGE * squashed)


def as_table(weights: np.ndarray) -> Weights:
    return dict(zip(STATES, whole(1000 * weights), strict=True))


def fit(samples: list[Sample], rng: np.random.Generator) -> Weights:
    """The weights with which a leaf's score best predicts the points."""
    mine, theirs, sent_to, points = map(np.array, zip(*samples, strict=True))
    shared, own = np.zeros((TRAITS.shape[1], 5)), np.zeros((len(STATES), 5))
    rows = np.arange(1024)

    def squashed() -> np.ndarray:
        return sigmoid(FIRST_GUESS + TRAITS @ shared + own)

    def gradients() -> list[np.ndarray]:
        batch, now = rng.integers(len(samples), size=len(rows)), squashed()
        chance, gain, spoil, toll, toll_share = weights_from(now).T
        target = sent_to[batch]
        state = mine[batch, target]
        my_chances, their_chances = chance[mine[batch]], chance[theirs[batch]]
        my_prospects, my_stakes = prospects_and_stakes(my_chances)
        their_prospects, their_stakes = prospects_and_stakes(their_chances)
        both, share = my_prospects + their_prospects, toll_share[state]
        # The rival's reply is expected to change the chances in one board.
        my_chances[rows, target] -= spoil[state]
        their_chances[rows, target] += gain[state]
        my_prospects, my_later = prospects_and_stakes(my_chances)
        their_prospects, their_later = prospects_and_stakes(their_chances)
        score = my_prospects - their_prospects - toll[state] - share * both
        errors = (sigmoid(LOG_ODDS_A_POINT * score) - points[batch]) / len(batch)

        def total(states: np.ndarray, slopes: np.ndarray) -> np.ndarray:
            return np.bincount(states.T.ravel(), (slopes.T * errors).ravel(), len(STATES))

        # A row for each state and a column for each of its five weights. Each entry is the score's
        # slope in that weight, times the error, summed over the positions that have the state.
        slopes = np.column_stack(
            [
                total(mine[batch], my_later - share[:, None] * my_stakes)
                - total(theirs[batch], their_later + share[:, None] * their_stakes),
                -total(state, their_later[rows, target]),
                -total(state, my_later[rows, target]),
                -total(state, np.ones(len(rows))),
                -total(state, both),
            ]
        )
        slopes *= LOG_ODDS_A_POINT * LEARNT * RANGE * now * (1 - now)  # by the chain rule
        # A state's own part is drawn toward 0, so that it grows only on good evidence.
        return [TRAITS.T @ slopes, slopes + 8 * own / len(samples)]

    descend([shared, own], gradients, steps=500 + len(samples) // 200, rate=0.04)
    return as_table(weights_from(squashed()))


def adopt(weights: Weights) -> None:
    list(build(weights))


def play_all(play: Callable, weights: Weights, games: int, seed: str) -> list:
    return fitting.play_all(play, games, seed, initializer=adopt, initargs=[weights])


def forecast_game(rng: Random) -> list[tuple[logistic.Features, int]]:
    """The unproven positions of a game that the forecast's own search plays, with its result."""
    (position, _), seen = opening(rng, 12), []  # long openings give lopsided games too
    while not position.outcome:
        search = Search(position)
        list(forecast.shallow_search(search.deepen()))
        if not search.proven:
            seen.append((position.turn, forecast.features(position, search)))
        position = position.after(rng.choice(search.best))
    return [(features, fitting.result_for(turn, position)) for turn, features in seen]


def main() -> None:
    options = fitting.read_options("ultimate", GAMES)
    first = as_table(weights_from(sigmoid(FIRST_GUESS)))
    weights = fitting.learn(first, lambda *games: play_all(self_play, *games), fit, options)
    count = round(FORECAST_SHARE * options.games)
    games = play_all(forecast_game, weights, count, f"{options.seed} forecast")
    features, results = zip(*(sample for game in games for sample in game), strict=True)
    fitting.save(options.output, weights, fitting.fit_forecast(features, results))


if __name__ == "__main__":
    main()
