"""The geometry of a board: its lines, its symmetries and the names of its cells.

Cells are indexed from 0 in reading order. `cells` is a string with one character for each cell.
"""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from operator import itemgetter
from string import ascii_lowercase
from typing import NamedTuple

from game.rules.errors import UnreadableError, quote

EMPTY = "."
BLOCKED = "#"  # a cell that neither side can take

Line = tuple[int, ...]

# Steps in row and column: across, down and along the two diagonals.
_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
_NUMBERS = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


# The fields of Grid. They are a tuple, as the caches hash a grid often and a dataclass is slower.
class _Shape(NamedTuple):
    width: int
    height: int
    run: int
    numbered: bool = False  # True only for THREE_BY_THREE, whose cells are named by digits


class Grid(_Shape):
    """A rectangle of cells on which `run` marks in a row make a line. `a1` is the bottom left."""

    @cached_property
    def size(self) -> int:
        """The number of cells."""
        return self.width * self.height

    @cached_property
    def line_in_words(self) -> str:
        """What players call a line, as in "three in a row"."""
        return in_a_row(self.run)

    def row_and_column(self, cell: int) -> tuple[int, int]:
        """Where a cell is, counted from 0 at the top left."""
        return divmod(cell, self.width)

    def cell_at(self, row: int, column: int) -> int:
        """The inverse of `row_and_column`."""
        return row * self.width + column

    def distance(self, cell: int, other: int) -> int:
        """How many steps lie between two cells, where a step may be diagonal."""
        (row, column), (other_row, other_column) = map(self.row_and_column, (cell, other))
        return max(abs(row - other_row), abs(column - other_column))

    def rows(self, cells: str) -> list[str]:
        """The cells cut into rows, from the top down."""
        return [cells[start : start + self.width] for start in range(0, self.size, self.width)]

    @cached_property
    def lines(self) -> tuple[Line, ...]:
        """Every `run` cells in a row, each in reading order."""
        lines = []
        reach = self.run - 1
        for down, across in _DIRECTIONS:
            step = self.cell_at(down, across)
            for cell in range(self.size):
                row, column = self.row_and_column(cell)
                if row + reach * down < self.height and 0 <= column + reach * across < self.width:
                    lines.append(tuple(range(cell, cell + self.run * step, step)))
        return tuple(lines)

    @cached_property
    def symmetries(self) -> tuple[tuple[int, ...], ...]:
        """The rotations and reflections, each as a tuple that maps every cell to another.

        A square grid has eight and any other has four. The first leaves every cell where it is.
        """
        rows, columns = range(self.height), range(self.width)
        symmetries = []
        for down in (rows, rows[::-1]):
            for across in (columns, columns[::-1]):
                symmetries.append([self.cell_at(row, col) for row in down for col in across])
                if self.width == self.height:
                    symmetries.append([self.cell_at(row, col) for col in across for row in down])
        return tuple(map(tuple, symmetries))

    @cached_property
    def _line_slices(self) -> list[tuple[Line, slice]]:
        return [(line, slice(line[0], line[-1] + 1, line[1] - line[0])) for line in self.lines]

    @cached_property
    def _read_rows_upward(self) -> Callable[[str], tuple[str, ...]]:
        starts = reversed(range(0, self.size, self.width))
        return itemgetter(*(slice(start, start + self.width) for start in starts))

    @cached_property
    def _read_columns(self) -> Callable[[str], tuple[str, ...]]:
        return itemgetter(*(slice(column, None, self.width) for column in range(self.width)))

    @lru_cache(maxsize=8192)  # noqa: B019 (the cache keeps grids alive, and they are few)
    def line_of(self, cells: str, mark: str) -> Line:
        """The first line that `mark` fills, or () if it has none."""
        if cells.count(mark) < self.run:
            return ()
        filled = mark * self.run
        for line, its_cells in self._line_slices:
            if cells[its_cells] == filled:
                return line
        return ()

    def canonical(self, cells: str) -> str:
        """Of the cells' rotations and reflections, the first in alphabetical order."""
        # A loop over each symmetry's cells would be the slowest part of solving a board, so whole
        # rows and columns are moved. Reading a grid backward, with [::-1], gives it a half turn.
        flipped = "".join(self._read_rows_upward(cells))
        least = min(cells, cells[::-1], flipped, flipped[::-1])
        if self.width != self.height:
            return least
        columns = self._read_columns(cells)
        transposed, turned = "".join(columns), "".join(columns[::-1])
        return min(least, transposed, transposed[::-1], turned, turned[::-1])

    def cell_name(self, cell: int) -> str:
        """What a player types to take this cell."""
        row, column = self.row_and_column(cell)
        return f"{ascii_lowercase[column]}{self.height - row}"

    @cached_property
    def _cells_by_name(self) -> dict[str, int]:
        return {self.cell_name(cell): cell for cell in range(self.size)}

    def read_cell(self, text: str) -> int:
        """The cell of this name, in either case, or UnreadableError with the cause."""
        last_letter = ascii_lowercase[self.width - 1]
        if not re.fullmatch("[a-zA-Z][0-9]+", text):
            raise UnreadableError(
                f"{quote(text)} is not a move; a move is a column letter and a row number, "
                f"from a1 to {last_letter}{self.height}"
            )
        if text.lower() not in self._cells_by_name:
            raise UnreadableError(
                f"{quote(text)} is off the board; columns go from a to {last_letter} "
                f"and rows from 1 to {self.height}"
            )
        return self._cells_by_name[text.lower()]

    def in_words(self, chosen: Sequence[int], free: Sequence[int]) -> str:
        """The first `chosen` cell in words. The 3 by 3 grid also needs the `free` cells."""
        return self.cell_name(chosen[0])

    def draw(self, cells: str) -> str:
        """The cells as the console prints them, with row numbers and column letters."""
        margin = len(str(self.height))
        lines = [
            f"{self.height - row:>{margin}} {draw_row(marks)}"
            for row, marks in enumerate(self.rows(cells))
        ]
        letters = " ".join(ascii_lowercase[: self.width])
        return "\n".join([*lines, f"{'':{margin}}  {letters}"])

    @property
    def legend(self) -> str:
        """A drawing that tells a console player what the cells are called."""
        return f"{self.draw(EMPTY * self.size)}\nA move is a column and a row: a1 is bottom left"


@lru_cache(maxsize=8192)
def free_cells(cells: str) -> tuple[int, ...]:
    """The indices of the empty cells, in rising order."""
    return tuple([index for index, cell in enumerate(cells) if cell == EMPTY])


def put(cells: str, index: int, mark: str) -> str:
    """The cells with `mark` in place of the one at `index`."""
    return cells[:index] + mark + cells[index + 1 :]


def number_in_words(count: int) -> str:
    """A small count as a word, such as "three", and a larger one in digits."""
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def in_a_row(count: int) -> str:
    """Such as "three in a row"."""
    return f"{number_in_words(count)} in a row"


def draw_row(cells: str) -> str:
    """One row as the console prints it, as in `|X|_|O|`."""
    return "|" + "|".join(cells.replace(EMPTY, "_")) + "|"
