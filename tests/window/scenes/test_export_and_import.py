"""Moving progress in and out of the window."""

import json
from datetime import date

import pygame
import pytest
from old_saves import old_save
from terminal import ROOT
from tour import RUN

from game.storage.saved import Record

SAMPLES = sorted((ROOT / "tests" / "saves").glob("version-*.json"))


@pytest.fixture
def drop(tmp_path):
    def drop(window, data):
        """Drop a file on the window, and return what the game says."""
        (tmp_path / "dropped.json").write_bytes(data)
        window.post(pygame.DROPFILE, file=str(tmp_path / "dropped.json"))
        said = window.text
        window.click("Close")
        return said

    return drop


def exported(window, home, suffix=""):
    window.click("Export")
    name = f"tictactoe-progress-{date.today()}{suffix}.json"
    assert name in window.text.replace(" ", "")
    window.click("Close")
    return (home.parent / name).read_bytes()


def test_an_export_undoes_a_reset_and_overwrites_no_other(launch, home, drop):
    window = launch("--opponent", "human")
    window.play("1 4 2 5 3")
    window.given(runs=[RUN], medals=["classic/perfect"])
    window.click("Menu", "Settings")
    backup = exported(window, home)
    window.click("Reset progress", "Erase")
    assert b"1 4 2 5 3" not in exported(window, home, "-2")
    window.click("Import")
    assert "Added 1 game, 1 run, 1 earlier record sheet." in drop(window, backup)
    assert window.headline == "Settings"
    progress = launch().progress
    assert (progress.runs, progress.medals) == ([RUN], {"classic/perfect"})
    assert progress.records == {"classic/human": Record(1, 0, 0)}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_file_of_any_release_brings_settings_only_where_none_was_changed(launch, drop, sample):
    window = launch()
    window.app.session.adjust(volume=90)
    assert "Added" in drop(window, sample.read_bytes())
    assert "It added nothing new." in drop(window, sample.read_bytes())
    progress = launch().progress
    assert (progress.settings.volume, progress.settings.high_contrast) == (90, True)
    assert progress.records["ultimate/human"] == Record(4, 2, 5)


def test_a_bad_part_is_named_and_the_rest_comes_in(launch, drop):
    window = launch()
    said = drop(window, old_save(medals=["five/master"], puzzle_streak=-1))
    assert "A part was left out: 'puzzle_streak' has a wrong value." in said
    assert window.progress.medals == {"five/master"}


def test_a_wrong_file_gets_its_cause_and_changes_nothing(launch, drop):
    window = launch()
    window.given(runs=[RUN])
    window.wait(1)  # until its size is saved
    before = window.app.session.store.export()
    said = drop(window, json.dumps({"version": 4}).encode())
    assert "cannot be added: a newer version of the game wrote it." in said
    assert window.app.session.store.export() == before


def test_a_dropped_folder_gets_a_notice(launch, tmp_path):
    window = launch()
    window.post(pygame.DROPFILE, file=str(tmp_path))
    assert "That file cannot be read" in window.text


def test_an_import_that_cannot_be_saved_says_so(launch, home, drop):
    home.write_text("a file where the folder should be")
    said = drop(launch(), old_save(medals=["five/master"]))
    assert "Not saved" in said and "Keep the file" in said


def test_a_browser_asks_for_the_file(launch):
    window = launch()
    page = window.on_a_page()
    window.click("Settings", "Import")
    assert page.asked_for_a_file
