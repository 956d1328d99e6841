"""The nodes to print, and what alpha-beta does at each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from game.engine.folding import branches
from game.engine.textbook.alpha_beta import alpha_beta
from game.engine.textbook.calls import redirected
from game.rules.errors import GameError
from game.rules.position import Position

MAX_NODES = 5_000


class Visit(NamedTuple):
    """One call of `alpha_beta`: the bounds that it was given, and what it returned."""

    alpha: float
    beta: float
    result: float


@dataclass(frozen=True, eq=False)
class Node:
    """A position in the printed tree."""

    position: Position
    depth: int
    moves: list[int]  # the move that led here, then those folded into it; none at the root
    visit: Visit | None  # None where alpha-beta never comes
    children: list["Node"]

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, each before its children."""
        yield self
        for child in self.children:
            yield from child.walk()


def build_tree(root: Position, depth: int, fold: bool) -> Node:
    """The tree down to `depth` plies below `root`, or GameError if it has too many nodes."""
    _check_size(root, depth, fold)

    def grow(position: Position, level: int, moves: list[int], visit: Visit | None) -> Node:
        children = []
        if level < depth:
            visits = _visits_below(position, visit) if visit else {}
            for move, twins in branches(position, fold).items():
                child = position.after(move)
                children.append(grow(child, level + 1, twins, visits.get(child)))
        return Node(position, level, moves, visit, children)

    return grow(root, 0, [], Visit(-inf, inf, alpha_beta(root, -inf, inf)))


def _visits_below(position: Position, visit: Visit) -> dict[Position, Visit]:
    """Run the real function on a position, and note each call that it makes on a child."""
    visits = {}

    def noted(child: Position, alpha: float, beta: float) -> float:
        visits[child] = Visit(alpha, beta, alpha_beta(child, alpha, beta))
        return visits[child].result

    redirected(alpha_beta, noted)(position, visit.alpha, visit.beta)
    return visits


def _check_size(root: Position, depth: int, fold: bool) -> None:
    """Count a level at a time, and stop at the first that does not fit."""
    level = Counter([root])  # how many nodes of this level hold each position
    total = 1
    for plies in range(min(depth, len(root.moves()))):
        below: Counter[Position] = Counter()
        for position, count in level.items():
            for move in branches(position, fold):
                below[position.after(move)] += count
        if total + below.total() > MAX_NODES:
            raise GameError(
                f"that tree has more than {MAX_NODES:,} nodes; "
                f"--depth {plies} would fit, with {total:,}"
            )
        level, total = below, total + below.total()
