"""Grading functions and bots."""

import shutil
import signal
import sys
import time

import pytest
from children import WITH_A_CHILD, all_gone
from handing_in import (
    CHOOSE,
    EXAMPLES,
    FIRST_FREE,
    NAMES_ITSELF,
    TRUST,
    grade,
    graded,
    hand_in,
    rows_of,
)
from terminal import PATIENCE, command, posix_only, refusal, start

MINIMAX = """
def minimax(board):
    for i in range(3):
        for j in range(3):
            if board[i][j] is None:
                board[i][j] = "?"
                print("Thinking \u2026", i, j)
                return [i, j]
"""


def test_functions_run_as_they_were_handed_in(tmp_path):
    files = {
        "a starter.py": (EXAMPLES / "starter_bot.py").read_bytes(),
        "b_cs50/tictactoe.py": "\ufeff" + MINIMAX.replace("\n", "\r\n"),
        "b_cs50/runner.py": "import pygame, tictactoe",
        "b_cs50/test_tictactoe.py": NAMES_ITSELF,
        "c_zipped/work/ai.py": "import game, json, random\n"
        + CHOOSE
        + "return board.index(game.EMPTY) + random.NOTHING + json.NOTHING",
        "c_zipped/work/game.py": "EMPTY = open('empty.txt').read()\ndef minimax(board): pass",
        "c_zipped/work/empty.txt": ".",
        "c_zipped/work/random.py": "NOTHING = 0",
        "c_zipped/work/json.py": "NOTHING = 0",
        "c_zipped/__MACOSX/work/ai.py": NAMES_ITSELF,
        "d_no_guard.py": FIRST_FREE + "def minimax(board, depth): pass\ninput('Your move? ')",
        "e_insists.py": FIRST_FREE + "while True:\n try: int(input())\n except: print('Again')",
        "e_tests_itself.py": FIRST_FREE + "import unittest; unittest.main()",
        "f_sleeps.py": "from time import sleep\n" + CHOOSE + "sleep(5); return board.index('.')",
    }
    rows = graded(hand_in(tmp_path, files), "--side", "X")
    assert list(rows) == list(dict.fromkeys(name.split("/")[0] for name in files))
    for row in rows.values():
        assert (row["status"], row["error"], row["varies"]) == ("beaten", None, False)
        assert row["shortest_loss"] == [1, 2, 3, 5, 4, 8]
    assert not list(tmp_path.rglob("__pycache__"))
    assert rows["f_sleeps.py"]["slowest_seconds"] >= 5


FAILURES = {
    "syntax": ("def choose(board, mark)\n    pass", "unreadable", "SyntaxError", "line 1"),
    "utf16": (FIRST_FREE.encode("utf-16"), "unreadable", "save it as UTF-8", ""),
    "form": ("\ndef minimax(board, depth): 0", "unreadable", "minimax(board, depth)", "line 2"),
    "asks_first": ("name = input()\n" + FIRST_FREE, "crashed", "reads its input", "line 1"),
    "asks": (CHOOSE + "return int(input())", "crashed", "reads its input", "line 2"),
    "exits": (CHOOSE + "exit(3)", "crashed", "called exit(3)", "line 2"),
    "vanishes": (CHOOSE + "import os; os._exit(4)", "crashed", "status 4", ""),
    "recurses": (CHOOSE + "return choose(board, mark)", "crashed", "RecursionError", "line 2"),
    "escapes": (CHOOSE + "raise OSError('\\x1b[2J')", "crashed", r"OSError: \x1b[2J", "line 2"),
    "none": (CHOOSE + "pass", "illegal", "returned None", "line 1"),
    "filled": (CHOOSE + "return 4", "illegal", "filled", "line 1"),
    "negative": ("def minimax(board): return -1, 0", "illegal", "(-1, 0)", "line 1"),
}


