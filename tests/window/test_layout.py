"""Every scene at every size: nothing clipped, nothing overlapping, all of it within reach."""

import pytest
from layout_faults import faults
from tour import STOPS, all_scenes

from game.window.boards.move_input import Cell
from game.window.drawing.theme import HIGH_CONTRAST, NEON, mix
from game.window.scenes.arcade.scores import Dial

DEFAULT = (1280, 800)
SIZES = [DEFAULT, (640, 480), (800, 1200), (3840, 2160)]


def out_of_reach(window):
    """The controls that no sequence of arrow keys gives the focus to."""
    scene = window.scene
    wanted = {each.value for each in scene.all_controls()}
    # While initials are entered, the arrows turn the letters and Tab moves the focus.
    keys = ["TAB"] if Dial(0, 1) in wanted else ["UP", "DOWN", "LEFT", "RIGHT"]
    reached = [scene.main_control(scene.all_controls()).value]
    for value in reached:
        if wanted <= set(reached):
            break
        for arrow in keys:
            scene.focus = value
            window.key(arrow)
            if scene.focus not in reached:
                reached.append(scene.focus)
    still_there = {each.value for each in scene.all_controls()}
    return (wanted & still_there) - set(reached)


@pytest.mark.parametrize("route", STOPS.values(), ids=STOPS)
def test_nothing_is_clipped_overlaps_or_is_out_of_the_arrow_keys_reach(launch, route):
    window = route(launch)
    assert type(window.scene).__name__ == route.scene
    for size in SIZES:
        window.resize(size)
        assert list(faults(window, size, 14 if size == DEFAULT else 0)) == [], size
    assert out_of_reach(window) == set()


@pytest.mark.parametrize("route", STOPS.values(), ids=STOPS)
def test_the_buttons_that_only_a_browser_has_fit_too_and_keys_work_on_a_phone(launch, route):
    window = route(launch)
    window.on_a_page()
    for size in [(640, 480), (800, 1200), (360, 640), (844, 390)]:
        window.resize(size)
        assert list(faults(window, size)) == [], size
        # More than 50 are the cells of a large board, which the test above has walked.
        if min(size) < 480 and len(window.scene.controls()) < 50:
            assert out_of_reach(window) == set(), size


def test_the_tour_stops_at_every_scene():
    assert {route.scene for route in STOPS.values()} == {each.__name__ for each in all_scenes()}


def test_tab_visits_every_button_and_the_focus_shows(launch):
    window = launch("--opponent", "human")
    window.wait(2)
    buttons = {each.value for each in window.scene.all_controls() if each.look != "cell"}
    pictures = {}
    for _ in range(len(buttons) + 1):
        window.key("TAB")
        pictures[window.scene.focus] = window.picture()
    assert pictures.keys() == buttons | {Cell(4)}
    assert len(set(pictures.values())) == len(pictures)


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (c / 255 for c in colour)
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("palette", [NEON, HIGH_CONTRAST], ids=["neon", "high contrast"])
def test_text_has_enough_contrast(palette):
    inks = (palette.text, palette.quiet, palette.disabled, palette.x, palette.o, palette.gold)
    pairs = [
        (ink, ground) for ink in inks for ground in (palette.night, palette.dusk, palette.panel)
    ]
    pairs.append((palette.text, mix(palette.panel, palette.x, 0.26)))  # a lit button, hovered
    for ink, ground in pairs:
        assert (luminance(ink) + 0.05) / (luminance(ground) + 0.05) >= 4.5, (ink, ground)
