import json

import pytest
from terminal import PATIENCE, answer, read_until, refusal, run, start


def test_json():
    found = answer("analyze", "1 5 9")
    moves = found.pop("moves")
    assert found == {
        **{"turn": "O", "result": None, "value": "draw", "plies": None, "best": "8", "exact": True},
        "games": {"X": 200, "draw": 72, "O": 248},
    }
    assert [move["move"] for move in moves] == list("234678")
    assert moves[1] == {
        **{"move": "3", "value": "loss", "plies": 4},
        **{"games": {"X": 32, "draw": 12, "O": 44}, "weighted": 31_800_000},
    }


def test_no_game_is_the_empty_board():
    found = answer("analyze", "--first", "o")
    assert (found["turn"], found["games"]) == ("O", {"X": 77_904, "draw": 46_080, "O": 131_184})


def test_a_finished_game():
    assert answer("analyze", "1 2 4 3 6 5 8 9 7") == {
        **dict.fromkeys(("turn", "value", "plies", "best")),
        **{"result": "X", "exact": True, "games": {"X": 1, "draw": 0, "O": 0}, "moves": []},
    }
    assert run("analyze", "1 5 9 2 8 7 3 6 4").stdout.endswith("The board is full. A draw.\n")


def test_misere_has_no_weighted_sum():
    found = answer("analyze", "--board", "misere")
    assert (found["best"], found["exact"]) == ("5", True)
    assert set(found["moves"][0]) == {"move", "value", "plies", "games"}


def test_vanishing_has_a_verdict_and_estimated_odds():
    found = answer("analyze", "--board", "vanishing")
    assert [found[key] for key in ("value", "plies", "best", "exact")] == ["win", 13, "8", False]
    assert sum(found["games"].values()) > 0
    assert found["forecast"] == {"X": 1, "draw": 0, "O": 0}


def test_ultimate_leaves_open_what_is_unproven():
    found = answer("analyze", "5.1", "--board", "ultimate", "--think", "0.01")
    assert (found["value"], found["plies"], found["exact"]) == (None, None, False)
    assert [move["move"] for move in found["moves"]] == [f"1.{cell}" for cell in range(1, 10)]
    table = run("analyze", "5.1", "--board", "ultimate", "--think", "0.01").stdout
    assert "not proven" in table
    assert "Estimate" in table
    x, draw, o = (round(100 * found["forecast"][result]) for result in ("X", "draw", "O"))
    assert x + draw + o == 100
    assert min(x, draw, o) >= 1
    assert f"Forecast: X {x}%, draw {draw}%, O {o}%" in table


def test_ultimate_gives_the_same_answer_every_time():
    call = ("analyze", "9.9 9.2", "--board", "ultimate", "--think", "0.02")
    assert answer(*call) == answer(*call)


def test_the_table_reads_a_board_pasted_from_the_console():
    table = run("analyze", "|X|_|_|\n|_|O|_|\n|_|_|X|\n").stdout
    assert "O to move. With best play: Draw. Best move: 8" in table
    assert "3 Lose in 2 32 12 44 31,800,000" in " ".join(table.split())


def test_a_bad_line_gets_its_message_in_place_and_the_rest_are_answered():
    typed = b"\xef\xbb\xbf1 5\r\n\r\n1 1\r\n\xff\r\n" + b"1" * 50_000 + b"\r\nx...o...x"
    done = run("analyze", "-", "--json", typed=typed)
    first, *errors, last = map(json.loads, done.stdout.splitlines())
    assert (first["turn"], last["turn"], done.returncode) == ("X", "O", 2)
    assert errors == [
        {"error": "line 3: move 2 (1) is illegal: cell 1 is taken by X"},
        {"error": "line 4: that is not plain text; the game reads UTF-8"},
        {"error": "line 5: that is too long; the limit is 10,000 characters"},
    ]


def test_without_json_a_bad_line_goes_to_standard_error():
    done = run("analyze", "-", typed="1\nten\n5\n")
    assert done.stdout.count("to move") == 2
    assert done.stderr.startswith("error: line 2: move 1: 'ten'")
    assert done.returncode == 2


def test_each_line_is_answered_before_the_next_is_read():
    with start("analyze", "-", "--json") as process:
        for game, turn in ((b"1\n", "O"), (b"1 5\n", "X")):
            process.stdin.write(game)
            process.stdin.flush()
            assert json.loads(read_until(process, "turn"))["turn"] == turn
        process.stdin.close()
        assert process.wait(PATIENCE) == 0


def test_a_board_that_needs_o_to_have_started():
    assert "--first O" in refusal("analyze", "XXXOO.O..")
    assert answer("analyze", "XXXOO.O..", "--first", "O")["result"] == "X"


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_think_takes_a_sensible_number(seconds):
    assert "not a number of seconds" in refusal("analyze", "--think", seconds)


def test_a_copied_game_names_its_own_board_and_who_starts():
    copied = '"1 4 2 5 3" --board misere --first O'
    lines = [copied, "“1 4 2 5 3” —first=o", "1 4 2 5 3", '"1" --first Z', '"1" --board nine']
    done = run("analyze", "-", "--json", typed="\n".join(lines))
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [each.get("result") or each["error"] for each in answers] == [
        *"XOX",
        "line 4: --first is X or O, not 'Z'",
        "line 5: there is no board 'nine'",
    ]
    assert answer("analyze", copied, "--board", "five")["result"] == "X"
    assert run("console", "--from", copied).stdout.endswith("The winner is:X\n")
