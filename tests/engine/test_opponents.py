"""The opponents of Classic and Misère, in every position and with every luck."""

from random import Random

import pytest
from playing import choices, position, unfinished
from reference import RIVAL, completing, free, scores

from game.boards import BOARDS
from game.engine.strategy import Chance
from game.engine.textbook.leaf_count import count_leaves
from game.engine.thinking import finish


def urgent(here):
    return completing(here.cells, here.turn) or completing(here.cells, RIVAL[here.turn])


def move_of(opponent, moves, seed=None):
    chance = Chance(Random(seed or 0), vary=seed is not None)
    strategy = BOARDS["classic"].opponent(opponent).strategy
    return finish(strategy(position("classic", moves), chance)) + 1


def best_moves(board, here):
    score = scores(board, here.cells, here.turn)
    top = max(score.values())
    return [move for move in score if score[move] == top]


def test_on_classic_perfect_plays_best_and_it_odds_and_blocker_win_or_else_block():
    for here in unfinished("classic"):
        perfect = set(choices("classic", "perfect", here))
        assert perfect <= set(best_moves("classic", here))
        if cells := set(urgent(here)):
            assert perfect <= cells
            assert set(choices("classic", "odds", here)) <= cells
            assert set(choices("classic", "blocker", here)) <= cells


def test_on_misere_perfect_plays_best_and_then_leaves_the_least_share_of_losses():
    for here in unfinished("misere"):
        best = best_moves("misere", here)
        leaves = {move: count_leaves(here.after(move)) for move in best}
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
