from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playing import position, reachable

from game.boards import BOARDS
from game.rules.errors import GameError, IllegalMoveError, UnreadableError


@pytest.mark.parametrize(
    "text",
    [
        "1 5 9",
        "1,5,9",
        '"1 5 9"',
        "“1 5 9”",
        "'X...O...X'",
        " 1, 5,\t9\r\n",
        "\ufeff1\xa05\xa09",
        "X...O...X",
        "x__ _o_ __x",
        "X../.O./..X",
        "x,.,.,.,o,.,.,.,x",
        "|X|_|_|\r\n|_|O|_|\r\n|_|_|X|\r\n",
    ],
)
def test_a_game_may_be_written_in_many_ways(text):
    here = position("classic", text)
    assert (here.cells, here.turn) == ("X...O...X", "O")


def test_the_side_with_fewer_marks_moves_and_else_the_first():
    assert position("classic", "O........", "X").turn == "X"
    assert position("classic", "X........", "O").turn == "O"
    assert position("classic", "XO.......", "X").turn == "X"
    assert position("classic", "XO.......", "O").turn == "O"


@pytest.mark.parametrize("first", "XO")
def test_just_the_reachable_boards_are_read(first):
    known = {here.cells: here for here in reachable("classic", "XO".replace(first, ""))}
    known = {cells: here for cells, here in known.items() if cells.count(".") % 2 == 0}
    known |= {here.cells: here for here in reachable("classic", first)}
    for cells in map("".join, product(".XO", repeat=9)):
        try:
            read = position("classic", cells, first)
        except IllegalMoveError:
            read = None
        assert read == known.get(cells)


@pytest.mark.parametrize(
    ("board", "text", "kind", "cause"),
    [
        ("classic", "XX.......", IllegalMoveError, "X has 2 marks and O has 0"),
        ("classic", "XXXOOO...", IllegalMoveError, "both sides have three in a row"),
        ("classic", "XXXOO.O..", IllegalMoveError, "O moved after X had.*--first O"),
        ("classic", "OOOXX.XX.", IllegalMoveError, "X moved after O had.*ends the game$"),
        ("classic", "1 5 1", IllegalMoveError, r"move 3 \(1\).*cell 1 is taken by X"),
        ("classic", "1 4 2 5 3 6", IllegalMoveError, r"move 6 \(6\).*the game is over"),
        ("classic", "1 0", UnreadableError, "move 2: there is no cell '0'"),
        ("classic", "1 five", UnreadableError, "move 2: 'five' is not a move"),
        ("classic", "\u0665", UnreadableError, r"'\\u0665' is not a move"),
        ("classic", "X...O", UnreadableError, "this one has 5"),
        ("classic", "X...0...X", UnreadableError, "'0' is not a mark"),
        ("classic", "1\x00", UnreadableError, "not plain text"),
        ("classic", "1" + " " * 10_000, UnreadableError, "10,000 characters"),
        ("vanishing", "X...O...X", UnreadableError, "list of moves"),
        ("classic", "h8h7", UnreadableError, "name a board such as five"),
        ("classic", "1. 5. 9.", UnreadableError, "move 1: '1.' is not a move"),
        ("five", "h8h7z3", UnreadableError, "move 3: 'z3' is off the board"),
        ("ultimate", "j1", UnreadableError, "columns go from a to i"),
        ("ultimate", "5", UnreadableError, "as in 5.1"),
        ("ultimate", "5.1 2.2", IllegalMoveError, r"move 2 \(2.2\).*must play in board 1"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_refusal_names_its_cause(board, text, kind, cause):
    with pytest.raises(kind, match=cause):
        position(board, text)


@pytest.mark.parametrize(
    ("board", "text", "moves"),
    [
        ("five", "h8h7i7", "h8 h7 i7"),
        ("five", "O15a10H1", "o15 a10 h1"),
        ("five", "h8_i9_i7", "h8 i9 i7"),
        ("five", "1. h8 i9 2. i7 g9", "h8 i9 i7 g9"),
        ("five", "1. h8 i9 2. i7 1-0", "h8 i9 i7"),
        ("five", "1.H8 2.I9\r\n3) i7, 4... g9", "h8 i9 i7 g9"),
        ("ultimate", "1. D6 C7 2. I3 G7", "5.1 1.9 9.3 3.7"),
        ("ultimate", "1. 5.1 1.9 2. 9.3", "5.1 1.9 9.3"),
    ],
)
def test_moves_are_read_as_people_write_them(board, text, moves):
    assert str(BOARDS[board].game(text)) == moves


# Any character, even half of a surrogate pair. Working out which ones UTF-8 allows takes seconds.
@given(st.sampled_from(list(BOARDS)), st.text(st.characters()) | st.text("XOxo._|/, 0159-\n"))
def test_any_text_is_a_game_or_gets_one_short_line(board, text):
    try:
        game = BOARDS[board].game(text)
    except GameError as error:
        assert str(error).isprintable()
        assert len(str(error)) < 400
    else:
        assert len(game.positions()) == len(game.moves) + 1
