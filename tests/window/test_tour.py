"""Every scene at every size: nothing clipped, overlapping or out of reach, and no input harmful.

A stop takes a while to reach, so one test makes all the checks there.
"""

from unittest.mock import Mock

import pytest
from layout_faults import faults, out_of_reach, too_small_for_a_thumb
from monkey import run_monkey
from tour import STOPS, all_scenes

from game.window.sound.audio import Audio
from game.window.sound.speaker import Speaker

DEFAULT = (1280, 800)
SMALL, TALL, HUGE = (640, 480), (800, 1200), (3840, 2160)
PHONES = [(360, 640), (844, 390), (390, 844), (640, 360)]
TABLETS = [(768, 1024), (1024, 768)]


def check_on_a_desktop(window):
    for size in (DEFAULT, SMALL, TALL, HUGE):
        window.resize(size)
        assert list(faults(window, size, 14 if size == DEFAULT else 0)) == [], size
    assert out_of_reach(window) == set()


def check_in_a_browser(window):
    """It has more buttons than a desktop, and keys must work at a phone's size too."""
    window.on_a_page()
    for size in (SMALL, TALL):
        window.resize(size)
        assert list(faults(window, size)) == [], size
    # More than 50 are the cells of a large board, which the desktop's check has walked.
    for size in PHONES[:2] if len(window.scene.controls()) < 50 else ():
        window.resize(size)
        assert out_of_reach(window) == set(), size


def check_by_touch(window):
    window.loop.desktop.touch_screen = True
    for size in PHONES + TABLETS:
        window.resize(size)
        assert [*faults(window, size, 14), *too_small_for_a_thumb(window)] == [], size
    window.loop.desktop.touch_screen = False


@pytest.mark.parametrize("name", STOPS)
def test_a_stop_fits_every_screen_and_survives_random_input(launch, home, monkeypatch, name):
    window = STOPS[name](launch)
    assert type(window.scene).__name__ == STOPS[name].scene
    assert window.scene.help_topics() or not window.scene.icon_places() or "help" in name
    check_on_a_desktop(window)
    check_in_a_browser(window)
    check_by_touch(window)
    # Sounds take time to make, so they begin only now. A real device takes longer still to close.
    window.app.session.audio = Audio(Mock(Speaker))
    monkeypatch.setattr("game.window.sound.audio._SLICE", 0)  # the least synthesis in each frame
    run_monkey(window, home, name)


def test_the_tour_stops_at_every_scene():
    assert {route.scene for route in STOPS.values()} == {each.__name__ for each in all_scenes()}


def test_a_4k_window_is_painted(launch):
    window = STOPS["result"](launch)
    window.resize(HUGE)
    assert len(set(window.picture((1200, 1080, 1440, 1)))) > 10
