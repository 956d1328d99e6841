"""Where each node's card goes, so that the tree fills a page and the cards stay large.

A textbook tree puts each generation in one row, which is too wide for all but the smallest. So the
top two levels may wrap their children into several rows, or stand to the left of them. Every such
choice is tried, and the one that prints largest is kept.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from game.tree_export.nodes import Node

DROP = 14  # from a row's branch down to its cards, with room for the move's name
_ROW_GAP = DROP + 7
_CARD_GAP = 7
_FAMILY_GAP = 4  # added between cards that have children of their own
_TRUNK_GAP = 8  # on each side of the line that joins several rows
# Another style replaces the plain one only if the tree then prints this many times larger.
# The first number is for the top level, and the second for the next.
_PLAIN_BONUSES = (1.05, 1.2)

Point = tuple[float, float]


class Size(NamedTuple):
    """A width and a height."""

    width: float
    height: float


class Place(NamedTuple):
    """The top left corner of a node's card, and the line that comes to it from its parent."""

    node: Node
    corner: Point
    edge: list[Point]  # empty for the root


class _Style(NamedTuple):
    beside: bool  # the parent is to the left of its children, not above them
    per_row: int


_ALL = 9  # no node has more children
_PLAIN = _Style(False, _ALL)
_STYLES = [_Style(beside, per_row) for beside in (False, True) for per_row in (_ALL, 1, 2, 3)]


class _Block(NamedTuple):
    """A subtree, laid out from its own top left corner."""

    node: Node
    size: Size
    card_x: float
    parts: list["_Part"]


class _Part(NamedTuple):
    """A child's block within its parent's."""

    block: _Block
    corner: Point
    edge: list[Point]


def lay_out(root: Node, card: Size, page: Size, largest: float) -> tuple[Size, list[Place]]:
    """The size of the tree and the place of each card. No scale above `largest` is of use."""

    @cache
    def block(node: Node, styles: tuple[_Style, ...]) -> _Block:
        children = [block(child, styles[1:]) for child in node.children]
        return _join(node, children, styles[0] if styles else _PLAIN, card)

    def merit(styles: tuple[_Style, ...]) -> float:
        scale = min(scale_to_fit(block(root, styles).size, page), largest)
        for style, bonus in zip(styles, _PLAIN_BONUSES, strict=True):
            if style == _PLAIN:
                scale *= bonus
        return scale

    best = block(root, max(product(_STYLES, repeat=2), key=merit))
    return best.size, list(_places(best, 0, 0, []))


def scale_to_fit(size: Size, page: Size) -> float:
    """The largest scale at which something of this size is inside the page."""
    return min(page.width / size.width, page.height / size.height)


def _join(node: Node, children: list[_Block], style: _Style, card: Size) -> _Block:
    """Put a node's card together with the blocks of its children."""
    if not children:
        return _Block(node, card, 0, [])
    rows = [children[at : at + style.per_row] for at in range(0, len(children), style.per_row)]
    gap = _CARD_GAP + (_FAMILY_GAP if any(child.parts for child in children) else 0)
    # The parent may stand in the empty corner beside its first child, if that is wide enough.
    in_corner = style.beside and children[0].card_x >= card.width + _TRUNK_GAP
    trunk_x = card.width + _TRUNK_GAP if style.beside and not in_corner else 0
    left = trunk_x + _TRUNK_GAP if style.beside or len(rows) > 1 else 0
    top = _ROW_GAP if style.beside else card.height + _ROW_GAP

    corners: list[Point] = []
    width, y = card.width, top
    for row in rows:
        x = left
        for child in row:
            corners.append((x, y))
            width = max(width, x + child.size.width)
            x += child.size.width + gap
        y += max(child.size.height for child in row) + _ROW_GAP

    child_xs = [x + child.card_x for (x, _), child in zip(corners, children, strict=True)]
    card_x = 0 if style.beside else (child_xs[0] + child_xs[len(rows[0]) - 1]) / 2
    middle, below = card_x + card.width / 2, card.height + _ROW_GAP - DROP
    from_side = [(middle, top - DROP)]  # it starts behind the board
    from_below = [(middle, card.height), (middle, below)]
    parts = []
    for child, (x, child_y), child_x in zip(children, corners, child_xs, strict=True):
        if child_y == top:
            stem = from_side if style.beside else from_below
        else:
            start = from_side if style.beside and not in_corner else from_below
            stem = [*start, (trunk_x, start[-1][1]), (trunk_x, child_y - DROP)]
        end_x = child_x + card.width / 2
        parts.append(_Part(child, (x, child_y), [*stem, (end_x, child_y - DROP), (end_x, child_y)]))
    return _Block(node, Size(width, y - _ROW_GAP), card_x, parts)


def _places(block: _Block, left: float, top: float, edge: list[Point]) -> Iterator[Place]:
    yield Place(block.node, (left + block.card_x, top), edge)
    for child, (x, y), route in block.parts:
        on_page = [(left + across, top + down) for across, down in route]
        yield from _places(child, left + x, top + y, on_page)
