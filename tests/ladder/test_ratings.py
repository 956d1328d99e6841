"""The opponents' ratings, and the player's."""

from dataclasses import replace
from itertools import pairwise, permutations
from random import Random

import pytest
from saving import opened, progress_in

from game.boards import BOARDS
from game.ladder.duel import Tally, play_game
from game.ladder.glicko import RatedGame, Rating, expected_score, first_rating, ratings_after
from game.ladder.opponent_ratings import opponent_ratings
from game.ladder.rival import nearest_level
from game.storage.facts import time_as_text
from game.storage.saved_game import SavedGame
from tools import ratings as tool

WON = SavedGame(O="level3", moves="1 4 2 5 3", result="X", unaided=True)
LOST = replace(WON, moves="1 4 2 5 9 6", result="O")


def keep(store, day, game):
    store.keep(replace(game, id=str(day), when=time_as_text(10**11 * (17_000 + day))).fact(0))


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_the_ratings_are_the_fit_of_duels_in_which_no_step_is_too_large_or_small(board):
    duels, ratings = tool.saved_duels(board), opponent_ratings()[board.name]
    assert ratings == tool.fit(duels)
    assert ratings.keys() == {each.id for each in (*board.computers, *board.levels)}
    assert max(ratings, key=ratings.get) == board.opponent().id
    for lower, higher in pairwise(board.all_levels):
        assert 0.55 <= duels[f"{higher.id} {lower.id}"].score <= 0.8


def test_the_saved_duels_are_those_of_todays_levels():
    board = BOARDS["classic"]
    games = (play_game(board, board.levels[1::-1], tool.SEED, number) for number in range(400))
    assert Tally.of([each.score for each in games]) == tool.saved_duels(board)["level2 level1"]


def test_the_fit_finds_ratings_that_are_known():
    duels = {"level2 level1": Tally(7597, 0, 2403), "other level2": Tally(0, 7199, 2801)}
    assert tool.fit(duels) == {"level1": 400, "other": 500, "level2": 600}


def test_one_game_moves_the_rating_as_glickman_works_it_out():
    # By hand from his formulas, for a win at 1500 +/- 200 against 1100 +/- 40.
    _, after = ratings_after(Rating(1500, 200), [RatedGame(0, 1100, 1)])
    assert (after.points, round(after.deviation), after.games) == (1519, 190, 1)


def test_the_deviation_shrinks_with_mixed_results_and_grows_with_time_away():
    def deviation(*games):
        played = [RatedGame(day, 1000, score) for day, score in games]
        return ratings_after(Rating(1000, 350), played)[-1].deviation

    mixed = [(0, number % 2) for number in range(200)]
    assert (deviation((0, 0.5), (0, 1)), deviation(*mixed)) == (350, 60)
    assert deviation((0, 0.5), (0, 0.5)) < 350
    assert round(deviation(*mixed, (365, 1))) == 200


def test_losses_stop_at_the_floor_and_easy_wins_do_not_reach_the_top():
    first, ratings = first_rating("classic"), opponent_ratings()["classic"]
    assert ratings_after(first, [RatedGame(0, 400, 0)] * 20)[-1].points == 100
    farmed = ratings_after(first, [RatedGame(0, ratings["random"], 1)] * 40)[-1]
    assert farmed.value < ratings["perfect"]


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_rival_gives_a_player_of_any_strength_an_even_game_from_the_tenth(board):
    ratings, rng = opponent_ratings()[board.name], Random(0)
    bottom, top = ratings["level1"], max(ratings.values())
    for share in (0.1, 0.5, 0.9):
        strength, chances = bottom + share * (top - bottom), []
        for _ in range(30):
            games = []
            for number in range(1, 16):
                own = ratings_after(first_rating(board.name), games)[-1]
                rival = ratings[nearest_level(board, own.value).id]
                chance = expected_score(strength - rival)
                games.append(RatedGame(0, rival, rng.random() < chance))
                chances += [chance] * (number >= 10)
        assert 0.4 <= sum(chances) / len(chances) <= 0.6


@pytest.mark.parametrize(
    "change",
    [
        {"unaided": False},
        {"practice": True},
        {"arcade": True},
        {"X": "human", "O": "human"},
        {"O": "bot"},
        {"board": "7x6:4"},
        {"result": None},
    ],
    ids=str,
)
def test_only_a_plain_game_against_a_rated_opponent_is_rated(home, change):
    store = opened(home)
    keep(store, 0, replace(WON, **change))
    assert store.progress.summary.ratings == {}


def test_the_rating_is_the_same_in_whatever_order_devices_are_merged(home):
    files, whole = [], opened(home)
    for day, game in enumerate([WON, LOST, LOST.without_moves()]):
        keep(device := opened(home / str(day)), day, game)
        keep(whole, day, game)
        files.append(device.export())
    history = whole.progress.rating_history("classic")
    assert history[0].value < history[1].value > history[2].value > history[3].value
    assert opened(home).progress.rating("classic") == history[-1]
    for order in permutations(files):
        assert progress_in(*order).rating_history("classic") == history
