"""What can be wrong with the layout of the scene on screen."""

import pygame

from game.window.boards.move_input import Cell
from game.window.scenes.arcade.scores import Dial


def overlapping(things):
    """The pairs that overlap, of some things that each come with a rectangle."""
    rects = [rect for _, rect in things]
    for index, (thing, rect) in enumerate(things):
        yield from ((things[earlier][0], thing) for earlier in rect.collidelistall(rects[:index]))


def faults(window, size, least_text=0):
    canvas, screen = window.app.session.canvas, pygame.Rect((0, 0), size)
    lines = window.lines()
    notice = window.app.notices.place(canvas) if not canvas.footer else None
    controls = [
        (each, pygame.Rect(canvas.rect(each.area)).inflate(-2, -2))
        for each in window.scene.all_controls()
    ]
    # A line's box has leading above and below its letters.
    inked = [(line.text, line.box.inflate(0, -0.3 * line.size)) for line in lines]
    if notice:  # it lies over what is there
        inked = [(text, box) for text, box in inked if not box.colliderect(canvas.rect(notice))]
    for line in lines:
        if line.text.endswith("…") or not screen.contains(line.box):
            yield f"{line.text!r} is clipped"
        if line.size < least_text:
            yield f"{line.text!r} is too small"
    for one, other in overlapping(inked):
        yield f"{one!r} overlaps {other!r}"
    for one, other in overlapping(controls):
        yield f"the control {one.value} overlaps {other.value}"
    for control, rect in controls:
        if not screen.contains(rect):
            yield f"the control {control.value} is clipped"
        for text, place in inked if control.look not in ("cell", "card") else ():
            if place.colliderect(rect) and not rect.contains(place):
                yield f"{text!r} crosses the edge of the control {control.value}"


def too_small_for_a_thumb(window):
    """A small cell is exempt, since a first tap only aims at it."""
    for control in window.scene.all_controls():
        rect = window.app.session.canvas.rect(control.area)
        if control.look != "cell" and min(rect.w, rect.h) < 44:
            yield f"the control {control.value} is {rect.w} by {rect.h}"


def out_of_reach(window):
    """The controls that no sequence of arrow keys gives the focus to."""
    scene = window.scene
    wanted = {each.value for each in scene.all_controls()}
    # While initials are entered, the arrows turn the letters and Tab moves the focus.
    keys = ["TAB"] if Dial(0, 1) in wanted else ["UP", "DOWN", "LEFT", "RIGHT"]
    start = scene.main_control(scene.all_controls()).value
    reached, untried = {start}, [(start, key) for key in keys]
    while untried and not wanted <= reached:
        scene.focus, key = untried.pop()
        window.key_alone(key)
        if scene.focus not in reached:
            reached.add(scene.focus)
            # On a board, going straight on finds new cells with the fewest presses.
            presses = [(scene.focus, each) for each in sorted(keys, key=key.__eq__)]
            untried = untried + presses if isinstance(scene.focus, Cell) else presses + untried
    still_there = {each.value for each in scene.all_controls()}
    return (wanted & still_there) - reached
