"""Choosing a game, Rival, and what moves the player's rating."""

from math import inf

import pytest
from playing import seating
from saving import opened
from tour import rated

from game.boards import BOARDS
from game.free_play import FreePlay, Tallies
from game.ladder.glicko import first_rating
from game.ladder.opponent_ratings import rating_of
from game.match import Match
from game.window.boards.move_input import Cell
from game.window.scenes.ladder.choose import Rung, Tile
from game.window.scenes.my_games import Row

FIRST = first_rating("classic")


def rating(window):
    return window.progress.rating("classic")


def in_a_lost_game(launch):
    window = launch("--opponent", "perfect")
    window.play("2 8")
    window.until(lambda: window.scene.match.analysed)
    return window


def test_play_starts_rival_for_a_new_player_and_perfect_is_one_click_away(launch):
    window = launch()
    window.click("Play")
    assert window.scene.match.setup.opponent.id == "level2"
    window.click("Menu", "Play another")
    assert window.scene.match.setup.opponent.id == "perfect"
    assert launch("--first", "X").scene.match.setup.opponent.id == "perfect"


def test_a_player_of_an_earlier_release_keeps_their_opponent(launch):
    window = launch()
    window.given(choices={"opponent": "perfect"})
    assert window.progress.choices.opponent == "perfect"


def test_one_ladder_has_every_opponent_in_the_order_of_their_ratings(launch):
    window = launch()
    window.click("Choose")
    for board in BOARDS.values():
        window.click(Tile(board.name))
        rungs = [each.value for each in window.scene.controls() if isinstance(each.value, Rung)]
        rungs.remove(Rung("you"))
        ids = [each.id for each in (*board.computers, *board.levels)]
        assert rungs == [Rung(id) for id in sorted(ids, key=lambda id: rating_of(board.name, id))]
    window.click(Rung("level4"), "Mark", "Who starts", "Play")
    setup = window.scene.match.setup
    assert (setup.board.name, setup.x.id, setup.o.id) == ("five", "level4", "you")
    assert setup.opening.start.turn == "X"


def test_the_chosen_opponent_survives_a_look_at_other_boards(launch):
    window = launch()
    window.click("Choose", Rung("weighted"), Tile("four"))
    assert window.progress.choices.opponent == "rival"
    window.click(Tile("classic"))
    assert window.progress.choices.opponent == "weighted"


def test_the_result_shows_the_change_and_rival_follows_it(launch):
    window = launch()
    window.click("Play")
    window.play("5")
    window.click("Resign", "Resign")
    now = rating(window).points
    assert f"{now} ({now - FIRST.points})" in window.text
    assert f"Your rating falls to {now}." in window.text
    assert window.control("Rematch").text == "Next: Chick"
    window.click("Rematch")
    setup = window.scene.match.setup
    assert (setup.opponent.id, setup.opening.start.turn) == ("level1", "O")
    assert window.progress.choices.first == "O"


def test_the_ladder_leads_to_the_rating_with_its_margin(launch):
    window = rated(launch(), "classic", ["X", "O", "draw"])
    window.click("Choose", "Rating")
    assert f"{rating(window).points} ± {rating(window).margin} From 3 rated games" in window.text


@pytest.mark.parametrize("help", ["Hint", "Undo", "Coach", "Tree"])
def test_help_asks_first_and_then_the_game_is_unrated(launch, help):
    window = in_a_lost_game(launch)
    window.click(help)
    assert "no longer counts toward your rating" in window.text
    window.click("Cancel")
    assert "Unrated" not in window.text
    window.click(help, help, *["Back"] * (help == "Tree"))
    assert ("Unrated" in window.text, rating(window)) == (True, FIRST)
    window.click("Resign", "Resign")
    assert ("Unrated" in window.text, rating(launch())) == (True, FIRST)


def test_a_set_position_is_unrated_from_the_start(launch):
    assert "Unrated" in launch("--from", "1 5").text


@pytest.mark.parametrize(
    "way_out",
    [[], ["Menu"], ["Restart"], ["Menu", "My games", Row(0, "delete"), "Delete"]],
    ids=str,
)
def test_leaving_a_lost_game_does_not_save_the_rating(launch, way_out):
    window = in_a_lost_game(launch)
    assert "If you leave or restart now, it is rated as a loss." in window.text
    window.click(*way_out)
    left = rating(launch())
    assert (left.games, left.value < FIRST.value) == (1, True)


def test_a_lost_game_that_is_finished_later_counts_once(launch):
    left = rating(in_a_lost_game(launch))
    window = launch()
    window.click("My games")
    assert "Unfinished, rated as a loss" in window.text
    window.click(Row(0), "Resign", "Resign")
    assert rating(window) == left


def test_help_cannot_take_back_the_loss_of_a_game_that_was_left(launch):
    window = in_a_lost_game(launch)
    left = rating(window)
    window.click("Menu", "Continue game", "Undo")
    assert "With help, that loss stays." in window.text
    window.click("Undo", "Resign", "Resign")
    assert rating(window) == left != FIRST


def test_leaving_at_once_after_the_losing_move_is_no_escape(launch):
    window = launch("--opponent", "perfect")
    window.play("2")
    window.key_alone("8")
    window.key_alone("ESCAPE")
    assert rating(window).games == 1


def test_a_game_that_a_weak_opponent_may_not_win_can_be_left(launch):
    window = launch("--board", "misere", "--opponent", "level1")
    window.click(Cell(0))  # with best play, a corner loses in 4
    window.click("Menu")
    assert window.progress.summary.ratings == {}


def test_a_game_that_is_no_longer_lost_can_be_left(home):
    store = opened(home)
    match = Match(seating(opponent="random"), BOARDS["classic"].game("1 5 2 3"))
    game = FreePlay(store, Tallies(), match)
    game.play(5)  # O can now win on 7

    def rated_as_a_loss():
        match.think(inf)
        game.note_standing(match.analysis)
        return bool(opened(home).progress.summary.ratings)

    assert rated_as_a_loss()
    match.setup.chance.rng.choice = lambda moves: 8  # but it takes 9
    game.reply()
    assert not rated_as_a_loss()


def test_a_restart_after_help_is_rated_and_a_coach_that_is_still_on_says_so(launch):
    window = in_a_lost_game(launch)
    window.click("Coach", "Coach", "Restart")
    assert "Turn the coach off before you move" in window.text
    window.click("Coach")
    assert "Unrated" not in window.text and str(FIRST.points) in window.text


def test_a_continued_game_is_still_against_rival(launch):
    window = launch()
    window.click("Play")
    window.play("5")
    window = launch()
    window.click("Continue game", "Resign", "Resign")
    assert window.control("Rematch").text == "Next: Chick"
