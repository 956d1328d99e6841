"""What can be wrong with the layout of the scene on screen."""

from itertools import combinations

import pygame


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
    for (one, here), (other, there) in combinations(inked, 2):
        if here.colliderect(there):
            yield f"{one!r} overlaps {other!r}"
    for (one, here), (other, there) in combinations(controls, 2):
        if here.colliderect(there):
            yield f"the control {one.value} overlaps {other.value}"
    for control, rect in controls:
        if not screen.contains(rect):
            yield f"the control {control.value} is clipped"
        for text, place in inked:
            plated = control.look not in ("cell", "card")
            if plated and place.colliderect(rect) and not rect.contains(place):
                yield f"{text!r} crosses the edge of the control {control.value}"
