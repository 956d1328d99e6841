"""The text of a printed tree, in ASCII: its title, its notes and each node's values."""

import re
from math import isinf
from typing import Literal, NamedTuple

from game.boards import Board
from game.engine import solver
from game.engine.textbook.leaf_count import count_leaves
from game.engine.textbook.minimax import minimax
from game.learn.recording import bound_of
from game.tree_export.nodes import Node

Show = Literal["minimax", "alpha-beta", "odds", "weighted"]

_TITLES: dict[Show, str] = {
    "minimax": "Minimax",
    "alpha-beta": "Alpha-beta",
    "odds": "Odds",
    "weighted": "Weighted sum",
}
_SYMBOLS = {
    "<=": "\N{LESS-THAN OR EQUAL TO}",
    ">=": "\N{GREATER-THAN OR EQUAL TO}",
    "inf": "\N{INFINITY}",
    "alpha": "\N{GREEK SMALL LETTER ALPHA}",
    "beta": "\N{GREEK SMALL LETTER BETA}",
    "-": "\N{MINUS SIGN}",
    "x(?=[0-9])": "\N{MULTIPLICATION SIGN}",
}
GAP = "____"


class Entry(NamedTuple):
    """A line of a node's values. On a blank sheet, underscores stand where the value goes."""

    label: str
    value: str


class Sheet:
    """A tree, and the values that are shown on it or left to be filled in."""

    def __init__(self, board: Board, root: Node, show: Show, blank: bool) -> None:
        self.root = root
        self.show = show
        self.blank = blank
        self._board = board

    @property
    def title(self) -> str:
        """What is shown, and by which rules."""
        rules = "loses" if self._board.name == "misere" else "wins"
        return f"{_TITLES[self.show]}: tic-tac-toe where three in a row {rules}"

    @property
    def key(self) -> str:
        """How to read the values, in one line."""
        if self.show == "odds":
            return "The number of games from each board that end each way."
        if self.show == "weighted":
            return (
                f"For {self.root.position.turn}: a win adds {solver.weight_at(0):,}, "
                "divided by 10 for each move from the top. A loss subtracts it."
            )
        return "+1: X wins, 0: draw, -1: O wins. X takes the maximum, and O the minimum."

    @property
    def notes(self) -> list[str]:
        """The footnotes: a sentence for each thing on this sheet that needs explaining."""
        nodes, notes = list(self.root.walk()), []
        if self.show == "alpha-beta":
            notes.append("Each call shows its [alpha, beta] on entry, then what it returns.")
            if self.blank:
                notes.append("Try the cells in order, and strike out what is pruned.")
            else:
                notes.append("With <= or >=, that is only a bound on the true value.")
        if any(len(node.moves) > 1 for node in nodes):
            notes.append("A move marked (x2) stands for 2 mirror images.")
        if any(node.position.moves() and not node.children for node in nodes):
            notes.append("Values depend on the whole game, beyond the last boards shown.")
        return notes

    def is_pruned(self, node: Node) -> bool:
        """Whether the node is struck out."""
        return self.show == "alpha-beta" and not self.blank and node.visit is None

    def entries(self, node: Node) -> list[Entry]:
        """The node's values, a line each."""
        if self.show == "alpha-beta":
            return [Entry("", line) for line in self._alpha_beta_lines(node)]
        if self.show == "odds":
            games = count_leaves(node.position)
            values = {
                "X wins": f"{games.x:,}",
                "draws": f"{games.draw:,}",
                "O wins": f"{games.o:,}",
            }
        elif self.show == "weighted":
            side, weight = self.root.position.turn, solver.weight_at(node.depth)
            values = {"": _signed(solver.weighted_sum(node.position, side, weight))}
        else:
            values = {"": _signed(minimax(node.position))}
        return [Entry(label, GAP if self.blank else value) for label, value in values.items()]

    def _alpha_beta_lines(self, node: Node) -> list[str]:
        if self.blank:
            return [f"[{GAP},{GAP}]", GAP]
        if node.visit is None:
            return ["pruned"]
        _, alpha, beta = node.visit.arguments
        relation = {"exact": "", "at most": "<= ", "at least": ">= "}[bound_of(node.visit)]
        return [f"[{_signed(alpha)}, {_signed(beta)}]", relation + _signed(node.visit.result)]


def turn_label(node: Node) -> str:
    """Whose turn it is. It does not say who won, which a blank sheet leaves to the student."""
    return "game over" if node.position.outcome else f"{node.position.turn} to move"


def move_label(node: Node) -> str:
    """The cell that was taken to reach a node, and how many moves it stands for."""
    name = node.position.move_name(node.moves[0])
    return f"{name} (x{len(node.moves)})" if len(node.moves) > 1 else name


def typeset(text: str) -> str:
    """The text with mathematical symbols, as the character references that SVG and DOT read."""
    for pattern, symbol in _SYMBOLS.items():
        text = re.sub(pattern, f"&#{ord(symbol)};", text)
    return text


def _signed(value: float) -> str:
    if isinf(value):
        return f"{value:+}"
    return f"{int(value):+,}" if value else "0"
