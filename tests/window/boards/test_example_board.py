"""The board that the architecture page adds really needs only its rules and its row."""

import re
from pathlib import Path

from game import boards

PAGE = Path(__file__).parents[2] / "docs" / "architecture.md"


def test_the_example_board_plays_in_the_window(launch, monkeypatch):
    rules, row = re.findall(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    names = dict(vars(boards))
    exec(rules, names)
    monkeypatch.setitem(boards.BOARDS, "squares", eval(row, names))

    window = launch()
    window.click_at(window.place("Board", 0.35))
    window.click("Help")
    assert "so does a square of four" in window.text
    window.click("Back", "Play")
    window.play("1")
    assert window.cells.count("O") == 1
    window = launch("--board", "squares", "--opponent", "human")
    window.play("1 3 2 7 4 9 5")
    assert (window.headline, "X made a square" in window.text) == ("X wins", True)
    window.click("Game tree")
    assert "games below" in window.text
