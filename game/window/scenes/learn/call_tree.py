"""The calls of a recursion as a tree of cards, which grows as values come back."""

from dataclasses import dataclass, field
from enum import Enum, auto

from game.engine.analysis import OutcomeCounts
from game.learn.narration import signed
from game.learn.recording import Call, bound_of
from game.learn.stepper import Stepper
from game.rules.position import Position
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour, Palette, mix
from game.window.scenes.learn.call_cards import colour_of, draw_call_card, draw_cut
from game.window.widgets.thumbnail import draw_cell_numbers
from game.window.widgets.wording import short_sum

_ROWS = 4  # on screen at once; a deeper stack scrolls
_LEAST_ROW = 76  # its height; where four do not fit, three are shown
_BOUND_SIGNS = {
    "exact": "",
    "at most": "\N{LESS-THAN OR EQUAL TO}",
    "at least": "\N{GREATER-THAN OR EQUAL TO}",
}
_ELLIPSIS = tuple(shapes.path(x, 0.5) for x in (0, 0.5, 1))
_WHOLE_TREE_MOVES = 3  # with more, there is room only for the moves of the calls on the stack


class _State(Enum):
    HIDDEN = auto()  # its parent has not been called, but it keeps its place
    WAITING = auto()
    RUNNING = auto()
    RETURNED = auto()
    SKIPPED = auto()


@dataclass
class _Node:
    position: Position
    move: int | None
    state: _State
    call: Call | None = None  # once it has been made
    depth_on_stack: int | None = None
    children: list["_Node"] = field(default_factory=list)
    area: Area | None = None  # None if it is not on screen


def _children(stepper: Stepper, parent: _Node) -> list[_Node]:
    """A node for each move, as far as the run has come."""
    call, depth = parent.call, parent.depth_on_stack
    returned = len(call.calls) if call else 0
    loop_ended = True
    if depth is not None:
        frame = stepper.stack[depth]
        returned = frame.step.calls_made
        loop_ended = frame is stepper.frame and (frame.returning or stepper.statement == "break")
    nodes = []
    for number, move in enumerate(parent.position.moves()):
        node = _Node(parent.position.after(move), move, _State.HIDDEN)
        if call and number < returned:
            node.state, node.call = _State.RETURNED, call.calls[number]
        elif depth is not None and number == returned and depth + 1 < len(stepper.stack):
            node = _on_stack(stepper, depth + 1)
        elif call:
            node.state = _State.SKIPPED if loop_ended else _State.WAITING
        nodes.append(node)
    return nodes


def _on_stack(stepper: Stepper, depth: int) -> _Node:
    frame = stepper.stack[depth]
    state = _State.RETURNED if frame.returning else _State.RUNNING
    return _Node(frame.call.position, frame.move, state, frame.call, depth)


def _shows_whole_tree(stepper: Stepper) -> bool:
    return len(stepper.stack[0].call.position.moves()) <= _WHOLE_TREE_MOVES


def _rows(stepper: Stepper, most: int) -> list[list[_Node]]:
    """The generations on screen, from the top down."""
    height = len(stepper.stack[0].call.position.moves()) + 1
    top = max(0, min(len(stepper.stack) + 1, height) - most)
    rows = [[_on_stack(stepper, top)]]
    for _ in range(min(most, height) - 1):
        for node in rows[-1]:
            if _shows_whole_tree(stepper) or node.depth_on_stack is not None:
                node.children = _children(stepper, node)
        rows.append([child for node in rows[-1] for child in node.children])
    return rows


def _place(canvas: Canvas, row: list[_Node], band: Area, whole: bool) -> None:
    """Give the cards of a row their areas. A long row shows those near the latest call."""
    first, count = 0, len(row)
    width = 44 + canvas.layout.space(36)  # at least, unless the whole tree is shown
    if not whole and count * width > band.w:
        before, band = band.cut_left(26)
        after, band = band.cut_right(26)
        count = int(band.w / width)
        called = sum(node.call is not None for node in row)
        first = max(0, min(called + 1, len(row)) - count)
        for unseen, place in ((first, before), (len(row) - first - count, after)):
            if unseen:
                canvas.shape(_ELLIPSIS, place.middle(14, 4), 4, canvas.palette.quiet)
    for node, slot in zip(row[first:], band.columns(count), strict=False):
        node.area = slot.middle(min(slot.w - canvas.layout.space(6), max(width, band.h * 0.9)))


def _caption(stepper: Stepper, node: _Node, palette: Palette) -> tuple[str, Colour]:
    if node.state is _State.SKIPPED:
        return "cut", palette.gold
    if node.state is not _State.RETURNED or node.call is None:
        return "?", palette.gold if node.state is _State.RUNNING else palette.disabled
    value = node.call.result
    if isinstance(value, OutcomeCounts):
        return f"{value.total:,}", palette.text
    colour = colour_of(value, palette)
    if stepper.recursion == "weighted_sum":
        return short_sum(value), colour
    bound = _BOUND_SIGNS[bound_of(node.call)] if stepper.recursion == "alpha_beta" else ""
    return f"{bound}{signed(value)}", colour


def _draw_branch(canvas: Canvas, parent: _Node, child: _Node) -> None:
    if parent.area is None or child.area is None or child.state is _State.HIDDEN:
        return
    palette, start, end = canvas.palette, parent.area.at(0.5, 1), child.area.at(0.5, 0)
    colour = palette.grid if child.call else palette.edge
    canvas.line(start, end, 2.2, colour if child.depth_on_stack is None else palette.gold)
    if child.state is _State.SKIPPED:
        draw_cut(canvas, start, end)


def _draw_card(canvas: Canvas, stepper: Stepper, node: _Node, area: Area) -> None:
    palette, innermost = canvas.palette, node.depth_on_stack == len(stepper.stack) - 1
    edge = None if node.depth_on_stack is None else mix(palette.panel, palette.gold, 0.6)
    edge, light = palette.gold if innermost else edge, 1 if node.call else 0.4
    caption = _caption(stepper, node, palette)
    board = draw_call_card(canvas, area, node.position, node.move, caption, edge, light)
    if node.call:
        draw_cell_numbers(canvas, node.position, board)


def draw_call_tree(canvas: Canvas, stepper: Stepper, area: Area) -> None:
    """Draw the calls around the innermost one."""
    cramped = area.h < _ROWS * _LEAST_ROW and not _shows_whole_tree(stepper)
    rows = _rows(stepper, _ROWS - 1 if cramped else _ROWS)
    bands = area.middle(area.w, min(area.h, 170 * len(rows))).rows(len(rows), area.h * 0.05)
    for row, band in zip(rows, bands, strict=True):
        _place(canvas, row, band, _shows_whole_tree(stepper))
    # An only child hangs straight below its parent.
    for node in (node for row in rows for node in row):
        if len(node.children) == 1 and node.area and (below := node.children[0].area):
            node.children[0].area = node.area._replace(y=below.y)
    shown = [node for row in rows for node in row if node.state is not _State.HIDDEN]
    for node in shown:
        for child in node.children:
            _draw_branch(canvas, node, child)
    for node in shown:
        if node.area:
            _draw_card(canvas, stepper, node, node.area)
