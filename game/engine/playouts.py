"""Odds estimated by random playouts, for boards whose tree cannot be counted."""

from collections.abc import Iterator
from random import Random

from game.engine.analysis import Analysis, Games, MoveAnalysis
from game.engine.strategy import win_or_block
from game.engine.thinking import Thinking
from game.rules.position import Position


def estimates(position: Position, rng: Random) -> Iterator[Games]:
    """Play random games without end, and yield the running count after each."""
    games = Games()
    while True:
        here = position
        while (outcome := here.outcome) is None:
            here = here.after(rng.choice(here.moves()))
        games = games.plus(Games.of(outcome))
        yield games


def analyse(position: Position, rng: Random, seconds: float) -> Thinking[Analysis]:
    """The odds of one random game, for a board that has no search."""
    moves = tuple(MoveAnalysis(move, None) for move in position.moves())
    games = next(estimates(position, rng))
    yield Analysis(position, games, False, None, moves, tuple(win_or_block(position)[:3]))
