"""Saving while another program, such as a virus scanner, has the file open."""

import os
import time

import pytest

from game.platforms.desktop.database import SqliteDatabase


@pytest.fixture
def file(home):
    home.mkdir()
    (home / "progress.json").write_bytes(b"old")
    return SqliteDatabase(home)


@pytest.fixture
def scanner(file, home, monkeypatch):
    """Holds the file open. Only Windows minds that, so elsewhere its refusal is imitated."""
    replace = os.replace

    def replace_unless_open(source, target):
        if not held.closed:
            raise PermissionError("the file is in use")
        replace(source, target)

    if os.name == "posix":
        monkeypatch.setattr(os, "replace", replace_unless_open)
    with (home / "progress.json").open() as held:
        yield held


def test_a_write_waits_for_the_scanner(file, scanner, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: scanner.close())
    file.write(b"new")
    assert (file.read(10), scanner.closed) == (b"new", True)


def test_setting_aside_waits_for_the_scanner(file, scanner, home, monkeypatch):
    monkeypatch.setattr(time, "sleep", lambda seconds: scanner.close())
    assert ((home / file.set_aside()).read_bytes(), scanner.closed) == (b"old", True)


def test_the_wait_is_brief_and_the_old_file_stays(file, scanner, home, monkeypatch):
    pauses = []
    monkeypatch.setattr(time, "sleep", pauses.append)
    with pytest.raises(PermissionError):
        file.write(b"new")
    assert 0 < sum(pauses) < 0.5
    assert (file.read(10), os.listdir(home)) == (b"old", ["progress.json"])
