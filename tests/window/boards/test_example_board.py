"""The board that the architecture page adds really needs only its rules and its row."""

import pytest
from playing import example_board

from game.boards import BOARDS


@pytest.fixture(autouse=True)
def squares(monkeypatch):
    monkeypatch.setitem(BOARDS, "squares", example_board())


def test_the_title_offers_it_and_its_game_is_saved(launch):
    window = launch()
    window.click_at(window.place("Board", 0.35))
    window.click("Help")
    assert "so does a square of four" in window.text
    window.click("Back", "Play")
    window.play("a1")
    cells = window.cells
    assert (len(cells), cells[5], cells.count("O")) == (10, "X", 1)
    window = launch()
    window.click("Continue game")
    assert window.cells == cells


def test_it_is_played_by_clicks_and_arrows_to_a_result_and_a_tree(launch):
    window = launch("--board", "squares", "--opponent", "human")
    window.key("1", "UP", "LEFT", "LEFT", "RETURN")  # on this grid a digit names no cell
    assert window.cells == "X........."
    window.play("e1 b2 e2 a1 d1 b1")
    assert (window.headline, "X made a square" in window.text) == ("X wins", True)
    window.until(lambda: "decided it" in window.text)  # the tree opens at that move
    window.click("Game tree", "Step through", "Step over")
    assert "took c2" in window.text
