import json

import pytest
from playing import DEAD_DRAW, PLAYED_OUT
from terminal import answer, refusal, run

QUICK = ("--think", "0.05")
OPEN_THREE = "h8 a1 i8 o1 j8"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--board", "21x6:4"], "3 to 20 columns, not 21"),
        (["console", "--board", "7x2:4"], "3 to 20 rows, not 2"),
        (["analyze", "--board", "9x9:7"], "3 to 6 marks long, not 7"),
        (["analyze", "--board", "4x3:5"], "does not fit"),
        (["analyze", "--board", "7x6"], "four, five, or WxH:K"),
        (["analyze", "--board", "four-g1"], "'g1' is off the board"),
        (["analyze", "h8 p8", "--board", "five"], "move 2: 'p8' is off the board"),
        (["analyze", "B2", "--board", "four-b2"], "cell b2 is blocked"),
        (
            ["console", "--board", "7x6:4", "--opponent", "perfect"],
            "planner, master, level1 to level17",
        ),
        (["console", "--board", "3x3:3", "--bot", "b"], "classic or misere, not 3x3:3"),
        (["tree", "--board", "five"], "classic or misere, not five"),
        (["audit", "--board", "four", "blocker"], "audit plays classic only"),
    ],
    ids=ascii,
)
def test_a_wrong_call_names_its_cause(arguments, cause):
    (message,) = refusal(*arguments).splitlines()
    assert cause in message


def test_json_has_a_forecast_and_a_length_only_for_what_is_proven():
    games = f"{OPEN_THREE}\n{OPEN_THREE.upper()} A15\n"
    printed = run("analyze", "-", "--board", "15X15:5", "--json", *QUICK, typed=games).stdout
    unproven, won = map(json.loads, printed.splitlines())
    assert (unproven["value"], unproven["plies"], unproven["exact"]) == (None, None, False)
    assert unproven["best"] in ("g8", "k8")
    assert sum(unproven["forecast"].values()) == pytest.approx(1)
    assert len(unproven["moves"]) == 220
    assert unproven["moves"][0] == {"move": "a15", "value": "loss", "plies": 4}
    assert (won["value"], won["plies"]) == ("win", 3)
    assert won["forecast"] == {"X": 1, "draw": 0, "O": 0}


def test_a_finished_game_on_a_grid_with_a_blocked_cell():
    assert answer("analyze", "a1 a2 b1 a3 c1", "--board", "4x3:3-B2")["result"] == "X"


def test_the_text_has_a_line_for_each_verdict():
    text, table = run("analyze", OPEN_THREE, "--board", "Five", *QUICK).stdout.split("\n\n")
    assert "8 blocks an open three" in text
    title, *hopes, rest = table.splitlines()
    assert title == "For O       Moves"
    assert sorted(word for line in hopes for word in line[12:].split()) == ["g8", "k8"]
    assert rest == "Lose in 2   a15 b15 c15 and 215 more"


def test_a_bad_line_in_the_console_is_explained_and_the_game_goes_on():
    typed = "b2\ng1\n3 3\nA1\na1\na2\nb1\na3\nc1\n"
    done = run("console", "--board", "4x3:3-b2", "--opponent", "human", typed=typed)
    turns = done.stdout.split("Please make a move\n")
    assert "2 |_|#|_|_|" in turns[0]
    assert turns[1] == "Cell b2 is blocked\n"
    assert turns[2].startswith("'g1' is off the board")
    assert "a column letter and a row number" in turns[3]
    assert turns[5] == "Cell a1 is taken by X\n"
    assert turns[-1].endswith("The winner is:X\n")


def test_the_console_names_the_computers_moves_to_the_end_of_a_game():
    every_cell = "".join(f"{column}{row}\n" for row in "123" for column in "abcd")
    output = run("console", "--board", "4x3:3", "--mark", "O", typed=every_cell).stdout
    taken = [line[-2:] for line in output.splitlines() if line.startswith("Master takes ")]
    rows = [line for line in output.splitlines() if line[:1] in "123"][-3:]
    marked = [f"{'abcd'[i]}{row[0]}" for row in rows for i in range(4) if row[3 + 2 * i] == "X"]
    assert sorted(taken) == sorted(marked)
    assert output.endswith("The winner is:X\n")


def test_a_size_may_be_written_with_a_times_sign():
    found = answer("analyze", "--board", "7\N{MULTIPLICATION SIGN}6:4", *QUICK)
    assert len(found["moves"]) == 42


def test_a_game_with_no_line_left_is_a_draw_and_may_be_recorded_past_that():
    assert answer("analyze", PLAYED_OUT, "--board", "4x4:4")["result"] == "draw"
    done = run("console", "--board", "4x4:4", "--from", DEAD_DRAW)
    assert done.stdout.endswith("Neither side can make four in a row\nIt's a draw\n")
