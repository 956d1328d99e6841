"""The search that needs only the rules, against the exact solver and on falling marks."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest
from falling import Falling
from playing import falling_board, position, reachable

from game.engine import generic, solver
from game.engine.analysis import Verdict
from game.engine.opponents import look_one_move_ahead
from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.rules.errors import IllegalMoveError
from game.rules.notation import read_game

UNHURRIED = 3600.0  # a test that allows this long passes only if the search stops by itself


def falling(moves):
    return read_game(moves, falling_board().empty).position


def move_of_master(here, seconds, seed=0):
    return finish(generic.master(here, Chance(Random(seed)), seconds))


def falling_ending(seed):
    """A position with eight free cells, in a game where both sides put off any win."""
    rng, here = Random(seed), falling_board().empty
    while here.cells.count(".") > 8:
        going_on = [child for child in here.children() if not child.outcome]
        rng.shuffle(going_on)
        quiet = (child for child in going_on if not child.winning_moves())
        here = next(quiet, going_on[0]) if going_on else falling_board().empty
    return here


def check_against_the_solver(here):
    truth = {move: solver.verdict_of_move(here, move) for move in here.moves()}
    search = generic.Search(here)
    for _ in search.work():
        assert search.verdicts.items() <= truth.items()
        assert search.verdict in (None, solver.verdict(here))
    assert (search.verdicts, search.verdict) == (truth, solver.verdict(here))
    assert truth[move_of_master(here, UNHURRIED)] == solver.verdict(here)


@pytest.mark.parametrize("board", ["classic", "misere"])
def test_verdicts_and_moves_are_those_of_the_exact_solver(board):
    for here in {here.key: here for here in reachable(board) if not here.outcome}.values():
        if len(here.moves()) <= 6:
            check_against_the_solver(here)


def test_the_empty_board_of_classic_is_proven_a_draw():
    analysis = finish(generic.analyse(position("classic"), Random(0), UNHURRIED))
    assert {analysis.verdict, *(entry.verdict for entry in analysis.moves)} == {Verdict("draw")}
    assert analysis.ranking[0] == 4


def test_endings_with_falling_marks_are_those_of_the_exact_solver():
    endings = [falling_ending(seed) for seed in range(15)]
    assert {solver.verdict(here).value for here in endings} == {"win", "draw", "loss"}
    for here in endings:
        check_against_the_solver(here)


def test_marks_fall_and_a_refusal_says_why():
    here = falling("d1 d2")
    assert " ".join(map(here.move_name, here.moves())) == "d3 a1 b1 c1 e1 f1 g1"
    for name, why in (("d4", "cell d4 has a free cell under it"), ("d2", "cell d2 is taken by O")):
        with pytest.raises(IllegalMoveError, match=why):
            here.play(here.read_move(name))
    assert replace(here, cells=here.cells[::-1]).key != here.key


@pytest.mark.parametrize(
    ("moves", "best", "verdict"),
    [
        ("a1 b1 a2 b2 a3 b3", {"a4"}, Verdict("win", 1)),
        ("a1 b1 a2 b2 a3", {"a4"}, None),
        ("c1 c2 d1 d2 e1", {"b1", "f1"}, Verdict("loss", 2)),
    ],
    ids=["wins", "blocks", "blocks when lost"],
)
def test_with_no_budget_it_wins_or_blocks(moves, best, verdict):
    here = falling(moves)
    analysis = finish(generic.analyse(here, Random(0), 0))
    assert analysis.verdict == verdict
    assert {here.move_name(analysis.ranking[0]), here.move_name(move_of_master(here, 0))} <= best


def test_an_opening_is_analysed_within_its_budget_and_nothing_is_claimed():
    steps = list(generic.analyse(falling_board().empty, Random(0), 0.05))
    analysis = steps[-1]
    assert len(steps) < 150
    assert analysis == finish(generic.analyse(falling_board().empty, Random(0), 0.05))
    assert [entry.move for entry in analysis.moves] == falling_board().empty.moves()
    assert not analysis.verdict and not any(entry.verdict for entry in analysis.moves)
    assert (analysis.games.total, analysis.exact) == (40, False)
    assert falling_board().empty.move_name(analysis.ranking[0]) == "d1"


def test_master_varies_between_equal_moves_only_by_chance():
    here = position("classic", "5")
    assert {move_of_master(here, 0, seed) for seed in range(20)} == {0, 2, 6, 8}
    assert finish(generic.master(here, Chance(vary=False), 0)) == 8


def test_master_beats_the_blocker_with_either_mark():
    for seed, mark in enumerate("XOXO"):
        here, chance = falling_board().empty, Chance(Random(seed))
        while not here.outcome:
            master = partial(generic.master, seconds=0.02)
            player = master if here.turn == mark else look_one_move_ahead
            here = here.play(finish(player(here, chance)))
        assert here.outcome.winner == mark


@pytest.mark.parametrize(
    "think",
    [
        lambda here: generic.master(here, Chance(), 0.02),
        lambda here: generic.analyse(here, Random(0), 0.02),
        lambda here: look_one_move_ahead(here, Chance()),
    ],
    ids=["master", "analyse", "blocker"],
)
def test_thinking_pauses_every_few_dozen_positions(think, monkeypatch):
    made, after = [], Falling.after
    monkeypatch.setattr(Falling, "after", lambda here, move: made.append(move) or after(here, move))
    slices = []
    for _ in think(falling_board().empty):
        slices.append(len(made))
        made.clear()
    assert len(slices) > 7 and max(slices) < 100
