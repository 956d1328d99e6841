"""The larger grids' rules, against a plain walk over rows and columns."""

from itertools import product
from random import Random

import pytest
from playing import DEAD_DRAW, PLAYED_OUT

from game.boards import BOARDS, board_named
from game.rules.errors import GameError, IllegalMoveError

SHAPES = [
    (width, height, run)
    for width, height, run in product((3, 4, 5, 7, 20), (3, 4, 6, 15), (3, 4, 5, 6))
    if run <= max(width, height)
]


def runs_through(cells, width, cell, mark):
    """The unbroken runs that a mark on this cell is part of, in the four directions."""
    held = {divmod(index, width) for index, each in enumerate(cells) if each == mark}
    for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
        run = [cell]
        for way in (1, -1):
            row, column = divmod(cell, width)
            while (row := row + way * down, column := column + way * across) in held:
                run.append(row * width + column)
        yield tuple(sorted(run))


def has_room(here):
    """Whether some line holds no blocked cell, and the marks of one side at most."""
    held = ({here.cells[cell] for cell in line} - {"."} for line in here.grid.lines)
    return any(each in (set(), {"X"}, {"O"}) for each in held)


@pytest.mark.parametrize(("width", "height", "run"), SHAPES)
def test_random_games_end_just_when_a_plain_check_says_so(width, height, run):
    rng = Random(f"{width} {height} {run}")
    for blocked in (0, 2, width * height // 4):
        here = board_named(f"{width}x{height}:{run}").empty
        for cell in rng.sample(here.moves(), blocked):
            here = here.blocking(cell)
        while not here.outcome:
            move, mover = rng.choice(here.moves()), here.turn
            if len(here.cells) < 50 or rng.random() < 0.05:
                assert here.winning_moves() == [
                    cell
                    for cell in here.moves()
                    if max(map(len, runs_through(here.cells, width, cell, mover))) >= run
                ]
            here = here.play(move)
            lines = [
                line for line in runs_through(here.cells, width, move, mover) if line[run - 1 :]
            ]
            if lines:
                assert here.outcome.winner == mover
                assert here.outcome.line in lines
            elif has_room(here):
                assert here.outcome is None
            else:
                assert here.outcome.winner is None


def test_a_longer_line_wins_and_is_swept_whole():
    game = BOARDS["five"].game("h8 a1 i8 a2 j8 a3 l8 a4 m8 b9 K8")
    assert [game.start.move_name(cell) for cell in game.position.outcome.line] == [
        f"{letter}8" for letter in "hijklm"
    ]
    assert game.position.outcome.reason == "X made six in a row"


def test_a_game_is_drawn_as_soon_as_no_line_is_left():
    *_, before, drawn = board_named("4x4:4").game(DEAD_DRAW).positions()
    assert before.outcome is None
    assert drawn.outcome[:2] == (None, "Neither side can make four in a row")
    assert drawn.moves() == []
    with pytest.raises(IllegalMoveError, match="the game is over"):
        drawn.play(drawn.read_move("a1"))


def test_a_record_may_go_on_after_a_draw_but_not_after_a_win():
    board = board_named("4x4:4")
    game = board.game(PLAYED_OUT)
    assert str(game) == PLAYED_OUT
    assert {here.outcome.winner for here in game.positions()[10:]} == {None}
    for moves in (f"{DEAD_DRAW} a2", f"{PLAYED_OUT} a1", "a1 a4 b1 b4 c1 c4 d1 d4"):
        with pytest.raises(IllegalMoveError):
            board.game(moves)


def test_a_grid_whose_blocks_leave_no_line_is_drawn_by_its_first_move():
    board = board_named("3x3:3-a1-b2-c3")
    assert board.empty.outcome is None
    assert board.game("a2").position.outcome.winner is None
    assert board.game("a2 a3 b1 b3 c1 c2").position.outcome.winner is None


def test_a_blocked_cell_takes_no_mark_and_breaks_a_line():
    board = board_named("four-c1")
    with pytest.raises(IllegalMoveError, match="cell c1 is blocked"):
        board.game("c1")
    assert board.game("a1 a6 b1 b6 d1 d6 e1").position.outcome is None


@pytest.mark.parametrize(
    ("typed", "name"),
    [("6x6:4", "four"), ("015x15:5", "five"), ("7x6:4-a1-b2-a1", "7x6:4-b2-a1")],
)
def test_a_board_has_one_name(typed, name):
    assert board_named(typed).name == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("2x5:3", "3 to 20 columns, not 2"),
        ("5x21:3", "3 to 20 rows, not 21"),
        ("9x9:2", "3 to 6 marks long, not 2"),
        ("9x9:7", "3 to 6 marks long, not 7"),
        ("3x4:5", "a line of 5 does not fit on a grid of 3 by 4"),
        ("four-g1", "'g1' is off the board"),
        ("classic-a1", "there is no board"),
        ("3x3:3-a1-a2-a3-b1-b2-b3-c1-c2-c3", "every cell is blocked"),
    ],
)
def test_a_grid_outside_the_limits_is_refused_with_the_cause(name, cause):
    with pytest.raises(GameError, match=cause):
        board_named(name)
