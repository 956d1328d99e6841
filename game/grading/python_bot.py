"""A student's Python function as a bot. `function_host.py` calls it, in another process."""

import json
import linecache
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.grading.audit import ASKING_SECONDS, Calls
from game.grading.bot import Bot, BotError, Failure
from game.grading.confinement.sandbox import HOSTS
from game.grading.console.terminal import Runner
from game.grading.process import command_line
from game.rules.position import Position

_MOST_CALLS = 45  # in one exchange, so that its answer fits in a line that a bot may print
_START_UP = 30  # seconds; far more than Python needs


class PythonBot(Bot):
    """A bot whose program is `function_host.py`, running one submission."""

    def __init__(self, file: Path, function: str, runner: Runner) -> None:
        """Start the function, or raise BotError."""
        self._file, self._move_timeout, self._pause = file, runner.timeout, runner.pause
        arguments = (HOSTS / "function_host.py", file, function, runner.timeout, ASKING_SECONDS)
        command = command_line([sys.executable, "-X", "utf8", *map(str, arguments)])
        # The host times the import and each move itself, so this limit is only a last resort.
        super().__init__(command, 2 * runner.timeout + _START_UP, runner.sandbox.start)

    def ask(self, position: Position, times: int) -> Calls:
        """The function's answers and their times, or BotError with a file and a line."""
        self._pause()
        exchange = self.exchange(position, str(min(times, _MOST_CALLS)))
        try:
            while True:
                next(exchange)
                self._pause()
        except StopIteration as done:
            return self._calls(done.value, position)
        except BotError as error:
            status, cause = self._explain(error)
            asked = (
                "" if status == "unreadable" else f"; position: {position.cells} {position.turn}"
            )
            raise BotError(cause + asked, status) from None

    def _calls(self, line: bytes, position: Position) -> Calls:
        """Read the host's answer, which shares its process with the student's code."""
        with suppress(ValueError, TypeError):
            calls = [(int(move), int(micros) / 1e6) for move, micros in json.loads(line)]
            if calls and {move for move, _ in calls} <= {*position.moves()}:
                return calls
        raise BotError("it wrote to the grader's own pipe", "illegal")

    def _explain(self, error: BotError) -> tuple[Failure, str]:
        """The status and the cause of a failure, from what the host wrote to standard error."""
        report = self._errors.kept.decode(errors="replace")
        with suppress(ValueError, TypeError):
            if line := re.search(r'(?m)^\["(crashed|illegal|unreadable)",.*\]', report):
                status, cause, places = json.loads(line[0])
                return status, cause + self._where(places)
        # Anything else is a stack dump by `faulthandler`, which escapes names that are not ASCII.
        names = {_in_ascii(file): str(file) for file in self._file.parent.rglob("*.py")}
        frames = re.findall(r'File "(.*)", line (\d+)', report)
        where = self._where((names.get(name, name), int(number)) for name, number in frames)
        if error.status == "timeout" or report.startswith("Timeout"):
            return "timeout", f"it was still running after {self._move_timeout:g} seconds{where}"
        if report.strip():
            return "crashed", report.strip().splitlines()[0] + where
        return "crashed", f"{self._file.name} exited with status {self._process.returncode}"

    def _where(self, places: Iterable[tuple[str, int]]) -> str:
        """The first of these places that is in the student's own code, with its line."""
        for name, number in places:
            if Path(name).is_relative_to(self._file.parent) and ".." not in Path(name).parts:
                linecache.clearcache()
                code = linecache.getline(name, number).strip()[:60]
                return f" ({Path(name).relative_to(self._file.parent)}, line {number}: {code})"
        return f" ({self._file.name})"


def _in_ascii(file: Path) -> str:
    return str(file).encode("ascii", "backslashreplace").decode()
