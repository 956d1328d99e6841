import signal
import sys

import pytest
from playing import random_game
from terminal import PATIENCE, ROOT, posix_only, read_until, run, signal_at_a_prompt, start

from game.boards import BOARDS

PROMPT = "Please make a move\n"
TRANSCRIPT = """\
Welcome to Tic Tac Toe!
This is the board:
|1|2|3|
|4|5|6|
|7|8|9|
Please make a move
|X|_|_|
|_|O|_|
|_|_|_|
the probability of a win is:0.41
the probability of a draw is:0.20
the probability of a loss is:0.37
Please make a move
|X|X|O|
|_|O|_|
|_|_|_|
the probability of a win is:0.23
the probability of a draw is:0.25
the probability of a loss is:0.51
Please make a move
|X|X|O|
|X|O|_|
|O|_|_|
the probability of a win is:0.0
the probability of a draw is:0.0
the probability of a loss is:1.0
The winner is:O
"""
GREETING, *TURNS = TRANSCRIPT.split(PROMPT)
EMPTY_BOARD = "|_|_|_|\n" * 3

BAD_LINES = [
    (b"10", "no cell '10'"),
    (b"-1", "no cell '-1'"),
    (b"a", "'a' is not a move"),
    (b"3 3", "rows and columns go from 0 to 2"),
    (b"-1 0", "rows and columns go from 0 to 2"),
    (b"1 1 1", "not a move"),
    (b"5.1", "not a move"),
    (b"", "empty"),
    (b" \t", "empty"),
    (b"1", "taken by X"),
    (b"1 1", "taken by O"),
    ("\u00b2".encode(), r"'\xb2' is not a move"),
    ("\U0001f600".encode(), "not a move"),
    (b"\x1b[A", r"'\x1b[A' is not a move"),
    (b"\xff\xfe2\x00", "UTF-8"),
    (b"9" * 10_000, "no cell"),
    (b"9" * 10_001, "10,000 characters"),
    (b"9" * 3_000_000, "10,000 characters"),
]


def console(moves, *options):
    done = run("console", *options, typed="".join(f"{move}\n" for move in moves.split()))
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.parametrize(
    "typed",
    ["1\n2\n4\n", "0 0\n0,1\n1, 0", "\ufeff1\r\n 2 \r\n4\xa0\r\n", "1\r2\r4\r", "1\n2\n4\n0\n6\n"],
    ids=["cells", "rows and columns", "pasted", "old line ends", "more after the end"],
)
def test_the_transcript(typed):
    done = run("console", typed=typed)
    assert (done.stdout, done.stderr, done.returncode) == (TRANSCRIPT, "", 0)


def test_each_bad_line_gets_one_reason_and_the_same_turn_again():
    typed = b"\n".join([b"1", *(line for line, _ in BAD_LINES), b"2", b"4"])
    greeting, first, *reasons, second, third = run("console", typed=typed).stdout.split(PROMPT)
    assert [greeting, first, second, third] == [GREETING, *TURNS]
    for (_, cause), reason in zip(BAD_LINES, reasons, strict=True):
        assert cause in reason
        assert reason.count("\n") == 1
        assert len(reason) < 120


def test_a_refusal_names_both_ways_to_type_a_move():
    lines = ["a", "", "10", "3 3", "1 1 1"]
    typed = "".join(f"{line}\n" for line in ["1", *lines])
    turns = run("console", "--mark", "O", "--first", "O", typed=typed).stdout.split(PROMPT)
    for line, refusal in zip(lines, turns[2:-1], strict=True):
        assert refusal.endswith(". Give a cell (2) or a row and column (0 1)\n"), line


@pytest.mark.parametrize("moves", ["", "q 1", "Q"])
def test_quitting(moves):
    assert console(moves) == GREETING + PROMPT


def test_undo_takes_back_the_move_and_its_reply():
    turns = console("1 2 0 0 0").split(PROMPT)
    assert turns[3] == TURNS[0]
    assert turns[4].startswith(EMPTY_BOARD + "the probability of a win is:0.51\n")
    assert turns[5] == "There is no move of yours to take back\n"


def test_the_computer_opens_once_and_the_odds_are_the_players():
    opening, refusal, _ = console("0", "--mark", "O").split(PROMPT)
    assert "|_|_|_|\n|_|X|_|\n|_|_|_|\nthe probability of a win is:0.21\n" in opening
    assert refusal == "There is no move of yours to take back\n"


