"""The analysis of boards whose whole tree can be counted."""

from dataclasses import replace
from random import Random

from game.engine.analysis import Analysis, MoveAnalysis
from game.engine.minimax import count_leaves, minimax, verdict_of_move, weight_of_move
from game.engine.opponents import perfect
from game.engine.strategy import Chance
from game.engine.thinking import Thinking, conclusion
from game.rules.position import Position


def analyse(position: Position, rng: Random, seconds: float) -> Thinking[Analysis]:
    moves = []
    for move in position.moves():
        games = count_leaves(position.after(move))
        yield None
        moves.append(MoveAnalysis(move, verdict_of_move(position, move), games))
        yield None
    best = yield from conclusion(perfect(position, Chance(rng, vary=False)))
    yield Analysis(position, count_leaves(position), True, minimax(position), tuple(moves), (best,))


def analyse_with_weights(position: Position, rng: Random, seconds: float) -> Thinking[Analysis]:
    analysis = yield from conclusion(analyse(position, rng, seconds))
    moves = []
    for entry in analysis.moves:
        moves.append(replace(entry, weighted=weight_of_move(position, entry.move)))
        yield None
    yield replace(analysis, moves=tuple(moves))
