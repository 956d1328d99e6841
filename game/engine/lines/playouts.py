"""Random games played on `needs`, many times as fast as `engine.playouts` is on a large grid."""

from collections.abc import Iterator
from random import Random

from game.engine.analysis import OutcomeCounts
from game.engine.lines.needs import Sides, lines_of
from game.rules.position import Position


def random_games(position: Position, rng: Random) -> Iterator[OutcomeCounts]:
    """Play random games from an unfinished position without end, and yield the running count."""
    lines, start, moves = lines_of(position.grid), Sides.of(position), position.moves()
    wins = [0, 0]  # of the side to move, and of its rival
    draws = 0
    while True:
        # A line that the rival has entered can never be completed, so it need not be removed.
        needs, free = [start.own, start.rivals], moves.copy()
        for ply in range(len(moves)):
            side, cell = ply % 2, free.pop(int(rng.random() * len(free)))
            if lines.needing_at_most(needs[side], 1) & lines.through[cell]:
                wins[side] += 1
                break
            needs[side] = lines.marked(needs[side], cell)
        else:
            draws += 1
        x, o = wins if position.turn == "X" else reversed(wins)
        yield OutcomeCounts(x, draws, o)
