"""Where the game tree's cards go: generations in rows, or in columns when the window is tall."""

from typing import NamedTuple

from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.scenes.learn.tabbed_page import tabbed_page
from game.window.widgets.layout import THUMB

TRUNK = 12  # on an upright phone, the room to the left of a column for the line that feeds it
_GAP = 4  # between a phone's cards
_TALLEST = 72  # of the cards on an upright phone


class TreeLayout(NamedTuple):
    """The parts of the game tree's screen. A phone shows `counts` in place of the children."""

    root: Area
    children: Area
    grandchildren: Area
    title: Area
    about: Area
    counts: Area


def tree_layout(canvas: Canvas, moves: int) -> TreeLayout:
    """Lay out the screen for a top position that has so many moves."""
    body = tabbed_page(canvas).body
    if canvas.phone:
        return _upright_phone(body, moves) if canvas.portrait else _phone_on_its_side(body)
    if canvas.portrait:
        facts, body = body.cut_top(130, 12)
        counts, about = facts.columns((4, 5), 24)
        top, children, grandchildren = body.columns(3, 34)
    else:
        top, children, grandchildren = body.rows(3, body.h * 0.085)
        left, _, right = top.columns((body.w / 2 - 90, 180, body.w / 2 - 90))
        counts = left.middle(left.w, 128).cut_right(min(left.w, 330))[0]
        about = right.middle(right.w, 140)
    title, about = about.cut_top(30, 2)
    return TreeLayout(card_places(canvas, top, 1)[0], children, grandchildren, title, about, counts)


def _upright_phone(body: Area, moves: int) -> TreeLayout:
    """The top card heads the column of its children, and the words head the shorter column."""
    height = max(THUMB, min(_TALLEST, (body.h + _GAP) / (moves + 1) - _GAP))
    left, right = body.columns(2, 8)
    root, children = left.cut_top(height, _GAP)
    words, grandchildren = right.cut_top(2 * height + _GAP, _GAP)
    title, about = words.cut_left(4)[1].cut_top(20, 1)
    counts = body.cut_top(_TALLEST, 8)[1]
    return TreeLayout(
        root, children.cut_left(TRUNK)[1], grandchildren.cut_left(TRUNK)[1], title, about, counts
    )


def _phone_on_its_side(body: Area) -> TreeLayout:
    top, rest = body.cut_top(max(56, 0.23 * body.h), 0.055 * body.h)
    side = (top.w - 90 - top.h) / 2 - 14
    title, root, about = top.columns((side, 90 + top.h, side), 14)
    children, grandchildren = rest.rows(2, 0.055 * body.h)
    return TreeLayout(root, children, grandchildren, title, about, rest)


def card_places(canvas: Canvas, generation: Area, count: int) -> list[Area]:
    """The places of so many cards in one generation."""
    if canvas.phone and canvas.portrait:
        band = generation.cut_top(min(generation.h, count * (_TALLEST + _GAP) - _GAP))[0]
        return band.rows(count, _GAP)
    if canvas.phone:
        width = min(generation.w, count * (max(96, generation.h) + _GAP) - _GAP)
        return generation.middle(width).columns(count, _GAP)
    if canvas.portrait:
        height = min(100, (generation.h + 6) / count - 6)
        band = generation.middle(generation.w, min(generation.h + 6, count * (height + 22)))
        return [slot.middle(slot.w, height) for slot in band.rows(count)]
    width = min(generation.h * 0.74, (generation.w + 6) / count - 6)
    band = generation.middle(min(generation.w + 6, count * (width + 50)))
    return [slot.middle(width, min(slot.h, width + 50)) for slot in band.columns(count)]
