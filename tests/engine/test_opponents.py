"""The opponents of Classic and Misère, in every position and with every luck."""

from random import Random

import pytest
from playing import choices, position, unfinished
from reference import RIVAL, completing, free, scores

from game.boards import BOARDS
from game.engine.solver import count_leaves
from game.engine.strategy import Chance
from game.engine.thinking import finish


def urgent(here):
    return completing(here.cells, here.turn) or completing(here.cells, RIVAL[here.turn])


def move_of(opponent, moves, seed=None):
    chance = Chance(Random(seed or 0), vary=seed is not None)
    strategy = BOARDS["classic"].opponent(opponent).strategy
    return finish(strategy(position("classic", moves), chance)) + 1


@pytest.mark.parametrize("board", ["classic", "misere"])
def test_perfect_always_takes_the_best_value_and_distance(board):
    for here in unfinished(board):
        score = scores(board, here.cells, here.turn)
        assert {score[move] for move in choices(board, "perfect", here)} == {max(score.values())}


@pytest.mark.parametrize("opponent", ["blocker", "odds", "perfect"])
def test_it_always_wins_if_it_can_and_else_blocks(opponent):
    for here in unfinished("classic"):
        if cells := urgent(here):
            assert set(choices("classic", opponent, here)) <= set(cells)


def test_perfect_on_misere_leaves_the_least_share_of_losses_among_its_best_moves():
    for here in unfinished("misere")[1::7]:
        score = scores("misere", here.cells, here.turn)
        best = [move for move in score if score[move] == max(score.values())]
        leaves = {move: count_leaves(here.play(move)) for move in best}
        shares = {move: g.seen_by(here.turn)[2] / g.total for move, g in leaves.items()}
        least = [move for move in best if shares[move] == min(shares.values())]
        assert choices("misere", "perfect", here) == least


def test_blocker_on_misere_makes_no_line_while_it_has_a_choice():
    for here in unfinished("misere")[::3]:
        if safe := set(free(here.cells)) - set(completing(here.cells, here.turn)):
            assert set(choices("misere", "blocker", here)) <= safe


def test_random_and_an_unthreatened_blocker_may_take_any_free_cell():
    here = position("classic", "1 5")
    assert choices("classic", "random", here) == choices("classic", "blocker", here)
    assert choices("classic", "random", here) == free(here.cells)


def test_perfect_blocks_and_sees_the_fork_coming():
    assert move_of("perfect", "1 5 2") == 3
    assert choices("classic", "perfect", position("classic", "1 5 9")) == [1, 3, 5, 7]


@pytest.mark.parametrize("opponent", ["weighted", "odds"])
def test_weighted_and_odds_walk_into_the_fork(opponent):
    assert [move_of(opponent, moves) for moves in ("1", "1 5 9", "1 5 9 7 3")] == [5, 7, 6]


def test_ties_go_to_the_highest_cell_or_by_chance():
    assert move_of("naive", "9") == 8
    assert {move_of("naive", "9", seed) for seed in range(20)} == {6, 8}


def test_perfect_varies_its_opening_only_by_chance():
    assert move_of("perfect", "") == 5
    assert choices("classic", "perfect", position("classic")) == list(range(9))
    assert choices("misere", "perfect", position("misere")) == [4]
