"""A bot that cannot lose. Try it: python main.py audit --bot "python examples/bot.py"

For each move the game sends a line such as `X...O...X O`: nine cells, then the bot's mark.
The bot answers with one line: a cell from 1 to 9.
"""

import sys
from functools import cache

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


def free_cells(board: str) -> list[int]:
    return [cell for cell in range(9) if board[cell] == "."]


@cache
def score(board: str, mark: str, cell: int) -> int:
    """What taking `cell` is worth to `mark`: above 0 for a win, and more for a sooner one."""
    board = board[:cell] + mark + board[cell + 1 :]
    if any(board[a] == board[b] == board[c] == mark for a, b, c in LINES):
        return 1 + board.count(".")
    rival = "O" if mark == "X" else "X"
    return -max((score(board, rival, reply) for reply in free_cells(board)), default=0)


for line in sys.stdin:
    board, mark = line.split()
    best = max(free_cells(board), key=lambda cell: score(board, mark, cell))
    print(best + 1, flush=True)  # without the flush, the answer never leaves the buffer
