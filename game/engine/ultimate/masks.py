"""Sets of places on a three-by-three grid, as nine bits. They serve for cells and boards alike."""

from collections.abc import Iterator
from functools import cache

from game.rules.three_by_three import THREE_BY_THREE

FULL = 0b111_111_111
LINE_MASKS = tuple(sum(1 << place for place in line) for line in THREE_BY_THREE.lines)


def mask_of(grid: str, mark: str) -> int:
    return sum(1 << place for place, found in enumerate(grid) if found == mark)


def subsets(mask: int) -> Iterator[int]:
    subset = mask
    while subset:
        yield subset
        subset = (subset - 1) & mask  # counts down, skipping the bits outside the mask
    yield 0


@cache
def places(mask: int) -> tuple[int, ...]:
    return tuple(place for place in range(9) if mask >> place & 1)


@cache
def has_line(mask: int) -> bool:
    return any(mask & line == line for line in LINE_MASKS)


@cache
def completing(mask: int) -> int:
    """The places that would each give `mask` a line."""
    return sum(1 << place for place in places(FULL ^ mask) if has_line(mask | 1 << place))


@cache
def lines_met(mask: int) -> int:
    """The lines in which `mask` has a place, as eight bits."""
    return sum(1 << index for index, line in enumerate(LINE_MASKS) if mask & line)
