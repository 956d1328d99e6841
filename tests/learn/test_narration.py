"""What Step through says, held against a second solver."""

import re

import pytest
from playing import position
from reference import scores

from game.learn.narration import narrate
from game.learn.stepper import FUNCTIONS, Stepper

RESULTS = {"a win": 1, "a draw": 0, "a loss": -1}


def steps(board, moves, recursion):
    stepper = Stepper(position(board, moves), recursion)
    while not stepper.at_end:
        yield stepper, " ".join(narrate(stepper))
        stepper.forward()
    yield stepper, " ".join(narrate(stepper))


def value_for_mover(board, here):
    best = max(scores(board, here.cells, here.turn).values())
    return (best > 0) - (best < 0)


@pytest.mark.parametrize("recursion", FUNCTIONS)
def test_every_line_that_runs_has_words_of_its_own(recursion):
    said = {}
    for stepper, text in steps("classic", "1 5 9 2", recursion):
        said.setdefault(stepper.statement, text)
    assert said.keys() == {line.strip() for line in stepper.listing.values()} - {"else:"}
    assert len(set(said.values())) == len(said)


@pytest.mark.parametrize(("board", "moves"), [("classic", "1 5"), ("misere", "5 1 2")])
def test_what_it_says_of_values_and_cuts_is_true(board, moves):
    checked = set()
    for stepper, text in steps(board, moves, "alpha_beta"):
        frame, here = stepper.frame, stepper.frame.call.position
        if found := re.search(r"with best play, (a \w+)", text):
            assert value_for_mover(board, here) == RESULTS[found[1]]
            checked.add("exact")
        if found := re.search(r"true value is (at most|at least)", text):
            true = value_for_mover(board, here) * (1 if here.turn == "X" else -1)
            assert true <= frame.call.result if found[1] == "at most" else true >= frame.call.result
            checked.add(found[1])
        if found := re.search(r"has (?:at least )?(a \w+) here", text):
            assert value_for_mover(board, here) >= RESULTS[found[1]]
            checked.add("here")
        if found := re.search(r"([XO]) already has (a \w+) elsewhere", text):
            choices = [each.call.position for each in stepper.stack[:-1]]
            best = max(value_for_mover(board, each) for each in choices if each.turn == found[1])
            assert best >= RESULTS[found[2]]
            skipped = len(here.moves()) - len(frame.call.calls)
            assert {0: "no move was left", 1: "other move is"}.get(
                skipped, f"{skipped} moves"
            ) in text
            checked.add("elsewhere")
    assert checked == {"exact", "at most", "at least", "here", "elsewhere"}
