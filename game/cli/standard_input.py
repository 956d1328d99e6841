"""Standard input, a line at a time, in bounded memory."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress

from game.rules.notation import MAX_LINE


def input_lines() -> Iterator[str]:
    """Each line, read as UTF-8, without its line end.

    A line over the limit is cut to one character too many, so that `clean` still refuses it.
    """
    if isinstance(sys.stdin, io.TextIOWrapper):
        # This is refused if a program read from the stream before it called `play_game`.
        with suppress(io.UnsupportedOperation):
            sys.stdin.reconfigure(encoding="utf-8", errors="replace", newline=None)
    while line := sys.stdin.readline(MAX_LINE + 1):
        yield line.removesuffix("\n")
        # Skip the rest of a line that was cut.
        while not line.endswith("\n") and len(line) > MAX_LINE:
            line = sys.stdin.readline(MAX_LINE + 1)
