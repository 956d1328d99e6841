"""The name of a cell on a lettered grid, such as h10, while it is typed."""

from string import ascii_lowercase
from typing import NamedTuple

from game.rules.grid import Grid


class CellName(NamedTuple):
    """A column's letter, and the digits of a row so far."""

    grid: Grid
    letter: str
    digits: str = ""

    @staticmethod
    def begun_by(character: str, grid: Grid) -> "CellName | None":
        """The start of a name, if the character is the letter of a column."""
        is_column = not grid.numbered and character in ascii_lowercase[: grid.width]
        return CellName(grid, character) if is_column else None

    @property
    def column(self) -> int:
        """Counted from 0 at the left."""
        return ascii_lowercase.index(self.letter)

    @property
    def rows(self) -> list[int]:
        """The rows that it may still come to name."""
        return [row for row in range(1, self.grid.height + 1) if str(row).startswith(self.digits)]

    @property
    def cell(self) -> int | None:
        """The cell that it names as it stands, if any."""
        return self.grid.read_cell(str(self)) if self.digits and self.rows else None

    def __str__(self) -> str:
        return self.letter + self.digits
