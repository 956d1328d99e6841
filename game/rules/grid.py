"""The three-by-three grid that every board is made of. Cells are indexed 0-8."""

from functools import lru_cache

EMPTY = "."

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))

# The four turns and the four mirror images, as the cell that lands on each place.
SYMMETRIES = (
    (0, 1, 2, 3, 4, 5, 6, 7, 8),
    (6, 3, 0, 7, 4, 1, 8, 5, 2),
    (8, 7, 6, 5, 4, 3, 2, 1, 0),
    (2, 5, 8, 1, 4, 7, 0, 3, 6),
    (2, 1, 0, 5, 4, 3, 8, 7, 6),
    (6, 7, 8, 3, 4, 5, 0, 1, 2),
    (0, 3, 6, 1, 4, 7, 2, 5, 8),
    (8, 5, 2, 7, 4, 1, 6, 3, 0),
)

PLACES = (
    *("top left", "top edge", "top right"),
    *("left edge", "centre", "right edge"),
    *("bottom left", "bottom edge", "bottom right"),
)


@lru_cache(maxsize=8192)
def line_of(cells: str, mark: str) -> tuple[int, ...]:
    """The first line that `mark` fills in nine cells, or () if it has none."""
    for a, b, c in LINES:
        if cells[a] == cells[b] == cells[c] == mark:
            return (a, b, c)
    return ()


@lru_cache(maxsize=8192)
def free_cells(cells: str) -> tuple[int, ...]:
    return tuple([index for index, cell in enumerate(cells) if cell == EMPTY])


def put(cells: str, index: int, mark: str) -> str:
    return cells[:index] + mark + cells[index + 1 :]


def draw_row(cells: str) -> str:
    return "|" + "|".join(cells.replace(EMPTY, "_")) + "|"


def draw_grid(cells: str) -> str:
    """Nine cells as three lines of text, the way the console prints them."""
    return "\n".join(draw_row(cells[row : row + 3]) for row in (0, 3, 6))
