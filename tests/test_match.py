import pytest
from playing import seating

from game.match import Match
from game.rules.errors import GameError, IllegalMoveError


def think_until_ready(match):
    while not match.reply_ready:
        match.think(0)


def test_a_filled_cell_does_not_cost_the_turn():
    match = Match(seating(opponent="human"))
    for cell in range(3):
        match.play(cell)
        with pytest.raises(IllegalMoveError, match="taken"):
            match.play(cell)
    assert match.position.cells == "XOX......"


def test_nothing_changes_after_the_end():
    match = Match(seating(opponent="human"))
    for cell in (0, 3, 1, 4, 2):
        match.play(cell)
    with pytest.raises(IllegalMoveError, match="over"):
        match.play(5)
    with pytest.raises(GameError, match="finished"):
        match.undo()
    assert str(match.game) == "1 4 2 5 3"


def test_a_person_cannot_move_on_the_computers_turn():
    match = Match(seating())
    match.play(0)
    with pytest.raises(IllegalMoveError, match="Perfect's turn"):
        match.play(1)
    assert str(match.game) == "1"


def test_undo_and_redo_take_the_move_with_its_reply():
    match = Match(seating())
    match.play(0)
    match.reply()
    match.undo()
    assert (match.position.cells, match.persons_turn, match.last_move) == ("." * 9, True, None)
    match.redo()
    assert (str(match.game), match.persons_turn, match.last_move) == ("1 5", True, 4)


def test_a_new_move_drops_what_could_be_redone():
    match = Match(seating())
    match.play(0)
    match.reply()
    match.undo()
    match.play(4)
    with pytest.raises(GameError, match="no move to redo"):
        match.redo()
    assert str(match.game) == "5"


def test_the_computers_opening_cannot_be_undone():
    match = Match(seating(mark="O"))
    match.reply()
    with pytest.raises(GameError, match="no move of yours"):
        match.undo()
    assert (len(match.game.moves), match.persons_turn) == (1, True)


def test_undo_stops_at_the_given_moves():
    match = Match(seating(given="1 5"))
    match.play(8)
    match.reply()
    match.undo()
    assert (str(match.game), match.can_undo) == ("1 5", False)


def test_a_pending_reply_goes_with_the_move_that_is_undone():
    match = Match(seating())
    match.play(0)
    think_until_ready(match)
    match.undo()
    match.think(1)
    assert (match.reply_ready, match.game.moves) == (False, ())
    match.play(4)
    think_until_ready(match)
    match.reply()
    assert match.last_move in (0, 2, 6, 8)


def test_the_analysis_is_never_of_an_earlier_position():
    match = Match(seating())
    while not match.analysed:
        match.think(0)
    match.play(0)
    assert match.analysis is None
    think_until_ready(match)
    assert match.analysis.position == match.position