def test_each_failure_gets_a_row_with_its_cause_and_place(tmp_path):
    hand_in(tmp_path, {f"{name}.py": source for name, (source, *_) in FAILURES.items()})
    rows = graded(*(tmp_path / f"{name}.py" for name in [*FAILURES, "absent"]), workers=3)
    assert rows.pop("absent.py")["status"] == "unreadable"
    for (name, row), (_, status, cause, line) in zip(rows.items(), FAILURES.values(), strict=True):
        assert (row["status"], row["score"]) == (status, 0), row
        assert cause in row["error"] and name in row["error"] and line in row["error"], row


def test_a_timeout_says_where_the_program_was(tmp_path):
    files = {
        "flood.py": CHOOSE + "while True: print('spam')",
        "hang \xe9.py": CHOOSE + "import time; time.sleep(300)",
    }
    rows = graded(hand_in(tmp_path, files), "--timeout", "0.5", workers=2)
    assert list(rows) == list(files)
    for name, row in rows.items():
        assert row["status"] == "timeout"
        assert f"0.5 seconds ({name}, line 2: " in row["error"]


def test_a_library_that_the_machine_lacks_marks_nobody_down(tmp_path):
    (row,) = rows_of(hand_in(tmp_path, {"bot.py": f"import no_such\n{FIRST_FREE}"}))
    assert (row["status"], row["score"]) == ("crashed", None)
    assert "No module named 'no_such' (bot.py, line 1" in row["error"]


def test_a_slow_position_is_asked_only_once(tmp_path):
    source = """
import time
def choose(board, mark):
    if board == "." * 9:
        open("asked", "x").close()
        time.sleep(1.1)
    return board.index(".")
"""
    (row,) = rows_of(hand_in(tmp_path, {"slow.py": source}), "--side", "X")
    assert row["status"] == "beaten" and row["slowest_seconds"] > 1


def with_minimax(folder, body):
    """A function that has the correct move in `best`."""
    shutil.copy(
        EXAMPLES / "class" / "cs50_minimax" / "tictactoe.py", hand_in(folder, {"ai.py": ""})
    )
    source = f"""
import collections, functools, tictactoe
asked, minimax = collections.Counter(), functools.cache(lambda board: tictactoe.minimax([board]))
def choose(board, mark):
    asked[board] += 1
    best = 3 * minimax(board)[0] + minimax(board)[1]
    {body}
"""
    return hand_in(folder, {"ai.py": source})


def test_each_step_of_the_rubric_and_a_loss_on_the_hundredth_asking(tmp_path):
    bodies = {
        "perfect": ("return best", "unbeaten", 100),
        "lets_off": ("return 2 if board == 'XO.......' else best", "unbeaten", 90),
        "forked": ("return 2 if board == 'X...O...X' else best", "beaten", 60),
        "rare": ("return 2 if (board, asked[board]) == ('X........', 100) else best", "beaten", 60),
        "blind": ("return 8 if board == 'XX..O....' else best", "beaten", 30),
    }
    for name, (body, *_) in bodies.items():
        with_minimax(tmp_path / name, body)
    rows = graded(tmp_path, workers=2)
    assert {name: (row["status"], row["score"]) for name, row in rows.items()} == {
        name: (status, score) for name, (_, status, score) in bodies.items()
    }


def test_a_search_cut_short_is_never_unbeaten(tmp_path):
    folder = with_minimax(tmp_path, "while board.count('.') < 4: pass\n    return best")
    (row,) = rows_of(folder, "--budget", "1")
    assert (row["status"], row["score"]) == ("incomplete", None)
    assert "it answered" in row["error"] and "more were left" in row["error"]


def test_varying_answers_are_noticed_and_a_slow_win_is_no_fault(tmp_path):
    correct = EXAMPLES / "class" / "cs50_minimax" / "tictactoe.py"
    for name, opening in {"opens_anywhere": "next(turns) % 2", "steady": "0"}.items():
        source = f"""
import itertools, tictactoe
turns = itertools.count()
def choose(board, mark):
    row, column = tictactoe.minimax([board])
    return 4 * ({opening}) if board == "." * 9 else 3 * row + column
"""
        hand_in(tmp_path, {f"{name}/ai.py": source})
        shutil.copy(correct, tmp_path / name)
    done = grade(str(tmp_path), "--side", "X", "--feedback")
    varying, steady = done.stdout.split(str(tmp_path / "steady"))
    assert "varies" in varying and "was not beaten" in varying and "cannot be" not in varying
    assert "Blunders: 0\n" in steady and "Slow wins: 0" not in steady
    assert "cannot be beaten as X" in steady
    assert steady.endswith("2 submissions: 2 unbeaten. Answers varied in 1.\n")
    assert done.returncode == 0


