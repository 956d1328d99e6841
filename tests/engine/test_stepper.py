"""The stepper, held against the real recursions as they run."""

import tracemalloc

import pytest
from playing import position

from game.engine import solver
from game.engine.stepper import Stepper
from game.engine.textbook.calls import redirected
from game.engine.textbook.leaf_count import count_leaves
from game.engine.textbook.minimax import minimax
from game.engine.textbook.weighted_sum import weighted_sum
from game.rules.position import sign

FUNCTIONS = {"minimax": minimax, "count_leaves": count_leaves, "weighted_sum": weighted_sum}
CASES = [
    ("classic", "1 5 9 2", "minimax"),
    ("classic", "1 5 9 2", "count_leaves"),
    ("classic", "1 5 9 2", "weighted_sum"),
    ("classic", "5 1 3 7 4", "weighted_sum"),
    ("misere", "1 5 9 2", "minimax"),
    ("misere", "1 5 9 2", "count_leaves"),
]


def real_steps(root, recursion):
    """Each call and return of the textbook's function, in the terms that the stepper shows."""
    steps, stack = [], []
    function = FUNCTIONS[recursion]

    def shown_as(value, here):
        if recursion == "minimax":
            verdict = solver.verdict(here)
            assert verdict.value == {0: "draw", 1: "win", -1: "loss"}[value * sign(here.turn)]
            return verdict
        return value * sign(root.turn) if recursion == "weighted_sum" else value

    def logged(body):
        def call(here, *arguments):
            stack.append(here)
            steps.append((tuple(stack), "call", arguments[-1] if arguments else None))
            value = body(here, *arguments)
            steps.append((tuple(stack), "return", shown_as(value, here)))
            stack.pop()
            return value

        return call

    traced = logged(redirected(function, lambda *arguments: traced(*arguments)))
    traced(root, *([solver.weight_at(0)] if recursion == "weighted_sum" else []))
    return steps


def shown(stepper):
    stack = tuple(call.position for call in stepper.stack)
    depth = len(stack) - 1
    if stepper.returning:
        return stack, "return", stepper.value(stack[-1], depth)
    weighted = stepper.recursion == "weighted_sum"
    return stack, "call", solver.weight_at(depth) if weighted else None


@pytest.mark.parametrize(("board", "moves", "recursion"), CASES)
def test_it_shows_the_real_steps_forward_and_back(board, moves, recursion):
    root = position(board, moves)
    steps, stepper = real_steps(root, recursion), Stepper(root, recursion)
    for step in steps:
        assert shown(stepper) == step
        stepper.forward()
    assert stepper.at_end
    for step in reversed(steps):
        assert shown(stepper) == step
        stepper.back()
    assert stepper.at_start


@pytest.mark.parametrize(("board", "moves", "recursion"), CASES)
def test_stepping_over_lands_on_the_return_of_the_call(board, moves, recursion):
    root = position(board, moves)
    steps = real_steps(root, recursion)
    for index in range(0, len(steps) - 1, 5):
        stepper = Stepper(root, recursion)
        for _ in range(index):
            stepper.forward()
        stepper.over()
        stack = steps[index if steps[index][1] == "call" else index + 1][0]
        assert shown(stepper) == next(step for step in steps if step[:2] == (stack, "return"))


def test_the_values_that_came_back_are_listed_by_move():
    stepper = Stepper(position("classic", "1 5 9"), "weighted_sum")
    stepper.forward()
    for _ in range(3):
        stepper.over()
    assert stepper.returned(0) == {1: 29_400_000, 2: 31_800_000}


def test_the_empty_board_needs_little_memory_and_ends_with_the_engines_value():
    root = position("classic")
    leaves = solver.count_leaves(root)
    tracemalloc.start()
    stepper = Stepper(root, "count_leaves")
    for _ in range(5000):
        stepper.forward()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000
    while not stepper.at_end:
        stepper.over()
    assert shown(stepper)[2] == leaves == (131_184, 46_080, 77_904)


@pytest.mark.parametrize(
    ("recursion", "value"),
    [("minimax", ("loss", 0)), ("count_leaves", (1, 0, 0)), ("weighted_sum", -10_000_000_000)],
)
def test_a_finished_game_returns_at_once(recursion, value):
    stepper = Stepper(position("classic", "1 4 2 5 3"), recursion)
    stepper.forward()
    assert (stepper.at_end, shown(stepper)[2]) == (True, value)
    stepper.back()
    assert stepper.at_start
