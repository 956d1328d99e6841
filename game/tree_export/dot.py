"""The tree in Graphviz's DOT language, with one statement for each node and each edge."""

from game.rules.grid import EMPTY
from game.tree_export.nodes import Node
from game.tree_export.sheet import Sheet, move_label, turn_label, typeset

_FONT = 'fontname="Arial"'
_MOST_LEAVES_ACROSS = 12  # in a wider tree, sibling leaves step down the page


def as_dot(sheet: Sheet) -> str:
    """A directed graph whose nodes are tables."""
    names = {node: f"n{number}" for number, node in enumerate(sheet.root.walk())}
    wide = sum(not node.children for node in names) > _MOST_LEAVES_ACROSS
    small_print = "<br/>".join(typeset(line) for line in (sheet.key, *sheet.notes))
    lines = [
        "digraph tree {",
        f'  label=<<b>{sheet.title}</b><br/><font point-size="11">{small_print}</font><br/> >;',
        f"  labelloc=t; {_FONT}; fontsize=16; ordering=out; nodesep=0.1; ranksep=0.3;",
    ]
    for node, name in names.items():
        card = _card(sheet, node)
        lines.append(f"  {name} [shape=plain, {_FONT}, fontsize=11, label=<{card}>];")
    for node, name in names.items():
        stepped = wide and not any(child.children for child in node.children)
        for number, child in enumerate(node.children, start=1):
            style = "style=dashed, arrowhead=teetee" if sheet.is_pruned(child) else "arrowhead=none"
            rank = f", minlen={number}" if stepped else ""
            label = f'label=" {typeset(move_label(child))} ", {_FONT}, fontsize=11'
            lines.append(f"  {name} -> {names[child]} [{label}, {style}{rank}];")
    return "\n".join([*lines, "}"])


def _card(sheet: Sheet, node: Node) -> str:
    """The board, with the turn and the values under it."""
    pruned = sheet.is_pruned(node)
    lines = [f"<s>{turn_label(node)}</s>" if pruned else turn_label(node)]
    for label, value in sheet.entries(node):
        lines.append(f"{label} <b>{typeset(value)}</b>")
    words = "".join(f"<tr><td>{line}</td></tr>" for line in lines)
    padding = 3 if sheet.blank else 1  # room to write
    words = f'<table border="0" cellspacing="0" cellpadding="{padding}">{words}</table>'
    style = ' style="dashed"' if pruned else ""
    return (
        f'<table cellborder="0"{style}>'
        f"<tr><td>{_board(node, pruned)}</td></tr><tr><td>{words}</td></tr></table>"
    )


def _board(node: Node, pruned: bool) -> str:
    grid, rows = node.position.grid, []
    for row in range(grid.height):
        cells = []
        for column in range(grid.width):
            cell = grid.cell_at(row, column)
            mark = node.position.cells[cell].replace(EMPTY, " ")
            shade = ' bgcolor="gray85"' if cell in node.moves[:1] else ""
            text = f"<s>{mark}</s>" if pruned and mark != " " else mark
            cells.append(f'<td width="18" height="18"{shade}>{text}</td>')
        rows.append(f"<tr>{''.join(cells)}</tr>")
    return f'<table border="0" cellborder="1" cellspacing="0">{"".join(rows)}</table>'
