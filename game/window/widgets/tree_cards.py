"""The game tree on screen: generations of cards in rows, or in columns when the window is tall."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.analysis import Games
from game.rules.position import Mark, Position
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour, mix
from game.window.widgets.layout import tabbed_page
from game.window.widgets.odds_bar import coloured, shares
from game.window.widgets.thumbnail import draw_thumbnail


class Node(NamedTuple):
    """What the card of one position shows."""

    area: Area
    position: Position
    move: int | None  # the one that led here
    games: Games
    caption: str
    side: Mark | None  # whose colour the caption has
    alike: int = 1  # how many moves it stands for
    starred: bool = False


class TreeLayout(NamedTuple):
    """The parts of the game tree's screen."""

    heading: Area
    tabs: Area
    counts: Area
    about: Area
    generations: list[Area]


def tree_layout(canvas: Canvas) -> TreeLayout:
    """Lay out the game tree's screen."""
    heading, tabs, body = tabbed_page(canvas.stage)
    if canvas.portrait:
        facts, body = body.cut_top(130, 12)
        counts, about = facts.columns((4, 5), 24)
        return TreeLayout(heading, tabs, counts, about, body.columns(3, 34))
    generations = body.rows(3, body.h * 0.085)
    left, _, right = generations[0].columns((body.w / 2 - 90, 180, body.w / 2 - 90))
    counts = left.middle(left.w, 128).cut_right(min(left.w, 330))[0]
    return TreeLayout(heading, tabs, counts, right.middle(right.w, 140), generations)


def card_places(canvas: Canvas, generation: Area, count: int) -> list[Area]:
    """The places of so many cards in one generation."""
    if canvas.portrait:
        height = min(100, (generation.h + 6) / count - 6)
        band = generation.middle(generation.w, min(generation.h + 6, count * (height + 22)))
        return [slot.middle(slot.w, height) for slot in band.rows(count)]
    width = min(generation.h * 0.74, (generation.w + 6) / count - 6)
    band = generation.middle(min(generation.w + 6, count * (width + 50)))
    return [slot.middle(width, min(slot.h, width + 50)) for slot in band.columns(count)]


def draw_branches(
    canvas: Canvas, parent: Node, children: Sequence[Node], colour: Colour | None = None
) -> None:
    """Draw a line from a card to each of its children."""
    start, end = ((1, 0.5), (0, 0.5)) if canvas.portrait else ((0.5, 1), (0.5, 0))
    colour = colour or mix(canvas.palette.edge, canvas.palette.grid, 0.25)
    for child in children:
        canvas.line(parent.area.at(*start), child.area.at(*end), 1.8, colour)


def draw_node(canvas: Canvas, node: Node, edge: Colour | None) -> None:
    """Draw a card, lit in the colour of its `edge` if it has one."""
    palette, area = canvas.palette, node.area
    canvas.panel(area, edge, lit=edge is not None, radius=12)
    inside = area.inset(min(9, area.w * 0.06), 8)
    if canvas.portrait:
        board, foot = inside.cut_left(inside.h, 8)
        foot = foot.middle(foot.w, 40)
    else:
        foot, board = inside.cut_bottom(38, 2)
    draw_thumbnail(canvas, node.position, board, node.move)
    bar, caption = foot.cut_bottom(8, 3)
    canvas.text(node.caption, caption.inset(-2, 0), 20, palette.of(node.side), "bold")
    canvas.bar(bar, coloured(shares(node.games, "X"), "X", palette))
    if node.starred:
        canvas.shape(shapes.STAR, Area(area.x - 2, area.y - 9, 18, 18), 1.5, palette.gold, "solid")
    if node.alike > 1:
        tag = Area(area.right - 30, area.y - 12, 32, 20)
        canvas.panel(tag, palette.quiet, radius=10)
        canvas.text(f"\N{MULTIPLICATION SIGN}{node.alike}", tag, 15, face="bold")
