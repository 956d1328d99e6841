"""Someone else's program as an opponent: a line in, a line out, for each move."""

import re
import subprocess
from collections.abc import Callable, Generator
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import monotonic
from typing import IO, Literal, NoReturn, TypeVar

from game.engine.strategy import Chance
from game.engine.thinking import Thinking
from game.grading.process import ErrorOutput, ProcessGroup, Surroundings
from game.rules.errors import GameError, quote
from game.rules.notation import BYTE_ORDER_MARK
from game.rules.position import Position

DEFAULT_TIMEOUT = 5.0  # seconds
_MAX_ANSWER = 1000  # bytes in one line
_MAX_UNREAD = 10  # lines; the reader stops here, so endless output cannot fill the memory
_POLL = 0.002  # seconds

Failure = Literal["timeout", "crashed", "illegal", "unreadable"]
SomeBot = TypeVar("SomeBot", bound="Bot")


class BotError(GameError):
    """The bot could not start or broke the protocol, and has been stopped."""

    def __init__(self, message: str, status: Failure, blameless: bool = False) -> None:
        super().__init__(message)
        self.status = status
        self.blameless = blameless  # the fault may not be its author's, so it gets no score


def start(
    command: str, console: bool = False, surroundings: Surroundings | None = None, role: str = "bot"
) -> ProcessGroup:
    """Start someone's program, or raise BotError with the cause."""
    try:
        return ProcessGroup(command, console, surroundings or Surroundings())
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise BotError(
            f"the {role} {quote(command, 200)} cannot start: {reason}\n"
            "  likely cause: a wrong path or quote, or a script without its interpreter; "
            f'it runs without a shell, as in "python {role}.py"',
            "unreadable",
            blameless=True,
        ) from None


class Bot:
    """A running bot. Use it in a `with` block, which leaves no process behind."""

    def __init__(
        self,
        command: str,
        timeout: float = DEFAULT_TIMEOUT,
        start: Callable[[str], ProcessGroup] = start,
    ) -> None:
        """Start the program; BotError if it cannot start."""
        self.timeout = timeout  # seconds for each move; the first includes the start-up
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        self._unfinished = b""  # output since the last line end
        self._asked: Position | None = None  # the position that the bot has yet to answer
        self._deadline = 0.0
        self._stopped = False
        self._group = start(command)
        self._process = self._group.leader
        self._answer_reader = self._group.start_reader(self._read_answers, self._group.output)
        self._errors = ErrorOutput(self._group)

    def __enter__(self: SomeBot) -> SomeBot:
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    def choose(self, position: Position, chance: Chance) -> Thinking[int]:
        """Ask the bot for its move, or raise BotError. This method is a `Strategy`."""
        line = yield from self.exchange(position)
        yield self._read_move(line, position)

    def exchange(self, position: Position, *extra: str) -> Generator[None, None, bytes]:
        """Send the position and any `extra` words, yield until the bot answers, and return that."""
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
        self._group.send(" ".join([position.cells, position.turn, *extra]))
        self._asked, self._deadline = position, monotonic() + self.timeout
        return (yield from self._await_line(position))

    def _await_line(self, position: Position) -> Generator[None, None, bytes]:
        while True:
            with suppress(Empty):
                line = self._answers.get(timeout=_POLL)
                break
            if not self._answer_reader.is_alive() and self._answers.empty():
                self._fail_exited(position)
            if monotonic() > self._deadline:
                if self._process.poll() is not None:  # it exited, but its child holds the pipe
                    self._fail_exited(position)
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
        while self._answers.qsize() < _MAX_UNREAD and (chunk := stream.read(_MAX_ANSWER)):
            *lines, self._unfinished = (self._unfinished + chunk).split(b"\n")
            for line in lines:
                self._answers.put(line + b"\n")
            if len(self._unfinished) > _MAX_ANSWER:
                break
        if self._unfinished:
            self._answers.put(self._unfinished)

    def _fail_exited(self, position: Position) -> NoReturn:
        """Report a bot that has exited or closed its output."""
        status = self._group.exit_status()
        what = "closed its output" if status is None else f"exited with status {status}"
        cause = "it crashed" if status else "it stops early; it must answer lines until input ends"
        self._fail(position, what, cause, b"", "crashed")

    def _fail(
        self, position: Position, what: str, cause: str, printed: bytes, status: Failure = "illegal"
    ) -> NoReturn:
        """Stop the bot, and raise a BotError with all that its author needs to find the fault."""
        self.stop()
        output = printed.decode(errors="replace").rstrip("\r\n")
        raise BotError(
            f"the bot {what}\n"
            f"  position: {position.cells} {position.turn}\n"
            f"  it printed: {quote(output, 60) if printed else 'nothing'}\n"
            f"  end of its standard error: {self._errors.last_lines() or 'nothing'}\n"
            f"  likely cause: {cause}",
            status,
        )

    def stop(self) -> None:
        """End the bot and whatever it started."""
        if not self._stopped:
            self._stopped, self._asked = True, None
            self._group.close()
