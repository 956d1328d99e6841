"""The Gomocup protocol: our engine under a manager, and other engines under `--engine`."""

import json
import re

import pytest
from children import all_gone
from engines import engine, heard
from terminal import PATIENCE, PROGRAM, command, program_with, read_until, refusal, run, start

MOVE = r"\d+,\d+"
FOUR_OF_OURS = "BOARD|3,0,1|0,4,2|1,0,1|0,0,1|2,4,2|2,0,1"


def converse(*exchanges):
    """Each exchange is some lines, split by |, and a pattern for the one line that they get."""
    typed = "|".join(["INFO timeout_turn 0", *(lines for lines, _ in exchanges)])
    done = run("gomocup", typed=typed.replace("|", "\r\n"))
    assert (done.returncode, done.stderr) == (0, "")
    for answer, (lines, pattern) in zip(done.stdout.splitlines(), exchanges, strict=True):
        assert re.fullmatch(pattern, answer), (lines, answer)


def test_our_engine_obeys_every_command():
    converse(
        ("\ufeffABOUT", r'name="[\w-]+", version="[\d.]+"'),
        ("|start  20|INFO folder C:\\a b|INFO|INFO max_memory 0|INFO rule 0", "OK"),
        ("turn 19, 19", MOVE),
        ("RECTSTART 9,5", "OK"),
        ("BEGIN", "4,2"),
        ("TAKEBACK 4,2", "OK"),
        ("PLAY 4,2", "4,2"),
        ("RESTART", "OK"),
        ("TURN 4,2", MOVE),
        (f"{FOUR_OF_OURS}|1,4,2|3,4,2|done", "4,0"),  # it wins,
        (f"{FOUR_OF_OURS}|1,4,2|3,4,2|4,0,3|DONE", "4,4"),  # or blocks if that cell is nobody's
        ("RECTSTART 5,3", "OK"),
        ("BOARD|0,0,1|1,0,2|0,1,1|1,1,2|0,2,1|1,2,2|DONE", "2,0"),  # no line is left
    )


def test_our_engine_names_each_fault_once_and_goes_on():
    full = "|".join(f"{x},{y},3" for x in range(5) for y in range(5))
    converse(
        ("BEGIN", "ERROR .*START first"),
        ("START 21", "ERROR .*20 columns, not 21"),
        ("START", "ERROR expected SIZE.*"),
        ("YXSHOWINFO", "UNKNOWN .*"),
        ("START 5", "OK"),
        ("SWAP2BOARD|1,1|DONE", "UNKNOWN .*"),
        ("TURN 5,0", "ERROR 5,0 is off the grid.*"),
        ("TAKEBACK 0,0", "ERROR there is no stone.*"),
        ("BOARD|0,0,7|1,1|DONE", "ERROR .*not 7"),
        (f"BOARD|{full}|DONE", "ERROR the grid is full"),
        ("INFO rule 4|TURN 0,0", "ERROR .*only freestyle.*"),
        ("INFO rule 0|INFO max_memory 1000|TURN 0,0", "ERROR .*max_memory.*"),
        ("INFO max_memory 83886080|TURN 0,0", MOVE),
        ("TURN 0,0", "ERROR 0,0 is taken"),
    )


@pytest.mark.parametrize("limit", ["INFO time_left -5", "INFO timeout_match 1", "END"])
def test_our_engine_does_not_use_a_long_turn_once_time_is_up_or_the_manager_ends_it(limit):
    lines = ["TURN 7,7", limit] if limit == "END" else [limit, "TURN 7,7"]
    with start("gomocup") as process:
        process.stdin.write(b"START 15\nINFO timeout_turn 3600000\n")
        process.stdin.flush()
        read_until(process, "OK")
        output, _ = process.communicate("\n".join(lines).encode(), PATIENCE)
    assert re.fullmatch(MOVE, output.decode().strip())


def test_our_engine_plays_a_match_in_place_of_b():
    call = "--engine", command(*PROGRAM, "gomocup"), "--games", "2", "--think", "0.001", "--json"
    games = [*map(json.loads, run("match", "random", *call).stdout.splitlines())]
    assert [game[game["result"]] for game in games] == ["engine", "engine"]


def test_an_engine_follows_given_moves_and_an_undo_and_is_ended(tmp_path):
    call = "--engine", engine(tmp_path), "--board", "6x5:5", "--from", "a1 b1"
    done = run("console", *call, typed="c1\nd1\n0\ne1\n")
    assert re.findall("Engine takes (..)", done.stdout) == ["a5", "b5", "b5"]
    assert "|".join(line for line in heard(tmp_path) if not line.startswith("INFO")) == (
        "RECTSTART 6,5|BOARD|2,4,2|1,4,1|0,4,2|DONE|PLAY 0,0|TURN 3,4|PLAY 1,0|END|"
        "RECTSTART 6,5|BOARD|4,4,2|1,4,1|2,4,2|0,0,1|0,4,2|DONE|PLAY 1,0|END"
    )
    assert all_gone(tmp_path / "engine.py")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("sys.exit('out of luck')", "exited with status 1.*out of luck"),
        ("say(b'7,7')", "cell h8 is taken by X"),
        ("say(b'15,0')", "15,0 is off the grid"),
        ("say(b'ERROR no memory'); break", "answered BOARD with 'ERROR no memory'"),
        ("continue", "did not answer BOARD"),
    ],
)
def test_an_engine_that_fails_is_reported_with_the_game_and_is_gone(tmp_path, fault, cause):
    patience = {"_GRACE": 0, "_USUAL_SECONDS": 0.01} if fault == "continue" else {}
    call = "console", "--from", "h8", "--engine", engine(tmp_path, f"if word == b'DONE': {fault}")
    done = run(*call, program=program_with("game.gomocup.manager", **patience))
    assert done.returncode == 2
    assert re.search(cause, done.stderr, re.DOTALL), done.stderr
    assert '"h8" --board five --first X' in done.stderr
    assert all_gone(tmp_path / "engine.py")


def test_the_games_of_a_match_count_though_the_engine_fails_later(tmp_path):
    failing = engine(tmp_path, "if heard.count(b'START') == 2: say(b'ERROR size'); break")
    done = run("match", "planner", "--engine", failing, "--board", "5x5:5", "--think", "0.25")
    assert (done.returncode, "against engine in 1 game" in done.stdout) == (2, True)
    assert "answered START 5 with 'ERROR size'" in done.stderr
    assert "INFO timeout_turn 250" in heard(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("console --engine x --board four", "five in a row"),
        ("console --engine x --board five-h8", "blocked cells"),
        ("--engine no-such-program", "the engine 'no-such-program' cannot start"),
        ("match master", "name B or one --engine"),
        ("match master random --engine x", "name B or one --engine"),
    ],
)
def test_a_wrong_call_names_its_cause(arguments, cause):
    assert cause in refusal(*arguments.split())
