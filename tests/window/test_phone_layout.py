"""Every scene on a phone and a tablet: all of it large enough for an eye and a thumb."""

from dataclasses import replace

import pytest
from layout_faults import faults
from tour import RUN, STOPS

from game.arcade.catalogue import catalogue
from game.arcade.ladder import ladder
from game.window.scenes.arcade.stage import StageScene

PHONES = [(360, 640), (390, 844), (640, 360), (844, 390)]
TABLETS = [(768, 1024), (1024, 768)]


def too_small_for_a_thumb(window):
    """A small cell is exempt, since a first tap only aims at it."""
    for control in window.scene.all_controls():
        rect = window.app.session.canvas.rect(control.area)
        if control.look != "cell" and min(rect.w, rect.h) < 44:
            yield f"the control {control.value} is {rect.w} by {rect.h}"


@pytest.mark.parametrize("route", STOPS.values(), ids=STOPS)
def test_targets_are_44_pixels_and_text_is_14_and_nothing_is_clipped(launch, route):
    window = route(launch)
    window.on_a_page()
    window.loop.desktop.touch_screen = True
    for size in PHONES + TABLETS:
        window.resize(size)
        assert [*faults(window, size, 14), *too_small_for_a_thumb(window)] == [], size


@pytest.fixture(params=[(360, 640), (640, 360)], ids=str)
def smallest(request):
    return request.param


def test_every_tip_twist_and_rule_fits_on_a_stages_card(launch, smallest):
    stages = [each.stage for each in catalogue()] + [step[0] for step in ladder()]
    stages = [replace(each, tip=each.tip.format("the bottom right")) for each in stages]
    by_words = {(each.board, each.twist, each.tip): each for each in stages}
    window = launch()
    window.resize(smallest)
    for stage in by_words.values():
        paying = replace(stage, points=10_000, reward="time")
        run = replace(RUN, route=[[paying, paying]] * 10)
        window.app.scenes.push(StageScene(window.app.session, run))
        assert not [line.text for line in window.lines() if line.text.endswith("…")], stage
        window.app.scenes.pop()
