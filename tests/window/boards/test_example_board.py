"""A new board really needs only its rules and its row."""

import pytest
from playing import example_board, falling_board

from game.boards import BOARDS
from game.window.scenes.ladder.choose import Tile


@pytest.fixture
def squares(monkeypatch):
    monkeypatch.setitem(BOARDS, "squares", example_board())


@pytest.fixture
def falling(monkeypatch):
    monkeypatch.setitem(BOARDS, "falling", falling_board())


def test_falling_marks_are_drawn_refused_hinted_and_saved(launch, falling):
    window = launch("--board", "falling", "--opponent", "human")
    window.play("d3")
    assert "Cell d3 has a free cell under it." in window.text
    before = window.picture()
    window.play("d1 d2 c1 c2 b1")
    assert window.picture() != before
    window = launch()
    window.click("Continue game")
    assert window.cells.endswith("..OO....XXX...")
    window.play("a1")
    window.click("Hint")
    window.until(lambda: window.scene.notes().starred)
    assert "e1 wins the game." in window.text


def test_master_finds_a_fork_among_falling_marks_and_the_review_shows_when(launch, falling):
    window = launch("--board", "falling", "--mark", "O", "--from", "d1 d2 c1")
    window.play("c2")
    assert window.scene.view.position.move_name(window.scene.match.last_move) in ("b1", "e1")
    window.play("d3")
    assert window.headline == "Master wins"
    window.until(lambda: "Looking back" not in window.text)
    window.click("Review")
    assert window.headline == "Before move 4"
    assert "After move 4, Master had a forced win." in window.text


def test_the_title_offers_squares_and_its_game_is_saved(launch, squares):
    window = launch()
    window.click("Choose", Tile("squares"), "Menu", "Help")
    assert "so does a square of four" in window.text
    window.click("Back", "Play")
    window.play("a1")
    cells = window.cells
    assert (len(cells), cells[5], cells.count("O")) == (10, "X", 1)
    window = launch()
    window.click("Continue game")
    assert window.cells == cells


def test_squares_is_played_by_clicks_and_arrows_to_a_result_and_a_tree(launch, squares):
    window = launch("--board", "squares", "--opponent", "human")
    window.key("1", "UP", "LEFT", "LEFT", "RETURN")  # on this grid a digit names no cell
    assert window.cells == "X........."
    window.play("e1 b2 e2 a1 d1 b1")
    assert (window.headline, "X made a square" in window.text) == ("X wins", True)
    window.until(lambda: "decided it" in window.text)  # the tree opens at that move
    window.click("Game tree", "Step through", "Step over")
    assert "took c2" in window.text
