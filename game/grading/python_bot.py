"""A student's Python function as a bot. `host.py` calls the function, in another process."""

import json
import linecache
import os
import re
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from game.grading.audit import ASKING_SECONDS, MAX_ASKS
from game.grading.bot import Bot, BotError, Failure
from game.grading.process import command_line
from game.grading.submissions import locate
from game.rules.position import Position

_HOST = Path(__file__).resolve().with_name("host.py")
_START_UP = 30  # seconds; far more than Python needs


class PythonBot(Bot):
    """A bot whose program is `host.py`, running one submission."""

    def __init__(self, path: str, timeout: float, pause: Callable[[], None]) -> None:
        """Start the function, or raise BotError. `pause` is called often during a wait."""
        file, function = locate(path)
        self._file = Path(os.path.abspath(file))
        self._move_timeout, self._pause = timeout, pause
        arguments = (_HOST, self._file, function, timeout, MAX_ASKS, ASKING_SECONDS)
        command = command_line([sys.executable, "-X", "utf8", *map(str, arguments)])
        # The host times the import and each move itself, so this limit is only a last resort.
        super().__init__(command, 2 * timeout + _START_UP)

    def ask(self, position: Position) -> list[tuple[int, float]]:
        """The function's answers and their times, or BotError with a file and a line."""
        self._pause()
        exchange = self.exchange(position)
        try:
            while True:
                next(exchange)
                self._pause()
        except StopIteration as done:
            return [(move, seconds) for move, seconds in json.loads(done.value)]
        except BotError as error:
            status, cause = self._explain(error)
            asked = (
                "" if status == "unreadable" else f"; position: {position.cells} {position.turn}"
            )
            raise BotError(cause + asked, status) from None

    def _explain(self, error: BotError) -> tuple[Failure, str]:
        """The status and the cause of a failure, from what the host wrote to standard error."""
        report = self._stderr.decode(errors="replace")
        if line := re.search(r'(?m)^\[".*\]', report):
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
            if Path(name).is_relative_to(self._file.parent) and Path(name) != _HOST:
                linecache.clearcache()
                code = linecache.getline(name, number).strip()[:60]
                return f" ({Path(name).relative_to(self._file.parent)}, line {number}: {code})"
        return f" ({self._file.name})"


def _in_ascii(file: Path) -> str:
    return str(file).encode("ascii", "backslashreplace").decode()
