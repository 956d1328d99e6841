"""Saved progress: what it keeps, and what it survives."""

import errno
import json
import os
import sys
from copy import deepcopy
from dataclasses import fields, is_dataclass, replace
from functools import partial
from random import Random
from uuid import uuid4

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import seating
from terminal import PATIENCE, ROOT, posix_only, read_until, run, start

from game.arcade.run import Run
from game.match import Match
from game.platforms.desktop import files
from game.storage.export import VERSION, NewerError, decode, encode
from game.storage.progress import Progress
from game.storage.saved import Record, Score, Settings
from game.storage.saved_game import Choices, SavedGame
from game.storage.store import Store

SAVES = ROOT / "tests" / "saves"
VERSION_1 = (SAVES / "version-1.json").read_bytes().replace(b"\r\n", b"\n")
SEATS = Choices("ultimate", "planner", "O", "O")
# What that file holds. It must never change, since players have files like it.
EVERYTHING = Progress(
    Settings(35, True, True, True, True, False, False, True, 1024, 700),
    Choices("misere", "blocker", "O", "O"),
    {"classic/perfect": Record(1, 12, 3), "ultimate/human": Record(4, 2, 5)},
    [Score("ADA", 15250, 6, "2026-03-01T18:04:05"), Score("B0B", 2400, 2, "2026-02-27T09:30:00")],
    ["classic:X.......OX", "misere:O....X..OX", "vanishing:027/138"],
    3,
    games=[
        SavedGame(SEATS, "5.1 1.5 5.9 9.5", 1, False, "ultimate game 5.1 1.5 5.9 9.5"),
        SavedGame(SEATS, "5.1 1.5 5.9 9.5", 2, True, "ultimate practice 5.1 1.5 5.9 9.5"),
    ],
    runs=[Run(7, 2, 21300, 5, "2 5 1 3", 1.5, 7.25, False, "2026-03-02T08:15:00.250")],
)

PYTHON = [sys.executable, "-c"]
WIN_AND_SAVE = """
import sys
from uuid import uuid4
from game.storage.saved_game import SavedGame
from game.platforms.desktop.database import SqliteDatabase, home
from game.storage.store import Store
store = Store(SqliteDatabase(home()))
for wins in range(1, int(sys.argv[1]) + 1):
    game = SavedGame(id=uuid4().hex)
    store.change(lambda progress: progress.finish_game(game, "win"))
    print(wins, flush=True)
store.save()
print(store.notices)
"""


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "progress.json"


def opened(folder):
    return Store(files.SqliteDatabase(folder))


def win(store):
    store.change(partial(Progress.finish_game, game=SavedGame(id=uuid4().hex), result="win"))


def wins(home):
    store = opened(home)
    assert store.notices == []
    return store.progress.record(seating()).wins


def edited(old, new):
    assert old in VERSION_1
    return VERSION_1.replace(old, new)


def test_the_folder_is_the_chosen_one_or_the_users_own(home, monkeypatch):
    assert files.home() == home
    monkeypatch.setenv("TICTACTOE_HOME", "")
    assert files.home().name == "tictactoe-arcade"


def test_a_first_start_writes_nothing_until_something_changes(home):
    store = opened(home)
    store.save()
    assert (store.progress, store.notices, home.exists()) == (Progress(), [], False)
    win(store)
    assert wins(home) == 1


def test_a_version_1_file_opens_whole_and_can_be_played_on(home, file):
    file.write_bytes(VERSION_1)
    store = opened(home)
    assert (store.progress, store.notices) == (EVERYTHING, [])
    assert store.progress.games[0].match().position.target == 4
    assert store.progress.runs[0].match().position.cells == "XXO.O...."
    store.change(partial(Progress.adjust, volume=35))
    assert json.loads(file.read_bytes())["version"] == VERSION
    assert opened(home).progress == EVERYTHING


def test_the_sample_of_this_version_has_every_field_away_from_its_default():
    def check(value):
        for field in fields(value):
            inner = getattr(value, field.name)
            assert inner != getattr(type(value)(), field.name), field.name
            first = inner
            while isinstance(first, list):
                first = first[0]
            if is_dataclass(first):
                check(first)

    sample = (SAVES / f"version-{VERSION}.json").read_bytes()
    check(decode(sample).progress)
    assert json.loads(encode(decode(sample).progress)) == json.loads(sample)


