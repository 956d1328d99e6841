"""Values, distances, leaf counts and weighted sums of Classic and Misère."""

from random import Random

import pytest
import reference
from hypothesis import given
from hypothesis import strategies as st
from playing import analysis, unfinished

from game.engine import exhaustive, opponents
from game.engine.analysis import OutcomeCounts
from game.engine.solver import verdict_of_move
from game.engine.strategy import Chance
from game.engine.textbook.leaf_count import count_leaves
from game.rules.classic import Classic
from game.rules.grid import Grid


def verdicts(found):
    return {entry.move + 1: tuple(entry.verdict) for entry in found.moves}


@pytest.mark.parametrize(
    ("board", "moves", "leaves"),
    [
        ("classic", "", (131_184, 46_080, 77_904)),
        ("classic", "1 5", (1436, 720, 1312)),
        ("classic", "1 5 9", (200, 72, 248)),
        ("misere", "", (77_904, 46_080, 131_184)),
    ],
)
def test_leaf_counts(board, moves, leaves):
    found = analysis(board, moves)
    assert (found.games, found.exact, found.verdict.value) == (leaves, True, "draw")
    assert analysis(board, moves, first="O").games == leaves[::-1]


def test_only_an_edge_holds_against_opposite_corners():
    draw, loss = ("draw", None), ("loss", 4)
    expected = {2: draw, 3: loss, 4: draw, 6: draw, 7: loss, 8: draw}
    assert verdicts(analysis("classic", "1 5 9")) == expected


def test_only_the_centre_holds_on_misere():
    values = {cell: value for cell, (value, _) in verdicts(analysis("misere")).items()}
    assert values == dict.fromkeys(range(1, 10), "loss") | {5: "draw"}


def test_the_odds_can_hide_a_forced_win():
    found = analysis("classic", "3 8 6 9 7")
    assert (found.position.turn, found.verdict.value) == ("O", "win")
    assert found.games.o < found.games.x


def test_weighted_sums():
    sums = [entry.weighted for entry in analysis("classic", "1", first="O").moves]
    assert sums == [
        *(-23_129_600, -18_059_200, -23_129_600, -13_206_400),
        *(-30_676_800, -18_059_200, -30_676_800, -18_276_800),
    ]
    assert {entry.weighted for entry in analysis("misere").moves} == {None}


@pytest.mark.parametrize("board", ["classic", "misere"])
def test_every_move_has_the_value_and_distance_that_a_second_solver_finds(board):
    for here in unfinished(board):
        for move, score in reference.scores(board, here.cells, here.turn).items():
            assert verdict_of_move(here, move) == reference.verdict(score)


@given(st.tuples(*[st.integers(0, 300_000)] * 3).filter(any), st.sampled_from("XO"))
def test_percentages_add_up_to_100_and_stay_within_one_of_the_truth(counts, side):
    games = OutcomeCounts(*counts)
    percentages = games.percentages(side)
    assert sum(percentages) == 100
    for percent, count in zip(percentages, games.seen_by(side), strict=True):
        assert abs(percent - 100 * count / games.total) < 1


def test_boards_with_the_same_cells_do_not_share_results():
    wide, tall = (Classic("X", "XOXOXX.O.O..", grid=Grid(*shape, 3)) for shape in ((4, 3), (3, 4)))
    plain = reference.without_table(count_leaves)
    assert count_leaves(wide) == plain(wide)
    assert count_leaves(tall) == plain(tall) != count_leaves(wide)


@pytest.mark.parametrize(
    "think",
    [
        lambda here: exhaustive.analyse(here, Random(0), 1),
        lambda here: opponents.perfect(here, Chance()),
        lambda here: opponents.odds(here, Chance()),
        lambda here: opponents.weighted(here, Chance()),
    ],
    ids=["analyse", "perfect", "odds", "weighted"],
)
def test_thinking_on_a_larger_grid_pauses_every_few_hundred_positions(think):
    built = []

    class Watched(Classic):
        def after(self, move):
            built.append(move)
            return super().after(move)

    thinking = think(Watched(grid=Grid(4, 4, 4)))
    for _ in range(100):
        assert next(thinking) is None
        assert len(built) < 500
        built.clear()
