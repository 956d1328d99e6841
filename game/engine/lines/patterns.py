"""What one more mark would make, on each free cell of a row.

The names are those of five in a row, whatever the length of a line:

- A *four* lacks one mark, so it threatens to win. A *three* lacks two, and a *two* lacks three.
- A shape is *open* if it can grow into a line at either end, so that one block does not stop it.
- A *stretch* is a part of a row with no rival's mark and no blocked cell in it.

Each cell gets two numbers, which are added up over the four rows that cross there. Its *threat*
tells exactly what a mark would threaten. Its *heat* is a guess at how much the mark would be worth.
"""

from functools import lru_cache

from game.rules.grid import EMPTY

# Each is more than four rows can make of those before it, so a sum can be taken apart again.
_OPEN_THREE = 1
_FOUR = 5  # an open four counts as two
_LINE = 45

# The kinds of move, from the mildest up. FOUR_THREE is a four and an open three at once, and DOUBLE
# leaves two cells to win on.
QUIET, THREE, THREE_THREE, FOUR, FOUR_THREE, DOUBLE, WIN = range(7)

# The heat of a shape, by the marks that it lacks. Four rows, for both sides, must fit in a byte.
_HEAT = (31, 14, 6, 2, 0, 0)
_HEAT_IF_OPEN = (31, 31, 16, 6, 1, 0)


def _kind(threat: int) -> int:
    if threat >= _LINE:
        return WIN
    fours, threes = divmod(threat, _FOUR)
    if fours > 1:
        return DOUBLE
    if fours:
        return FOUR_THREE if threes else FOUR
    return (QUIET, THREE, THREE_THREE)[min(threes, 2)]


KIND_OF_THREAT = bytes(map(_kind, range(256)))  # a table for `bytes.translate`


@lru_cache(maxsize=32_768)
def pattern_of(stretch: str, run: int) -> tuple[bytes, bytes]:
    """The threat and the heat of each cell of a stretch, for the side whose marks are in it."""
    threats, heat = bytearray(len(stretch)), bytearray(len(stretch))
    partners: dict[int, int] = {}  # a cell that makes a four, and the cell that it then wins on
    for start in range(len(stretch) - run + 1):
        end = start + run
        gaps = [place for place in range(start, end) if stretch[place] == EMPTY]
        lacks = len(gaps) - 1
        # A line that starts with a gap, and has another just past its end, can slide along by one.
        slides = stretch[start] == EMPTY and stretch[end : end + 1] == EMPTY
        for place in gaps:
            is_open = slides and place != start
            threat = 0
            if lacks == 0:
                threat = _LINE
            elif lacks == 1:
                partner = sum(gaps) - place
                is_open = partners.setdefault(place, partner) != partner
                threat = 2 * _FOUR if is_open else _FOUR
            elif lacks == 2 and is_open:
                threat = _OPEN_THREE
            if threat > threats[place]:
                threats[place] = threat
            # Any cell that can still be part of a line has some heat.
            warmth = (_HEAT_IF_OPEN[lacks] if is_open else _HEAT[lacks]) or 1
            if warmth > heat[place]:
                heat[place] = warmth
    return bytes(threats), bytes(heat)


@lru_cache(maxsize=32_768)
def completions(row: str, place: int, mark: str, run: int) -> tuple[int, ...]:
    """The places in a row where `mark` could finish a line through `place`, once it took that."""
    found = set()
    for start in range(max(0, place - run + 1), min(place, len(row) - run) + 1):
        line = row[start:place] + mark + row[place + 1 : start + run]
        if line.count(mark) == run - 1 and EMPTY in line:
            found.add(start + line.index(EMPTY))
    return tuple(sorted(found))
