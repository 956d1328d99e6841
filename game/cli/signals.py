"""Ending on a signal by an exception, so that `with` blocks stop the bot and save the game."""

import signal
import sys


def exit_cleanly_on_signals() -> None:
    """Turn a request to end into SystemExit. Ctrl+C is KeyboardInterrupt already."""
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)  # Windows has no SIGHUP
        # A signal that the caller ignores, as `nohup` does, stays ignored.
        if number is not None and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda received, frame: sys.exit(128 + received))
    sys.unraisablehook = _rescue_exit


def _rescue_exit(dropped: "sys.UnraisableHookArgs") -> None:
    """A signal may land in a finalizer, where Python would print its exception and carry on."""
    error = dropped.exc_value
    if not isinstance(error, KeyboardInterrupt | SystemExit):
        sys.__unraisablehook__(dropped)
        return

    def raise_again(frame: object, event: str, argument: object) -> None:
        if event in ("call", "c_call"):
            raise error

    # This hook cannot raise either. A profile function can, at the next call, and is then unset.
    sys.setprofile(raise_again)
