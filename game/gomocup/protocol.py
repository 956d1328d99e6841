"""What both ends of the protocol agree on: how a cell is written, and whose a stone is."""

import re

from game.rules.errors import GameError, quote
from game.rules.grid import Grid

RUN = 5  # in freestyle, this many in a row or more win
OWN, RIVALS, NOBODYS = 1, 2, 3  # whose a stone is, as the engine sees it


def read_numbers(text: str, form: str) -> list[int]:
    """The whole numbers of a text that should look like `form`, such as "X,Y"."""
    words = [word.strip() for word in text.split(",")]
    if len(words) == len(form.split(",")) and all(re.fullmatch(r"-?\d{1,30}", w) for w in words):
        return [int(word) for word in words]
    raise GameError(f"expected {form} in whole numbers, not {quote(text)}")


def cell_at(grid: Grid, x: int, y: int) -> int:
    """The cell in column `x` and row `y`, both counted from 0 at the top left."""
    if not (0 <= x < grid.width and 0 <= y < grid.height):
        raise GameError(f"{x},{y} is off the grid of {grid.width} by {grid.height}")
    return grid.cell_at(y, x)


def written(grid: Grid, cell: int) -> str:
    """A cell as "X,Y"."""
    y, x = grid.row_and_column(cell)
    return f"{x},{y}"