def test_a_game_resumes_with_its_seats_and_its_undo(home):
    match = Match(seating("vanishing", "blocker", mark="O", first="O", given="2 5"))
    match.play(0)
    store = opened(home)
    store.change(lambda progress: progress.keep_game(SavedGame.of(match, "id"), None))
    resumed = opened(home).progress.games[0].match()
    assert (resumed.game, resumed.computers_turn) == (match.game, True)
    resumed.undo()
    assert (str(resumed.game), resumed.can_undo) == ("2 5", False)


def test_the_table_keeps_the_ten_best_and_an_earlier_score_wins_a_tie():
    progress = Progress()
    assert not progress.is_top_score(0)
    for points in range(1, 13):
        progress.add_score(Score("AAA", points, 1, f"2026-01-01T00:00:{points:02}"))
    assert (progress.is_top_score(3), progress.is_top_score(4)) == (False, True)
    progress.add_score(Score("NEW", 12, 1, "2026-01-02"))
    assert [score.points for score in progress.scores] == [12, *range(12, 3, -1)]
    assert progress.scores[1].initials == "NEW"


def test_a_reset_keeps_only_settings_and_choices(home, file):
    file.write_bytes(VERSION_1)
    store = opened(home)
    store.change(Progress.reset)
    assert opened(home).progress == Progress(
        EVERYTHING.settings, EVERYTHING.choices, ended=[EVERYTHING.runs[0].started]
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_opens(home, file, encoding):
    file.write_bytes(VERSION_1.decode().replace("\n", "\r\n").encode(encoding))
    assert opened(home).progress == EVERYTHING


def test_whole_numbers_may_have_a_decimal_point():
    progress = decode(json.dumps(json.loads(VERSION_1, parse_int=float)).encode()).progress
    assert encode(progress) == encode(EVERYTHING)


def test_what_could_not_be_read_back_is_never_written(home):
    store = opened(home)
    win(store)
    store.change(lambda progress: progress.keep_game(SavedGame(Choices(opponent="bot"), "1"), None))
    assert "no opponent 'bot'" in store.notices[0]
    win(store)  # it changes other fields, and the faulty one is still there
    assert wins(home) == 1


def test_fields_that_are_too_large_only_together_are_never_written(home):
    store, half = opened(home), ["x" * 1000] * 600
    store.change(lambda progress: progress.solved_puzzles.extend(half))
    store.change(lambda progress: progress.missed_puzzles.extend(half))
    assert "larger than 1,000,000 bytes" in store.notices[0]
    assert opened(home).progress == Progress(solved_puzzles=half)


DAMAGED = {
    "empty": (b"", "not valid JSON"),
    "cut short": (VERSION_1[:400], "not valid JSON at line"),
    "binary": (b"\x80\x81\xfe", "not JSON text"),
    "a list": (b"[1]", "not a JSON object"),
    "huge": (b" " * 5_000_000 + VERSION_1, "larger than"),
    "deep": (b"[" * 900_000, "nested too deeply"),
}


@pytest.mark.parametrize(("data", "cause"), DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_file_is_set_aside_and_the_player_is_told(home, file, data, cause):
    file.write_bytes(data)
    store = opened(home)
    assert store.progress == Progress()
    win(store)
    (notice,) = store.notices
    assert cause in notice
    assert "progress.damaged-1.json" in notice
    assert len(notice) < 250
    assert (home / "progress.damaged-1.json").read_bytes() == data
    assert wins(home) == 1


def changed(**fields):
    """The sample with these fields changed. A dict changes a dataclass, or a list's first one."""
    progress = deepcopy(EVERYTHING)
    for name, value in fields.items():
        old = getattr(progress, name)
        if isinstance(value, dict) and is_dataclass(old):
            value = replace(old, **value)
        elif isinstance(value, dict) and isinstance(old, list):
            value = [replace(old[0], **value), *old[1:]]
        setattr(progress, name, value)
    return progress


# What to replace in the sample and by what, a word of the notice, and what then differs.
BAD_FIELDS = {
    "no version": (b'"version": 1', b'"version": true', "no version", {}),
    "stray key": (b'"scores"', b'"extra": 1, "scores"', "unknown key, 'extra'", {}),
    "garbled key": (b'"scores"', b'"scorfs"', "unknown key, 'scorfs'", {"scores": []}),
    "wrong type": (b'"puzzle_streak": 3', b'"puzzle_streak": "3"', "streak", {"puzzle_streak": 0}),
    "bad item": (b'"misere:O', b'7, "misere:O', "'solved_puzzles'", {}),
    "negative": (b'"lives": 2', b'"lives": -2', "'lives'", {"runs": {"lives": 3}}),
    "not a number": (b"7.25", b"NaN", "'game_seconds'", {"runs": {"game_seconds": 0}}),
    "unprintable": (b"T18:04", b"\\u0000", "'when'", {"scores": {"when": ""}}),
    "too loud": (b'"volume": 35', b'"volume": 350', "volume", {"settings": {"volume": 70}}),
    "music too loud": (b'"muted"', b'"music_volume": 101, "muted"', "music_volume", {}),
    "unknown board": (
        b'"misere",',
        b'"%s",' % (b"cube" * 999),
        "no board 'cubecube",
        {"choices": {"board": "classic"}},
    ),
    "unknown opponent": (
        b'"blocker"',
        b'"odds"',
        "no opponent",
        {"choices": {"opponent": "perfect"}},
    ),
    "illegal run": (b"2 5 1 3", b"2 5 5 3", "illegal", {"runs": {"moves": "2 5"}}),
    "off the ladder": (b'"stage": 7', b'"stage": 70', "'stage'", {"runs": {"stage": 0}}),
    "long initials": (b"ADA", b"ADAM", "'ADAM'", {"scores": {"initials": "AAA"}}),
}


@pytest.mark.parametrize(("old", "new", "cause", "left"), BAD_FIELDS.values(), ids=BAD_FIELDS)
def test_a_bad_field_gets_its_default_and_the_rest_is_kept(home, file, old, new, cause, left):
    file.write_bytes(edited(old, new))
    store = opened(home)
    (notice,) = store.notices
    assert store.progress == changed(**left)
    assert cause in notice and "progress.damaged-1.json" in notice and len(notice) < 250
    assert (home / "progress.damaged-1.json").read_bytes() == edited(old, new)
    again = opened(home)
    assert (again.progress, again.notices) == (store.progress, [])


def test_a_board_without_its_opponent_gets_the_strongest(home, file):
    file.write_text('{"version":1,"choices":{"board":"ultimate"},"puzzle_streak":9}')
    assert opened(home).progress == Progress(choices=Choices("ultimate", "master"), puzzle_streak=9)


@pytest.mark.parametrize(
    ("old", "new", "kept"),
    [
        (b"5.9 9.5", b"5.9 2.5", ("planner", "5.1 1.5 5.9")),
        (b'"planner"', b'"odds"', ("master", "5.1 1.5 5.9 9.5")),
        (b'"given": 1', b'"given": 99', ("planner", "5.1 1.5 5.9 9.5")),
        (b'"ultimate"', b'"cube"', None),
    ],
)
def test_a_saved_game_keeps_what_can_be_played(old, new, kept):
    progress, faults = decode(VERSION_1.replace(old, new, 1))
    games = [(game.choices.opponent, game.moves) for game in progress.games if not game.practice]
    assert (games, len(faults)) == ([kept] if kept else [], 1)
    assert progress.games[-1] == EVERYTHING.games[-1]


def test_damage_during_play_loses_nothing_and_overwrites_no_earlier_copy(home, file):
    file.write_bytes(b"first")
    store = opened(home)
    win(store)
    file.write_bytes(b"second")
    win(store)
    assert [path.read_bytes() for path in sorted(home.glob("*damaged*"))] == [b"first", b"second"]
    assert wins(home) == 2


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("XO15. a", max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.just("game"), inner),
    max_leaves=3,
)


@given(st.data(), JSON)
def test_any_value_in_any_place_leaves_the_other_keys_whole(data, value):
    def places(holder):
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            yield holder, key
            if isinstance(holder[key], dict | list):
                yield from places(holder[key])

    document = json.loads(VERSION_1)
    original = deepcopy(document)
    holder, key = data.draw(st.sampled_from(list(places(document))))
    holder[key] = value
    try:
        progress = decode(json.dumps(document).encode()).progress
    except NewerError:
        assert key == "version"
        return
    assert decode(encode(progress)) == (progress, [])
    for name in vars(progress).keys() & original.keys():
        if document[name] == original[name]:
            assert getattr(progress, name) == getattr(EVERYTHING, name)


def test_a_newer_file_is_left_untouched(home, file):
    newer = json.dumps({"version": VERSION + 1, "scores": "of another shape"}).encode()
    file.write_bytes(newer)
    store = opened(home)
    win(store)
    win(store)
    (notice,) = store.notices
    assert "newer version" in notice
    assert (file.read_bytes(), store.progress.record(seating()).wins) == (newer, 2)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_gets_one_notice_and_a_later_save_catches_up(home, code):
    def fail(descriptor):
        raise OSError(code, os.strerror(code))

    store = opened(home)
    win(store)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        win(store)
        win(store)
    (notice,) = store.notices
    assert os.strerror(code).lower() in notice
    assert not (home / "progress.tmp").exists()
    assert wins(home) == 1
    store.save()
    assert (wins(home), store.notices) == (3, [])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        win(store)
    assert store.notices == [notice]


@posix_only
def test_a_write_that_is_cut_off_leaves_the_old_file(file):
    file.write_bytes(VERSION_1)
    limit = "import resource, sys; sys.dont_write_bytecode = True\n"
    limit += "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    assert run(limit + WIN_AND_SAVE, "3", program=PYTHON).stdout.count("not being saved") == 1
    assert file.read_bytes() == VERSION_1


def test_a_read_only_folder_still_opens(home, file):
    file.write_bytes(VERSION_1)
    home.chmod(0o555)
    try:
        if os.access(home, os.W_OK):
            pytest.skip("this user can write to any folder")
        store = opened(home)
        assert (store.progress, store.notices) == (EVERYTHING, [])
        win(store)
        assert len(store.notices) == 1
    finally:
        home.chmod(0o755)


def test_a_folder_that_cannot_be_made_gets_one_notice(home):
    home.write_text("a file in the way")
    store = opened(home / "below")
    win(store)
    win(store)
    assert (len(store.notices), store.progress.record(seating()).wins) == (1, 2)


@posix_only
def test_a_linked_file_stays_a_link(home, file, tmp_path):
    file.symlink_to(tmp_path / "synced.json")
    win(opened(home))
    assert (file.is_symlink(), wins(home)) == (True, 1)


def test_two_windows_keep_each_others_changes(home, file):
    file.write_bytes(VERSION_1)
    one, two = opened(home), opened(home)
    one.change(partial(Progress.adjust, volume=5))
    two.change(partial(Progress.adjust, muted=False))
    for store, name in ((one, "ONE"), (two, "TWO")):
        store.change(partial(Progress.add_score, score=Score(name, 9000, 4, name)))
        store.change(partial(Progress.solve_puzzle, name=name))
        win(store)
    win(one)
    saved = opened(home).progress
    assert [score.initials for score in saved.scores] == ["ADA", "ONE", "TWO", "B0B"]
    assert set(saved.solved_puzzles) == {*EVERYTHING.solved_puzzles, "ONE", "TWO"}
    assert (saved.settings.volume, saved.settings.muted) == (5, False)
    assert saved.record(seating()) == Record(4, 12, 3)


def test_another_window_does_not_bring_back_what_was_reset(home, file):
    file.write_bytes(VERSION_1)
    one, two = opened(home), opened(home)
    one.change(Progress.reset)
    win(two)
    saved = opened(home).progress
    assert (saved.records, saved.scores, saved.runs) == ({"classic/perfect": Record(1)}, [], [])


def test_processes_that_save_at_once_lose_no_win(home):
    processes = [start(WIN_AND_SAVE, "40", program=PYTHON) for _ in range(3)]
    for process in processes:
        process.communicate(timeout=PATIENCE)
    assert wins(home) == 120


def test_a_kill_at_any_moment_loses_at_most_the_last_change(home):
    rng = Random(0)
    for _ in range(6):
        before = wins(home)
        with start(WIN_AND_SAVE, "1000000", program=PYTHON) as process:
            seen = read_until(process, str(rng.randrange(1, 20)))
            process.kill()
            saved = len((seen + process.stdout.read().decode()).split())
        assert wins(home) - before in (saved, saved + 1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"four-b2"', b'"four-z9"', "off the board"),
        (b'"clock": 20, "twist": "One', b'"clock": 0, "twist": "One', "cannot be played"),
        (b'"opening": "2 5"', b'"opening": "5 2"', "do not begin with"),
        (b'"choice": 1', b'"choice": 2', "'choice'"),
        (b'"started": "2026-03-02"', b'"started": "today"', "date 'today'"),
    ],
)
def test_a_run_with_a_damaged_route_keeps_its_points_and_can_be_played(old, new, cause):
    sample = (SAVES / "version-2.json").read_bytes()
    assert old in sample
    progress, faults = decode(sample.replace(old, new))
    (run,) = progress.runs
    assert cause in faults[0]
    assert (run.stage, run.score, run.match().position.outcome) == (7, 21300, None)
    assert decode(encode(progress)) == (progress, [])
