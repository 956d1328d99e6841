"""The transposition table: what a search found out about positions that it may meet again."""

from typing import Generic, TypeVar

T = TypeVar("T")

# The sizes are primes, so that every bit of a key affects which slot it gets.
SMALL_TABLE = 16_381
LARGE_TABLE = 65_521


def table_size_for(seconds: float) -> int:
    """The number of slots for a search of this length."""
    # Freeing the large table takes most of a frame, so the window's short searches avoid it.
    return LARGE_TABLE if seconds > 1 else SMALL_TABLE


class TranspositionTable(Generic[T]):
    """A hash table of fixed size, in which a new entry always replaces the one in its slot.

    A dict would grow without end in a long search, and stall a frame each time that it doubled.
    """

    def __init__(self, size: int) -> None:
        self._size = size
        self._keys = [-1] * size
        self._entries: list[T | None] = [None] * size

    def grow(self, size: int) -> None:
        """Have at least this many slots. A table that has to grow starts empty again."""
        if size > self._size:
            self._size, self._keys, self._entries = size, [-1] * size, [None] * size

    def lookup(self, key: int) -> T | None:
        """The entry stored under `key`; None if there never was one, or it has been replaced."""
        slot = key % self._size
        return self._entries[slot] if self._keys[slot] == key else None

    def store(self, key: int, entry: T) -> None:
        """Keep `entry` until another key needs its slot."""
        slot = key % self._size
        self._keys[slot], self._entries[slot] = key, entry
