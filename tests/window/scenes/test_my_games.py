"""My games, and the ways to end a game early."""

import sqlite3
import sys
from contextlib import closing
from dataclasses import replace

import pygame
import pytest
from old_saves import ladder_run, old_game
from playing import seating
from terminal import ROOT, command
from tour import STOPS

from game.arcade.stage import Stage
from game.storage.saved import Record
from game.storage.saved_game import SavedGame
from game.window.scenes.arcade.stage import Offer
from game.window.scenes.my_games import Row

FRIEND = ("--opponent", "human")


def my_games(launch):
    window = launch()
    window.click("My games")
    return window


def test_the_newest_is_first_and_each_opens_to_go_on_or_to_review(launch):
    launch(*FRIEND).play("1 5 9 7 3 6 2")
    launch("--board", "misere", *FRIEND).play("1 2")
    window = my_games(launch)
    assert window.text.index("Misère against a friend Unfinished") < window.text.index("X won")
    window.click(Row(1))
    window.until(lambda: "Move 4 decided it" in window.text)
    window.click("Back", Row(0))
    window.play("3")
    assert window.cells == "XOX......"


def test_the_list_is_filtered_by_board_and_scrolls(launch):
    window = STOPS["my_games"](launch)
    assert "My games: 10" in window.text and "20 by 20" in window.text
    window.post(pygame.MOUSEWHEEL, x=0, y=-1)
    assert "20 by 20" not in window.text and "7 by 6" in window.text
    window.click("Older")
    assert window.control("Older").action is None and "Unfinished" in window.text
    window.click("Board")
    assert "My games: 1 " in window.text and "Classic against" in window.text
    window.click_at(window.place("Board", 0.3))
    window.click_at(window.place("Board", 0.3))
    assert "My games: 2 " in window.text and "Other grids" in window.text


def test_a_deleted_game_does_not_return_with_an_import_and_its_result_stays(launch):
    launch(*FRIEND).play("1 4 2 5 3")
    launch(*FRIEND).play("9")
    window = my_games(launch)
    store = window.app.session.store
    backup = store.export()
    window.click(Row(0, "delete"), "Delete", Row(0, "delete"), "Delete")
    assert store.add_file(backup).news == []
    assert "The games that you play are kept here." in window.text
    assert b"1 4 2 5 3" not in store.export()
    assert launch().progress.records == {"classic/human": Record(1, 0, 0)}


def test_a_game_is_copied_as_a_link_in_a_browser_and_as_arguments_elsewhere(launch, monkeypatch):
    launch(*FRIEND).play("1 5")
    window, copied = my_games(launch), []
    monkeypatch.setattr(window.loop.desktop, "copy", copied.append)
    window.click(Row(0, "copy"), "Close")
    page = window.on_a_page()
    window.click(Row(0, "copy"))
    link = f"{page.address}#board=classic&moves=1+5&opponent=human"
    assert copied == ['"1 5" --board classic --first X', link]


def test_a_game_against_a_bot_can_be_reviewed_and_counts_for_nothing(launch):
    window = launch("--bot", command(sys.executable, str(ROOT / "examples" / "starter_bot.py")))
    while window.headline == "Your move":
        window.play(str(window.cells.rindex(".") + 1))
    window = my_games(launch)
    assert ("against Bot" in window.text, window.progress.records) == (True, {})
    window.click(Row(0))
    assert window.headline.startswith("Before move") and "Try again" not in window.text


def test_a_game_of_a_later_release_is_listed_and_not_opened(launch):
    window = launch()
    window.app.session.store.keep(SavedGame("id", "id", "cube", moves="1").fact(1))
    assert "Continue" not in window.text
    window.click("My games", Row(0))
    assert "This game needs a newer version." in window.text


def test_resigning_is_a_loss_that_is_kept_as_such(launch):
    window = launch("--board", "five", "--opponent", "random")
    window.play("h8")
    window.click("Resign", "Resign")
    assert (window.headline, "You resigned." in window.text) == ("Random wins", True)
    window = my_games(launch)
    assert window.progress.records == {"five/random": Record(0, 0, 1)}
    assert "Lost" in window.text
    window.click(Row(0))
    assert window.headline.endswith("of 2")


@pytest.mark.parametrize(("answer", "headline"), [("Accept", "Draw"), ("Cancel", "O to move")])
def test_two_people_can_agree_on_a_draw(launch, answer, headline):
    window = launch(*FRIEND)
    window.play("5")
    window.click("Offer a draw", answer)
    assert window.headline == headline
    assert launch().progress.current_series(seating(opponent="human")) == Record(
        draws=answer == "Accept"
    )


def test_resigning_a_stage_costs_a_life_and_the_game_is_kept(launch):
    window = launch()
    window.given(runs=[replace(ladder_run(), route=[[Stage("five")]] * 10)])
    window.click("Arcade", Offer(0))
    window.play("h8")
    window.click("Resign", "Resign")
    assert (window.headline, window.progress.runs[0].lives) == ("Random wins", 2)
    window = my_games(launch)
    assert ("2 moves in the arcade" in window.text, window.progress.records) == (True, {})


def test_games_and_trees_do_not_pile_up(launch):
    window = launch()
    window.click("Learn", "Game tree")
    for _ in range(5):
        window.click("Play from here")
        window.key("t")
    window.key(*["ESCAPE"] * 5)
    assert window.headline == ""


def test_an_old_game_that_is_already_a_dead_draw_ends_whole_when_it_is_opened(launch):
    moves = "a2 a3 c4 d2 c3 c1 b1 b2 d1 a4 a1 b3"
    window = my_games(launch)
    window.given(games=[old_game("4x4:4", "master", moves)])
    window.click(Row(0))
    window.until(lambda: window.headline == "Draw")
    assert window.progress.records == {"4x4:4/master": Record(draws=1)}
    assert [game["moves"] for game in window.progress.finished_games] == [moves]


def test_an_export_does_not_claim_to_hold_a_save_that_cannot_be_read(launch, home):
    home.mkdir()
    with closing(sqlite3.connect(home / "progress.sqlite3")) as newer:
        newer.execute("PRAGMA user_version = 99")
    window = launch()
    window.loop.desktop.download = lambda name, data: name
    window.click("Settings", "Export")
    assert window.headline == "Partly exported"
