"""Knowing a `.psq` or SGF record by its contents, since a pasted one has no file name."""

import re

from game.records.psq import read_psq
from game.records.record import Record
from game.rules.errors import GameError, UnreadableError

MAX_BYTES = 1_000_000

# A few lines may come first, as in a message. A file of progress, which is JSON, begins with {.
_START = re.compile(
    rb"[^{]{0,1000}?(?:(?P<psq>Piskvorky\s+[0-9])|\(\s*;[\s;(]{0,99}[A-Z]{1,64}\s*\[)",
    re.IGNORECASE,
)


def is_record(data: bytes) -> bool:
    """Whether it begins as a `.psq` or SGF record does."""
    return _START.match(data) is not None


def read_record(data: bytes) -> Record:
    """The game in a `.psq` or SGF record, or GameError with the cause."""
    if len(data) > MAX_BYTES:
        raise UnreadableError(f"it is too large; the limit for a record is {MAX_BYTES:,} bytes")
    start = _START.match(data)
    if not start:
        raise UnreadableError(
            "it is not a record: a .psq begins with 'Piskvorky' and an SGF with '(;', "
            "in plain text and not UTF-16"
        )
    if start["psq"]:
        return read_psq(data.decode("latin-1"))
    try:  # the other commands start without sgfmill
        from game.records.sgf import read_sgf
    except ModuleNotFoundError as error:
        raise GameError(f"reading SGF needs {error.name}: set up as README.md shows") from None
    return read_sgf(data)
