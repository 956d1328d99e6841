"""Every scene at every size: nothing clipped, nothing overlapping, all of it within reach."""

from itertools import combinations
from pathlib import Path

import pygame
import pytest
from tour import tour

from game.platforms.desktop.events import ARROWS
from game.window import scenes
from game.window.drawing.theme import HIGH_CONTRAST, NEON, mix
from game.window.widgets.controls import nearest_toward

DEFAULT = (1280, 800)


def faults(window, size):
    canvas, screen = window.app.session.canvas, pygame.Rect((0, 0), size)
    lines = window.lines()
    controls = [
        (each, canvas.rect(each.area).inflate(-2, -2)) for each in window.scene.all_controls()
    ]
    # A line's box has leading above and below its letters.
    inked = [(line.text, line.place.inflate(0, -0.3 * line.size)) for line in lines]
    for line in lines:
        if line.text.endswith("…") or not screen.contains(line.place):
            yield f"{line.text!r} is clipped"
        if size == DEFAULT and line.size < 14:
            yield f"{line.text!r} is too small"
    for (one, here), (other, there) in combinations(inked, 2):
        if here.colliderect(there):
            yield f"{one!r} overlaps {other!r}"
    for (one, here), (other, there) in combinations(controls, 2):
        if here.colliderect(there):
            yield f"the control {one.name} overlaps {other.name}"
    for control, rect in controls:
        if not screen.contains(rect):
            yield f"the control {control.name} is clipped"
        for text, place in inked:
            plated = control.look not in ("cell", "card")
            if plated and place.colliderect(rect) and not rect.contains(place):
                yield f"{text!r} crosses the edge of the control {control.name}"


@pytest.mark.parametrize("size", [(640, 480), DEFAULT, (800, 1200), (3840, 2160)], ids=str)
def test_nothing_is_clipped_or_overlaps(launch, home, size):
    found, seen = [], set()
    for name, window in tour(launch, home):
        seen.add(type(window.scene).__module__.rpartition(".")[2])
        window.resize(size)
        found += [f"{name}: {fault}" for fault in faults(window, size)]
    assert found == []
    assert seen == {file.stem for file in Path(scenes.__file__).parent.glob("*/[a-z]*.py")}


def test_the_arrow_keys_reach_every_cell_and_card(launch, home):
    for name, window in tour(launch, home):
        controls = window.scene.all_controls()
        reached = [window.scene.main_control(controls)]
        for control in reached:
            ahead = {
                id(each): each
                for each in (nearest_toward(control, way, controls) for way in ARROWS.values())
            }
            reached += [each for each in ahead.values() if each not in reached]
        assert [
            each.name for each in controls if each not in reached and each.look in ("cell", "card")
        ] == [], name


def test_tab_visits_every_button_and_the_focus_shows(launch):
    window = launch("--opponent", "human")
    window.wait(2)
    buttons = {each.name for each in window.scene.all_controls() if each.look != "cell"}
    pictures = {}
    for _ in range(len(buttons) + 1):
        window.key("TAB")
        pictures[window.scene.focus] = window.picture()
    assert pictures.keys() == buttons | {"cell 4"}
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
