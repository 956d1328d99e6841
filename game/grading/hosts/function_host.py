"""Call a student's function: python function_host.py FILE FUNCTION TIMEOUT ASKING_SECONDS

It reads positions as a bot does, each with a number of calls. It answers with a line of JSON: the
move and the microseconds of every call. It repeats the calls itself, as a trip through the pipes
costs more than most moves.

This runs in the student's process. It imports nothing of the game, so that a student can import a
`game.py` of their own. A failure ends it, with a line of JSON or a stack dump on standard error.
"""

import faulthandler
import io
import json
import operator
import os
import sys
import time
from contextlib import suppress
from time import monotonic, perf_counter, sleep
from types import FrameType, ModuleType
from typing import Any, NoReturn

_MAX_EMPTY_READS = 1000  # a program that reads more often than this is in an endless loop
_MAX_MEMORY = 2 * 1024**3  # bytes
_WATCHDOG_INTERVAL = 0.05  # seconds; the watchdog timer is restarted no more often than this
_READS_INPUT = "it reads its input, which is empty"


class Host:
    """Loads the student's file, and answers each position by calling its function."""

    def __init__(self, file: str, function: str, timeout: float, asking_seconds: float) -> None:
        self.file, self.function, self.timeout = file, function, timeout
        self.asking_seconds = asking_seconds
        self.slept = 0.0  # the seconds that this call has asked to sleep
        self.folder = os.path.dirname(file)
        self.module = ModuleType(os.path.splitext(os.path.basename(file))[0])
        self.loading = True
        self.empty_reads = 0
        self.watchdog_started = float("-inf")
        # The host keeps copies of the three streams, and the student gets the null device.
        self.questions, self.answers, self.reports = os.dup(0), os.dup(1), os.dup(2)
        null = os.open(os.devnull, os.O_RDWR)
        for stream in (0, 1, 2):
            os.dup2(null, stream)
        if sys.platform != "win32":
            # A forked child that held the pipe open would hide the end of this process.
            os.register_at_fork(after_in_child=lambda: os.dup2(null, self.answers))
        sys.stdin = _EmptyInput(self)
        vars(time)["sleep"] = self._skip_sleep
        faulthandler.enable(self.reports)

    def load(self) -> None:
        """Run the file as an import would, in its own folder."""
        os.chdir(self.folder)
        sys.path.insert(0, self.folder)
        sys.path.append(os.path.dirname(self.folder))  # it may import its own folder by name
        sys.argv = [self.file]
        # A student's own `json.py` must win over the `json` that the host has imported.
        for name in list(sys.modules):
            if os.path.exists(f"{name}.py") and name not in ("__main__", "builtins", "sys"):
                del sys.modules[name]
        self.module.__file__ = self.file
        sys.modules.setdefault(self.module.__name__, self.module)
        self._restart_watchdog()
        try:
            with open(self.file, "rb") as source:
                code = compile(source.read(), self.file, "exec")
            exec(code, vars(self.module))
        except BaseException as error:
            # A game or a test with no main guard ends here. Its function is still good.
            has_ended = self.empty_reads or isinstance(error, SystemExit)
            if not (has_ended and hasattr(self.module, self.function)):
                self._fail_with_exception(error)

    def serve(self) -> NoReturn:
        """Answer positions until they end."""
        self.loading = False
        if not callable(getattr(self.module, self.function, None)):
            name = os.path.basename(self.file)
            self._fail("unreadable", f"importing {name} does not define {self.function}", [])
        for line in open(self.questions):  # noqa: SIM115
            cells, mark, times = line.split()
            calls: list[tuple[int, int]] = []
            spent = 0.0
            while len(calls) < int(times) and spent < self.asking_seconds:
                self._restart_watchdog()
                self.empty_reads, self.slept = 0, 0.0
                started = perf_counter()
                move = self._move(cells, mark)
                seconds = perf_counter() - started + min(self.slept, self.timeout)
                calls.append((move, round(seconds * 1e6)))
                spent += seconds
            os.write(self.answers, f"{json.dumps(calls)}\n".encode())
        os._exit(0)

    def count_read(self) -> None:
        """Count a read of the empty input, and break out of a loop that keeps asking."""
        self.empty_reads += 1
        if self.empty_reads > _MAX_EMPTY_READS:
            if self.loading and hasattr(self.module, self.function):
                self.serve()  # not by an exception, which the student's loop may catch
            places = []
            frame: FrameType | None = sys._getframe()
            while frame:
                places.append((frame.f_code.co_filename, frame.f_lineno))
                frame = frame.f_back
            self._fail("crashed", _READS_INPUT, places)

    def _skip_sleep(self, seconds: float) -> None:
        """Count a sleep as time taken, and wait only if that is too long for a move."""
        self.slept += seconds
        if self.slept > self.timeout:
            sleep(self.slept)

    def _restart_watchdog(self) -> None:
        """Set a timer that dumps the stack and ends the process if the next move takes too long."""
        # Restarting the timer starts a thread, which costs more than a quick move does.
        if monotonic() - self.watchdog_started > _WATCHDOG_INTERVAL:
            self.watchdog_started = monotonic()
            limit = self.timeout + _WATCHDOG_INTERVAL
            faulthandler.dump_traceback_later(limit, file=self.reports, exit=True)

    def _move(self, cells: str, mark: str) -> int:
        function = getattr(self.module, self.function)
        try:
            if self.function == "choose":
                answer = function(cells, mark)
            else:
                marks = [None if cell == "." else cell for cell in cells]
                answer = function([marks[:3], marks[3:6], marks[6:]])
            move = _as_index(answer, 9) if self.function == "choose" else _as_cell(answer)
            if move is not None and cells[move] == ".":
                return move
            what = f"{self.function} returned {repr(answer)[:60]}"
        except BaseException as error:
            self._fail_with_exception(error)
        if move is not None:
            why = "a cell that is filled"
        elif self.function == "choose":
            why = "not an index from 0 to 8"
        else:
            why = "not a row and a column from 0 to 2"
        code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
        places = [(code.co_filename, code.co_firstlineno)] if code else []
        self._fail("illegal", f"{what}, which is {why}", places)

    def _fail_with_exception(self, error: BaseException) -> NoReturn:
        places: list[tuple[str, int]] = []
        entry = error.__traceback__
        while entry:
            # Runaway recursion may have used up the memory, so only the latest calls are kept.
            places = [(entry.tb_frame.f_code.co_filename, entry.tb_lineno), *places[:50]]
            entry = entry.tb_next
        kind = type(error).__name__
        if isinstance(error, SyntaxError) and self.loading:
            place = (error.filename or "", error.lineno or 1)
            self._fail("unreadable", f"{kind}: {error.msg}", [place, *places])
        if isinstance(error, SystemExit):
            cause = f"it called exit({'' if error.code is None else repr(error.code)[:60]})"
        elif isinstance(error, EOFError) and self.empty_reads:
            cause = f"{kind}: {_READS_INPUT}"
        else:
            cause = f"{kind}: {str(error)[:200]}".removesuffix(": ")
        self._fail("crashed", cause, places)

    def _fail(self, status: str, cause: str, places: list[tuple[str, int]]) -> NoReturn:
        """Report and end. `places` are files and lines, the innermost call first."""
        report = json.dumps([status, cause, places[:50]])
        os.write(self.reports, f"\n{report}\n".encode())
        os._exit(1)