def test_two_players_undo_one_move_and_see_the_odds_of_x():
    turns = console("1 5 0 4 2 5 3", "--opponent", "human", "--mark", "O").split(PROMPT)
    assert turns[2] == TURNS[0]
    assert turns[3] == turns[1]
    assert "a win is:1.0\n" in turns[-1]
    assert turns[-1].endswith("The winner is:X\n")


def test_a_draw():
    assert console("1 5 9 2 8 7 3 6 4", "--opponent", "human").endswith("is:0.0\nIt's a draw\n")


def test_given_moves_are_shown_and_cannot_be_undone():
    opening, refusal, _ = console("0", "--from", "1 5").split(PROMPT)
    assert opening == GREETING + TURNS[0]
    assert "no move of yours" in refusal
    assert console("", "--from", "1 5 2 3 4 7") == GREETING + TURNS[2]


def test_weighted_can_be_beaten_by_the_known_line():
    output = console("1 9 3 2", "--mark", "O", "--first", "O", "--opponent", "weighted")
    assert "|O|O|O|\n|_|X|X|\n|X|_|O|\n" in output
    assert output.endswith("The winner is:O\n")


def test_a_seed_repeats_the_luck():
    first, again, other = (
        console("1 2 3 4 5 6 7 8 9", "--opponent", "random", "--seed", seed) for seed in "112"
    )
    assert first == again != other


def test_misere_says_that_the_line_lost():
    output = console("1 4 2 5 3", "--board", "misere", "--opponent", "human")
    assert output.endswith("X made three in a row, and that loses\nThe winner is:O\n")


def test_vanishing_shows_the_leaving_marks_and_names_a_repetition():
    moves = "1 2 3 5 8 7" + " 4 9 1 2 3 5 8 7" * 2
    given, last = moves.rsplit(" ", 1)
    output = console(last, "--board", "vanishing", "--opponent", "human", "--from", given)
    assert "|x|O|X|\n|_|O|_|\n|_|X|o|\nThe o on 9 leaves when O moves\n" in output
    assert "an estimate" in output
    assert output.endswith("Repetition: the same position came up three times\nIt's a draw\n")


def test_ultimate_says_which_board_must_be_played():
    turns = console("5.1 2.2 5", "--board", "ultimate", "--opponent", "human").split(PROMPT)
    assert "O must play in board 1\n" in turns[1]
    assert turns[2] == "O must play in board 1, not in board 2\n"
    assert "as in 5.1" in turns[3]
    assert "column" not in turns[3]


@pytest.mark.parametrize("board", BOARDS)
def test_every_board_plays_to_its_end(board):
    game = random_game(board, seed=1)
    given, last = str(game).rsplit(" ", 1)
    output = console(last, "--board", board, "--from", given, "--opponent", "human")
    winner = game.position.outcome.winner
    assert output.endswith(f"The winner is:{winner}\n" if winner else "It's a draw\n")


WITH_THE_EXAMPLE_BOARD = f"""
import sys
sys.path.append({str(ROOT / "tests" / "support")!r})
from playing import example_board
from game.boards import BOARDS
from game.cli import main
BOARDS["example"] = example_board()
sys.exit(main())
"""


def test_the_names_of_cells_come_from_the_grid():
    options = ("console", "--board", "example", "--opponent", "human")
    program = [sys.executable, "-c", WITH_THE_EXAMPLE_BOARD]
    turns = run(*options, program=program, typed="A1\ne2\n0 1\n").stdout.split(PROMPT)
    assert "a1 is bottom left" in turns[0]
    assert turns[2].startswith("2 |_|_|_|_|O|\n1 |X|_|_|_|_|\n   a b c d e\n")
    assert turns[3].endswith("a move is a column letter and a row number, from a1 to e2\n")
    assert "nine cells" in run(*options[:3], "--bot", "b", program=program).stderr


@posix_only
def test_ctrl_c_quits_quietly():
    # A test runner in the background ignores the signal, and a child would inherit that.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with start("console") as process:
        signal.signal(signal.SIGINT, before)
        read_until(process, PROMPT.strip())
        assert signal_at_a_prompt(process, signal.SIGINT) == 130
        assert process.stderr.read() == b""


@pytest.mark.parametrize("arguments", [["console"], ["analyze", "-"]])
def test_a_closed_output_pipe_ends_it_quietly(arguments):
    with start(*arguments) as process:
        process.stdout.close()
        process.stdout = None  # or on Windows `communicate` would read from it
        _, errors = process.communicate(b"1\n", PATIENCE)
    assert (process.returncode, errors) == (141, b"")
