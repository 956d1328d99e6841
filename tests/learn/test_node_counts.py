"""The node counts that a student can reproduce with the textbook's functions."""

from itertools import pairwise

import pytest
from playing import position

from game.engine.thinking import finish
from game.learn.node_counts import METHODS, count_nodes


@pytest.mark.parametrize(
    ("method", "nodes"), list(zip(METHODS, [549_946, 18_297, 5478, 765], strict=True))
)
def test_the_empty_board_is_counted_in_small_slices(method, nodes):
    counts = list(count_nodes(position("classic"), method))
    assert counts[-1] == nodes
    assert all(0 <= later - earlier <= 326 for earlier, later in pairwise([0, *counts]))


def node_counts(board, moves):
    return [finish(count_nodes(position(board, moves), method)) for method in METHODS]


def test_node_counts_of_small_trees():
    assert node_counts("classic", "1 4 2 5 3") == [1, 1, 1, 1]
    plain, *cheaper = node_counts("misere", "1 5 9")
    assert max(cheaper) < plain == 1053
