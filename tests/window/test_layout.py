"""The focus, the contrast of text, and the longest words on the smallest screen."""

from dataclasses import replace

import pytest
from tour import RUN

from game.arcade.catalogue import catalogue
from game.storage.version_1 import ladder
from game.window.boards.move_input import Cell
from game.window.drawing.theme import HIGH_CONTRAST, NEON, mix
from game.window.scenes.arcade.stage import StageScene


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
