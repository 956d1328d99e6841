"""Two people at one screen: their names, their series and its end."""

from unittest.mock import patch

import pygame
import pytest

from game.storage.saved import Record
from game.window.scenes.friends.one_screen import Seat
from game.window.scenes.menus.text_entry import Letter

TWO = ("--opponent", "human")
STARTER_WINS = "1 4 2 5 3"


def test_two_players_also_take_turns_by_way_of_the_title(launch):
    window = launch()
    window.click("Friend", "At this screen", "Play")
    window.play("1 4 2 5 3")
    window.click("Menu", "Play")
    assert window.headline == "O to move"


def test_two_players_can_set_their_series_back(launch):
    window = launch(*TWO)
    window.given(series={"classic": Record(2, 0, 1)})
    window.click("New series", "New series")
    assert window.text.count("0 wins") == 2


def at_the_names(launch):
    window = launch()
    window.click("Friend", "At this screen")
    return window


def test_they_take_turns_to_start_and_the_third_win_ends_the_series(launch):
    window = launch(*TWO)
    for starter in "XOXO":
        assert window.headline == f"{starter} to move"
        window.play(STARTER_WINS)
        window.wait(2)
        assert "series" not in window.text
        window.click("Rematch")
    window = launch(*TWO)
    assert window.text.count("2 wins") == 2
    window.play(STARTER_WINS)
    assert window.headline == "X wins"
    window.wait(2)
    assert (window.headline, "3 \N{EN DASH} 2" in window.text) == ("X wins the series!", True)
    window.click("New series")
    assert (window.headline, window.text.count("0 wins")) == ("O to move", 2)
    assert window.progress.records == {"classic/human": Record(3, 0, 2)}


def test_names_are_given_by_mouse_or_by_keys_and_stay_with_the_game(launch):
    window = at_the_names(launch)
    window.click(Seat("X"), *map(Letter, "ANX"), "Erase", Letter("N"), "Done", Seat("O"))
    window.type(" Zo\N{LATIN SMALL LETTER E WITH DIAERESIS}  m ")
    window.key("RETURN")
    assert not window.app.session.muted
    window.click("Play")
    assert window.headline == "Ann to move"
    window.play("1")
    window.click("Menu", "Friend", "At this screen", Seat("O"), "Erase", "Erase", "Done")
    window = launch()
    window.click("Continue game")
    assert window.headline == "Zo\N{LATIN SMALL LETTER E WITH DIAERESIS} m to move"


def test_a_name_stops_at_its_limit_and_cancel_keeps_the_old_one(launch):
    window = at_the_names(launch)
    with patch.object(pygame.key, "start_text_input") as start:
        window.click(Seat("X"))
    assert start.called
    window.type("abcdefghijklmnop")
    window.click("Done", Seat("X"), "Erase", "Cancel")
    assert window.progress.choices.names == {"X": "abcdefghijkl"}


@pytest.mark.parametrize(("presses", "wins"), [(1, 5), (3, 1), (4, 2)])
def test_a_series_is_as_long_as_was_chosen(launch, presses, wins):
    window = at_the_names(launch)
    window.click(*["Series"] * presses, "Play")
    for game in range(wins):
        assert f"first to {wins}" in window.text
        window.play("9 1 4 2 5 3" if game % 2 else STARTER_WINS)
        window.click("Rematch" if game < wins - 1 else "Continue")
    assert window.headline == "X wins the series!"


def test_a_longer_series_goes_on_from_an_open_one_but_not_from_one_that_is_won(launch):
    window = at_the_names(launch)
    window.given(series={"classic": Record(2, 0, 1)})
    window.click("Series")
    assert "First to 5" in window.text and "stands at 2 to 1" in window.text
    window.click(*["Series"] * 4, "Play")
    window.play(STARTER_WINS)
    window.click("Continue", "Menu", "Friend", "At this screen", "Series")
    assert "stands at" not in window.text
