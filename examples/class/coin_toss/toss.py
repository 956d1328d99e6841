"""The centre, or else the first or the last free cell, by the toss of a coin."""

import random

coin = random.Random(1)


def choose(board: str, mark: str) -> int:
    if board[4] == ".":
        return 4
    return coin.choice([board.index("."), board.rindex(".")])
