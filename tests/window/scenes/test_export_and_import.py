"""Moving progress in and out of a browser, as the desktop's own file."""

import json
from dataclasses import replace

import pytest
from terminal import ROOT
from tour import LONG_GAME, RUN

from game.storage.export import decode, encode
from game.storage.progress import Daily, Progress
from game.storage.saved import Record, Score

SAMPLES = sorted((ROOT / "tests" / "saves").glob("version-*.json"))


@pytest.fixture
def window(launch):
    window = launch()
    window.page = window.on_a_page()
    window.click("Settings")
    return window


def imported(window, data):
    """Import a file, and return what the game says."""
    window.page.file = encode(data) if isinstance(data, Progress) else data
    window.click("Import")
    said = window.text
    window.click("Close")
    return said


def test_the_export_is_the_desktops_file(window, home):
    window.given(runs=[RUN], games=[LONG_GAME])
    window.click("Export")
    assert window.page.downloads == {"progress.json": (home / "progress.json").read_bytes()}


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_file_of_any_release_comes_in_whole_but_for_the_settings(window, home, sample):
    own = window.progress
    expected = replace(
        decode(sample.read_bytes()).progress, settings=own.settings, choices=own.choices
    )
    for _ in range(2):  # the second time adds nothing
        assert "is added to your own" in imported(window, sample.read_bytes())
        assert decode((home / "progress.json").read_bytes()) == (expected, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_reads_like_a_clean_one(window, encoding):
    text = encode(Progress(medals=["five/master"])).decode().replace("\n", "\r\n")
    assert "left out" not in imported(window, text.encode(encoding))
    assert window.progress.medals == ["five/master"]


@pytest.mark.parametrize("swapped", [False, True])
def test_what_either_side_has_earned_is_kept(window, swapped):
    further_run = replace(RUN, stage=RUN.stage + 1, failed=[])
    further_game = replace(LONG_GAME, moves=f"{LONG_GAME.moves} 8")
    one = Progress(
        records={"classic/perfect": Record(0, 5, 1), "four/random": Record(1, 0, 0)},
        scores=[Score("ONE", 900, 1, "a", True)],
        solved_puzzles=["classic:a"],
        missed_puzzles=["classic:b"],
        medals=["four/random"],
        dailies={"2026-01-01": Daily(100, ["safer"])},
        runs=[further_run],
        games=[LONG_GAME, replace(LONG_GAME, id="finished elsewhere")],
    )
    other = Progress(
        records={"classic/perfect": Record(0, 2, 3)},
        scores=[Score("TWO", 1200, 2, "b", True)],
        solved_puzzles=["classic:b"],
        medals=["classic/perfect"],
        dailies={"2026-01-01": Daily(300, ["safer", "richer"]), "2026-01-02": Daily(0, ["lost"])},
        runs=[RUN],
        games=[further_game],
        ended=["finished elsewhere"],
    )
    own, file = (other, one) if swapped else (one, other)
    window.given(**vars(own))
    imported(window, file)
    both = window.progress
    assert both.records == {"classic/perfect": Record(0, 5, 3), "four/random": Record(1, 0, 0)}
    assert [score.initials for score in both.scores] == ["TWO", "ONE"]
    assert (both.solved_puzzles, both.missed_puzzles) == (["classic:a", "classic:b"], [])
    assert set(both.medals) == {"four/random", "classic/perfect"}
    assert (both.dailies, both.runs, both.games) == (other.dailies, [further_run], [further_game])


def test_an_export_undoes_a_reset(window):
    window.given(runs=[RUN], medals=["classic/perfect"])
    window.click("Export", "Reset progress", "Erase")
    imported(window, window.page.downloads["progress.json"])
    assert (window.progress.runs, window.progress.medals) == ([RUN], ["classic/perfect"])
    assert window.progress.is_current(RUN)


def test_a_run_that_has_its_score_does_not_come_back(window):
    window.given(scores=[Score("ONE", 900, 1, RUN.started, True)], ended=[RUN.started])
    imported(window, Progress(runs=[RUN]))
    assert window.progress.runs == []


def test_a_bad_part_is_named_and_the_rest_comes_in(window):
    data = json.dumps({"version": 2, "medals": ["five/master"], "puzzle_streak": -1}).encode()
    assert "A part was left out: 'puzzle_streak' has a wrong value." in imported(window, data)
    assert window.progress.medals == ["five/master"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "it is not valid JSON at line 1"),
        (b"\x89PNG\r\n\x1a\n", "it is not JSON text"),
        (b'{"name": "my app"}', "it holds no progress of this game"),
        (b'{"version": 3}', "a newer version of the game wrote it"),
        (b" " * 3_000_000, "it is larger than 1,000,000 bytes"),
        (
            json.dumps({"version": 2, "medals": [*map(str, range(90_000))]}).encode(),
            "with your own progress it is larger than 1,000,000 bytes",
        ),
    ],
    ids=["empty", "picture", "other", "newer", "huge", "huge together"],
)
def test_a_wrong_file_gets_its_cause_and_changes_nothing(window, home, data, cause):
    window.given(runs=[RUN])
    before = (home / "progress.json").read_bytes()
    assert f"cannot be added: {cause}." in imported(window, data)
    assert (home / "progress.json").read_bytes() == before


def test_the_desktop_offers_neither(launch):
    window = launch()
    window.click("Settings")
    assert "Reset progress" in window.text and "port" not in window.text
