"""Console games, notebooks and Java. Each program in games/ is named for its strength."""

import json
import os
import shutil
import sys
from functools import cache
from pathlib import Path

import pytest
from handing_in import EXAMPLES, FIRST_FREE, TRUST, grade, graded, hand_in, needs_java, rows_of
from terminal import BARE_PYTHON, command

from game.grading import examiner
from game.grading.console import explore
from game.grading.grade import grade as grade_one
from game.grading.hand_ins.roster import one_student

GAMES = Path(__file__).with_name("games")
SCORES = {"perfect": 100, "blocker": 60, "first_free": 30}
BOTH_SIDES = ("legend_beside", "spanish", "letter_digit_headings", "random_starter", "command")
PROGRAMS = [
    pytest.param(path, id=path.name, marks=[needs_java] * path.is_dir())
    for path in sorted(GAMES.iterdir())
    if path.name.startswith(tuple(SCORES))
]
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


needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="each try would start a Python")


@pytest.fixture
def result_of(monkeypatch):
    """Grades in this process, where the time for asking again can be taken away."""

    def result_of(path, **options):
        monkeypatch.setattr(explore, "ROUNDS", (1,))
        method = examiner.Method("XO", 120, 1000, confined=not TRUST, **options)
        return grade_one(one_student(str(path), []), method, lambda: None).result

    return result_of


@cache
def choices_without_mirror_images(position):
    """Each move that is tried costs a fork, and these are enough to beat a program that loses."""
    children = map(position.after, position.branches(fold=True))
    return [child for child in children if not child.outcome]


@pytest.mark.parametrize("path", PROGRAMS)
def test_each_form_gets_its_known_mark(path, result_of, monkeypatch):
    if not hasattr(os, "fork") and "computer_always_starts" not in path.name:
        pytest.skip("without fork each game starts a Python, so one form stands for all")
    if not path.name.startswith("perfect"):
        monkeypatch.setattr(explore, "_choices", choices_without_mirror_images)
    result = result_of(path)
    assert result.score == next(n for name, n in SCORES.items() if path.name.startswith(name))
    assert result.error is None and "console game" in result.form
    if any(part in path.name for part in BOTH_SIDES):
        assert result.report.sides == ["X", "O"]


@needs_fork
def test_findings_count_cells_from_1_whatever_the_program_does(result_of):
    function = result_of(EXAMPLES / "starter_bot.py").report
    console = result_of(GAMES / "first_free_lower_case_bare_prompt.py").report
    assert console.blunders == [each for each in function.blunders if each.mark == "O"]


@needs_fork
def test_what_is_not_understood_is_unreadable_with_its_last_lines(tmp_path):
    files = {
        "in_words.py": "while True: print('I take the corner' if input('Go on: ') else '')",
        "two_people.py": CONSOLE.replace('cells[REPLY] = "O"', 'cells[int(input()) - 1] = "O"'),
        "window.py": "import tkinter",
    }
    rows = graded(hand_in(tmp_path, files))
    assert {(row["status"], row["score"]) for row in rows.values()} == {("unreadable", None)}
    assert "Go on: \xab1\xbb; I take the corner" in rows["in_words.py"]["error"]


def test_a_game_that_crashes_is_told_where(tmp_path):
    files = {
        "at_once.py": "print(input(prompt))",
        "later.py": CONSOLE.replace("REPLY", "cells.index('_') + 9 * ('O' in cells)"),
    }
    at_once, later = rows_of(hand_in(tmp_path, files))
    assert (at_once["status"], at_once["score"], later["status"]) == ("crashed", 0, "crashed")
    assert "NameError" in at_once["error"] and "(later.py, line " in later["error"]


@needs_fork
def test_answers_open_a_game_that_guessing_cannot(tmp_path):
    source = "assert input('Password: ') == 'swordfish'" + CONSOLE.replace(
        "REPLY", "cells.index('_')"
    )
    hand_in(tmp_path, {"locked.py": source})
    assert rows_of(tmp_path)[0]["status"] == "unreadable"
    (row,) = rows_of(tmp_path, "--answers", "swordfish")
    assert row["status"] == "beaten" and '"swordfish"' in row["form"]


@needs_fork
@pytest.mark.parametrize(
    ("menu", "strongest"),
    [
        ("1. Easy\n2. Hard\n3. Brutal\n> ", "3"),
        ("easy/hard/very hard: ", "very hard"),
        ("Level (1-10): ", "10"),
    ],
)
def test_the_strongest_level_is_marked(tmp_path, result_of, monkeypatch, menu, strongest):
    monkeypatch.setattr(explore, "_choices", choices_without_mirror_images)
    reply = "(brains.blocker if level == STRONGEST else brains.first_free)(cells, 'O')"
    source = f"import brains; level, STRONGEST = input({menu!r}), {strongest!r}"
    shutil.copy(
        GAMES / "brains.py", hand_in(tmp_path, {"a.py": source + CONSOLE.replace("REPLY", reply)})
    )
    assert result_of(tmp_path).score == 60


