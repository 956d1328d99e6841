"""The geometry of a board: its lines, its symmetries and the names of its cells.

Cells are indexed from 0 in reading order. What they hold is a string with one character for each.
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
_RUNS_IN_WORDS = {3: "three", 4: "four", 5: "five", 6: "six"}


# A tuple hashes faster than a dataclass, and every cached method of Grid hashes its grid.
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
        return f"{_RUNS_IN_WORDS.get(self.run, self.run)} in a row"

    def row_and_column(self, cell: int) -> tuple[int, int]:
        """Where a cell is, counted from 0 at the top left."""
        return divmod(cell, self.width)

    def cell_at(self, row: int, column: int) -> int:
        """The inverse of `row_and_column`."""
        return row * self.width + column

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
        """The rotations and reflections, each as the cell that lands on every place.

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
    def _line_readers(self) -> list[tuple[Line, Callable[[str], tuple[str, ...]]]]:
        return [(line, itemgetter(*line)) for line in self.lines]

    @cached_property
    def _images_template(self) -> str:
        """Every symmetry's cell indices as character codes, with the code `size` between them."""
        return chr(self.size).join("".join(map(chr, cells)) for cells in self.symmetries)

    @lru_cache(maxsize=8192)  # noqa: B019 (the cache keeps grids alive, and they are few)
    def line_of(self, cells: str, mark: str) -> Line:
        """The first line that `mark` fills, or () if it has none."""
        if cells.count(mark) < self.run:
            return ()
        filled = (mark,) * self.run
        for line, read in self._line_readers:
            if read(cells) == filled:
                return line
        return ()

    def canonical(self, cells: str) -> str:
        """The one of the cells' rotations and reflections that stands for them all."""
        # `translate` swaps each code for the character at that index, so one call makes all the
        # images. A loop over the symmetries would be the slowest part of solving a board.
        images = self._images_template.translate(cells + " ")
        return min(images.split())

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

    def read_pair(self, row: str, column: str) -> int:
        """The cell at a typed row and column, counted from 0 at the top left."""
        if row in map(str, range(self.height)) and column in map(str, range(self.width)):
            return self.cell_at(int(row), int(column))
        if self.width == self.height:
            limits = f"rows and columns go from 0 to {self.width - 1}"
        else:
            limits = f"rows go from 0 to {self.height - 1} and columns from 0 to {self.width - 1}"
        raise UnreadableError(f"that is off the board; {limits}")

    def in_words(self, chosen: Sequence[int], free: Sequence[int]) -> str:
        """How a sentence names the first of the `chosen` among the `free` cells."""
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


def draw_row(cells: str) -> str:
    """One row as the console prints it, as in `|X|_|O|`."""
    return "|" + "|".join(cells.replace(EMPTY, "_")) + "|"
