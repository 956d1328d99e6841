"""The node counts that a student can reproduce with the textbook's functions."""

import pytest
from playing import position

from game.engine.thinking import finish
from game.learn.node_counts import METHODS, count_nodes
from game.rules.classic import Classic


@pytest.mark.parametrize(
    ("method", "nodes"), list(zip(METHODS, [549_946, 18_297, 5478, 765], strict=True))
)
def test_the_empty_board_is_counted_in_small_slices(method, nodes):
    expanded = []

    class Watched(Classic):  # new rules start with empty tables
        def children(self):
            expanded.append(self)
            return super().children()

    counts = [0]
    for count in count_nodes(Watched(), method):
        assert count >= counts[-1] and len(expanded) <= 206  # as many as lie below five free cells
        counts.append(count)
        expanded.clear()
    assert counts[-1] == nodes


def node_counts(board, moves):
    return [finish(count_nodes(position(board, moves), method)) for method in METHODS]


def test_node_counts_of_small_trees():
    assert node_counts("classic", "1 4 2 5 3") == [1, 1, 1, 1]
    plain, *cheaper = node_counts("misere", "1 5 9")
    assert max(cheaper) < plain == 1053
