"""Win, else block, else the centre, a corner, an edge. A fork beats it."""

from lines import completing


def choose(board: str, mark: str) -> int:
    rival = "O" if mark == "X" else "X"
    wishes = [*completing(board, mark), *completing(board, rival), 4, 0, 2, 6, 8, 1, 3, 5, 7]
    return next(cell for cell in wishes if board[cell] == ".")
