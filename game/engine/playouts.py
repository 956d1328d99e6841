"""Odds estimated by random playouts, for boards whose tree cannot be counted."""

from collections.abc import Iterator
from random import Random

from game.engine.analysis import OutcomeCounts
from game.rules.position import Position


def estimates(position: Position, rng: Random) -> Iterator[OutcomeCounts]:
    """Play random games without end, and yield the running count after each."""
    games = OutcomeCounts()
    while True:
        here = position
        while (outcome := here.outcome) is None:
            here = here.after(rng.choice(here.moves()))
        games = games.plus(OutcomeCounts.of(outcome))
        yield games
