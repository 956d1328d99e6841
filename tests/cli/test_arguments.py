import ast
import re
import sys
import unicodedata

import pytest
from terminal import PATIENCE, ROOT, answer, refusal, run, start

from game.boards import BOARDS
from game.cli.arguments import parse, seated
from game.seats import FRIEND


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play"], "invalid choice"),
        (["--colour"], "unrecognized arguments: '--colour'"),
        (["analyze", "1", "5", "9"], "in quotes"),
        (["--board", "misere", "console"], "put console first"),
        (["console", "--board", "cube"], "vanishing"),
        (["console", "--board", "\x1b[2J"], "there is no board"),
        (["console", "--mark", "Z"], "--mark"),
        (["console", "--seed", "x"], "--seed"),
        (["console", "--from", "1 1"], "move 2"),
        (
            ["--board", "misere", "--opponent", "odds"],
            "it has random, blocker, perfect, level1 to level7, rival, human",
        ),
        (
            ["console", "--board", "ultimate", "--opponent", "perfect"],
            "planner, master, level1 to level15",
        ),
        (["console", "--opponent", "odds", "--bot", "b"], "not allowed with"),
        (["console", "--board", "vanishing", "--bot", "b"], "nine cells"),
        (["audit"], "name one opponent or one --bot"),
        (["audit", "--bot", "python", "bot.py"], "in quotes"),
        (["audit", "human"], "a human cannot be audited"),
        (["audit", "master"], "no opponent 'master'"),
    ],
    ids=ascii,
)
def test_a_wrong_call_gets_one_line_that_names_the_cause(arguments, cause):
    (message,) = refusal(*arguments).splitlines()
    assert cause in message
    assert message.isprintable()


def test_the_status_is_2_even_where_the_message_cannot_be_written():
    with start("audit", "human") as process:
        process.stderr.close()
        assert process.wait(PATIENCE) == 2


def spellings(title):
    for form in ("NFC", "NFD"):
        shown = unicodedata.normalize(form, title)
        yield from (shown, shown.lower(), shown.upper())


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_a_name_can_be_typed_as_the_game_shows_it(board):
    for opponent in (*board.computers, board.levels[-1], *board.opponents[-2:]):
        shown = "Human" if opponent is FRIEND else opponent.name
        for title, name in zip(spellings(board.title), spellings(shown), strict=True):
            with seated(parse(["--board", title, "--opponent", name]), vary=False) as setup:
                assert (setup.board, setup.opponent) == (board, opponent)


def test_an_accent_reaches_the_game_from_a_real_command_line():
    assert answer("analyze", "1 4 2 5 3", "--board", "MISÈRE")["result"] == "O"


def test_an_old_python_is_told_which_version_is_needed():
    ast.parse((ROOT / "main.py").read_bytes(), feature_version=(3, 4))
    as_if_old = f"""
import runpy, sys
sys.version_info, sys.version = (3, 9, 6), "3.9.6 (default)"
sys.modules["game"] = None  # importing it fails there
runpy.run_path({str(ROOT / "main.py")!r}, run_name="__main__")
"""
    done = run(program=[sys.executable, "-c", as_if_old])
    assert done.stderr == "error: the game needs Python 3.10 or later, and this is 3.9.6\n"
    assert done.returncode == 2


def test_version():
    assert re.fullmatch(r"Tic-Tac-Toe Arcade \d+\.\d+\.\d+\n", run("--version").stdout)


@pytest.mark.parametrize(
    ("command", "words"),
    [("console", "row and a column"), ("analyze", "a game per line"), ("audit", "exits with 0")],
)
def test_help_says_how_a_command_is_used(command, words):
    done = run(command, "--help")
    assert done.returncode == 0
    assert words in " ".join(done.stdout.split())


@pytest.mark.parametrize("option", [("--board", "five"), ("--opponent", "random"), ("--mark", "O")])
def test_the_arcade_takes_no_play_option_but_the_seed(option):
    done = run("--arcade", *option)
    assert (done.returncode, "--arcade takes only --seed" in done.stderr) == (2, True)
