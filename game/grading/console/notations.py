"""The ways in which console games want a move typed."""

from typing import NamedTuple

Entry = tuple[str, ...]  # the lines that are typed for one move


class Notation(NamedTuple):
    """Nine entries, in reading order. A program may have them turned or mirrored on its board."""

    name: str
    entries: tuple[Entry, ...]


def _single(name: str, keys: str) -> Notation:
    return Notation(name, tuple((key,) for key in keys))


def _pair(name: str, firsts: str, seconds: str, pattern: str) -> Notation:
    entries = (pattern.format(first, second).split("\n") for first in firsts for second in seconds)
    if "\n" in pattern:
        name += " at two prompts"
    return Notation(name, tuple(map(tuple, entries)))


_DIGITS = ("123", "012")
_LETTERS = ("abc", "ABC")
NOTATIONS = [
    _single("a cell from 1 to 9", "123456789"),
    _single("a cell from 0 to 8", "012345678"),
    *(
        _pair(f"a row and a column from {digits[0]}", digits, digits, pattern)
        for pattern in ("{} {}", "{}\n{}", "{},{}", "{}{}", "{}, {}", "({},{})", "{}-{}")
        for digits in _DIGITS
    ),
    *(
        _pair("a letter and a digit", *axes, pattern)
        for pattern in ("{}{}", "{} {}", "{}\n{}", "{},{}")
        for digits in _DIGITS
        for letters in _LETTERS
        for axes in ((letters, digits), (digits, letters))
    ),
    *(_single("a letter", keys) for keys in ("abcdefghi", "ABCDEFGHI", "qweasdzxc")),
]
