"""Someone else's program as an opponent: a line in, a line out, for each move."""

import re
import subprocess
from collections.abc import Generator
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, Literal, NoReturn

from game.engine.strategy import Chance
from game.engine.thinking import Thinking
from game.grading.process import ProcessGroup
from game.rules.errors import GameError, quote
from game.rules.notation import BYTE_ORDER_MARK
from game.rules.position import Position

DEFAULT_TIMEOUT = 5.0  # seconds
_MAX_ANSWER = 1000  # bytes in one line
_MAX_UNREAD = 10  # lines; a bot that owes one answer and prints this many is flooding
_STDERR_KEPT = 65536  # bytes; enough for a dump of a Python stack
_STDERR_SHOWN = 600  # bytes
_POLL = 0.002  # seconds

Failure = Literal["timeout", "crashed", "illegal", "unreadable"]


class BotError(GameError):
    """The bot could not start or broke the protocol, and has been stopped."""

    def __init__(self, message: str, status: Failure) -> None:
        super().__init__(message)
        self.status = status


class Bot:
    """A running bot. Use it in a `with` block, which leaves no process behind."""

    def __init__(self, command: str, timeout: float = DEFAULT_TIMEOUT) -> None:
        """Start the program; BotError if it cannot start."""
        self.timeout = timeout  # seconds for each move; the first includes the start-up
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._unfinished = b""  # output since the last line end
        self.stderr = b""  # the end of its standard error
        self._asked: Position | None = None  # the position that the bot has yet to answer
        self._deadline = 0.0
        self._stopped = False
        self._group = start(command)
        self._process = self._group.leader
        # A read from a pipe blocks, so threads do the reading and the game only polls a queue.
        self._readers = [
            Thread(target=self._read_answers, args=(self._process.stdout,), daemon=True),
            Thread(target=self._read_stderr, args=(self._process.stderr,), daemon=True),
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self) -> "Bot":
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def choose(self, position: Position, chance: Chance) -> Thinking[int]:
        """Ask the bot for its move, or raise BotError. This method is a `Strategy`."""
        line = yield from self.exchange(position)
        yield self._read_move(line, position)

    def exchange(self, position: Position) -> Generator[None, None, bytes]:
        """Send the position, and return the line that answers it, pausing while there is none."""
        if abandoned := self._asked:
            # An undo or a restart left the last question open. Wait for its answer and drop it.
            line = yield from self._await_line(abandoned)
            self._read_move(line, abandoned)
        if self._stopped:
            raise BotError("the bot has been stopped", "crashed")
        if not self._answers.empty():
            self._fail(
                position,
                "printed a line that was not asked for",
                "it prints more than one line for each move; send other output to standard error",
                self._answers.get(),
            )
        assert self._process.stdin
        with suppress(OSError):  # if the bot has exited, `_await_line` reports that
            self._process.stdin.write(f"{position.cells} {position.turn}\n".encode())
        self._asked, self._deadline = position, monotonic() + self.timeout
        return (yield from self._await_line(position))

    def _await_line(self, position: Position) -> Generator[None, None, bytes]:
        while True:
            with suppress(Empty):
                line = self._answers.get(timeout=_POLL)
                break
            if not self._readers[0].is_alive() and self._answers.empty():
                self._fail_gone(position)
            if monotonic() > self._deadline:
                if self._process.poll() is not None:  # it exited, but its child holds the pipe
                    self._fail_gone(position)
                self._fail(
                    position,
                    f"stayed silent for {self.timeout:g} seconds",
                    "it does not end its answer with a newline and flush it, or it is stuck",
                    self._unfinished,
                    "timeout",
                )
            yield None
        self._asked = None
        return line

    def _read_move(self, line: bytes, position: Position) -> int:
        answer = line.decode(errors="replace").replace(BYTE_ORDER_MARK, "").strip()
        if len(line) > _MAX_ANSWER or not re.fullmatch("[1-9]", answer):
            cause = "it prints prompts or other output; send those to standard error"
            if answer == "0":
                cause = "it counts cells from 0, and they go from 1 to 9"
            self._fail(position, "printed something other than a cell from 1 to 9", cause, line)
        move = int(answer) - 1
        if move not in position.moves():
            cause = "it does not check that a cell is free, or counts cells from 0, not 1"
            self._fail(position, f"took cell {answer}, which is filled", cause, line)
        return move

    def _read_answers(self, stream: IO[bytes]) -> None:
        # Stops reading in a flood, so the bot blocks and memory stays small.
        while self._answers.qsize() < _MAX_UNREAD and (chunk := stream.read(_MAX_ANSWER)):
            *lines, self._unfinished = (self._unfinished + chunk).split(b"\n")
            for line in lines:
                self._answers.put(line + b"\n")
            if len(self._unfinished) > _MAX_ANSWER:
                break
        if self._unfinished:
            self._answers.put(self._unfinished)

    def _read_stderr(self, stream: IO[bytes]) -> None:
        while chunk := stream.read(65536):
            self.stderr = (self.stderr + chunk)[-_STDERR_KEPT:]

    def _fail_gone(self, position: Position) -> NoReturn:
        """Report a bot that has exited or closed its output."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.1)
        status = self._process.returncode
        what = "closed its output" if status is None else f"exited with status {status}"
        cause = "it crashed" if status else "it stops early; it must answer lines until input ends"
        self._fail(position, what, cause, b"", "crashed")

    def _fail(
        self, position: Position, what: str, cause: str, printed: bytes, status: Failure = "illegal"
    ) -> NoReturn:
        """Stop the bot, and raise a BotError with all that its author needs to find the fault."""
        self.stop()
        output = printed.decode(errors="replace").rstrip("\r\n")
        stderr = self.stderr[-_STDERR_SHOWN:].decode(errors="replace").strip().splitlines()[-4:]
        readable = "\n    ".join("".join(filter(str.isprintable, line)) for line in stderr)
        raise BotError(
            f"the bot {what}\n"
            f"  position: {position.cells} {position.turn}\n"
            f"  it printed: {quote(output, 60) if printed else 'nothing'}\n"
            f"  end of its standard error: {readable or 'nothing'}\n"
            f"  likely cause: {cause}",
            status,
        )

    @property
    def exit_status(self) -> int | None:
        """None until it has ended."""
        return self._process.returncode

    def stop(self) -> None:
        """End the bot and whatever it started."""
        if self._stopped:
            return
        self._stopped, self._asked = True, None
        self._group.kill()
        assert self._process.stdin and self._process.stdout and self._process.stderr
        self._process.stdin.close()
        outputs = (self._process.stdout, self._process.stderr)
        for reader, stream in zip(self._readers, outputs, strict=True):
            reader.join(0.1)
            # A child that left the group may hold the pipe open. On Windows, closing a pipe
            # waits for its reader, and so would wait for that child.
            if not reader.is_alive():
                stream.close()


def start(command: str, console: bool = False) -> ProcessGroup:
    """Start someone's program, or raise BotError with the cause."""
    try:
        return ProcessGroup(command, console)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise BotError(
            f"the bot {quote(command, 200)} cannot start: {reason}\n"
            "  likely cause: a wrong path or quote, or a script without its interpreter; "
            'it runs without a shell, as in "python bot.py"',
            "unreadable",
        ) from None
