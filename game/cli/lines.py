"""Standard input, a line at a time, in bounded memory."""

import sys
from collections.abc import Iterator

from game.rules.notation import MAX_LINE


def input_lines() -> Iterator[str]:
    """Each line without its end. One over the limit comes cut, and still too long for `clean`."""
    while line := sys.stdin.readline(MAX_LINE + 1):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n") and len(line) > MAX_LINE:
            line = sys.stdin.readline(MAX_LINE + 1)
