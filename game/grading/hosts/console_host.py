"""Run a student's console game, and say when it waits for input: python console_host.py FILE

It obeys lines on its standard input: `start`, `type TEXT` and `back`. After the first two, the
game's output ends with a line that holds a zero byte and `waiting`, `ended` or `crashed`.

Where the system can fork, a new copy of the process goes on from each `start` and `type`, while
the old one waits. `back` ends the newest copy, which takes back a move. So a slow minimax works out
its first reply once, and not again in every game.

This runs in the student's process, and imports nothing of the game.
"""

import io
import os
import sys
import time
from contextlib import suppress
from types import ModuleType
from typing import Any, NoReturn

_WENT_BACK = 113  # an exit status
_COMMANDS, _SCREEN = os.dup(0), os.dup(1)


def _say(state: str) -> None:
    os.write(_SCREEN, f"\0{state}\n".encode())


def _flush() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        with suppress(Exception):  # the game may have closed or replaced it
            stream.flush()  # type: ignore[union-attr]


def _read_command() -> bytes:
    """Read byte by byte, so that no copy takes a line that is meant for another."""
    line = b""
    while not line.endswith(b"\n"):
        line += os.read(_COMMANDS, 1) or os._exit(0)
    return line


def _await_line() -> bytes:
    """Wait for a command, and return its text in the copy that is to go on."""
    while (command := _read_command()) != b"back\n":
        copy = os.fork() if hasattr(os, "fork") else 0
        if copy == 0:
            # Python seeds `random` afresh in each copy. Numpy does not.
            if numpy_random := sys.modules.get("numpy.random"):
                numpy_random.seed()
            return command.removeprefix(b"type ")
        status = os.waitstatus_to_exitcode(os.waitpid(copy, 0)[1])
        if status != _WENT_BACK:
            _say("crashed" if status else "ended")
    os._exit(_WENT_BACK)


class _Keyboard(io.RawIOBase):
    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        _flush()
        _say("waiting")
        line = _await_line()
        buffer[: len(line)] = line
        return len(line)


def _run(file: str) -> NoReturn:
    game = sys.modules["__main__"] = ModuleType("__main__")
    game.__file__ = file
    status = 0
    try:
        with open(file, "rb") as source:
            exec(compile(source.read(), file, "exec"), vars(game))
    except SystemExit as request:
        if isinstance(request.code, str):
            print(request.code)
    except BaseException as error:
        status, place, entry = 1, "", error.__traceback__
        while entry:
            if (name := entry.tb_frame.f_code.co_filename).startswith(os.path.dirname(file)):
                place = f" ({os.path.basename(name)}, line {entry.tb_lineno})"
            entry = entry.tb_next
        _flush()
        os.write(_SCREEN, f"\n{type(error).__name__}: {str(error)[:200]}{place}\n".encode())
    _flush()
    os._exit(status)


def _main(file: str) -> None:
    folder = os.path.dirname(file)
    os.chdir(folder)
    sys.path[0], sys.argv = folder, [file]
    sys.path.append(os.path.dirname(folder))  # for a game that imports its own folder by name
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Keyboard()), "utf-8")
    sys.stdout = open(1, "w", 65536, "utf-8", "backslashreplace", closefd=False)  # noqa: SIM115
    # Nobody is watching, so there is no need to pause or to clear the screen.
    vars(time)["sleep"] = lambda seconds: None
    vars(os)["system"] = lambda command: 0
    _await_line()
    _run(file)


if __name__ == "__main__":
    _host = sys.modules["__main__"]  # kept alive, since the game takes its name
    _main(sys.argv[1])
