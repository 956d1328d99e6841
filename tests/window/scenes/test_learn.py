"""The coach, hints, the game tree and bots, as the window shows them."""

import re
import sys
from pathlib import Path

import pytest

from game.window.scenes.learn.tree import Child, Grandchild

ROOT = Path(__file__).parents[3]


def test_the_coach_is_off_until_asked_and_labels_every_free_cell(launch):
    window = launch("--from", "2 5 9 4")
    window.wait()
    assert "Lose in" not in window.text
    window.click("Coach")
    assert window.text.count("Lose in 1") == 4


def test_a_hint_gives_its_reason_and_goes_with_the_move(launch):
    window = launch("--from", "2 5 9 4")
    window.key("h")
    window.wait()
    assert "The right edge blocks your rival's line." in window.text
    window.play("6")
    assert "blocks" not in window.text


def test_the_coach_ranks_moves_on_ultimate(launch):
    window = launch("--board", "ultimate")
    window.key("c", "c")
    window.until(lambda: "#1" in [line.text for line in window.lines()])
    assert len(window.scene.notes().labels) <= 3


def test_the_tree_shows_why_weighted_and_odds_walk_into_the_fork(launch):
    window = launch("--opponent", "human", "--from", "1 5 9")
    window.click("Tree", Child(2))
    assert "games below" not in window.text
    window.click("Counts")
    assert "520 games below: X 200, draw 72, O 248" in window.text
    assert "Draw X wins in 2 Draw Draw X wins in 2 Draw" in window.text
    window.click("Counts", "Weighted sum")
    assert "after 1 move 1,000,000,000 after 2 moves 100,000,000" in window.text
    assert "+29.4M +31.8M" in window.text
    assert "Sums are for O; the gold move's is 31,800,000." in window.text
    window.click("Odds")
    assert "O loses 40% O loses 36%" in window.text


def test_the_tree_goes_down_and_up_folds_and_plays_on(launch):
    window = launch()
    window.click("Learn", "Game tree", "Fold")
    children = [each.value for each in window.scene.controls() if isinstance(each.value, Child)]
    assert children == [Child(0), Child(1), Child(4)]
    window.click(Child(0), Child(0), Grandchild(8))
    assert "X to move after 1, 5" in window.text
    window.click("Up", "Play from here")
    assert (window.headline, window.cells) == ("Your move", "X........")
    window.click("Back")
    assert "O to move after 1" in window.text


def test_weighted_sums_in_the_tree_add_up_to_their_parent(launch):
    window = launch("--opponent", "human", "--from", "1 5 9")
    window.click("Tree", "Weighted sum")
    for move in (1, 2):
        window.click(Child(move))
        units = {"": 1, "k": 1e3, "M": 1e6, "G": 1e9}
        found = [re.fullmatch(r"([-+]?[\d.]+)([kMG]?)", line.text) for line in window.lines()]
        sums = [float(each[1]) * units[each[2]] for each in found if each]
        root, children, grandchildren = sums[0], sums[1:7], sums[7:12]
        assert sum(children) == pytest.approx(root, rel=0.01)
        assert sum(grandchildren) == pytest.approx(children[move - 1], rel=0.02)


@pytest.mark.parametrize("digit", "123456789")
def test_any_digit_goes_down_a_folded_tree(launch, digit):
    window = launch()
    window.click("Learn", "Game tree", "Fold")
    window.key(*digit * (1 if digit == "5" else 2))
    assert f"O to move after {digit}" in window.text


def test_the_tree_counts_nodes_by_running_the_searches(launch):
    window = launch()
    window.click("Learn", "Game tree")
    assert "Plain minimax" not in window.text
    window.click("Counts")
    window.until(lambda: not window.scene.update(0))
    assert "Plain minimax 549,946 Alpha-beta 18,297 Memoised 5,478 " in window.text
    assert " 765 " in window.text


def test_a_practice_game_is_saved_beside_the_other(launch):
    window = launch("--opponent", "human")
    window.play("1 5")
    window.click("Tree", "Play from here")
    window.play("9")
    window = launch()
    assert "Continue Classic practice" in window.text
    window.click("Continue game")
    assert (window.cells, "Counts in no tally" in window.text) == ("X...O...X", True)
    window.click("Menu", "Earlier game", "Continue game")
    assert window.cells == "X...O...."


def test_perfect_claims_only_what_is_true(launch):
    assert "Cannot lose" in launch("--opponent", "perfect").text
    assert "Cannot lose" not in launch("--from", "1 2").text
    assert "Cannot lose" not in launch("--board", "vanishing").text


def test_a_bot_takes_a_seat_and_its_game_is_not_saved(launch):
    window = launch("--bot", f'"{sys.executable}" "{ROOT / "examples" / "bot.py"}"')
    window.key("1")
    assert window.headline == "Bot is thinking"
    window.reply()
    assert (window.cells, window.progress.records) == ("X...O....", {})


def test_a_silent_bot_does_not_freeze_the_window(launch):
    window = launch("--bot", f'"{sys.executable}" -c "import time; time.sleep(60)"')
    window.key("1")
    window.wait(1)
    window.key("u")
    assert (window.headline, window.cells) == ("Your move", ".........")


def test_a_cheating_bot_is_reported_on_screen_and_in_the_terminal(launch, capsys):
    window = launch("--bot", f'"{sys.executable}" -uc "input(); print(1); input()"')
    window.play("1")
    assert "took cell 1, which is filled" in window.text
    assert "position: X........ O" in capsys.readouterr().err
    assert window.loop.desktop.failed
