"""The analysis of the larger grids, and the opponents below Master."""

from itertools import islice, pairwise
from random import Random

import pytest

from game.boards import board_named
from game.engine import playouts
from game.engine.analysis import Verdict
from game.engine.lines.players import planner, play_beside_marks
from game.engine.lines.playouts import random_games
from game.engine.lines.search import Search
from game.engine.opponents import random
from game.engine.strategy import Chance, threats
from game.engine.thinking import finish

FIVE = board_named("five")
GRIDS = ["3x3:3", "3x19:6", "19x3:3", "four-a1-c3-d4", "7x6:4", "8x8:5"]


def analysis_of(board, moves, seconds):
    return finish(board.analyse(board.game(moves).position, seconds))


def played(position, players, chance):
    """Every position of a game, the last included."""
    positions = [position]
    while not position.outcome:
        position = position.after(finish(players[position.turn](position, chance)))
        positions.append(position)
    return positions


@pytest.mark.parametrize("name", GRIDS)
def test_with_no_budget_the_best_move_wins_or_blocks_and_the_analysis_is_whole(name):
    board = board_named(name)
    game = played(board.empty.null_move(), {"X": random, "O": random}, Chance(Random(name)))
    for position in game[:-1][-12:]:
        analysis = finish(board.analyse(position, 0))
        urgent = position.winning_moves() or threats(position) or position.moves()
        assert analysis.ranking[0] in urgent
        assert len(set(analysis.ranking)) == len(analysis.ranking) <= 3
        assert [entry.move for entry in analysis.moves] == position.moves()
        assert analysis.games.total and not analysis.exact
        assert sum(analysis.forecast) == pytest.approx(1)


def test_an_analysis_repeats_and_its_estimate_ignores_the_budget():
    short, again, long = (analysis_of(FIVE, "h8 h9 i9", seconds) for seconds in (0.02, 0.02, 0.1))
    assert short == again
    assert short.estimate == long.estimate
    assert long.verdict is None and len(long.ranking) == 3


@pytest.mark.parametrize("moves", ["h8", "h8 h9", "h8 i9 j8", "h8 h9 i9 g7", "h8 i9 i7 g9 h9"])
def test_with_nothing_proven_the_best_move_is_that_of_an_unbroken_search(moves):
    position = FIVE.game(moves).position
    search = Search(position)
    bests = {search.ranking[0] for _ in islice(search.deepen(), 100) if search.ranking}
    assert {each.ranking[0] for each in FIVE.analyse(position, 0.1) if each} <= bests


def test_following_the_best_move_wins_a_proven_win():
    position, chance = FIVE.game("h8 a1 i8 a15 j9 o15 j10 o1").position, Chance(Random(1))
    for plies in (5, 3, 1):
        analysis = finish(FIVE.analyse(position, 0.1))
        assert analysis.verdict == Verdict("win", plies)
        position = position.after(analysis.ranking[0])
        if position.outcome:
            break
        position = position.after(finish(planner(position, chance)))
    assert position.outcome.winner == "X"


def test_a_lost_position_is_proven_and_still_blocks():
    analysis = analysis_of(FIVE, "h8 a1 i8 a15 j8 o15 k8", 0)
    assert analysis.verdict == Verdict("loss", 2)
    assert analysis.position.move_name(analysis.ranking[0]) in ("g8", "l8")


def test_a_grid_with_no_live_line_is_a_draw_however_many_cells_are_free():
    walls = "-".join(f"{column}{row}" for column in "ejo" for row in (1, 2, 3))
    assert analysis_of(board_named(f"19x3:5-{walls}"), "", 0.1).verdict == Verdict("draw")


@pytest.mark.parametrize(
    ("name", "likeliest"),
    [
        ("four", "x"),
        ("19x19:3", "x"),
        ("19x19:4", "x"),
        ("five", "x"),
        ("6x6:5", "draw"),
        ("19x3:6", "draw"),
    ],
)
def test_the_forecast_knows_roomy_grids_from_cramped_ones(name, likeliest):
    estimate = analysis_of(board_named(name), "", 0).estimate
    assert getattr(estimate, likeliest) == max(estimate) < 0.99


def test_the_forecast_favours_the_side_with_the_centre():
    assert analysis_of(FIVE, "a1 h8 o1 i9 a15", 0).estimate.o > 0.7


def test_quick_random_games_have_the_odds_of_the_rules():
    position = board_named("4x3:3-b2").game("a1").position
    *_, quick = islice(random_games(position, Random(1)), 3000)
    *_, plain = islice(playouts.random_games(position, Random(2)), 3000)
    assert quick == pytest.approx(plain, abs=120)


@pytest.mark.parametrize(
    ("lower", "higher"), [(random, play_beside_marks), (play_beside_marks, planner)]
)
def test_each_quick_opponent_beats_the_one_below_on_five(lower, higher):
    chance, wins = Chance(Random(1)), 0
    for start in [FIVE.empty, FIVE.empty.null_move()] * 20:
        wins += played(start, {"X": higher, "O": lower}, chance)[-1].outcome.winner == "X"
    assert wins >= 30


@pytest.mark.parametrize("player", [play_beside_marks, planner])
@pytest.mark.parametrize("name", GRIDS)
def test_the_quick_opponents_win_or_block_and_vary(name, player):
    empty = board_named(name).empty
    games = [played(empty, {"X": player, "O": player}, Chance(Random(seed))) for seed in range(6)]
    assert len({game[-1] for game in games}) > 1
    for game in games:
        for position, following in pairwise(game):
            urgent = position.winning_moves() or threats(position) or position.moves()
            assert following in map(position.after, urgent)


@pytest.mark.parametrize(
    ("moves", "answers"),
    [("", {"h8"}), ("h8 a1 i8 a15 j8", {"g8", "k8"}), ("h8 b3 i8 b4 j8 b5", {"g8", "k8"})],
)
def test_planner_opens_in_the_centre_and_stops_or_finishes_an_open_three(moves, answers):
    position = FIVE.game(moves).position
    chosen = {finish(planner(position, Chance(Random(seed)))) for seed in range(10)}
    assert set(map(position.move_name, chosen)) <= answers
