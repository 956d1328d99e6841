"""How many nodes of the game tree each way of searching evaluates."""

from collections.abc import Callable, Hashable
from itertools import accumulate
from math import inf
from typing import Literal, get_args

from game.engine.textbook.alpha_beta import alpha_beta
from game.engine.textbook.minimax import minimax
from game.engine.thinking import Thinking
from game.learn.recording import record_in_slices
from game.rules.position import Position

Method = Literal["Plain minimax", "Alpha-beta", "Memoised", "Memoised with mirrors"]
METHODS: tuple[Method, ...] = get_args(Method)


def count_nodes(position: Position, method: Method) -> Thinking[int]:
    """Count the nodes that one method needs to solve a position, yielding the count so far."""
    if method == "Plain minimax":
        return accumulate(record_in_slices(minimax, position))
    if method == "Alpha-beta":
        return accumulate(record_in_slices(alpha_beta, position, -inf, inf))
    if method == "Memoised":
        return _count_different(position, key=lambda here: here)
    return _count_different(position, key=lambda here: here.key)


def _count_different(root: Position, key: Callable[[Position], Hashable]) -> Thinking[int]:
    """Memoised minimax evaluates one position for each key, so this counts the keys."""
    seen, stack = {key(root)}, [root]
    while stack:
        for child in stack.pop().children():
            if (found := key(child)) not in seen:
                seen.add(found)
                stack.append(child)
        yield len(seen)