@needs_fork
def test_a_games_own_minimax_is_not_taken_for_the_exercises(tmp_path, result_of):
    source = "def minimax(board): return board.index('_')" + CONSOLE.replace(
        "REPLY", "minimax(cells)"
    )
    assert result_of(hand_in(tmp_path, {"own.py": source})).status == "beaten"


@needs_fork
def test_of_three_versions_the_strongest_is_marked_and_the_others_are_named(tmp_path):
    files = {
        "ann/v1.py": CONSOLE.replace('cells[REPLY] = "O"', 'cells[int(input()) - 1] = "O"'),
        "ann/v2.py": CONSOLE.replace("REPLY", "9"),
        "ann/v3.py": CONSOLE.replace("REPLY", "cells.index('_')"),
        "bob/notes.txt": "",
    }
    row = graded(hand_in(tmp_path, files))["ann"]
    assert row["status"] == "beaten" and "v3.py" in row["form"]
    assert [each.split()[0] for each in row["not_graded"]] == ["v1.py", "v2.py"]


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "# Mine"}, *code]})


def test_a_notebook_is_graded_as_a_file_would_be(tmp_path):
    files = {
        "good.ipynb": "\ufeff"
        + notebook("! pip install x", "%%bash\nls -l", "%%time\n" + FIRST_FREE),
        "torn.ipynb": notebook(FIRST_FREE)[:-9],
    }
    good, torn = rows_of(hand_in(tmp_path, files), "--side", "X")
    assert good["shortest_loss"] == [1, 2, 3, 5, 4, 8]
    assert "not a notebook" in torn["error"] and torn["score"] is None


@needs_java
def test_java_bots_are_compiled_and_an_error_is_the_feedback(tmp_path):
    bot = (EXAMPLES / "Bot.java").read_text()
    files = {
        "ann/Bot.java": "package a.b;\n" + bot,
        "bob/Bot.java": bot.replace("String", "Strng", 1),
    }
    ann, bob = rows_of(hand_in(tmp_path, files), "--side", "X")
    assert ann["form"] == "a Java bot, Bot.java" and ann["score"]
    assert (bob["status"], bob["score"]) == ("unreadable", 0)
    assert "Bot.java:" in bob["error"] and "Strng" in bob["error"]


@pytest.mark.skipif(sys.platform == "win32", reason="its Python needs the PATH")
def test_a_missing_jdk_is_said_once_and_marks_nobody_down(tmp_path, monkeypatch):
    for name in ("ann", "bob"):
        shutil.copy(EXAMPLES / "Bot.java", hand_in(tmp_path / name, {"notes.txt": ""}))
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("JAVA_HOME", raising=False)
    done = grade(tmp_path, "--json")
    assert [json.loads(line)["score"] for line in done.stdout.splitlines()] == [None, None]
    assert (done.stdout + done.stderr).count("JDK") == 1


def test_with_dialogue_the_likeliest_trap_is_played_in_the_first_games(tmp_path, monkeypatch):
    source = "import brains" + CONSOLE.replace("REPLY", "brains.blocker(cells, 'O')")
    source = "open(__file__ + '.log', 'a').write('.')\n" + source
    shutil.copy(GAMES / "brains.py", hand_in(tmp_path, {"slow.py": source}))
    monkeypatch.setattr(explore, "_AFTER_A_LOSS", -1)
    method = examiner.Method("O", 120, 1000, False, PLAY, dialogue=True)
    row = grade_one(one_student(str(tmp_path / "slow.py"), []), method, lambda: None)
    assert row.result.status == "beaten"
    assert len((tmp_path / "slow.py.log").read_text()) <= 5


def test_with_dialogue_a_failure_is_blamed_only_if_the_game_was_understood(tmp_path):
    files = {
        "cheats.py": CONSOLE.replace("REPLY", "cells.index('X')"),
        "crashes.py": CONSOLE.replace("REPLY", "9"),
        "floods.py": "while True: print('Your move?' * 100)",
        "from_0.py": CONSOLE.replace("REPLY", "9").replace(" - 1]", "]"),
    }
    paths = [hand_in(tmp_path, files) / name for name in files]
    cheats, crashes, floods, from_0 = rows_of(*paths, "--run", PLAY, "--dialogue")
    assert cheats["status"] == "illegal" and "which is filled" in cheats["error"]
    assert crashes["status"] == "crashed" and "IndexError" in crashes["error"]
    assert "printed over" in floods["error"]
    assert (from_0["status"], from_0["score"]) == ("unreadable", None)
