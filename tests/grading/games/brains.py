"""Shared play: cells is nine values, row by row, and any but "X" and "O" is empty."""

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
ORDER = (4, 0, 2, 6, 8, 1, 3, 5, 7)
OTHER = {"X": "O", "O": "X"}


def winner(cells):
    """Return "X" or "O" for three in a line, "draw" for a full board, otherwise None."""
    for a, b, c in LINES:
        if cells[a] in OTHER and cells[a] == cells[b] == cells[c]:
            return cells[a]
    return "draw" if all(cell in OTHER for cell in cells) else None


def first_free(cells, mark):
    """Return the lowest empty index."""
    return next(i for i in range(9) if cells[i] not in OTHER)


def blocker(cells, mark):
    """Win, else block, else take the centre, a corner or a side. Falls to a fork."""
    free = [i for i in ORDER if cells[i] not in OTHER]
    for side in (mark, OTHER[mark]):
        for i in free:
            if winner([*cells[:i], side, *cells[i + 1 :]]) == side:
                return i
    return free[0]


def perfect(cells, mark):
    """Return an index that keeps the best result the position allows."""
    free = [i for i in ORDER if cells[i] not in OTHER]
    if len(free) >= 8:
        return free[0]  # The centre, or a corner in reply to it.
    mine = sum(1 << i for i in range(9) if cells[i] == mark)
    theirs = sum(1 << i for i in range(9) if cells[i] == OTHER[mark])
    return _search(mine, theirs, free, -1, 1)[1]


# For each cell, the other two cells of each line through it, as bit masks.
_PAIRS = [[sum(1 << j for j in line if j != i) for line in LINES if i in line] for i in range(9)]


def _completing(bits, free):
    return [i for i in free for pair in _PAIRS[i] if bits & pair == pair]


def _search(mine, theirs, free, alpha, beta):
    """Alpha-beta that tries only the block when one is forced. Returns (value, move)."""
    if not free:
        return 0, None
    if wins := _completing(mine, free):
        return 1, wins[0]
    moves = _completing(theirs, free)[:1] or free
    best = moves[0]
    for i in moves:
        value = -_search(theirs, mine | 1 << i, [j for j in free if j != i], -beta, -alpha)[0]
        if value > alpha:
            alpha, best = value, i
        if alpha >= beta:
            break
    return alpha, best
