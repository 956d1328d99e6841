"""Saves of versions 1 and 2: they open whole, and a bad field costs that field alone."""

import json
from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from old_saves import ladder_run, old_game, old_save, old_score
from saving import SAVES, opened, progress_in, seen, win

from game.storage.export import NewerError, decode, encode
from game.storage.saved import Record, Score, Settings
from game.storage.saved_game import Choices

VERSION_1 = (SAVES / "version-1.json").read_bytes().replace(b"\r\n", b"\n")
VERSION_2 = (SAVES / "version-2.json").read_bytes()
# What the first holds. It must never change, since players have files like it.
EVERYTHING = {
    "settings": Settings(35, True, True, True, True, False, False, True, 1024, 700),
    "choices": Choices("misere", "blocker", "O", "O"),
    "records": {"classic/perfect": Record(1, 12, 3), "ultimate/human": Record(4, 2, 5)},
    "scores": [
        Score("ADA", 15250, 6, "2026-03-01T18:04:05"),
        Score("B0B", 2400, 2, "2026-02-27T09:30:00"),
    ],
    "solved_puzzles": {"classic:X.......OX", "misere:O....X..OX", "vanishing:027/138"},
    "puzzle_streak": 3,
    "runs": [
        ladder_run(7, 2, 21300, 5, "2 5 1 3", 1.5, 7.25, False, started="2026-03-02T08:15:00.250")
    ],
}
GAME = ("ultimate", "planner", "you", "O", "5.1 1.5 5.9 9.5")


def everything(progress):
    return {name: getattr(progress, name) for name in EVERYTHING}


def games(progress):
    return [
        (game.board, game.X, game.O, game.first, game.moves, game.given, game.practice)
        for game in progress.unfinished_games
    ]


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "progress.json"


def test_version_1_opens_whole_and_is_left_in_place(home, file):
    file.write_bytes(VERSION_1)
    for store in (opened(home), opened(home)):
        assert (everything(store.progress), store.notices) == (EVERYTHING, [])
        assert games(store.progress) == [(*GAME, 1, False), (*GAME, 2, True)]
    assert store.progress.unfinished_games[0].match().position.target == 4
    assert store.progress.runs[0].match().position.cells == "XXO.O...."
    win(store)
    assert file.read_bytes() == VERSION_1
    file.unlink()
    assert opened(home).progress.records["classic/perfect"] == Record(2, 12, 3)


def test_version_2_opens_whole(home, file):
    file.write_bytes(VERSION_2)
    old, store = json.loads(VERSION_2), opened(home)
    progress = store.progress
    assert store.notices == []
    assert (progress.settings, progress.choices) == (
        Settings(**old["settings"]),
        Choices(**old["choices"]),
    )
    assert {key: vars(each) for key, each in progress.records.items()} == old["records"]
    assert {key: vars(each.score) for key, each in progress.series.items()} == old["series"]
    assert progress.scores == EVERYTHING["scores"]
    assert games(progress) == [(*GAME, 2, True), (*GAME, 1, False)]
    assert all(game.unaided for game in progress.unfinished_games)
    assert json.loads(old_save(runs=progress.runs))["runs"] == old["runs"]
    for day, daily in old["dailies"].items():
        kept = progress.dailies[day]
        assert day == "2026-03-02" or (kept.points, kept.log) == (daily["points"], daily["log"])
    assert (progress.medals, progress.lesson_done) == (set(old["medals"]), True)
    assert progress.puzzles.keys() == {*old["solved_puzzles"], *old["missed_puzzles"]}
    assert (progress.solved_puzzles, progress.puzzle_streak) == (set(old["solved_puzzles"]), 3)
    assert [vars(each) | {"when": 0} for each in progress.mistakes] == [
        old["mistakes"][0] | {"when": 0}
    ]


def test_what_an_earlier_release_plays_meanwhile_is_added_but_a_reset_stands(home, file):
    file.write_bytes(VERSION_1)
    win(opened(home))
    file.write_bytes(VERSION_1.replace(b'"wins": 1', b'"wins": 3'))
    store = opened(home)
    assert store.progress.records["classic/perfect"].wins == 4
    store.erase()
    progress = opened(home).progress
    assert (progress.records, progress.settings) == ({}, EVERYTHING["settings"])


