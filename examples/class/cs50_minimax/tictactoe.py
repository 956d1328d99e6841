"""Minimax on three lists. It never loses, though it does not always take the fastest win."""

from functools import cache

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def free_cells(cells: str) -> list[int]:
    return [cell for cell in range(9) if cells[cell] == "."]


@cache
def value(cells: str, cell: int) -> int:
    """What taking `cell` is worth to the side to move: 1, 0 or -1."""
    mark = "X" if cells.count("X") == cells.count("O") else "O"
    cells = cells[:cell] + mark + cells[cell + 1 :]
    if any(cells[a] == cells[b] == cells[c] == mark for a, b, c in LINES):
        return 1
    return -max((value(cells, reply) for reply in free_cells(cells)), default=0)


def minimax(board: list[list[str | None]]) -> tuple[int, int]:
    cells = "".join(mark or "." for row in board for mark in row)
    return divmod(max(free_cells(cells), key=lambda cell: value(cells, cell)), 3)
