"""A bot to improve on: python main.py audit --bot "python examples/starter_bot.py"

For each move the game sends a line such as `X...O...X O`: nine cells, then the bot's mark.
The bot answers with one line: a cell from 1 to 9.
"""

import sys


def choose(board: str, mark: str) -> int:
    """The index, 0 to 8, of a free cell. This one takes the first that it finds."""
    return board.index(".")


for line in sys.stdin:
    board, mark = line.split()
    print(choose(board, mark) + 1, flush=True)
