"""The stepper, held against a trace of the real functions as they run."""

import inspect
import sys
from functools import cache
from math import inf

import pytest
from playing import position
from reference import without_table

from game.engine.thinking import finish
from game.learn.stepper import FUNCTIONS, Stepper, prepare

CASES = pytest.mark.parametrize(
    ("board", "moves", "recursion"),
    [
        (board, moves, recursion)
        for board, moves in (
            ("classic", "1 5 9 2"),
            ("classic", "5 1 3 7 4"),
            ("misere", "1 5 9 2 8"),
        )
        for recursion in FUNCTIONS
    ],
)


def variables(names):
    return {
        name: list(value) if isinstance(value, list) else value for name, value in names.items()
    }


@cache
def real_trace(root, recursion):
    """Each call and line of a run with no table: its stack, line, variables and any result."""
    memoised, rest = FUNCTIONS[recursion]
    function = without_table(memoised)
    trace, stack = [], []

    def tracer(frame, event, result):
        if frame.f_code is not function.__code__:
            return None
        if event == "call":
            stack.append(frame.f_locals["position"])
        if event == "return":
            trace[-1] = (*trace[-1][:3], result)
            stack.pop()
        else:
            trace.append((tuple(stack), frame.f_lineno, variables(frame.f_locals), None))
        return tracer

    before = sys.gettrace()
    sys.settrace(tracer)
    try:
        function(root, *rest)
    finally:
        sys.settrace(before)
    return trace


def shown(stepper):
    frame = stepper.frame
    stack = tuple(each.call.position for each in stepper.stack)
    result = frame.call.result if frame.returning else None
    return stack, frame.step.line, frame.step.variables, result


@CASES
def test_it_shows_the_real_lines_forward_and_back(board, moves, recursion):
    root = position(board, moves)
    trace, stepper, calls = real_trace(root, recursion), Stepper(root, recursion), 0
    for step in trace:
        calls += step[1] == min(stepper.listing)
        assert (shown(stepper), stepper.calls_so_far) == (step, calls)
        stepper.forward()
    assert stepper.at_end
    for step in reversed(trace):
        assert shown(stepper) == step
        stepper.back()
    assert stepper.at_start


@CASES
def test_stepping_over_lands_on_the_next_return_that_is_not_inside_another_call(
    board, moves, recursion
):
    root = position(board, moves)
    trace, stepper = real_trace(root, recursion), Stepper(root, recursion)
    for index, (stack, line, _, result) in enumerate(trace[:-1]):
        just_entered = index > 0 and line == min(stepper.listing)
        deepest = len(stack) + (0 if just_entered or result is not None else 1)
        expected = next(
            step for step in trace[index + 1 :] if step[3] is not None and len(step[0]) <= deepest
        )
        kept = [(frame, frame.index) for frame in stepper.stack]
        stepper.over()
        assert shown(stepper) == expected
        stepper.stack = [frame for frame, _ in kept]
        for frame, place in kept:
            frame.index = place
        stepper.forward()


@pytest.mark.parametrize("recursion", FUNCTIONS)
def test_the_listing_is_the_real_source_and_fits_a_slide(recursion):
    function, _ = FUNCTIONS[recursion]
    file = inspect.getsource(inspect.getmodule(function)).splitlines()
    (_, header), *body = Stepper(position("classic", "1 5 9 2 8"), recursion).listing.items()
    assert header == f"def {recursion}({', '.join(inspect.signature(function).parameters)}):"
    assert [text for _, text in body] == file[body[0][0] - 1 : body[-1][0]]
    assert inspect.getsource(function).endswith(f"{body[-1][1]}\n")
    assert len(body) <= 11 and max(len(text) for _, text in body) <= 53


@pytest.mark.parametrize(
    ("recursion", "calls", "result"),
    [
        ("minimax", 549_946, 0),
        ("alpha_beta", 18_297, 0),
        ("count_leaves", 549_946, (131_184, 46_080, 77_904)),
    ],
)
def test_the_empty_board_ends_with_the_known_counts(recursion, calls, result):
    stepper = finish(prepare(position("classic"), recursion))
    for _ in range(10):
        stepper.over()
    assert (stepper.at_end, stepper.calls_so_far, stepper.frame.call.result) == (
        True,
        calls,
        result,
    )


def test_alpha_beta_starts_with_infinite_bounds_and_a_finished_game_is_a_base_case():
    stepper = Stepper(position("classic", "1 4 2 5 3"), "alpha_beta")
    assert stepper.frame.call.arguments[1:] == (-inf, inf)
    stepper.over()
    assert (stepper.at_end, stepper.statement) == (True, "return position.outcome.utility")
