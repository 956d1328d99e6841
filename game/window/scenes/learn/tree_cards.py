"""The cards of the game tree, and the branches between them."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from game.engine.analysis import OutcomeCounts
from game.rules.position import Mark, Position
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour, mix
from game.window.odds_bar import coloured, shares
from game.window.widgets.thumbnail import draw_thumbnail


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
        for start, end in pairwise(canvas.layout.branch(parent.area, child.area)):
            canvas.line(start, end, 1.8, colour)


def draw_node(canvas: Canvas, node: Node, edge: Colour | None, with_odds: bool) -> None:
    """Draw a card, lit in the colour of its `edge` if it has one."""
    palette, area, layout = canvas.palette, node.area, canvas.layout
    canvas.panel(area, edge, lit=edge is not None, radius=6 + layout.space(6))
    board, caption, _, bar, star, tag = layout.tree_card(area)
    draw_thumbnail(canvas, node.position, board, node.move)
    if with_odds:
        canvas.bar(bar, coloured(shares(node.games, "X"), "X", palette))
    else:
        caption = caption._replace(y=caption.y + bar.h / 2)
    canvas.text(node.caption, caption, layout.font(19), palette.of(node.side), "bold")
    canvas.on_top.append(partial(_draw_tags, canvas, node, star, tag))


def _draw_tags(canvas: Canvas, node: Node, star: Area, tag: Area) -> None:
    palette, layout = canvas.palette, canvas.layout
    if node.starred:
        canvas.shape(shapes.STAR, star, 1.5, palette.gold, "solid")
    if node.alike > 1:
        canvas.panel(tag, palette.quiet, radius=10)
        canvas.text(f"\N{MULTIPLICATION SIGN}{node.alike}", tag, layout.font(15), face="bold")
