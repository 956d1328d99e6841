"""Whole games by mouse and keyboard, and the faults that such games commonly have."""

import pygame
import pytest

from game.boards import BOARDS
from game.storage.saved import Record
from game.window.boards.move_input import Cell

EMPTY = "." * 9
TWO = ("--opponent", "human")


def test_title_starts_a_game_in_one_click_or_with_enter(launch):
    window = launch()
    assert window.caption == "Tic-Tac-Toe Arcade"
    window.click("Play")
    assert window.caption == "Your move - Tic-Tac-Toe Arcade"
    window.key("ESCAPE", "UP", "RETURN", "RETURN")
    assert (window.headline, window.cells) == ("Your move", EMPTY)


def test_headlines_follow_the_game(launch):
    window = launch("--opponent", "perfect")
    window.key("2")
    assert window.headline == "Perfect is thinking"
    window.reply()
    while window.headline == "Your move":
        window.play(str(window.cells.index(".") + 1))
    assert window.headline in ("Perfect wins", "Draw")
    window = launch("--opponent", "perfect", "--from", "1 5 2 3")
    window.play("4")
    assert window.headline == "Perfect wins"
    window = launch("--opponent", "weighted", "--from", "1 5 9 7 3 6")
    window.play("2")
    assert window.headline == "You win!"


@pytest.mark.parametrize(
    ("moves", "headline"),
    [
        ("1", "O to move"),
        ("1 2 4 3 6 5 8 9 7", "X wins"),
        ("1 5 9 2 8 7 3 6 4", "Draw"),
        ("1 4 2 5 9 6", "O wins"),
    ],
)
def test_two_players(launch, moves, headline):
    window = launch(*TWO)
    window.play(moves)
    assert window.headline == headline


def test_a_filled_cell_costs_no_turn(launch):
    window = launch(*TWO)
    window.play("1 1")
    assert "Cell 1 is taken by X." in window.text
    window.play("2 2 3 3")
    assert window.cells == "XOX......"


def test_nothing_happens_after_the_end_and_the_win_counts_once(launch):
    window = launch(*TWO)
    sixth, winning = window.cell(6), window.cell(3)
    window.play("1 4 2 5 3")
    window.click_at(winning)
    window.wait()
    window.click_at(sixth)
    window.key("6", "u")
    assert (window.headline, window.cells) == ("X wins", "XXXOO....")
    assert window.progress.records == {"classic/human": Record(1, 0, 0)}
    window.key("RETURN")
    assert (window.headline, window.cells) == ("O to move", EMPTY)
    assert "1 win 0 draws · first to 3" in window.text


def test_a_double_click_does_not_reach_the_next_scene(launch):
    window = launch()
    place = window.place("Play", 0.2)
    window.click_at(place)
    window.click_at(place)
    assert window.cells == EMPTY
    window.wait()
    window.click_at(place)
    assert window.cells.count("X") == 1


def test_a_second_enter_does_not_skip_the_result(launch):
    window = launch(*TWO)
    window.key("UP", *"1425", "UP", "RIGHT", "RETURN", "RETURN")
    assert window.headline == "X wins"


def test_a_quick_click_elsewhere_is_not_swallowed_by_the_fade(launch):
    window = launch()
    window.click_at(window.place("Play"))
    window.click_at(window.cell(1))
    assert window.cells == "X........"


def test_the_board_behind_another_screen_takes_no_clicks(launch):
    window = launch(*TWO)
    place = window.cell(5)
    window.key("F1")
    window.click_at(place)
    window.key("5", "ESCAPE")
    assert window.cells == EMPTY


@pytest.mark.parametrize("button", [2, 3, 4, 5, 6])
def test_only_the_left_button_clicks(launch, button):
    window = launch(*TWO)
    window.click_at(window.cell(5), button)
    window.click_at(window.place("Menu"), button)
    assert (window.headline, window.cells) == ("X to move", EMPTY)


