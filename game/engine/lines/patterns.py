"""What one more mark would make, on each free cell of a row.

The names are those of five in a row, whatever the length of a line:

- A *four* lacks one mark, so it threatens to win. A *three* lacks two, and a *two* lacks three.
- A shape is *open* if it can grow into a line at either end, so that one block does not stop it.
- A *stretch* is a part of a row with no rival's mark and no blocked cell in it.

Each cell gets two numbers, which are added up over the four rows that cross there. Its *threat*
tells exactly what a mark would threaten. Its *heat* is a guess at how much the mark would be worth.
"""

from functools import lru_cache

from game.rules.grid import BLOCKED, EMPTY

# Each threat is worth more than four rows of the one before, so a sum shows what it is made of.
_OPEN_THREE = 1
_FOUR = 5  # an open four counts as two
_LINE = 45

# The kinds of move, from the mildest up. FOUR_THREE is a four and an open three at once, and DOUBLE
# leaves two cells to win on.
QUIET, THREE, THREE_THREE, FOUR, FOUR_THREE, DOUBLE, WIN = range(7)

# The heat of a mark, by the marks that its best lines would still lack, and by whether it has one
# such line, two, or more. Four rows of it must fit in a byte.
_HEAT = ((31, 31, 31), (20, 31, 31), (7, 17, 19), (2, 4, 6), (1, 1, 1), (1, 1, 1))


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


@lru_cache(maxsize=8192)
def planes_of(row: str, run: int) -> tuple[bytes, ...]:
    """X's threats, O's threats, X's heat and O's heat: a byte of each for every cell of a row."""
    threats, heat = [], []
    for rival in "OX":
        patterns = [_pattern_of(each, run) for each in row.replace(rival, BLOCKED).split(BLOCKED)]
        threats.append(b"\0".join([pattern[0] for pattern in patterns]))
        heat.append(b"\0".join([pattern[1] for pattern in patterns]))
    return (*threats, *heat)


@lru_cache(maxsize=8192)
def _pattern_of(stretch: str, run: int) -> tuple[bytes, bytes]:
    """The threat and the heat of each cell of a stretch, for the side whose marks are in it."""
    threats = bytearray(len(stretch))
    lacking: list[list[int]] = [[] for _ in stretch]  # what each line through a cell would lack
    partners: dict[int, int] = {}  # a cell that makes a four, and the cell that it then wins on
    for start in range(len(stretch) - run + 1):
        end = start + run
        gaps = [place for place in range(start, end) if stretch[place] == EMPTY]
        lacks = len(gaps) - 1
        for place in gaps:
            lacking[place].append(lacks)
        if lacks == 0:
            threats[gaps[0]] = _LINE
        elif lacks == 1:
            for place, partner in (gaps, gaps[::-1]):
                is_open = partners.setdefault(place, partner) != partner
                threats[place] = max(threats[place], 2 * _FOUR if is_open else _FOUR)
        elif lacks == 2 and gaps[0] == start and stretch[end : end + 1] == EMPTY:
            # With a gap at its start and another just past its end, the line can slide along.
            for place in gaps[1:]:
                threats[place] = max(threats[place], _OPEN_THREE)
    return bytes(threats), bytes(map(_heat, lacking))


def _heat(lacking: list[int]) -> int:
    if not lacking:
        return 0
    least = min(lacking)
    return _HEAT[least][min(lacking.count(least), 3) - 1]


@lru_cache(maxsize=8192)
def completions(row: str, place: int, mark: str, run: int) -> tuple[int, ...]:
    """The places in a row where `mark` could finish a line through `place`, once it took that."""
    found = set()
    for start in range(max(0, place - run + 1), min(place, len(row) - run) + 1):
        line = row[start:place] + mark + row[place + 1 : start + run]
        if line.count(mark) == run - 1 and EMPTY in line:
            found.add(start + line.index(EMPTY))
    return tuple(sorted(found))
