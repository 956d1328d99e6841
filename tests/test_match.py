import pytest
from playing import seating

from game.boards import BOARDS
from game.match import Match, Setup
from game.rules.errors import GameError, IllegalMoveError
from game.seats import YOU, Person

CLASSIC = BOARDS["classic"]
ELSEWHERE = Person("ann", "Ann", here=False)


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


def test_the_released_ids_stay():
    ids = {name: [each.id for each in board.computers] for name, board in BOARDS.items()}
    small = ["random", "blocker", "perfect"]
    large = ["random", "blocker", "planner", "master"]
    assert ids == {
        "classic": ["random", "naive", "blocker", "weighted", "odds", "perfect"],
        **dict.fromkeys(["misere", "vanishing"], small),
        **dict.fromkeys(["ultimate", "four", "five"], large),
    }


def test_two_computers_can_have_the_seats():
    match = Match(Setup(CLASSIC, CLASSIC.opponent("naive"), CLASSIC.opponent(), CLASSIC.game()))
    while match.mover:
        match.reply()
    assert match.setup.name(match.position.outcome.winner) == "Perfect"


def test_a_person_elsewhere_moves_only_in_their_own_turn_and_nothing_is_taken_back():
    match = Match(Setup(CLASSIC, YOU, ELSEWHERE, CLASSIC.game()))
    with pytest.raises(IllegalMoveError, match="your turn"):
        match.play(0, "O")
    match.play(4)
    assert not (match.persons_turn or match.computers_turn)
    with pytest.raises(IllegalMoveError, match="Ann's turn"):
        match.play(0)
    match.play(0, "O")
    assert (str(match.game), match.persons_turn, match.can_undo) == ("5 1", True, False)
    with pytest.raises(GameError, match="cannot be taken back"):
        match.undo()


def test_the_window_waits_for_a_person_elsewhere(launch):
    window = launch()
    session = window.app.session
    session.scenes.push(session.scene_for(Setup(CLASSIC, YOU, ELSEWHERE, CLASSIC.game())))
    window.play("5 1")
    window.wait(2)
    assert (window.cells, window.headline) == ("....X....", "Ann to move")
