"""The desktop's database: what it keeps, and what it survives."""

import json
import os
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date
from random import Random

import pytest
from playing import seating
from saving import SAVES, opened, progress_in, seen, win
from terminal import PATIENCE, ROOT, posix_only, read_until, run, start

from game.arcade.run import Run
from game.arcade.runs import close_run, give_up, keep_run
from game.free_play import FreePlay, Tallies, delete_game
from game.match import Match
from game.platforms.desktop import database
from game.storage import kinds
from game.storage.export import VERSION, decode, encode
from game.storage.fields import field_types
from game.storage.progress import game_of
from game.storage.saved import Score

PYTHON = [sys.executable, "-c"]
WIN_AND_SAVE = f"""
import sys
sys.path.insert(0, {str(ROOT / "tests" / "support")!r})
from saving import opened, win
from game.platforms.desktop.database import home

store = opened(home())
for wins in range(1, int(sys.argv[1]) + 1):
    win(store)
    print(wins, flush=True)
store.save()
print(store.notices)
"""


@pytest.fixture
def file(home):
    return home / "progress.sqlite3"


def wins(home):
    store = opened(home)
    assert store.notices == []
    return store.progress.record(seating()).wins


def won(home, times):
    store = opened(home)
    for _ in range(times):
        win(store)
    return store


def test_the_folder_is_the_chosen_one_or_the_users_own(home, monkeypatch):
    assert database.home() == home
    monkeypatch.setenv("TICTACTOE_HOME", "")
    assert database.home().name == "tictactoe-arcade"


def test_a_first_start_writes_nothing_until_something_changes(home):
    store = opened(home)
    store.save()
    assert ([*store.progress.facts()], store.notices, home.exists()) == ([], [], False)
    win(store)
    assert wins(home) == 1


def test_the_sample_of_this_version_has_every_field_and_reads_back_the_same():
    sample = (SAVES / f"version-{VERSION}.json").read_bytes()
    facts, faults = decode(sample)
    assert (json.loads(encode(facts)), faults) == (json.loads(sample), [])
    for kind, classes in kinds.KINDS.items():
        keys = {key for entry in json.loads(sample)[kind] for key in entry}
        assert keys >= {name for each in classes for name in field_types(each)}, kind
    assert all(seen(progress_in(sample)).values())


def test_a_game_resumes_with_its_seats_and_its_undo(home):
    match = Match(seating("vanishing", "blocker", mark="O", first="O", given="2 5"))
    FreePlay(opened(home), Tallies(), match).play(0)
    (saved,) = opened(home).progress.unfinished_games
    resumed = saved.match()
    assert (resumed.game, resumed.computers_turn) == (match.game, True)
    resumed.undo()
    assert (str(resumed.game), resumed.can_undo) == ("2 5", False)


def test_every_score_is_kept_and_an_earlier_one_wins_a_tie(home):
    store = opened(home)
    assert not store.progress.is_top_score(0)
    for points in range(1, 13):
        store.keep(kinds.closed_run(Score("AAA", points, 1, f"2026-01-01T00:00:{points:02}")))
    assert (store.progress.is_top_score(3), store.progress.is_top_score(4)) == (False, True)
    store.keep(kinds.closed_run(Score("NEW", 12, 1, "2026-01-02")))
    assert [score.points for score in store.progress.scores] == [12, *range(12, 0, -1)]
    assert store.progress.scores[1].initials == "NEW"


def test_what_a_later_release_added_is_kept_through_play_and_export(home):
    game = {"id": "a", "revision": 5, "X": "human", "O": "human", "moves": "1", "cheers": ["Ann"]}
    later = {
        "games": [game, {"id": "b", "board": "cube"}],
        "friends": [{"id": "Bo", "revision": 2}],
    }
    later |= {"motto": "hello", "settings": [{"id": "language", "value": "fr"}]}
    store = opened(home)
    assert store.add_file(json.dumps({"version": 3, **later}).encode()).faults == []
    saved = store.progress.unfinished_games[0]
    continued = FreePlay(store, Tallies(), saved.match(), saved)
    continued.play(4)
    continued.play(8)
    document = json.loads(opened(home).export())
    assert [(each["moves"], each["cheers"]) for each in document["games"] if "moves" in each] == [
        ("1 5 9", ["Ann"])
    ]
    assert {"id": "b", "revision": 0, "board": "cube"} in document["games"]
    assert all(document[key] == later[key] for key in ("friends", "motto", "settings"))


def test_a_clock_that_was_ahead_does_not_freeze_a_setting(home):
    opened(home).keep(kinds.setting("volume", 10, 2**51))
    opened(home).adjust(volume=20)
    assert opened(home).progress.settings.volume == 20


@pytest.mark.parametrize(
    "data", [b"no database, though long enough for one" * 9, b"SQLite format 3\0" * 99]
)
def test_an_unreadable_database_is_set_aside_and_the_player_is_told(home, file, data):
    home.mkdir()
    file.write_bytes(data)
    (notice,) = won(home, 1).notices
    assert "damaged" in notice and "progress.damaged-1.sqlite3" in notice
    assert ((home / "progress.damaged-1.sqlite3").read_bytes(), wins(home)) == (data, 1)


@pytest.mark.parametrize("filler", [b"", b"\xff" * 4096], ids=["cut short", "overwritten"])
def test_the_rows_that_can_be_read_are_rescued(home, file, filler):
    won(home, 100)
    damaged = file.read_bytes()[:-4096] + filler
    file.write_bytes(damaged)
    store = won(home, 1)
    assert "damaged" in store.notices[0]
    assert 80 < wins(home) <= 101
    assert (home / "progress.damaged-1.sqlite3").read_bytes() == damaged


