"""What a search remembers about the positions that it has met."""

from typing import Generic, TypeVar

T = TypeVar("T")

# Primes, so that every part of a key decides its slot.
_FEW_SLOTS = 16_381
_MANY_SLOTS = 65_521


class Memory(Generic[T]):
    """A table of fixed size, where a new entry pushes out an old one.

    A dict would grow without end in a long search, and stall a frame each time that it doubled.
    """

    def __init__(self, seconds: float) -> None:
        # Freeing the large table takes most of a frame, so the window's searches get the small one.
        self._size = _MANY_SLOTS if seconds > 1 else _FEW_SLOTS
        self._keys = [-1] * self._size
        self._entries: list[T | None] = [None] * self._size

    def recall(self, key: int) -> T | None:
        slot = key % self._size
        return self._entries[slot] if self._keys[slot] == key else None

    def store(self, key: int, entry: T) -> None:
        slot = key % self._size
        self._keys[slot], self._entries[slot] = key, entry
