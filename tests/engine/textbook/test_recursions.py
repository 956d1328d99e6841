"""The four plain functions, their tables, and how the tables are filled in slices."""

import inspect
from functools import partial
from math import inf

import pytest
import reference
from playing import position, reachable
from reference import without_table

from game.engine.textbook.alpha_beta import alpha_beta
from game.engine.textbook.bottom_up import fill_alpha_beta, fill_table, fill_weighted_sum
from game.engine.textbook.leaf_count import count_leaves
from game.engine.textbook.minimax import minimax, optimal_moves
from game.engine.textbook.weighted_sum import weighted_sum
from game.rules.classic import Classic


@pytest.mark.parametrize("function", [minimax, alpha_beta, count_leaves, weighted_sum])
def test_each_is_a_plain_function_that_fits_a_slide(function):
    _decorator, header, _docstring, *body = inspect.getsource(function).splitlines()
    assert header.startswith("def ")
    assert len(body) < 12
    assert max(map(len, body)) <= 52


@pytest.mark.parametrize("board", ["classic", "misere"])
def test_minimax_and_alpha_beta_give_every_value_from_the_side_of_x(board):
    for here in {here.key: here for here in reachable(board)}.values():
        if not here.outcome:
            scores = reference.scores(board, here.cells, here.turn)
            values = {move: (score > 0) - (score < 0) for move, score in scores.items()}
            best = max(values.values())
            value = best * {"X": 1, "O": -1}[here.turn]
            assert alpha_beta(here, -inf, inf) == minimax(here) == value
            assert optimal_moves(here) == [move for move in values if values[move] == best]


@pytest.mark.parametrize(
    ("function", "fill", "rest", "value"),
    [
        (minimax, partial(fill_table, minimax), (), 0),
        (count_leaves, partial(fill_table, count_leaves), (), (200, 72, 248)),
        (weighted_sum, fill_weighted_sum, (10**9,), -18_120_000),
        (alpha_beta, fill_alpha_beta, (-inf, inf), 0),
    ],
    ids=["minimax", "count_leaves", "weighted_sum", "alpha_beta"],
)
def test_a_table_is_filled_in_small_slices_and_changes_no_result(function, fill, rest, value):
    expanded = []

    class Watched(Classic):  # new rules start with empty tables
        def children(self):
            expanded.append(self)
            return super().children()

    slices = []
    for _ in fill(Watched(), *rest):
        slices.append(len(expanded))
        expanded.clear()
    assert len(slices) > 10 and max(slices) <= 206  # the positions with a move, below five cells
    function(Watched(), *rest)
    assert not expanded

    here = position("classic", "1 5 9")
    assert function(here, *rest) == without_table(function)(here, *rest) == value
