"""The tree as a picture to print: black on white, and sized for A4 or Letter paper."""

import textwrap

from game.rules.grid import EMPTY
from game.tree_export.layout import DROP, Place, Size, lay_out, scale_to_fit
from game.tree_export.nodes import Node
from game.tree_export.sheet import GAP, Sheet, Show, move_label, turn_label, typeset

_UNITS_PER_MM = 4
_PAGE = Size(760, 1020)  # what both kinds of paper leave inside margins of 1 cm
_MARGIN = 6
_NOTE_LENGTH = 135  # the characters of small print that fit across the page
_NOTE_HEIGHT = 15
# At scale 1 a board is 13.5 mm wide. A tree too large for the smallest scale overflows the page.
_SMALLEST, _LARGEST = 2 / 3, 1.6

_CELL = 18
_BOARD = 3 * _CELL
_TURN_HEIGHT = 13
_WIDEST_BOX = 80
# The box under a board: its least width, and the height of each line in it.
_BOXES: dict[Show, tuple[int, tuple[int, ...]]] = {
    "minimax": (_BOARD, (21,)),
    "alpha-beta": (_BOARD, (18, 18)),
    "odds": (82, (15, 15, 15)),
    "weighted": (92, (21,)),
}


def as_svg(sheet: Sheet) -> str:
    """A picture with one element of class "node" for each node, and of "edge" for each edge."""
    notes = textwrap.wrap(" ".join(sheet.notes), _NOTE_LENGTH)
    # A blank sheet has fewer notes. It gets the same room, so its layout matches its answers'.
    heading = 56 + _NOTE_HEIGHT * max(len(notes), 2)
    room = Size(_PAGE.width - 2 * _MARGIN, _PAGE.height - heading - _MARGIN)
    card, size, places = _arrange(sheet, room)
    scale = max(_SMALLEST, min(scale_to_fit(size, room), _LARGEST))
    width = round(max(_PAGE.width, scale * size.width + 2 * _MARGIN))
    height = round(heading + scale * size.height + _MARGIN)
    left = (width - scale * size.width) / 2
    # The solid edges come last, so that they cover the stretches that dashed ones share.
    edges = sorted(places[1:], key=lambda place: not sheet.is_pruned(place.node))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width / _UNITS_PER_MM:g}mm" height="{height / _UNITS_PER_MM:g}mm" '
            'font-family="Helvetica, Arial, sans-serif">',
            f"<title>{sheet.title}</title>",
            f'<rect width="{width}" height="{height}" fill="white"/>',
            _text(sheet.title, _MARGIN, 23, 20, "start", bold=True),
            _text(typeset(sheet.key), _MARGIN, 43, 13, "start"),
            *[
                _text(typeset(note), _MARGIN, 59 + _NOTE_HEIGHT * number, 11.5, "start")
                for number, note in enumerate(notes)
            ],
            f'<g transform="translate({left:.1f} {heading}) scale({scale:.3f})">',
            *[_edge(sheet, place) for place in edges],
            *[_card(sheet, place, card) for place in places],
            "</g>",
            "</svg>",
        ]
    )


def _arrange(sheet: Sheet, room: Size) -> tuple[Size, Size, list[Place]]:
    """The size of a card and of the tree, and the places. Spare width goes to the boxes."""
    narrowest, lines = _BOXES[sheet.show]
    height = _BOARD + _TURN_HEIGHT + sum(lines)
    size, places = lay_out(sheet.root, Size(narrowest, height), room, _LARGEST)
    spare = room.width / (size.width * min(scale_to_fit(size, room), _LARGEST))
    card = Size(max(narrowest, min(int(narrowest * spare), _WIDEST_BOX)), height)
    if card.width > narrowest:
        size, places = lay_out(sheet.root, card, room, _LARGEST)
    return card, size, places


def _edge(sheet: Sheet, place: Place) -> str:
    """The line to a node, with the name of its move. Two slashes cut a pruned one."""
    route = "M" + "L".join(f"{x:g} {y:g}" for x, y in place.edge)
    x, y = place.edge[-1]
    name = _text(typeset(move_label(place.node)), x + 5, y - 3, 9, "start")
    if sheet.is_pruned(place.node):
        cut = f"M{x - 6:g} {y - DROP + 7:g}l9 -4m-9 8l9 -4"
        line = _path(route, 0.8, ' stroke-dasharray="2 2"') + _path(cut, 1.2)
    else:
        line = _path(route, 0.8)
    return f'<g class="edge">{line}{name}</g>'