@pytest.mark.parametrize("order", [1, -1])
def test_two_old_files_give_the_larger_totals_and_the_further_games(order):
    run, line = ladder_run(stage=2), "1 2 3 5"
    one = old_save(
        records={"classic/perfect": Record(0, 5, 1)},
        scores=[old_score("ONE", 900), old_score("ONE", 900)],
        dailies={"2026-01-01": {"points": 100, "log": ["safer"]}},
        runs=[replace(run, stage=3), ladder_run(started="2026-01-05T10:00:00")],
        games=[old_game(moves=line, id="a"), old_game(moves="9", id="b")],
    )
    other = old_save(
        records={"classic/perfect": Record(0, 2, 3)},
        dailies={"2026-01-01": {"points": 300, "log": ["safer", "richer"]}},
        runs=[run],
        games=[old_game(moves=f"{line} 8", id="a"), old_game(moves="1 2 4", id="a")],
        ended=["b", "2026-01-05T10:00:00"],
    )
    both = progress_in(*[one, other][::order])
    assert both.records == {"classic/perfect": Record(0, 5, 3)}
    assert (len(both.scores), both.dailies["2026-01-01"].points) == (2, 300)
    assert [run.stage for run in both.runs] == [3]
    assert sorted(game.moves for game in both.unfinished_games) == [f"{line} 8", "1 2 4"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_an_editor_opens(home, file, encoding):
    file.write_bytes(VERSION_1.decode().replace("\n", "\r\n").encode(encoding))
    assert everything(opened(home).progress) == EVERYTHING


def test_whole_numbers_may_have_a_decimal_point():
    with_points = json.dumps(json.loads(VERSION_1, parse_int=float)).encode()
    assert decode(with_points) == decode(VERSION_1)


UNREADABLE = {
    "empty": (b"", "not valid JSON"),
    "cut short": (VERSION_1[:400], "not valid JSON at line"),
    "binary": (b"\x80\x81\xfe", "not JSON text"),
    "a list": (b"[1]", "not a JSON object"),
    "deep": (b"[" * 900_000, "nested too deeply"),
    "newer": (b'{"version": 4}', "a newer version"),
}


@pytest.mark.parametrize(("data", "cause"), UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_file_is_left_alone_and_the_player_is_told_once(home, file, data, cause):
    file.write_bytes(data)
    store = opened(home)
    win(store)
    (notice,) = store.notices
    assert cause in notice and len(notice) < 250
    again = opened(home)
    assert (again.notices, len(again.progress.finished_games), file.read_bytes()) == ([], 1, data)


def changed(**fields):
    """All that the sample holds, but for these fields of the progress or of its first part."""
    expected = dict(EVERYTHING)
    for name, value in fields.items():
        old = expected[name]
        if isinstance(value, dict):
            value = (
                [replace(old[0], **value), *old[1:]] if type(old) is list else replace(old, **value)
            )
        expected[name] = value
    return expected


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
def test_a_bad_field_costs_that_field_alone(home, file, old, new, cause, left):
    assert old in VERSION_1
    file.write_bytes(VERSION_1.replace(old, new))
    store = opened(home)
    (notice,) = store.notices
    assert everything(store.progress) == changed(**left)
    assert cause in notice and len(notice) < 250
    again = opened(home)
    assert (seen(again.progress), again.notices) == (seen(store.progress), [])


def test_a_board_without_its_opponent_gets_the_strongest():
    progress = progress_in(b'{"version":1,"choices":{"board":"ultimate"},"puzzle_streak":9}')
    assert (progress.choices, progress.puzzle_streak) == (Choices("ultimate", "master"), 9)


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
    data = VERSION_1.replace(old, new, 1)
    *real, practice = games(progress_in(data))
    assert ([(game[1], game[4]) for game in real], practice) == (
        [kept] if kept else [],
        (*GAME, 2, True),
    )
    assert len(decode(data).faults) == 1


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
        progress = progress_in(json.dumps(document).encode())
    except NewerError:
        assert key == "version"
        return
    assert seen(progress_in(encode(progress.facts()))) == seen(progress)
    for name in EVERYTHING.keys() & original.keys():
        if document[name] == original[name] and document["version"] != 3:
            assert getattr(progress, name) == EVERYTHING[name]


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
    assert old in VERSION_2
    data = VERSION_2.replace(old, new)
    (run,) = progress_in(data).runs
    assert cause in decode(data).faults[0]
    assert (run.stage, run.score, run.match().position.outcome) == (7, 21300, None)
