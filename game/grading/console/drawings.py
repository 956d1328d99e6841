"""Reading boards out of a program's output.

A `Drawing` is one way of drawing a board. Nothing here guesses which a program uses: each one that
finds a mark is tried, and the one that shows each typed move in its place is kept.
"""

import re
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from game.rules.grid import EMPTY

_LINES_READ = 200  # the last ones
_LOOK_ALIKES = str.maketrans(
    dict.fromkeys("│┃║¦‖┆┊╎", "|")
    | dict.fromkeys(
        "x❌❎✖✕✗✘\N{MULTIPLICATION SIGN}\N{CYRILLIC CAPITAL LETTER HA}"
        "\N{CYRILLIC SMALL LETTER HA}",
        "X",
    )
    | dict.fromkeys("o⭕○◯🔵\N{CYRILLIC CAPITAL LETTER O}\N{CYRILLIC SMALL LETTER O}", "O")
    | {"_": " "}
)
_WORD = re.compile(r"[^\W\d]{2}")
_ITEM = r"[^,\[\]\n]*"
# What is changed in the text first, so that each row has a line, and each cell a character.
_REWRITES = [
    (r"(?im)\bNone\b|\bnull\b|\bempty\b|' ?'|\" ?\"|(?<![^\s\[])_+(?![^\s\]])", "."),
    (r"(?im)^[ \t]*row *\w\b:?", ""),
    (r"\], *\[", "]\n["),
    (rf"\[((?:{_ITEM},){{3}})((?:{_ITEM},){{3}})((?:{_ITEM},){{2}}{_ITEM})\]", r"\1\n\2\n\3"),
    (r"(?im)^[ \t]*([-XO._#*\d])([-XO._#*\d])([-XO._#*\d])[ \t]*$", r"\1 \2 \3"),
]
# What parts the cells of a row.
_SEPARATORS = {
    "bars": r"\|",
    "brackets": r"[\[\]()]",
    "commas": ",",
    "tabs": "\t",
    "spaces": r"\s+",
    "single spaces": "",  # a blank cell is a space too, so each character is a piece
}
_MARKS = (("X", "O"), ("X", "0"), ("1", "2"), ("1", "-1"))


class _RowFormat(NamedTuple):
    separator: str
    marks: tuple[str, str]
    first: int  # the pieces of a line before the first cell, such as a heading or a border
    step: int  # 2 if each cell has a pair of separators to itself


class Drawing(NamedTuple):
    """How a program draws its board."""

    row: _RowFormat
    stride: int  # the lines from one row to the next
    below: int  # the lines after the board that look like empty rows, such as a border

    def __str__(self) -> str:
        return f"{' and '.join(self.row.marks)} between {self.row.separator}"

    def boards(self, text: str) -> list[str]:
        """Each board in the text that has a mark on it, as nine cells, from first to last."""
        rows, boards = _rows(text, self.row), []
        for end in rows:
            if end + self.stride not in rows:
                lines = [end - self.stride * (self.below + above) for above in (2, 1, 0)]
                if all(line in rows for line in lines):
                    boards.append("".join(rows[line] for line in lines))
        return [board for board in boards if board != EMPTY * 9]


_ROW_FORMATS = [
    _RowFormat(separator, marks, first, step)
    for marks, separator, step, first in product(_MARKS, _SEPARATORS, (1, 2), range(4))
]


def possible_drawings(texts: list[str]) -> list[Drawing]:
    """The drawings that are worth trying: those that find a row with a mark in one of the texts."""
    return [
        Drawing(row, stride, below)
        for row in _ROW_FORMATS
        if any(cells != EMPTY * 3 for text in texts for cells in _rows(text, row).values())
        for stride, below in product(range(1, 7), range(2))
    ]


def is_long_enough(text: str) -> bool:
    """Whether the text has the three lines that a board needs."""
    return sum(map(bool, _lines(text))) >= 3


def may_show_a_board(text: str) -> bool:
    """Whether the text has three lines with no word in them, as even an empty board has."""
    return sum(bool(line) and not _WORD.search(line) for line in _lines(text)) >= 3


@lru_cache(maxsize=1024)
def _rows(text: str, row: _RowFormat) -> dict[int, str]:
    """The three cells of each line that reads as a row, under the line's number."""
    rows = {}
    for number, pieces in _split_lines(text, row.separator).items():
        cells = "".join([_cell(piece, row.marks) for piece in pieces[row.first :: row.step][:3]])
        if len(cells) == 3:
            rows[number] = cells
    return rows


@lru_cache(maxsize=64)
def _split_lines(text: str, separator: str) -> dict[int, list[str]]:
    """The pieces of each line that has enough of them for a row, under the line's number."""
    split = {}
    for number, line in enumerate(_lines(text)):
        pieces = re.split(_SEPARATORS[separator], line)
        if len(pieces) >= 3 and not (separator == "single spaces" and _WORD.search(line)):
            split[number] = pieces
    return split


@lru_cache(maxsize=8)
def _lines(text: str) -> list[str]:
    text = "\n".join(line[:200] for line in text.split("\n")[-_LINES_READ:])
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return [line.translate(_LOOK_ALIKES).strip(" ") for line in text.split("\n")]


@lru_cache(maxsize=4096)
def _cell(piece: str, marks: tuple[str, str]) -> str:
    """X, O or the empty cell. A piece that holds a word, or two marks, is no cell at all."""
    if _WORD.search(piece):
        return ""
    shown = [token for token in re.findall(r"-?\d+|\w", piece.replace(".0", "")) if token in marks]
    return "" if len(shown) > 1 else "XO"[marks.index(shown[0])] if shown else EMPTY
