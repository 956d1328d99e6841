"""The command line: `main` is the program's one entry point."""

import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import TextIO

from game.cli.arguments import parse
from game.rules.errors import GameError

_SIGPIPE = 13  # the shell's number for a closed pipe, on systems without the signal too


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    _prepare_streams()
    # Leaving by an exception, not on the spot, is what stops a bot and saves the game.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda number, frame: sys.exit(128 + number))
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except GameError as error:
        return _refuse(str(error))
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except OSError as error:
        _give_up_on(sys.stdout)
        if isinstance(error, BrokenPipeError):
            return 128 + _SIGPIPE
        return _refuse(f"input or output failed: {error}")


def _refuse(message: str) -> int:
    try:
        print(f"error: {message}", file=sys.stderr)
    except OSError:  # raising would exit with 1, which `audit` keeps for a beaten bot
        _give_up_on(sys.stderr)
    return 2


def _give_up_on(stream: TextIO) -> None:
    """Python flushes once more on exit, and would complain again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run(argv: Sequence[str]) -> int:
    options = parse(argv)
    # Each command is imported when it is called, so that none pays for the others.
    if options.command == "console":
        from game.cli.console import run
    elif options.command == "analyze":
        from game.cli.analyze import run
    elif options.command == "audit":
        from game.cli.audit import run
    else:
        from game.cli.window import run
    return run(options)


def _prepare_streams() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8", errors="replace", newline=None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
