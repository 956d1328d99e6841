"""The tree as an outline in ASCII, with a line for each node."""

import textwrap
from collections.abc import Iterator
from itertools import zip_longest

from game.tree_export.nodes import Node
from game.tree_export.sheet import Sheet, move_label, turn_label

_LINE_LENGTH = 79


def as_text(sheet: Sheet) -> str:
    """A heading, then each node's move, board, turn and values in columns."""
    lines = [sheet.title]
    for paragraph in (sheet.key, " ".join(sheet.notes)):
        lines += textwrap.wrap(paragraph, _LINE_LENGTH)
    lines.append("")
    rows = []
    for branch, node in _outline(sheet.root, "start", ""):
        board = "/".join(node.position.grid.rows(node.position.cells))
        values = [f"{label} {value}".strip() for label, value in sheet.entries(node)]
        rows.append([branch, board, turn_label(node), *values])
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    lines += ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    return "\n".join(lines)


def _outline(node: Node, branch: str, indent: str) -> Iterator[tuple[str, Node]]:
    """Each node, with the drawing of the branch that leads to it."""
    yield branch, node
    for child in node.children:
        fork, trunk = ("`-", "   ") if child is node.children[-1] else ("|-", "|  ")
        yield from _outline(child, f"{indent}{fork} {move_label(child)}", indent + trunk)
