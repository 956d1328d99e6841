"""The game tree, Step through and the puzzles' map, by a finger on a phone."""

import pytest
from layout_faults import faults
from tour import STOPS

from game.puzzles.puzzle import chapters
from game.window.scenes.learn.tree import Child, Grandchild
from game.window.scenes.puzzles.chapter import Step
from game.window.scenes.puzzles.puzzle_map import Camp

SMALL, TALL, ON_ITS_SIDE = (360, 640), (390, 844), (844, 390)
on_each_phone = pytest.mark.parametrize("size", [SMALL, TALL, (640, 360), ON_ITS_SIDE], ids=str)


def phone(window, size):
    window.resize(size)
    return window


def tree_after(launch, moves, size, *options):
    window = launch("--opponent", "human", "--from", moves, *options)
    window.click("Tree")
    return phone(window, size)


def steps_after(launch, moves, size, tab):
    window = tree_after(launch, moves, size)
    window.tap("Step through", tab)
    return window


@on_each_phone
def test_taps_go_down_and_up_the_tree_and_play_on(launch, size):
    window = phone(STOPS["tree"](launch), size)
    assert "Tap the gold move to go down." in window.text
    window.tap(Child(0), Child(0), Grandchild(8), "Counts")
    assert "X to move after 1, 5" in window.text
    window.tap("Up", "Play from here")
    assert (window.headline, window.cells) == ("Your move", "X........")


@on_each_phone
def test_every_move_and_every_reply_has_its_value(launch, size):
    window = tree_after(launch, "1 5 9", size)
    window.tap(Child(2))
    assert "Draw X wins in 2 Draw Draw X wins in 2 Draw" in window.text
    window.tap("Weighted sum")
    assert "+29.4M +31.8M" in window.text
    assert "A win by O weighs 1G next move, then 100M" in window.text
    window.tap("Odds")
    assert "40% lost 36% lost" in window.text


@on_each_phone
def test_the_counts_have_a_tab_which_folding_leaves(launch, size):
    window = tree_after(launch, "1 5 9", size)
    window.tap("Counts")
    window.wait(1)
    assert "520 games below: X 200, draw 72, O 248" in window.text
    assert "Plain minimax 1,053" in window.text
    window.tap("Fold")
    assert "Plain minimax" not in window.text
    assert "\N{MULTIPLICATION SIGN}4" in window.text


def test_a_window_that_grows_shows_the_cards_and_the_counts_together(launch):
    window = tree_after(launch, "1 5 9", SMALL)
    window.tap("Counts")
    window.resize((1280, 800))
    assert "Plain minimax" in window.text
    assert "X wins in 2" in window.text


@pytest.mark.parametrize(
    "size", [SMALL, ON_ITS_SIDE, (640, 480), (800, 1200), (1280, 800)], ids=str
)
def test_on_a_page_the_tree_can_be_handed_out(launch, monkeypatch, size):
    window = tree_after(launch, "1 5", size)
    assert "Copy link" not in window.text
    page, copied = window.on_a_page(), []
    monkeypatch.setattr(window.loop.desktop, "copy", lambda text: copied.append(text) or True)
    window.tap(Child(8), Child(8))
    assert list(faults(window, size)) == []
    window.tap("Copy link")
    window.app.open_link(copied[0].removeprefix(f"{page.address}#"))
    window.resize((1280, 800))
    assert (window.headline, "O to move after 1, 5, 9" in window.text) == ("Game tree", True)


@on_each_phone
def test_taps_step_into_a_call_and_run_to_the_answer(launch, size):
    window = steps_after(launch, "1 5 9", size, "Odds")
    window.tap("Size")
    window.tap(*["Step"] * 5)
    assert "Call 2 of 1,053" in window.text
    assert "total = total.plus(count_leaves(child))" in window.text
    window.tap("Back")
    assert "Call 1 of 1,053" in window.text
    window.tap(*["Step over"] * 6, "Run")
    window.wait(5)
    assert "The answer: X 200, draw 72, O 248." in window.text


@pytest.mark.parametrize(
    ("size", "hidden", "kept"),
    [(SMALL, "Code", "Call 8"), (ON_ITS_SIDE, "Code", "Call 8"), (TALL, "Stack", "def alpha")],
)
def test_the_tree_of_calls_takes_turns_with_the_code_or_the_stack(launch, size, hidden, kept):
    window = steps_after(launch, "1 2 3 5 8 6", size, "Alpha-beta")
    window.tap("Step over", *["Step"] * 16)
    before = window.text
    assert (window.control("Swap").text, " cut " in before) == ("Tree", False)
    window.tap("Swap")
    assert (window.control("Swap").text, " cut " in window.text) == (hidden, True)
    assert kept in window.text
    window.tap("Swap")
    assert window.text == before


def test_a_line_too_long_for_the_phone_is_broken_and_loses_nothing(launch):
    window = steps_after(launch, "1 5 9", SMALL, "Alpha-beta")
    lines = [line.text for line in window.lines()]
    start = lines.index('  return alpha if position.turn == "X"')
    assert lines[start + 1] == "      else beta"


@on_each_phone
def test_the_longest_list_of_values_fits_the_stack(launch, size):
    window = phone(STOPS["tree_of_misere"](launch), size)
    window.tap("Step through", "Size", *["Step over"] * 10)
    assert "The answer" in window.text
    assert list(faults(window, size, 14)) == []


@on_each_phone
def test_a_tap_opens_each_camp_and_shows_all_its_puzzles(launch, size):
    window = phone(STOPS["puzzle_map"](launch), size)
    for chapter in chapters():
        window.tap(Camp(chapter.title))
        assert (window.headline, "10 · " in window.text) == (chapter.title, True)
        assert list(faults(window, size, 14)) == []
        window.tap("Back")


@on_each_phone
def test_twenty_mistakes_take_two_pages(launch, size):
    window = phone(STOPS["mistakes"](launch), size)
    assert "20 · " not in window.text
    window.tap("Later")
    assert list(faults(window, size, 14)) == []
    window.tap(Step(19))
    assert "Puzzle 20" in window.text
