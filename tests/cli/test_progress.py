"""The `progress` command, as a real process."""

import json
import re
import sys

import pytest
from saving import SAVES, opened, win
from terminal import ROOT, posix_only, run


def shown():
    return json.loads(run("progress", "--json").stdout)


def test_three_wins_and_two_make_five_either_way_round(home, tmp_path, monkeypatch):
    for name, times in (("phone", 3), ("laptop", 2)):
        store = opened(home / name)
        for _ in range(times):
            win(store)
        monkeypatch.setenv("TICTACTOE_HOME", str(home / name))
        assert run("progress", "export", str(tmp_path / name)).returncode == 0
    assert run("progress", "import", str(tmp_path / "phone")).stdout == "Added 3 games.\n"
    assert run("progress", "import", str(tmp_path / "phone")).stdout == "It added nothing new.\n"
    on_the_laptop, export = shown(), run("progress", "export", "-").stdout
    monkeypatch.setenv("TICTACTOE_HOME", str(home / "phone"))
    assert run("progress", "import", "-", typed=export).stdout == "Added 2 games.\n"
    assert shown() == on_the_laptop
    assert on_the_laptop["records"] == {"classic/perfect": {"wins": 5, "draws": 0, "losses": 0}}
    game = on_the_laptop["games"][0]
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ", game["when"])
    expected = {"board": "classic", "X": "you", "O": "perfect", "first": "X", "result": "X"}
    assert game.items() >= {**expected, "moves": "1 4 2 5 3"}.items()


def test_an_old_file_comes_in_and_is_shown_as_text():
    assert run("progress").stdout.startswith("0 finished games, 0 unfinished")
    assert "2 games, " in run("progress", "import", str(SAVES / "version-2.json")).stdout
    text = run("progress").stdout
    assert "Best run: 15,250, by ADA" in text
    assert re.search(r"classic/perfect +1 +12 +3", text)


GAME = {"id": "a", "moves": "1 4 2 5 3", "result": "X"}


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("2026-03-01T23:34:05+05:30", "2026-03-01T18:04:05Z"),
        ("2026-03-01 18:04:05", "2026-03-01T18:04:05Z"),
        ("0001-01-01T00:00:00+05:00", None),
        ("1/3/2026", None),
    ],
)
def test_a_time_is_read_in_any_zone_and_is_never_guessed(written, read):
    file = json.dumps({"version": 3, "games": [{**GAME, "when": written}]})
    assert run("progress", "import", "-", typed=file).stdout == "Added 1 game.\n"
    assert shown()["games"][0]["when"] == read


WRONG = {
    "missing": (None, "No such file"),
    "empty": (b"", "not valid JSON"),
    "picture": (b"\x89PNG\r\n\x1a\n", "not JSON text"),
    "other": ({"name": "my app"}, "no progress of this game"),
    "other with a version": ({"version": 3, "sources": ["a.js"]}, "no progress of this game"),
    "newer": ({"version": 4, "games": [GAME]}, "a newer version"),
    "illegal": ({"version": 3, "games": [GAME | {"moves": "1 1"}]}, "illegal"),
    "false result": ({"version": 3, "games": [GAME | {"result": "O"}]}, "do not give its result"),
    "wrong type": ({"version": 3, "games": [GAME | {"when": 7}]}, "'when' has a wrong value"),
}


@pytest.mark.parametrize(("data", "cause"), WRONG.values(), ids=WRONG)
def test_a_wrong_file_gets_its_cause_and_changes_nothing(home, tmp_path, data, cause):
    win(store := opened(home))
    before, file = store.export(), tmp_path / "file"
    if data is not None:
        file.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    result = run("progress", "import", str(file))
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr and opened(home).export() == before


def test_an_export_never_takes_the_place_of_the_save(home):
    win(opened(home))
    assert run("progress", "export", str(home / "progress.sqlite3")).returncode == 2
    assert len(shown()["games"]) == 1


def test_an_import_that_cannot_be_saved_fails(home):
    home.write_text("a file where the folder should be")
    result = run("progress", "import", str(SAVES / "version-1.json"))
    assert (result.returncode, "could not be saved" in result.stderr) == (2, True)


@posix_only
def test_an_export_that_fails_leaves_the_last_one_whole(home, tmp_path):
    win(opened(home))
    backup = tmp_path / "backups" / "backup.json"
    backup.parent.mkdir()
    backup.write_text("the last backup")
    small_files = [
        "sh",
        "-c",
        'ulimit -f 0; exec "$@"',
        "sh",
        sys.executable,
        "-B",
        ROOT / "main.py",
    ]
    assert run("progress", "export", backup, program=small_files).returncode == 2
    assert [path.read_text() for path in backup.parent.iterdir()] == ["the last backup"]
