"""What one more mark would make, on each free cell of a row.

The names are those of five in a row, whatever the length of a line:

- A *four* lacks one mark, so it threatens to win. A *three* lacks two, and a *two* lacks three.
- A shape is *open* if it can grow into more than one line, so that one block does not stop it.
- A *stretch* is a part of a row with no rival's mark and no blocked cell in it.

Each cell gets two numbers, which are added up over the four rows that cross there. Its *threat*
tells exactly what a mark would force. Its *shapes* tell what the mark would build.
"""

from functools import lru_cache

from game.rules.grid import BLOCKED, EMPTY

# No two choices of four of these have the same sum, so a sum shows which shapes cross at a cell.
NOTHING, OPEN_TWO, CLOSED_THREE, OPEN_THREE, ANY_FOUR = SHAPES = (0, 1, 5, 21, 55)

# Each threat is worth more than four rows of the one before, so this sum can be taken apart too.
_ROOMY = 1  # a two or a three with at least three lines to grow into; it forces nothing
_FOUR = 5  # an open four counts as two
_LINE = 45

# The kinds of move, from the mildest up. DOUBLE leaves two cells to win on.
QUIET, FOUR, DOUBLE, WIN = range(4)

# Tables for `bytes.translate`, which reads the threats of all cells in one call.
KIND_OF_THREAT = bytes(WIN if n >= _LINE else min(n // _FOUR, DOUBLE) for n in range(256))
ROOMY_ROWS = bytes(n % _FOUR for n in range(256))


@lru_cache(maxsize=8192)
def planes_of(row: str, run: int) -> tuple[bytes, ...]:
    """X's threats, O's threats, X's shapes and O's shapes: a byte of each for every cell."""
    threats, shapes = [], []
    for rival in "OX":
        patterns = [_pattern_of(each, run) for each in row.replace(rival, BLOCKED).split(BLOCKED)]
        threats.append(b"\0".join([pattern[0] for pattern in patterns]))
        shapes.append(b"\0".join([pattern[1] for pattern in patterns]))
    return (*threats, *shapes)


@lru_cache(maxsize=8192)
def _pattern_of(stretch: str, run: int) -> tuple[bytes, bytes]:
    """The threat and the shape of each cell of a stretch, for the side whose marks are in it."""
    patterns = [
        _pattern_around(stretch[max(0, place - run + 1) : place + run], min(place, run - 1), run)
        for place in range(len(stretch))
    ]
    return bytes([threat for threat, _ in patterns]), bytes([shape for _, shape in patterns])


@lru_cache(maxsize=8192)
def _pattern_around(near: str, place: int, run: int) -> tuple[int, int]:
    """The threat and the shape of one cell, given all the cells that share a line with it."""
    if near[place] != EMPTY or len(near) < run:
        return 0, NOTHING
    # For each line through the cell, the gaps that a mark there would leave.
    lines = [
        tuple(at for at in range(start, start + run) if near[at] == EMPTY and at != place)
        for start in range(len(near) - run + 1)
    ]
    lacks = min(map(len, lines))
    best = [gaps for gaps in lines if len(gaps) == lacks]
    if lacks == 0:
        return _LINE, ANY_FOUR
    if lacks == 1:
        return _FOUR * min(len(set(best)), 2), ANY_FOUR
    is_alone = lacks == run - 1
    threat = _ROOMY if len(best) >= 3 and (lacks <= 3 or not is_alone) else 0
    if is_alone or lacks > 3:
        return threat, NOTHING
    if lacks == 3:
        return threat, OPEN_TWO if len(best) > 1 else NOTHING
    # Two lines with a gap in common and a gap of their own: a mark in the first makes a double.
    is_open = any(len(set(one) & set(other)) == 1 for one in best for other in best)
    return threat, OPEN_THREE if is_open else CLOSED_THREE


@lru_cache(maxsize=8192)
def completions(row: str, place: int, mark: str, run: int) -> tuple[int, ...]:
    """The places in a row where `mark` could finish a line through `place`, once it took that."""
    found = set()
    for start in range(max(0, place - run + 1), min(place, len(row) - run) + 1):
        line = row[start:place] + mark + row[place + 1 : start + run]
        if line.count(mark) == run - 1 and EMPTY in line:
            found.add(start + line.index(EMPTY))
    return tuple(sorted(found))
