"""Settings and saved progress, seen from the window."""

import pytest

from game.platforms.desktop.database import SqliteDatabase
from game.storage.saved_game import Choices
from game.storage.store import Store


def test_each_move_is_on_disk_at_once_and_the_title_offers_to_continue(launch, home):
    window = launch("--board", "misere", "--opponent", "human")
    window.play("1 5 9")
    assert Store(SqliteDatabase(home)).progress.unfinished_games[0].moves == "1 5 9"
    window = launch()
    window.click("Continue game")
    assert (window.headline, window.cells) == ("O to move", "X...O...X")
    window.play("7 3 6 2")
    window.click("Menu")
    assert "Continue" not in window.text


def test_choices_size_and_record_are_kept(launch):
    window = launch()
    window.click("Friend", "At this screen", "Back", "Menu", "Choose", "Who starts", "Menu")
    window.resize((900, 700))
    window.click("Play")
    window.play("1 4 2 5 3")
    window = launch()
    assert window.progress.choices == Choices("classic", "human", "X", "X")
    assert (window.progress.settings.width, window.progress.settings.height) == (900, 700)
    assert "X 0 · drawn 0 · O 1" in window.text


@pytest.mark.parametrize(
    ("control", "setting", "value"),
    [
        ("Volume", "volume", 80),
        ("Music", "music_volume", 60),
        ("Full screen", "fullscreen", True),
        ("Reduced motion", "reduced_motion", True),
        ("High contrast", "high_contrast", True),
        ("Odds bar", "odds_bar", False),
        ("Arcade clock", "move_clock", False),
        ("Sound", "muted", True),
    ],
)
def test_settings_are_kept(launch, control, setting, value):
    launch().click("Settings", control)
    assert getattr(launch().progress.settings, setting) == value


def test_the_bar_can_be_turned_off(launch):
    window = launch()
    window.click("Settings", "Odds bar", "Menu", "Play")
    assert "%" not in window.text


def test_reduced_motion_shows_each_change_at_once(launch):
    window = launch()
    window.click("Friend", "At this screen", "Back", "Menu", "Settings", "Reduced motion", "Menu")
    still = window.picture()
    window.wait(3)
    assert window.picture() == still
    window.click("Play")
    window.play("1 4 2 5 3")
    board = window.app.session.canvas.rect(window.scene.places.board)
    still = window.picture(board)
    window.wait(3)
    assert window.picture(board) == still


def test_reset_asks_first_and_keeps_the_settings(launch):
    window = launch("--opponent", "human")
    window.play("1 4 2 5 3")
    window.click("Menu", "Settings", "Volume", "Reset progress")
    window.key("RETURN")
    assert window.progress.records
    window.click("Reset progress", "Erase")
    progress = launch().progress
    assert (progress.records, progress.settings.volume) == ({}, 80)


def test_a_damaged_file_is_reported_until_dismissed(launch, home):
    home.mkdir()
    (home / "progress.json").write_text("{oops")
    window = launch()
    assert "could not be read" in window.text
    window.click_at((640, 770))
    assert "could not be read" not in window.text


def test_a_disk_that_refuses_gets_one_notice_and_play_goes_on(launch, home):
    home.write_text("a file where the folder should be")
    window = launch("--opponent", "human")
    window.play("1")
    assert "Progress is not being saved" in window.text
    window.wait(10)
    window.play("4 2 5 3")
    assert window.headline == "X wins"
    assert "not being saved" not in window.text
