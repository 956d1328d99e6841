"""The keyboard and the screen of a running program."""

import re
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import monotonic
from typing import IO, Literal, NamedTuple

from game.grading.confinement.sandbox import Sandbox

MAX_OUTPUT = 1_000_000  # bytes after one typed line
_POLL = 0.05  # seconds
_LINES_SHOWN = 12
_ESCAPE_CODE = re.compile(r"\x1b(\[[0-9;?]*[A-Za-z]|c|\(B)|\r")

StopReason = Literal["ended", "crashed", "timeout", "flooded"]  # why no more can be read


class Runner(NamedTuple):
    """Where a submission's programs run, and how long they are waited for."""

    sandbox: Sandbox
    timeout: float  # seconds for one move
    pause: Callable[[], None]  # called often; it may raise an exception to stop the work


class Terminal:
    """One run of a command. `close` ends it."""

    def __init__(self, command: str, runner: Runner) -> None:
        self.printed = bytearray()  # what has been read since the last typed line
        self._runner = runner
        self._deadline = monotonic() + runner.timeout
        self._received = 0
        self._chunks: SimpleQueue[bytes] = SimpleQueue()
        self._group = runner.sandbox.start(command, console=True)
        self._group.start_reader(self._receive, self._group.output)

    def close(self) -> None:
        """End the program and whatever it started."""
        self._group.close()

    def type(self, line: str) -> None:
        """Send a line, and start the clock for its answer."""
        self.printed.clear()
        self._received, self._deadline = 0, monotonic() + self._runner.timeout
        self._group.send(line)

    def read(self) -> StopReason | None:
        """Wait for more output and add it to `printed`, or say why there is none."""
        while monotonic() < self._deadline:
            self._runner.pause()
            with suppress(Empty):
                if chunk := self._chunks.get(timeout=_POLL):
                    self.printed += chunk
                    return None
                self._chunks.put(b"")
                if self._received > MAX_OUTPUT:
                    return "flooded"
                if (status := self._group.exit_status()) is not None:
                    return "crashed" if status else "ended"
        return "timeout"

    def _receive(self, stream: IO[bytes]) -> None:
        with suppress(OSError):  # a terminal ends with an error where a pipe just ends
            while self._received <= MAX_OUTPUT and (chunk := stream.read(65536)):
                self._received += len(chunk)
                self._chunks.put(chunk)
        self._chunks.put(b"")


def as_text(printed: bytes | bytearray) -> str:
    """Output without its colours, and without the codes that move the cursor."""
    return _ESCAPE_CODE.sub("", printed.decode(errors="replace"))


def last_lines(transcript: str) -> str:
    """The end of an exchange, to follow an error's cause."""
    lines = [line.rstrip()[:200] for line in transcript[-5000:].splitlines() if line.strip()]
    return "\n".join(["the last lines exchanged:", *(lines[-_LINES_SHOWN:] or ["none"])])