class _EmptyInput(io.TextIOWrapper):
    """Standard input, which tells the host when a line is asked for."""

    def __init__(self, host: Host) -> None:
        super().__init__(open(os.devnull, "rb"))  # noqa: SIM115
        self._host = host

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self._host.count_read()
        return ""


def _as_index(answer: Any, count: int) -> int | None:
    """The answer as a whole number below `count`, or None. A numpy integer will do."""
    try:
        index = operator.index(answer)
    except TypeError:
        return None
    return index if 0 <= index < count and not isinstance(answer, bool) else None


def _as_cell(answer: Any) -> int | None:
    """The index of the cell that a row and a column name, or None."""
    if isinstance(answer, (set, dict)):  # these unpack too, but not as a row and then a column
        return None
    try:
        row, column = answer
        row, column = _as_index(row, 3), _as_index(column, 3)
    except (TypeError, ValueError):
        return None
    return None if row is None or column is None else int(3 * row + column)


def _limit_memory() -> None:
    """Recursion under a raised limit would otherwise take all of the machine's memory."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):  # it is confined, or a lower limit is already set
            resource.setrlimit(resource.RLIMIT_DATA, (_MAX_MEMORY, _MAX_MEMORY))


if __name__ == "__main__":
    sys.path = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    _limit_memory()
    file, function, timeout, asking_seconds = sys.argv[1:]
    host = Host(file, function, float(timeout), float(asking_seconds))
    host.load()
    host.serve()
