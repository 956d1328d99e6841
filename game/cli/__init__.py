"""The command line: `main` is the program's one entry point."""

import errno
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import TextIO

from game.cli.arguments import parse
from game.cli.signals import exit_cleanly_on_signals
from game.rules.errors import GameError

# A program that is ended by signal n exits with 128 + n. Windows has no `signal.SIGPIPE`.
_SIGPIPE = 13


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    _prepare_streams()
    exit_cleanly_on_signals()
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
        if _is_closed_pipe(error):
            return 128 + _SIGPIPE
        return _refuse(f"input or output failed: {error}")


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports a write to a closed pipe as an invalid argument."""
    on_windows = sys.platform == "win32"
    return isinstance(error, BrokenPipeError) or (on_windows and error.errno == errno.EINVAL)


def _refuse(message: str) -> int:
    try:
        print(f"error: {message}", file=sys.stderr)
    except OSError:  # an uncaught error would exit with 1, which means that a bot was beaten
        _give_up_on(sys.stderr)
    return 2


def _give_up_on(stream: TextIO) -> None:
    """Send a broken stream to the null device, or Python's flush on exit would fail again."""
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
    elif options.command == "grade":
        from game.cli.grade import run
    elif options.command == "tree":
        from game.cli.tree import run
    else:
        from game.cli.window import run
    return run(options)


def _prepare_streams() -> None:
    """Write a line at a time, and let no character or missing stream be an error."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