@pytest.mark.parametrize("size", [(640, 480), (1920, 1080), (800, 1200), (900, 880), (3000, 500)])
def test_clicks_after_a_resize(launch, size):
    window = launch(*TWO)
    window.resize(size)
    window.click_at((size[0] - 1, size[1] - 1))
    assert window.cells == EMPTY
    window.click_at((size[0] // 2, size[1] // 2))
    window.play("9")
    assert window.cells == "....X...O"


@pytest.mark.parametrize("board", ["classic", "ultimate"])
def test_every_point_of_the_board_belongs_to_its_nearest_cell(launch, board):
    window = launch("--board", board, *TWO)
    rect = pygame.Rect(window.app.session.canvas.rect(window.scene.places.board))
    order = []
    for x in range(rect.left + 1, rect.right - 1):
        window.post(pygame.MOUSEMOTION, pos=(x, rect.top + 2))
        order.append(window.scene.hover.move)
    assert order == sorted(order)
    assert len(set(order)) ** 2 == len(window.cells)


def test_undo_takes_back_the_move_and_its_reply_and_redo_restores_both(launch):
    window = launch("--opponent", "perfect")
    window.play("1")
    window.click("Undo", "Undo")
    window.wait(2)
    assert (window.headline, window.cells) == ("Your move", EMPTY)
    window.key("r")
    assert window.cells == "X...O...."
    window.key("z", mod=pygame.KMOD_LCTRL)
    assert window.cells == EMPTY


def test_undo_with_nothing_to_undo(launch):
    window = launch("--first", "O")
    window.reply()
    opening = window.cells
    window.key("u")
    window.wait(2)
    assert (window.cells, opening.count("O")) == (opening, 1)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("keys", [["u", "u"], ["n", "n"], ["ESCAPE", "RETURN"]])
def test_a_pending_reply_is_dropped(launch, board, keys):
    window = launch("--board", board)
    window.click(Cell(0))
    window.key(*keys)
    window.wait(2)
    assert (window.headline, set(window.cells)) == ("Your move", {"."})


def test_clicks_on_the_computers_turn_do_not_count(launch):
    window = launch("--opponent", "perfect")
    window.click(Cell(0), Cell(1), Cell(2))
    window.wait(0.3)
    assert window.cells == "X........"  # the computer pauses first
    window.reply()
    assert window.cells == "X...O...."


@pytest.mark.parametrize(
    ("key", "scancode", "cell"),
    [
        (pygame.K_7, 0, 6),
        (pygame.K_KP7, 0, 0),
        (pygame.K_KP3, 0, 8),
        (pygame.K_AMPERSAND, pygame.KSCAN_1, 0),  # a French top row
    ],
)
def test_keys_take_cells(launch, key, scancode, cell):
    window = launch(*TWO)
    window.post(pygame.KEYDOWN, key=key, scancode=scancode, mod=0, unicode="")
    assert window.cells.index("X") == cell
    window.post(pygame.KEYDOWN, key=0x433, scancode=pygame.KSCAN_U, mod=0)  # U, in Cyrillic
    assert window.cells == EMPTY


def test_arrows_and_enter_take_cells(launch):
    window = launch(*TWO)
    window.key("UP", "UP", "LEFT", "RETURN", "DOWN", "SPACE")
    assert window.cells == "X..O....."


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
def test_every_board_plays_to_a_result_with_its_rules_on_screen(launch, board):
    window = launch("--board", board.name, "--opponent", "blocker", "--seed", "1")
    assert board.rules in window.text
    while window.headline == "Your move":
        window.click(Cell(window.scene.view.position.moves()[-1]))
        window.reply()
    assert window.scene.view.position.outcome.reason in window.text
    window.click("Menu")
    assert window.headline == ""


def test_misere_says_that_the_line_lost(launch):
    window = launch("--board", "misere", *TWO)
    window.play("1 4 2 5 3")
    window.wait(1)
    assert window.headline == "O wins"
    assert "This line loses" in window.text


def test_vanishing_marks_what_leaves_and_names_a_repetition(launch):
    window = launch("--board", "vanishing", *TWO)
    window.play("1 2 3 5 8")
    assert window.text.count("leaves next") == 1
    while window.headline.endswith("to move"):
        position = window.scene.view.position
        quiet = [move for move in position.moves() if not position.after(move).outcome]
        drawing = [move for move in position.moves() if move not in quiet]
        drawing = [move for move in drawing if not position.after(move).outcome.winner]
        window.click(Cell((drawing or quiet)[0]))
    assert window.headline == "Draw"
    assert "Repetition" in window.text


def test_ultimate_by_keyboard_takes_board_and_cell_or_just_the_cell_of_a_forced_board(launch):
    window = launch("--board", "ultimate", *TWO)
    window.key(*"51", "1", "ESCAPE", *"15", "9", "5", *"55")
    assert str(window.scene.match.game) == "5.1 1.5 5.9 9.5 5.5"
    window.key(*"33")
    assert window.headline == "X to move"


def test_a_refusal_on_ultimate_points_at_the_board(launch):
    window = launch("--board", "ultimate", *TWO)
    for moves, refusal in (
        ("5.1 7.1", "The last move sent you elsewhere. Play in the lit board."),
        ("1.5 5.1", "That cell is taken by X."),
        ("5.9 9.5 5.5 5.2", "That board is closed. Play in any lit board."),
    ):
        window.play(moves)
        assert refusal in window.text


def test_the_focus_follows_play_to_its_small_board(launch):
    window = launch("--board", "ultimate", *TWO)
    window.key("UP", "UP", "RETURN", "RETURN")
    assert str(window.scene.match.game) == "5.2 2.5"


def test_hovering_previews_the_move(launch):
    window = launch("--board", "ultimate", *TWO)
    window.until(lambda: window.scene.match.analysed and not window.wait(2))
    plain = window.picture()
    window.hover(Cell(2))
    assert window.picture() != plain
    window.post(pygame.WINDOWLEAVE)
    assert window.picture() == plain


def test_a_game_given_finished_shows_its_result_and_rematches_afresh(launch):
    window = launch("--from", "1 4 2 5 3")
    assert window.headline == "You win!"
    window.key("RETURN")
    assert (window.cells, window.progress.records) == (EMPTY, {})


def test_a_still_screen_is_not_drawn_again(launch, monkeypatch):
    window = launch(*TWO)
    window.wait(3)
    window.loop.step(0)
    flips = []
    monkeypatch.setattr(pygame.display, "flip", lambda: flips.append(1))
    for _ in range(30):
        window.loop.step(0.1)
    assert not flips
    window.key("5")
    window.loop.step(0)
    assert flips
