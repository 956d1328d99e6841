"""The four plain functions, and the tools that watch and memoise them."""

import inspect
from math import inf

import pytest
import reference
from playing import position, reachable

from game.engine.textbook.alpha_beta import alpha_beta
from game.engine.textbook.calls import NextCall, Return, next_step
from game.engine.textbook.leaf_count import count_leaves
from game.engine.textbook.memoise import Memoised
from game.engine.textbook.minimax import minimax
from game.engine.textbook.weighted_sum import weighted_sum


@pytest.mark.parametrize("function", [minimax, alpha_beta, count_leaves, weighted_sum])
def test_each_is_a_plain_function_that_fits_a_slide(function):
    header, _docstring, *body = inspect.getsource(function).splitlines()
    assert header.startswith("def ")
    assert len(body) < 12
    assert max(map(len, body)) <= 52


@pytest.mark.parametrize("board", ["classic", "misere"])
def test_minimax_and_alpha_beta_give_every_value_from_the_side_of_x(board):
    memoised = Memoised(minimax)
    for here in {here.key: here for here in reachable(board)}.values():
        if not here.outcome:
            best = max(reference.scores(board, here.cells, here.turn).values())
            value = ((best > 0) - (best < 0)) * {"X": 1, "O": -1}[here.turn]
            assert alpha_beta(here, -inf, inf) == memoised(here) == value


@pytest.mark.parametrize(
    ("function", "rest", "value"),
    [(minimax, (), 0), (count_leaves, (), (200, 72, 248)), (weighted_sum, (10**9,), -18_120_000)],
)
def test_memoising_changes_no_result(function, rest, value):
    here = position("classic", "1 5 9")
    sliced = Memoised(function)
    assert len(list(sliced.in_slices(here, *rest))) > 1
    assert function(here, *rest) == Memoised(function)(here, *rest) == sliced(here, *rest) == value


def test_the_next_step_follows_the_bounds_and_the_cutoff():
    here = position("classic", "1 5")
    first, second, *_ = here.children()
    assert next_step(alpha_beta, (here, -inf, 1), []) == NextCall((first, -inf, 1))
    assert next_step(alpha_beta, (here, -inf, 1), [0]) == NextCall((second, 0, 1))
    assert next_step(alpha_beta, (here, -inf, 1), [0, 1]) == Return(1)
