"""Classic and Misère solved a second time, sharing no code with the game, to check it against."""

import inspect
from functools import cache

ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
LINES = [*ROWS, *zip(*ROWS, strict=True), (0, 4, 8), (2, 4, 6)]
RIVAL = {"X": "O", "O": "X"}


@cache
def free(cells):
    return [cell for cell in range(9) if cells[cell] == "."]


def place(cells, cell, mark):
    return cells[:cell] + mark + cells[cell + 1 :]


@cache
def has_line(cells, mark):
    return any(all(cells[cell] == mark for cell in line) for line in LINES)


def completing(cells, mark):
    return [cell for cell in free(cells) if has_line(place(cells, cell, mark), mark)]


def forking(cells, mark):
    """The cells that leave `mark` two lines to complete, and its rival none."""
    boards = {cell: place(cells, cell, mark) for cell in free(cells)}
    return [
        cell
        for cell, board in boards.items()
        if len(completing(board, mark)) >= 2 and not completing(board, RIVAL[mark])
    ]


@cache
def scores(board, cells, turn):
    """Each move's score: 100 less the plies for a win, its negative for a loss, 0 for a draw."""
    found = {}
    for cell in free(cells):
        after = place(cells, cell, turn)
        if has_line(after, turn):
            found[cell] = 99 if board == "classic" else -99
        else:
            reply = max(scores(board, after, RIVAL[turn]).values(), default=0)
            found[cell] = -reply + (reply > 0) - (reply < 0)
    return found


def verdict(score):
    if score == 0:
        return "draw", None
    return "win" if score > 0 else "loss", 100 - abs(score)


def images(cells):
    """A grid's eight turns and mirror images."""
    for _ in range(4):
        cells = [cells[cell] for cell in (6, 3, 0, 7, 4, 1, 8, 5, 2)]
        yield tuple(cells)
        yield tuple(cells[6:] + cells[3:6] + cells[:3])


@cache
def without_table(function):
    """A textbook function as a student would copy it from its file, leaving out the decorator."""
    source = inspect.getsource(function)
    names = dict(vars(inspect.getmodule(function)))
    blank_lines = "\n" * inspect.getsourcelines(function)[1]  # so that the line numbers are kept
    exec(blank_lines + source.partition("\n")[2], names)
    return names[function.__name__]
