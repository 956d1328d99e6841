"""The cards of the game tree, and the branches between them."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.engine.analysis import OutcomeCounts
from game.rules.position import Mark, Position
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point
from game.window.drawing.theme import Colour, mix
from game.window.odds_bar import coloured, shares
from game.window.scenes.learn.thumbnail import draw_thumbnail
from game.window.scenes.learn.tree_layout import TRUNK


class Node(NamedTuple):
    """What the card of one position shows."""

    area: Area
    position: Position
    move: int | None  # the one that led here
    games: OutcomeCounts
    caption: str
    side: Mark | None  # whose colour the caption has
    alike: int = 1  # how many moves it stands for
    starred: bool = False


def draw_branches(
    canvas: Canvas, parent: Node, children: Sequence[Node], colour: Colour | None = None
) -> None:
    """Draw a line from a card to each of its children."""
    colour = colour or mix(canvas.palette.edge, canvas.palette.grid, 0.25)
    for child in children:
        for start, end in pairwise(_branch(canvas, parent.area, child.area)):
            canvas.line(start, end, 1.8, colour)


def _branch(canvas: Canvas, parent: Area, child: Area) -> list[Point]:
    sides = ((1, 0.5), (0, 0.5)) if canvas.portrait else ((0.5, 1), (0.5, 0))
    start, end = parent.at(*sides[0]), child.at(*sides[1])
    if not canvas.phone:
        return [start, end]
    # A phone has no room for a fan, so its branches leave a trunk, as in a list of folders.
    if not canvas.portrait:
        trunk = child.y - 7
        return [start, (start[0], trunk), (end[0], trunk), end]
    trunk = child.x - TRUNK / 2 - 1
    if parent.right > trunk:
        start = (trunk, parent.bottom - 4)
    return [start, (trunk, start[1]), (trunk, end[1]), end]


def _parts(canvas: Canvas, area: Area) -> tuple[Area, Area, Area]:
    """The places on a card of its board, its caption and its bar."""
    if not canvas.phone:
        inside = area.inset(min(9, area.w * 0.06), 8)
        if canvas.portrait:
            board, foot = inside.cut_left(inside.h, 8)
            foot = foot.middle(foot.w, 40)
        else:
            foot, board = inside.cut_bottom(38, 2)
        bar, caption = foot.cut_bottom(8, 3)
    else:
        inside = area.inset(6, 4)
        if area.w > 1.6 * area.h:
            board, foot = inside.cut_left(min(inside.h, inside.w - 86), 6)
            foot = foot.middle(foot.w, 28)
        else:
            foot, board = inside.cut_bottom(2)[1].cut_bottom(26, 1)
        bar, caption = foot.cut_bottom(5, 2)
    return board, caption.inset(-2, 0), bar


def caption_width(canvas: Canvas, card: Area) -> float:
    """How much room a card has for its words. A larger screen's words can shrink to fit."""
    return _parts(canvas, card)[1].w if canvas.phone else card.w


def draw_node(canvas: Canvas, node: Node, edge: Colour | None) -> None:
    """Draw a card, lit in the colour of its `edge` if it has one."""
    palette, area = canvas.palette, node.area
    canvas.panel(area, edge, lit=edge is not None, radius=9 if canvas.phone else 12)
    board, caption, bar = _parts(canvas, area)
    draw_thumbnail(canvas, node.position, board, node.move)
    canvas.text(node.caption, caption, 14 if canvas.phone else 20, palette.of(node.side), "bold")
    canvas.bar(bar, coloured(shares(node.games, "X"), "X", palette))
    star, tag = Area(area.x - 2, area.y - 9, 18, 18), Area(area.right - 30, area.y - 12, 32, 20)
    if canvas.phone:
        star = Area(area.x - 5, area.y - 4, 13, 13)
        tag = Area(area.right - 28, area.y - 3, 28, 18)
    if node.starred:
        canvas.shape(shapes.STAR, star, 1.5, palette.gold, "solid")
    if node.alike > 1:
        canvas.panel(tag, palette.quiet, radius=10)
        canvas.text(
            f"\N{MULTIPLICATION SIGN}{node.alike}", tag, 14 if canvas.phone else 15, face="bold"
        )
