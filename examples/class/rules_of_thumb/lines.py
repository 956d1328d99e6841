"""A helper module, which the submission beside it imports."""

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def completing(board: str, mark: str) -> list[int]:
    """The cells of each line in which `mark` has two."""
    return [cell for line in LINES if [board[c] for c in line].count(mark) == 2 for cell in line]
