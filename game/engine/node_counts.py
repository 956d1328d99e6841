"""How much work each way of searching a tree takes, counted by doing the work."""

from collections.abc import Generator
from functools import cache
from typing import Literal

from game.engine.thinking import Thinking
from game.rules.position import Position

Method = Literal["Plain minimax", "Alpha-beta", "Memoised"]
METHODS: tuple[Method, ...] = ("Plain minimax", "Alpha-beta", "Memoised")

_STRIDE = 100  # nodes between two reports


def count_nodes(root: Position, method: Method) -> Thinking[int]:
    """Solve `root` by one method, yielding the number of nodes evaluated so far."""
    nodes = 0
    known: dict[str, int] = {}

    @cache  # spares the rules half a million repeats; the search still visits every node
    def children(position: Position) -> list[Position]:
        return [position.after(move) for move in position.moves()]

    def negamax(position: Position, alpha: int, beta: int) -> Generator[int, None, int]:
        """1, 0 or -1 for the side to move."""
        nonlocal nodes
        if method == "Memoised" and position.key in known:
            return known[position.key]
        nodes += 1
        if nodes % _STRIDE == 0:
            yield nodes
        best = -1
        for child in children(position):
            best = max(best, -(yield from negamax(child, -beta, -max(alpha, best))))
            if method == "Alpha-beta" and best >= beta:
                break
        if not children(position) and (outcome := position.outcome):
            best = {position.turn: 1, None: 0}.get(outcome.winner, -1)
        if method == "Memoised":
            known[position.key] = best
        return best

    yield from negamax(root, -1, 1)
    yield nodes
