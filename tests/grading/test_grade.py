"""Grading work as students hand it in."""

import csv
import io
import json
import os
import shutil
import signal
import sys
import time

import pytest
from children import WITH_A_CHILD, all_gone
from terminal import BARE_PYTHON, PATIENCE, ROOT, command, posix_only, refusal, run, start

from game.grading import audit, dialogue, python_bot
from game.grading.grade import Method, grade

EXAMPLES = ROOT / "examples"
CHOOSE = "def choose(board, mark):\n    "
FIRST_FREE = CHOOSE + "return board.index('.')\n"
MINIMAX = """
def minimax(board):
    for i in range(3):
        for j in range(3):
            if board[i][j] is None:
                board[i][j] = "?"
                print("Thinking \u2026", i, j)
                return [i, j]
"""
# A quick failure that tells which file was taken.
NAMES_ITSELF = CHOOSE + "raise KeyError\n"


def hand_in(folder, files):
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(source if isinstance(source, bytes) else source.encode())
    return folder


def graded(*arguments):
    """The rows, each under the last part of its path."""
    done = run("grade", *map(str, arguments), "--json")
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == any(row["status"] != "unbeaten" for row in rows), done.stderr
    return {os.path.basename(row["path"]): row for row in rows}


@pytest.fixture
def report_on(monkeypatch):
    """Grades in this process, where the time for asking again can be made less than a second."""

    def report_on(path, asking_seconds, side="X", console=None):
        for module in (audit, dialogue, python_bot):
            monkeypatch.setattr(module, "ASKING_SECONDS", asking_seconds)
        row = grade(str(path), Method(console, bool(console), [side], PATIENCE), lambda: None)
        assert row.report, row.error
        return row.report

    return report_on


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
        "f_child.py": "import os, subprocess, sys" + WITH_A_CHILD + FIRST_FREE,
    }
    rows = graded(hand_in(tmp_path, files), "--side", "X")
    assert list(rows) == list(dict.fromkeys(name.split("/")[0] for name in files))
    for row in rows.values():
        assert (row["status"], row["error"], row["varies"]) == ("beaten", None, False)
        assert row["shortest_loss"] == [1, 2, 3, 5, 4, 8]
    assert not list(tmp_path.rglob("__pycache__"))
    assert all_gone(tmp_path / "f_child.py")


