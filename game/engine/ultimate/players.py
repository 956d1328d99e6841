"""The opponents of Ultimate, and its analyser."""

from itertools import chain, islice
from random import Random
from time import perf_counter

from game.engine.analysis import Analysis, MoveAnalysis
from game.engine.opponents import safest_moves
from game.engine.strategy import Chance
from game.engine.thinking import Thinking
from game.engine.ultimate.playouts import estimates
from game.engine.ultimate.search import Search
from game.engine.ultimate.small_boards import build
from game.rules.position import Position
from game.rules.ultimate import Ultimate


def blocker(position: Position, chance: Chance) -> Thinking[int]:
    yield chance.rng.choice(safest_moves(position))


def planner(position: Position, chance: Chance) -> Thinking[int]:
    assert isinstance(position, Ultimate)
    yield from build()
    for best in islice(filter(None, Search(position).deepen()), 2):
        yield best[0]


def master(position: Position, chance: Chance, seconds: float = 0.85) -> Thinking[int]:
    assert isinstance(position, Ultimate)
    deadline = perf_counter() + seconds
    yield position.moves()[0]
    for best in chain(build(), Search(position).deepen()):
        yield best[0] if best else None
        if perf_counter() >= deadline:
            return


def analyse(position: Position, rng: Random, seconds: float) -> Thinking[Analysis]:
    assert isinstance(position, Ultimate)
    moves = tuple(MoveAnalysis(move, None) for move in position.moves())
    ranking = tuple(safest_moves(position)[:3])
    for games in islice(estimates(position, rng), 300):
        yield Analysis(position, games, False, None, moves, ranking) if games.total > 99 else None
