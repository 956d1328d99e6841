"""Bitboards: a set of places on a three-by-three grid, held as the nine low bits of an int.

Bit n is set if place n is in the set, so `a | b` is a union and `a & b` an intersection. A place
is a cell of a small board, or a small board of the big one.
"""

from collections.abc import Iterator
from functools import cache, lru_cache

from game.rules.three_by_three import THREE_BY_THREE

FULL = 0b111_111_111
_LINE_BITBOARDS = tuple(sum(1 << place for place in line) for line in THREE_BY_THREE.lines)


@lru_cache(maxsize=4096)  # the small boards of a game change one at a time
def bitboard_of(cells: str, mark: str) -> int:
    """The places in nine cells of text that hold `mark`."""
    return sum(1 << place for place, found in enumerate(cells) if found == mark)


def subsets(bitboard: int) -> Iterator[int]:
    """Every subset, from the whole set down to the empty one."""
    subset = bitboard
    while subset:
        yield subset
        subset = (subset - 1) & bitboard  # counts down, skipping the bits outside the set
    yield 0


@cache
def places(bitboard: int) -> tuple[int, ...]:
    """The members of the set, in rising order."""
    return tuple(place for place in range(9) if bitboard & (1 << place))


@cache
def has_line(bitboard: int) -> bool:
    """Whether the set holds three in a row."""
    return any(bitboard & line == line for line in _LINE_BITBOARDS)


@cache
def completing(bitboard: int) -> int:
    """The bitboard of the places that would each give the set three in a row."""
    outside = places(FULL ^ bitboard)
    return sum(1 << place for place in outside if has_line(bitboard | (1 << place)))


@cache
def lines_touched(bitboard: int) -> int:
    """The lines in which the set has a place, with one bit for each of the eight lines."""
    return sum(1 << index for index, line in enumerate(_LINE_BITBOARDS) if bitboard & line)