FAILURES = {
    "syntax": ("def choose(board, mark)\n    pass", "unreadable", "SyntaxError", "line 1"),
    "utf16": (FIRST_FREE.encode("utf-16"), "unreadable", "save it as UTF-8", ""),
    "form": ("\ndef minimax(board, depth): 0", "unreadable", "minimax(board, depth)", "line 2"),
    "library": ("import no_such\n" + FIRST_FREE, "crashed", "No module named", "line 1"),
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
    rows = graded(*(tmp_path / f"{name}.py" for name in [*FAILURES, "absent"]))
    assert rows.pop("absent.py")["status"] == "unreadable"
    for (name, row), (_, status, cause, line) in zip(rows.items(), FAILURES.values(), strict=True):
        assert row["status"] == status, row
        assert cause in row["error"] and name in row["error"] and line in row["error"], row


def test_a_timeout_says_where_the_program_was(tmp_path):
    files = {
        "flood.py": CHOOSE + "while True: print('spam')",
        "hang \xe9.py": CHOOSE + "import time; time.sleep(300)",
    }
    rows = graded(hand_in(tmp_path, files), "--timeout", "0.5")
    assert list(rows) == list(files)
    for name, row in rows.items():
        assert row["status"] == "timeout"
        assert f"0.5 seconds ({name}, line 2: " in row["error"]


def test_a_slow_position_is_asked_only_once(tmp_path, report_on):
    source = """
import time
def choose(board, mark):
    if board == "." * 9:
        open("asked", "x").close()
        time.sleep(0.1)
    return board.index(".")
"""
    report = report_on(hand_in(tmp_path, {"slow.py": source}), asking_seconds=0.05)
    assert report.shortest_loss and report.slowest_seconds > 0.05


def test_a_slow_import_does_not_hide_a_varying_opening(tmp_path, report_on):
    source = """
import itertools, time
time.sleep(0.3)
turns = itertools.count()
def choose(board, mark):
    return next(turns) % 2 if board == "." * 9 else board.index(".")
"""
    assert report_on(hand_in(tmp_path, {"heavy.py": source}), asking_seconds=0.25).varies


def test_a_folder_is_a_class_only_if_it_is_not_one_students_work(tmp_path):
    files = {
        "class/unzipped/backup/bot.py": NAMES_ITSELF,
        "class/unzipped/backup/bot_old.py": NAMES_ITSELF,
        "class/unzipped/backup/old/bot.py": "def choose(",
        "class/unzipped/essay/essay.txt": "",
        "class/unzipped/late.zip": b"PK\x03\x04\0",
        "class/unzipped/marks.txt": "",
        "class/unzipped/two/one.py": NAMES_ITSELF,
        "class/unzipped/two/other.py": NAMES_ITSELF,
    }
    rows = graded(hand_in(tmp_path, files) / "class")
    assert list(rows) == ["backup", "essay", "late.zip", "two"]
    assert "KeyError (bot.py" in rows["backup"]["error"]
    assert "it holds essay.txt" in rows["essay"]["error"]
    assert "several submissions (one.py, other.py)" in rows["two"]["error"]
    students = tmp_path / "class" / "unzipped"
    for name in ("backup", "essay"):
        assert graded(students / name) == {name: rows[name]}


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
    done = run("grade", str(tmp_path), "--side", "X", "--feedback")
    varying, steady = done.stdout.split(str(tmp_path / "steady"))
    assert "varies" in varying and "was not beaten" in varying and "cannot be" not in varying
    assert "Blunders: 0\n" in steady and "Slow wins: 0" not in steady
    assert "cannot be beaten as X" in steady
    assert steady.endswith("2 submissions: 2 unbeaten. Answers varied in 1.\n")
    assert done.returncode == 0


def test_feedback_shows_each_blunder_with_the_right_moves():
    text = run("grade", str(EXAMPLES / "class" / "rules_of_thumb"), "--feedback", "--side=X").stdout
    assert (
        "|X|O|_|  X played 3.\n|_|X|_|  That turns a win into a draw.\n|_|_|O|  Right: 4 or 7.\n"
    ) in text


def test_the_csv_is_safe_in_a_spreadsheet(tmp_path, monkeypatch):
    monkeypatch.chdir(hand_in(tmp_path, {"=1+1.py": FIRST_FREE, "Zo\xeb, \u674e.py": NAMES_ITSELF}))
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    text = run("grade", "=1+1.py", "Zo\xeb, \u674e.py", "--side", "X", "--csv").stdout
    assert text.startswith("\ufeffpath,status,varies,shortest_loss,blunders,slow_wins,")
    formula, accents = csv.DictReader(io.StringIO(text[1:]))
    assert (formula["path"], formula["shortest_loss"]) == ("'=1+1.py", "[1, 2, 3, 5, 4, 8]")
    assert int(formula["blunders"]) > 0
    assert (accents["path"], accents["blunders"]) == ("Zo\xeb, \u674e.py", "")


def test_the_table_has_no_control_characters_and_ends_with_a_summary():
    table = run("grade", "\x1b[2J", "absent").stdout
    assert table.replace("\n", "").isprintable()
    assert table.endswith("\n2 submissions: 2 unreadable.\n")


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
    ],
)
def test_a_wrong_call(arguments, cause):
    assert cause in refusal("grade", *arguments)


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interruption_keeps_the_finished_rows_and_leaves_no_process(tmp_path, name):
    hangs = CHOOSE + "open('started', 'w'); time.sleep(300)"
    files = {
        "a.py": NAMES_ITSELF,
        "b.py": "import os, subprocess, sys, time" + WITH_A_CHILD + hangs,
    }
    number = getattr(signal, name)
    before = signal.signal(number, signal.SIG_DFL)  # a child inherits an ignored signal
    with start("grade", str(hand_in(tmp_path, files))) as process:
        signal.signal(number, before)
        assert b"Status" in process.stdout.readline()
        assert b"KeyError" in process.stdout.readline()
        while not (tmp_path / "started").exists():
            assert process.poll() is None
            time.sleep(0.01)
        process.send_signal(number)
        assert process.wait(PATIENCE) == 128 + number
        assert process.stdout.read().endswith(b"1 crashed, 1 not graded.\n")
        assert b"Traceback" not in process.stderr.read()
    assert all_gone(tmp_path / "b.py")


CONSOLE = """
cells = ["_"] * 9
print("Welcome!\\n|1|2|3|\\n|4|5|6|\\n|7|8|9|\\nFor example:\\n|X|O|X|\\n|_|O|_|\\n|_|_|_|")
def show():
    print(*("|" + "|".join(cells[row : row + 3]) + "|" for row in (0, 3, 6)), sep="\\n")
while True:
    cells[int(input("Your move: ")) - 1] = "X"
    show()
    print("\\x1b[1mMy move:", end="")
    cells[REPLY] = "O"
    show()
"""


PLAY = command(*BARE_PYTHON) + " {}"


def test_a_console_game_is_played_through_its_prompts(tmp_path, report_on):
    hand_in(tmp_path, {"plain.py": CONSOLE.replace("REPLY", "cells.index('_')")})
    console = report_on(tmp_path / "plain.py", asking_seconds=0.05, side="O", console=PLAY)
    function = report_on(EXAMPLES / "starter_bot.py", asking_seconds=1, side="O")
    for field in ("varies", "shortest_loss", "blunders", "slow_wins"):
        assert getattr(console, field) == getattr(function, field)


def test_a_console_game_that_fails_gets_a_row_with_its_cause(tmp_path):
    files = {
        "cheats.py": CONSOLE.replace("REPLY", "0"),
        "crashes.py": CONSOLE.replace("REPLY", "9"),
        "floods.py": "while True: print('Your move?' * 100)",
    }
    rows = graded(*(hand_in(tmp_path, files) / name for name in files), "--run", PLAY, "--dialogue")
    assert "took cell 1, which is filled" in rows["cheats.py"]["error"]
    assert "IndexError" in rows["crashes.py"]["error"]
    assert "printed over" in rows["floods.py"]["error"]
