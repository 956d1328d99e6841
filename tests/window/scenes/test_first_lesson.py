"""The first lesson on minimax, and the help of each screen."""

import pytest
from layout_faults import faults
from tour import STOPS

from game.window.scenes.learn.first_lesson import Answer

BY_HAND = [0, 1, -1, 1, -1, 0, "Next", 0, -1, -1, 0]


def cuts(window):
    return [line.text for line in window.lines()].count("cut")


@pytest.mark.parametrize("size", [(1280, 800), (360, 640), (640, 360)], ids=str)
def test_the_student_scores_and_carries_up_then_minimax_and_alpha_beta_agree(launch, size):
    def click(name):
        window.click(name)
        assert list(faults(window, size, 14)) == []

    def watch():
        window.click("Next")
        for _ in range(30):
            window.app.update(1.2)
            assert list(faults(window, size, 14)) == []

    window = launch()
    window.resize(size)
    for name in ("Learn", "Next", "Next", Answer(1)):
        click(name)
    assert "Not quite" in window.text
    for step in BY_HAND:
        click(step if step == "Next" else Answer(step))
    assert "X takes the left edge, and draws." in window.text
    click("Next")
    watch()
    assert (window.headline, "this board is worth 0" in window.text) == ("Minimax", True)
    click("Next")
    for count in (1, 2):
        watch()
        assert (window.headline, cuts(window)) == ("Alpha-beta", count)
    click("Next")
    assert "10 boards, not 14" in window.text
    window.click("Step through")
    assert "Call 1 of 14" in window.text


@pytest.mark.parametrize(
    ("stop", "words", "foreign"),
    [
        ("stage", ["Danger", "The multiplier", "Prizes"], "Fold"),
        ("tree", ["Fold", "mirror images", "F Fold"], "multiplier"),
        ("five", ["Five in a row", "A band", "The bar"], "Stripes"),
        ("review", ["Slips", "Best line", "S Next slip"], "Danger"),
    ],
)
def test_help_explains_the_screen_that_it_is_opened_on(launch, stop, words, foreign):
    window = STOPS[stop](launch)
    window.click("Help")
    assert [each for each in words if each not in window.text] == []
    assert foreign not in window.text


def test_folding_is_explained_the_first_time(launch):
    for first in (True, False):
        window = STOPS["tree"](launch)
        window.click("Fold")
        assert ("Mirror images" in window.text) == first
