"""Playing by finger alone, at a phone's size."""

import pytest
from tour import STOPS

from game.window.boards.move_input import Cell
from game.window.scenes.arcade.scores import Dial
from game.window.scenes.menus.medals import Medal
from game.window.scenes.menus.text_entry import Letter

PHONE = (390, 844)


def on_a_phone(window):
    window.resize(PHONE)
    return window


def two_players(launch, board, size=PHONE):
    window = launch("--board", board, "--opponent", "human")
    window.resize(size)
    return window


@pytest.mark.parametrize("board", ["classic", "misere", "vanishing", "four"])
def test_one_tap_places_where_cells_are_large_and_leaves_no_hover(launch, board):
    window = two_players(launch, board)
    window.tap(Cell(4))
    assert window.cells[4] == "X" and window.scene.hover is None


@pytest.mark.parametrize("confirm", [Cell(41), "Place"])
@pytest.mark.parametrize("board", ["ultimate", "five"])
def test_a_first_tap_aims_another_cell_moves_the_aim_and_a_second_places(launch, board, confirm):
    window = two_players(launch, board)
    window.tap(Cell(40), Cell(41))
    assert "X" not in window.cells and "Tap it again to place" in window.text
    assert window.scene.notes().preview == 41
    window.tap(confirm)
    assert window.cells.index("X") == 41 and "Tap it again" not in window.text


def test_ultimate_shows_its_preview_to_a_finger_at_any_size_and_a_mouse_places_at_once(launch):
    window = two_players(launch, "ultimate", (1920, 1080))
    window.wait(2)
    board = window.app.session.canvas.rect(window.scene.places.board)
    corner = (board.x, board.y, board.w // 4, board.h // 4)
    before = window.picture(corner)
    window.tap(Cell(36))  # the top left cell of the middle board
    assert "X" not in window.cells and window.picture(corner) != before
    window.click(Cell(40))
    assert window.cells.index("X") == 40


def test_an_aim_does_not_outlive_its_position(launch):
    window = two_players(launch, "five")
    window.tap(Cell(0), "Place", Cell(1), "Undo", Cell(1))
    assert set(window.cells) == {"."}


def test_back_drops_an_aim_before_it_leaves(launch):
    window = two_players(launch, "five")
    window.tap(Cell(0))
    window.key("ESCAPE")
    assert window.headline == "X to move" and "Place" not in window.text


def test_a_tap_on_an_initial_chooses_it(launch):
    window = on_a_phone(STOPS["initials"](launch))
    window.tap(*map(Letter, "ZED"))
    (x, above), (_, below) = window.place(Dial(0, 1)), window.place(Dial(0, -1))
    window.click_at((x, (above + below) // 2))
    window.tap(Letter("Q"), "Save score")
    assert window.progress.scores[0].initials == "QED"


def test_a_taken_cell_is_refused_at_the_first_tap(launch):
    window = two_players(launch, "five")
    window.tap(Cell(0), "Place", Cell(1), Cell(0))
    assert "taken" in window.text and "Place" not in window.text


def test_initials_are_typed_on_the_screen_and_the_table_then_shows_them(launch):
    window = on_a_phone(STOPS["initials"](launch))
    window.tap(*map(Letter, "ADX"), "Erase", Letter("A"), Dial(0, -1), "Save score")
    assert window.progress.scores[0].initials == "9DA" and "9DA" in window.text


def test_every_medal_is_reached_by_turning_the_board(launch):
    window, reached = on_a_phone(STOPS["medals"](launch)), set()
    for _ in range(6):
        reached |= {each.value for each in window.scene.controls() if each.look == "card"}
        window.tap("Board")
    assert len(reached) == 24
    window.tap("Board", Medal("misere", "blocker"))
    assert window.scene.board.name == "misere" and "Blocker" in window.text


def test_help_opens_at_the_board_in_play_and_turns_to_every_topic(launch):
    window = two_players(launch, "vanishing")
    window.tap("Help")
    assert "your fourth mark removes your oldest" in window.text
    window.tap(*["Topic"])
    assert "who wins if nobody makes a mistake" in window.text


def test_a_notice_moves_nothing_and_goes_by_itself(launch):
    window = two_players(launch, "classic")
    place = window.place(Cell(8))
    window.app.session.store.notices.append("Something happened.")
    window.wait()
    assert "Something happened." in window.text and window.place(Cell(8)) == place
    window.wait(9)
    assert "Something happened." not in window.text


def test_the_title_stands_still_and_its_missing_icon_keeps_its_key(launch):
    window = on_a_phone(launch())
    window.picture()
    window.wait(3)
    assert not window.owes_a_frame
    window.key("F11")
    assert window.app.session.fullscreen
