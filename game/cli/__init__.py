"""The command line: `main` is the program's one entry point."""

import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import TextIO

from game.cli.arguments import parse
from game.rules.errors import GameError

# A program that is ended by signal n exits with 128 + n. Windows has no `signal.SIGPIPE`.
_SIGPIPE = 13


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    gc.freeze()  # or the garbage collector walks every module at exit: a tenth of a short run
    _prepare_streams()
    _exit_cleanly_on_signals()
    try:
        try:
            return _run(sys.argv[1:] if argv is None else argv)
        finally:
            sys.stdout.flush()
    except GameError as error:
        return _report_error(str(error))
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    except OSError as error:
        _discard_output(sys.stdout)
        if _is_closed_pipe(error):
            return 128 + _SIGPIPE
        return _report_error(f"input or output failed: {error}")


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports a write to a closed pipe as an invalid argument."""
    on_windows = sys.platform == "win32"
    return isinstance(error, BrokenPipeError) or (on_windows and error.errno == errno.EINVAL)


def _report_error(message: str) -> int:
    try:
        print(f"error: {message}", file=sys.stderr)
    except OSError:  # an uncaught error would exit with 1, which means that a bot was beaten
        _discard_output(sys.stderr)
    return 2


def _discard_output(stream: TextIO) -> None:
    """Send a broken stream to the null device, or Python's flush on exit would fail again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _run(argv: Sequence[str]) -> int:
    options = parse(argv)
    # Each command is a module of this folder. Only the one in use is imported, for a quick start.
    command = import_module(f"game.cli.{options.command or 'window'}")
    status: int = command.run(options)
    return status


def _prepare_streams() -> None:
    """Flush after each line, escape what the terminal cannot show, and replace closed streams."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)


def _exit_cleanly_on_signals() -> None:
    """Turn SIGTERM and SIGHUP into SystemExit, so that `with` blocks stop the bot and save."""
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)  # Windows has no SIGHUP
        # A signal that the caller ignores, as `nohup` does, stays ignored.
        if number is not None and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda received, frame: sys.exit(128 + received))
    sys.unraisablehook = _reraise_exit


def _reraise_exit(dropped: "sys.UnraisableHookArgs") -> None:
    """Exit even if the signal arrives during a `__del__`, where Python ignores exceptions."""
    error = dropped.exc_value
    if not isinstance(error, KeyboardInterrupt | SystemExit):
        sys.__unraisablehook__(dropped)
        return

    def raise_again(frame: object, event: str, argument: object) -> None:
        if event in ("call", "c_call"):
            raise error

    # This hook cannot raise either. A profile function can, at the next call, and is then unset.
    sys.setprofile(raise_again)
