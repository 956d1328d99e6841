"""Four, Five and grids of any size in the window."""

import pygame
import pytest
from playing import DEAD_DRAW, PLAYED_OUT

from game.storage.saved import Record
from game.window.drawing.theme import NEON

TWO = ("--opponent", "human")


def helped(window):
    return not window.scene.game._unaided


@pytest.mark.parametrize("size", [(640, 480), (3840, 2160), (800, 1200)])
@pytest.mark.parametrize("board", ["five", "19x3:5", "3x19:4"])
def test_a_click_in_line_with_two_coordinates_takes_that_cell(launch, board, size):
    window = launch("--board", board, *TWO)
    window.resize(size)
    places = {line.text: line.box.center for line in window.lines()}
    for name in ("a1", "c2", "b3"):
        window.click_at((places[name[0]][0], places[name[1]][1]))
    assert str(window.scene.match.game) == "a1 c2 b3"


def test_arrows_and_enter_play_from_the_centre(launch):
    window = launch("--board", "five", *TWO)
    window.key("RETURN", "RETURN", "UP", "RETURN", "RIGHT", "DOWN", "SPACE")
    assert str(window.scene.match.game) == "h8 h9 i8"


def test_a_move_is_typed_by_its_name_and_asks_for_no_help(launch):
    window = launch("--board", "five", *TWO)
    window.key("h")
    assert "Column h: type its row, 1 to 15. H again for Hint." in window.text
    window.key("SPACE", "8", "RETURN", "c", "1")
    assert "Enter takes c1." in window.text
    window.key("2", "c", "1", "RETURN", "a", "b", "KP_3", "n", "ESCAPE", "5")
    assert str(window.scene.match.game) == "h8 c12 c1 b3"
    assert not helped(window)


@pytest.mark.parametrize(("keys", "cause"), [("h16", "There is no h16."), ("h8", "is taken by X")])
def test_a_typed_move_is_refused_with_the_cause(launch, keys, cause):
    window = launch("--board", "five", *TWO, "--from", "h8")
    window.key(*keys)
    assert cause in window.text
    assert window.headline == "O to move"


def test_a_columns_letter_twice_is_its_shortcut_and_any_other_letter_once(launch):
    window = launch("--board", "five", *TWO)
    window.key(*"h8i9ucc")
    assert (str(window.scene.match.game), window.control("Coach").lit) == ("h8", True)


def test_typing_ahead_on_the_rivals_turn_does_not_turn_the_coach_on(launch):
    window = launch("--board", "five", "--opponent", "blocker")
    window.key(*"h8c3c")
    window.reply()
    window.key("4")
    assert str(window.scene.match.game).split()[::2] == ["h8", "c4"]
    assert not helped(window)


def test_a_game_with_no_line_left_ends_at_once(launch):
    window = launch("--board", "4x4:4", *TWO)
    window.play(DEAD_DRAW)
    assert "Neither side can make four in a row." in window.text


def test_a_record_that_goes_on_after_a_draw_opens_whole(launch):
    window = launch("--board", "4x4:4", "--from", PLAYED_OUT.removesuffix(" d4"))
    window.wait()
    window.key("v")
    assert window.headline == "Move 15 of 15"


def test_a_blocked_cell_is_refused(launch):
    window = launch("--board", "four-b2", *TWO)
    window.play("b2")
    assert "Cell b2 is blocked." in window.text
    assert window.headline == "X to move"


def test_the_coach_draws_threats_and_nothing_else_does(launch):
    window = launch("--board", "five", *TWO, "--from", "h8 a1 i8 a3 j8 a5 k8 g8")

    def colour_at(name):
        window.picture()
        return pygame.display.get_surface().get_at(window.cell(name))[:3]

    plain = colour_at("l8")
    window.key("c", "c")
    assert colour_at("l8") != plain
    assert colour_at("m8") == plain != NEON.x


def test_any_grid_is_saved_continued_and_counted(launch):
    launch("--board", "7x6:4-g6", *TWO).play("a1 a2 b1 b2 c1 c2")
    window = launch()
    assert "Continue 7 by 6 game" in window.text
    window.click("Continue game")
    window.play("d1")
    assert window.headline == "X wins"
    assert window.progress.records == {"7x6:4-g6/human": Record(1, 0, 0)}
    assert window.progress.choices.board == "classic"


def test_a_review_opened_early_goes_to_the_deciding_move_once_it_is_found(launch):
    window = launch("--board", "five", "--from", "h8 i9 i7 g9 j6 k5 h6 h9 a1 f9 j9 e9")
    window.key("v")
    window.until(lambda: window.headline != "Move 12 of 12")
    assert window.headline == "Before move 9"
