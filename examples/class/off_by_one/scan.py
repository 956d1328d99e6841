"""It means to take the last free cell, and starts one past the end of the board."""


def choose(board: str, mark: str) -> int:
    cell = 9
    while board[cell] != ".":
        cell -= 1
    return cell
