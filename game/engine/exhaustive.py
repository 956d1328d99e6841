"""The analysis of Classic and Misère, whose whole game tree can be searched."""

from dataclasses import replace
from random import Random

from game.engine import solver
from game.engine.analysis import Analysis, MoveAnalysis
from game.engine.opponents import perfect
from game.engine.strategy import Chance
from game.engine.textbook.leaf_count import count_leaves
from game.engine.thinking import Thinking, conclusion
from game.rules.position import Position


def analyse(position: Position, rng: Random, seconds: float) -> Thinking[Analysis]:
    """Exact verdicts and leaf counts, however long they take."""
    yield from solver.solve(position)
    moves = tuple(
        MoveAnalysis(move, solver.verdict_of_move(position, move), count_leaves(child))
        for move, child in zip(position.moves(), position.children(), strict=True)
    )
    best = yield from conclusion(perfect(position, Chance(rng, vary=False)))
    games = count_leaves(position)
    yield Analysis(position, games, True, solver.verdict(position), moves, (best,))


def analyse_with_weights(position: Position, rng: Random, seconds: float) -> Thinking[Analysis]:
    """The same analysis, with each move's weighted sum."""
    analysis = yield from conclusion(analyse(position, rng, seconds))
    yield from solver.weigh(position)
    moves = tuple(
        replace(entry, weighted=solver.weight_of_move(position, entry.move))
        for entry in analysis.moves
    )
    yield replace(analysis, moves=moves)
