"""The tree and Step through, between the click that opens them and the end of their search."""

import pytest
from layout_faults import faults

from game.window.commands import Press, Shortcut, Text

SIZES = [(360, 640), (390, 844), (844, 390), (640, 480), (1280, 800)]
WAITS = pytest.mark.parametrize(
    ("clicks", "words"),
    [
        (["Learn", "Game tree"], "Counting every game"),
        (["Learn", "Game tree", "Step through"], "Running the whole recursion"),
    ],
)


def waiting(window, clicks):
    """No time passes after the last click, so the search has not begun."""
    window.click(*clicks[:-1])
    window.app.handle(Press(window.place(clicks[-1]), touch=False))
    return window


@WAITS
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_it_says_what_it_is_doing_until_it_has_done(launch, clicks, words, size):
    window = launch()
    window.on_a_page()
    window.resize(size)
    assert words in waiting(window, clicks).text
    assert list(faults(window, size)) == []
    window.wait()
    assert words not in window.text


@WAITS
def test_back_leaves_without_finishing_the_search(launch, clicks, words):
    window = waiting(launch(), clicks)
    left = window.scene
    window.app.handle(Shortcut.BACK)
    assert window.scene is not left and left.searching
    assert words not in window.text


@pytest.mark.parametrize(
    ("clicks", "key"),
    [(["Learn", "Game tree"], "f"), (["Learn", "Game tree", "Step through"], "o")],
)
def test_a_key_that_is_typed_ahead_does_what_it_would_do_later(launch, clicks, key):
    def in_the_end(window):
        window.wait()
        window.until(lambda: not window.scene.update(0))
        return window.text

    launch().app.session.first_time("folding")
    patient = waiting(launch(), clicks)
    untouched = in_the_end(patient)
    patient.key(key)
    expected = in_the_end(patient)

    hasty = waiting(launch(), clicks)
    hasty.app.handle(Text(key))
    assert in_the_end(hasty) == expected != untouched
