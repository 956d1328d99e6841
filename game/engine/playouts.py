"""Playouts: random games, which estimate the odds on a board whose tree cannot be counted."""

from collections.abc import Generator, Iterator
from random import Random

from game.engine.analysis import OutcomeCounts
from game.engine.budget import Meter
from game.rules.position import Position

_MOST_GAMES = 3000  # the odds are then good to about one point in a hundred


def random_games(position: Position, rng: Random) -> Iterator[OutcomeCounts]:
    """Play random games without end, and yield the running count after each."""
    games = OutcomeCounts()
    while True:
        here = position
        while (outcome := here.outcome) is None:
            here = here.after(rng.choice(here.moves()))
        games = games.plus(OutcomeCounts.of(outcome))
        yield games


def count_random_games(
    games: Iterator[OutcomeCounts], wanted: float, cost: int
) -> Generator[None, None, OutcomeCounts]:
    """Play the `wanted` number of games in slices. `cost` is the work of one: see `budget`."""
    meter, counts = Meter(), OutcomeCounts()
    for _ in range(min(round(wanted), _MOST_GAMES)):
        counts = next(games)
        if meter.spend(cost):
            yield None
    return counts
