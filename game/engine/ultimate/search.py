"""Alpha-beta search, one ply deeper each time."""

from collections.abc import Generator, Iterator
from itertools import count

from game.engine.ultimate.evaluation import lead, rated_moves
from game.engine.ultimate.small_boards import NEVER, WON
from game.engine.ultimate.view import View, marks_needed, play, put, views_of
from game.rules.ultimate import Ultimate

WIN = 1000.0
PROVEN = WIN - 100
_NODES_A_SLICE = 100


class Search:
    def __init__(self, position: Ultimate) -> None:
        self._position = position
        self._nodes = 0

    def deepen(self) -> Iterator[list[int] | None]:
        """Yield the best moves after each depth."""
        mine, theirs, target = views_of(self._position)
        for depth in count(1):
            score, move = yield from self._negamax(
                mine, theirs, target, lead(mine, theirs), depth, -WIN, WIN, 0
            )
            yield [move]
            if abs(score) > PROVEN or depth > 60:
                return

    def _negamax(
        self,
        mine: View,
        theirs: View,
        target: int,
        now: float,
        depth: int,
        alpha: float,
        beta: float,
        ply: int,
    ) -> Generator[None, None, tuple[float, int]]:
        self._nodes += 1
        if self._nodes % _NODES_A_SLICE == 0:
            yield None
        best, choice = -WIN, -1
        for rating, move, then in rated_moves(mine, theirs, target, now):
            before = mine[move // 9]
            sent = play(mine, theirs, move)
            closed = not mine[move // 9].cells
            if mine[move // 9] is WON and marks_needed(mine) == 0:
                score = WIN - ply - 1
            elif closed and min(marks_needed(mine), marks_needed(theirs)) >= NEVER:
                score = 0.0
            elif depth == 1:
                score = rating
            else:
                score, _ = yield from self._negamax(
                    theirs, mine, sent, -then, depth - 1, -beta, -max(alpha, best), ply + 1
                )
                score = -score
            put(mine, theirs, move // 9, before)
            if score > best:
                best, choice = score, move
                if best >= beta:
                    break
        return best, choice