def _card(sheet: Sheet, place: Place, card: Size) -> str:
    """A board, whose turn it is, and the box for its values."""
    node, (x, y) = place.node, place.corner
    inset = (card.width - _BOARD) / 2
    parts = [
        _board(node, inset),
        _text(turn_label(node), card.width / 2, _BOARD + 10, 10),
    ]
    if sheet.is_pruned(node):
        strike = _path(f"M{inset - 2:g} {_BOARD + 2}L{inset + _BOARD + 2:g} -2", 2)
        top = _BOARD + _TURN_HEIGHT
        parts.append(_path(f"M0 {top}H{card.width:g}V{card.height:g}H0z", 0.8))
        word = _text("pruned", card.width / 2, (top + card.height) / 2 + 4, 12)
        parts = ['<g opacity="0.55">', *parts, "</g>", strike, word]
    else:
        parts.append(_box(sheet, node, card.width))
    return f'<g class="node" transform="translate({x:g} {y:g})">{"".join(parts)}</g>'


def _board(node: Node, left: float) -> str:
    """The grid and its marks. The new mark is heavier, on a shaded cell."""
    shade, marks = "", []
    for cell, mark in enumerate(node.position.cells):
        if mark == EMPTY:
            continue
        row, column = node.position.grid.row_and_column(cell)
        x, y, weight = left + column * _CELL, row * _CELL, 1.3
        if cell in node.moves[:1]:
            shade = f'<rect x="{x:g}" y="{y}" width="{_CELL}" height="{_CELL}" fill="#ddd"/>'
            weight = 2.4
        if mark == "X":
            marks.append(_path(f"M{x + 4:g} {y + 4}l10 10m0 -10l-10 10", weight))
        else:
            marks.append(
                f'<circle cx="{x + _CELL / 2:g}" cy="{y + _CELL / 2:g}" r="5.4" '
                f'fill="none" stroke="black" stroke-width="{weight}"/>'
            )
    rules = range(0, _BOARD + 1, _CELL)
    grid = "".join(f"M{left:g} {at}h{_BOARD}M{left + at:g} 0v{_BOARD}" for at in rules)
    paper = f'<rect x="{left:g}" width="{_BOARD}" height="{_BOARD}" fill="white"/>'
    return paper + shade + _path(grid, 0.6) + "".join(marks)


def _box(sheet: Sheet, node: Node, width: float) -> str:
    """A ruled line for each value, which a blank sheet leaves empty."""
    _, heights = _BOXES[sheet.show]
    top, parts = _BOARD + _TURN_HEIGHT, []
    entries = sheet.entries(node)
    for number, ((label, value), height) in enumerate(zip(entries, heights, strict=True)):
        parts.append(_path(f"M0 {top}h{width}v{height}H0z", 0.8))
        # A gap fills about half of the line. Ordinary spaces would collapse into one.
        written = typeset(value).replace(GAP, "&#160;" * int(width / 6 - 2))
        baseline = top + height / 2 + 4
        if label:
            parts.append(_text(label, 3, baseline, 10, "start"))
            parts.append(_text(written, width - 3, baseline, 11, "end", bold=True))
        elif number < len(entries) - 1:
            parts.append(_text(written, width / 2, baseline, 11))
        else:
            size = 11.5 if sheet.show == "weighted" else 13
            parts.append(_text(written, width / 2, baseline, size, bold=True))
        top += height
    return "".join(parts)


def _path(route: str, weight: float, more: str = "") -> str:
    return f'<path d="{route}" fill="none" stroke="black" stroke-width="{weight}"{more}/>'


def _text(
    words: str, x: float, y: float, size: float, anchor: str = "middle", bold: bool = False
) -> str:
    weight = ' font-weight="bold"' if bold else ""
    place = f'x="{x:g}" y="{y:g}" text-anchor="{anchor}"'
    return f'<text {place} font-size="{size}"{weight}>{words}</text>'
