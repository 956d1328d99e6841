"""Standard input, a line at a time, in bounded memory."""

import sys
from collections.abc import Iterator

from game.rules.notation import MAX_LINE


def input_lines() -> Iterator[str]:
    """Each line, without its line end.

    A line over the limit is cut to one character too many, so that `clean` still refuses it.
    """
    while line := sys.stdin.readline(MAX_LINE + 1):
        yield line.removesuffix("\n")
        # Skip the rest of a line that was cut.
        while not line.endswith("\n") and len(line) > MAX_LINE:
            line = sys.stdin.readline(MAX_LINE + 1)