def test_damage_during_play_loses_nothing_and_overwrites_no_earlier_copy(home, file):
    store = won(home, 1)
    for damage in (b"first" * 99, b"second" * 99):
        file.write_bytes(damage)
        win(store)
    assert [path.read_bytes()[:5] for path in sorted(home.glob("*damaged*"))] == [
        b"first",
        b"secon",
    ]
    assert wins(home) == 3


def test_a_newer_database_is_left_untouched(home, file):
    won(home, 1)
    with closing(sqlite3.connect(file)) as newer:
        newer.execute(f"PRAGMA user_version = {VERSION + 1}")
    before = file.read_bytes()
    store = won(home, 2)
    (notice,) = store.notices
    assert "newer version" in notice
    assert (file.read_bytes(), store.progress.record(seating()).wins) == (before, 2)


def test_a_full_disk_gets_one_notice_and_a_later_save_catches_up(home):
    def connect(*arguments):
        connection = real(*arguments)
        connection.execute("PRAGMA max_page_count = 1")  # no more pages than it has
        return connection

    real, store = sqlite3.connect, won(home, 1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", connect)
        for _ in range(40):
            win(store)
    (notice,) = store.notices
    assert "disk is full" in notice
    assert 1 <= wins(home) < 41
    store.save()
    assert (wins(home), store.notices) == (41, [])


@posix_only
def test_a_write_that_is_cut_off_leaves_what_was_there(home):
    won(home, 2)
    limit = "import resource, sys; sys.dont_write_bytecode = True\n"
    limit += "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"
    assert run(limit + WIN_AND_SAVE, "3", program=PYTHON).stdout.count("not being saved") == 1
    assert wins(home) == 2


def test_a_read_only_folder_still_opens(home):
    won(home, 1)
    home.chmod(0o555)
    try:
        if os.access(home, os.W_OK):
            pytest.skip("this user can write to any folder")
        assert wins(home) == 1
        assert len(won(home, 1).notices) == 1
    finally:
        home.chmod(0o755)


def test_a_folder_that_cannot_be_made_gets_one_notice(home):
    home.write_text("a file in the way")
    store = won(home / "below", 2)
    assert (len(store.notices), store.progress.record(seating()).wins) == (1, 2)


def test_two_windows_keep_each_others_changes(home):
    one, two = opened(home), opened(home)
    one.adjust(volume=5)
    two.adjust(muted=True)
    for store in (one, two, one):
        win(store)
    settings = opened(home).progress.settings
    assert (settings.volume, settings.muted, wins(home)) == (5, True, 3)


def test_another_window_does_not_bring_back_what_was_reset(home):
    one, two = won(home, 2), opened(home)
    one.erase()
    win(two)
    assert wins(home) == two.progress.record(seating()).wins == 1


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
    "damage",
    [
        lambda data: data[:-1000],
        lambda data: data.replace(b"1 4 2 5 3", b"1 4 2 5 1"),
        lambda data: data.replace(b"CREATE TABLE facts", b"CREATE T\xc1BLE facts"),
    ],
    ids=["cut in its last page", "the moves", "the schema"],
)
def test_damage_that_sqlite_passes_over_is_found_too(home, file, damage):
    won(home, 30)
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("VACUUM")  # or the last page may be a free one
    file.write_bytes(damage(file.read_bytes()))
    (notice,) = won(home, 1).notices
    assert "damaged" in notice
    assert {game["moves"] for game in opened(home).progress.finished_games} == {"1 4 2 5 3"}


def test_a_start_and_a_move_read_no_finished_game(home):
    won(home, 3)
    store = opened(home)
    FreePlay(store, Tallies(), Match(seating())).play(4)
    assert store.progress.record(seating()).wins == 3
    assert "finished_games" not in vars(store.progress)


def test_a_summary_of_other_games_is_not_believed(home):
    one, two = won(home, 1), opened(home)
    win(one)
    two.refresh = lambda: None  # as if both had saved in the same instant
    win(two)
    assert opened(home).progress.saved_summary.records["classic/perfect"].wins == 2
    assert wins(home) == 3


def test_deleting_a_game_does_not_undo_another_windows_reset(home):
    one, two = won(home, 1), opened(home)
    (game,) = two.progress.finished_games
    one.erase()
    delete_game(two, game_of(game["id"], game))
    assert wins(home) == 0


def test_a_daily_run_given_up_elsewhere_costs_neither_this_one_nor_its_score(home):
    mine, friends = opened(home / "mine"), opened(home / "friends")
    daily = Run.of_day(date(2026, 3, 1))
    further = replace(daily, stage=7, score=5000, log=["safer"] * 7)
    keep_run(mine, further, daily)
    close_run(friends, give_up(friends, daily), "BOB")
    mine.add_file(friends.export())
    assert mine.progress.runs == [further]
    close_run(mine, further, "ADA")
    friends.add_file(mine.export())
    assert [score.initials for score in friends.progress.scores] == ["ADA", "BOB"]
    assert (friends.progress.runs, friends.progress.dailies["2026-03-01"].points) == ([], 5000)


def test_an_earlier_backup_of_version_2_does_not_bring_back_a_deleted_game(home):
    def backup(*games):
        entries = [{"id": id, "moves": moves} for id, moves in games]
        return json.dumps({"version": 2, "games": entries}).encode()

    store = opened(home)
    store.add_file(backup(("a", "1 4 2 5")))
    delete_game(store, store.progress.unfinished_games[0])
    store.add_file(backup(("a", "1 4")))
    store.add_file(backup(("a", "1 4 2 5"), ("b", "9")))
    assert [game.moves for game in store.progress.unfinished_games] == ["9"]
