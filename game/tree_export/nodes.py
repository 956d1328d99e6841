"""The nodes to print, and what alpha-beta does at each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from game.engine.textbook.alpha_beta import alpha_beta
from game.learn.recording import Call, record
from game.rules.errors import GameError
from game.rules.position import Position

MAX_NODES = 5_000


@dataclass(frozen=True, eq=False)
class Node:
    """A position in the printed tree."""

    position: Position
    depth: int
    moves: list[int]  # the move that led here, then any mirror images of it; none at the root
    visit: Call | None  # alpha-beta's call here; None where it never comes
    children: list["Node"]

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, each before its children."""
        yield self
        for child in self.children:
            yield from child.walk()


def build_tree(root: Position, depth: int, fold: bool) -> Node:
    """The tree down to `depth` plies below `root`, or GameError if it has too many nodes."""
    _check_size(root, depth, fold)

    def grow(position: Position, level: int, moves: list[int], visit: Call | None) -> Node:
        children = []
        if level < depth:
            visits = {call.position: call for call in visit.calls} if visit else {}
            for move, twins in position.branches(fold).items():
                child = position.after(move)
                children.append(grow(child, level + 1, twins, visits.get(child)))
        return Node(position, level, moves, visit, children)

    return grow(root, 0, [], record(alpha_beta, root, -inf, inf))


def _check_size(root: Position, depth: int, fold: bool) -> None:
    """Raise GameError if the tree has too many nodes, naming the depth that would fit."""
    level = Counter([root])  # how many nodes of this level hold each position
    total = 1
    for plies in range(min(depth, len(root.moves()))):
        below: Counter[Position] = Counter()
        for position, count in level.items():
            for move in position.branches(fold):
                below[position.after(move)] += count
        if total + below.total() > MAX_NODES:
            raise GameError(
                f"that tree has more than {MAX_NODES:,} nodes; "
                f"--depth {plies} would fit, with {total:,}"
            )
        level, total = below, total + below.total()
