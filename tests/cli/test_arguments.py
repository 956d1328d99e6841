import re

import pytest
from terminal import PATIENCE, posix_only, refusal, run, start


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play"], "invalid choice"),
        (["--colour"], "unrecognized arguments: '--colour'"),
        (["analyze", "1", "5", "9"], "in quotes"),
        (["--board", "misere", "console"], "put console first"),
        (["console", "--board", "cube"], "vanishing"),
        (["console", "--board", "\x1b[2J"], "invalid choice"),
        (["console", "--mark", "Z"], "--mark"),
        (["console", "--seed", "x"], "--seed"),
        (["console", "--from", "1 1"], "move 2"),
        (["--board", "misere", "--opponent", "odds"], "it has random, blocker, perfect, human"),
        (["console", "--board", "ultimate", "--opponent", "perfect"], "planner, master, human"),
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


@posix_only
def test_the_status_is_2_even_where_the_message_cannot_be_written():
    with start("audit", "human") as process:
        process.stderr.close()
        assert process.wait(PATIENCE) == 2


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