def test_feedback_shows_each_blunder_with_the_right_moves():
    text = grade(str(EXAMPLES / "class" / "rules_of_thumb"), "--feedback", "--side=X").stdout
    assert (
        "|X|O|_|  X played 3.\n|_|X|_|  That turns a win into a draw.\n|_|_|O|  Right: 4 or 7.\n"
    ) in text


def test_run_starts_any_bot_and_keeps_the_path_one_word(tmp_path):
    files = {"O'Brien's bot.py": (EXAMPLES / "bot.py").read_bytes(), "chatty.py": "print('Hi')"}
    paths = [hand_in(tmp_path, files) / name for name in files]
    good, bad = graded(*paths, "--run", command(sys.executable) + " {}", "--side", "X").values()
    assert (good["status"], good["blunders"], good["slow_wins"]) == ("unbeaten", [], 0)
    assert bad["status"] == "illegal" and "'Hi'" in bad["error"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "PATH"),
        (["a", "--dialogue"], "needs --run"),
        (["a", "--run", "b", "--dialogue", "--side", "X"], "plays O"),
        (["a", "--run", " "], "empty"),
        (["a", "--csv", "--json"], "not allowed"),
        (["a", "b", "--gradescope"], "one submission"),
        (["a", "--answers", "X\ny"], "one line"),
        (["a", "--trust", "--output", "bot.py"], "overwrite"),
        (["a", "--trust", "--output", "absent/marks.csv"], "cannot be written"),
    ],
)
def test_a_wrong_call(arguments, cause):
    assert cause in refusal("grade", *arguments)


def test_run_may_name_a_file_of_the_teachers(tmp_path, monkeypatch):
    files = {"adapter.py": "import runpy, sys; runpy.run_path(sys.argv[1] + '/b.py')"}
    monkeypatch.chdir(hand_in(tmp_path, files | {"ann/b.py": "input(); print('Ann')"}))
    (row,) = rows_of("ann", "--run", "python adapter.py {}", workers=1)
    assert "'Ann'" in row["error"]


def test_trusted_programs_run_in_place_and_leave_no_child(tmp_path):
    hand_in(
        tmp_path,
        {
            "b.py": "import os, subprocess, sys"
            + WITH_A_CHILD
            + "open(__file__ + '.log', 'w'); print(0, flush=True)"
        },
    )
    rows_of(tmp_path / "b.py", "--run", "python {}", "--trust")
    assert (tmp_path / "b.py.log").exists() and all_gone(tmp_path / "b.py")


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interruption_keeps_the_finished_rows_and_leaves_nothing(tmp_path, monkeypatch, name):
    hangs = CHOOSE + "open('started', 'w'); time.sleep(300)"
    files = {
        "class/a.py": NAMES_ITSELF,
        "class/b.py": "import os, subprocess, sys, time" + WITH_A_CHILD + hangs,
    }
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    number = getattr(signal, name)
    before = signal.signal(number, signal.SIG_DFL)  # a child inherits an ignored signal
    with start("grade", str(hand_in(tmp_path, files) / "class"), *TRUST) as process:
        signal.signal(number, before)
        assert b"Status" in process.stdout.readline()
        assert b"KeyError" in process.stdout.readline()
        while not (started := list(scratch.glob("*/work/started"))):
            assert process.poll() is None
            time.sleep(0.01)
        (locked := tmp_path / "locked").hardlink_to(started[0].with_name("b.py"))
        process.send_signal(number)
        assert process.wait(PATIENCE) == 128 + number
        assert process.stdout.read().endswith(b"1 crashed, 1 not graded.\n")
        assert b"Traceback" not in process.stderr.read()
    assert all_gone(locked) and not list(scratch.iterdir())
