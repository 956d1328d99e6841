"""Playing a finished console game through its own prompts.

Nothing here waits for a prompt. A move is typed at once, and the pipe keeps it until the program
reads. The reply is the next board that shows that move and one more O.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import NoReturn

from game.grading.audit import ASKING_SECONDS, MAX_ASKS, Answers
from game.grading.bot import BotError, Failure, start
from game.rules.classic import Classic
from game.rules.errors import quote
from game.rules.grid import EMPTY, put
from game.rules.position import Position

# For one opening. A program that always answers alike needs 7 * 5 * 3 games at most.
_GAMES_TO_COVER = 150
_MAX_OUTPUT = 1_000_000  # bytes in one game
_POLL = 0.05  # seconds
_COLOUR = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_CELL = r" ?([XOxo_. 1-9-]) ?\|"
_ROW = rf"\|{_CELL * 3}"
_BOARD = re.compile(r"[^|]{1,200}".join([_ROW] * 3))


def play_every_line(
    command: str, timeout: float, answers: Answers, pause: Callable[[], None]
) -> None:
    """Add to `answers` by playing X until each line is tried, and again while that is quick.

    `pause` is called often, and may raise an exception to stop the work.
    """
    for opening in Classic().children():
        started, games = monotonic(), 0
        while True:
            fewest_asks = _fewest_asks(answers)
            untried = fewest_asks(opening) == 0 and games < _GAMES_TO_COVER
            quick = fewest_asks(opening) < MAX_ASKS and monotonic() - started < ASKING_SECONDS
            if not (untried or quick):
                break
            with _Console(command, timeout, pause) as console:
                _play(console, opening, answers, fewest_asks)
            games += 1


def _choices(position: Position) -> list[Position]:
    """The positions that X can move to, and in which O must then answer."""
    return [child for child in position.children() if not child.outcome]


def _fewest_asks(answers: Answers) -> Callable[[Position], int]:
    """A measure of O's positions: how often the least asked one at or below it has been asked."""

    @cache
    def fewest(position: Position) -> int:
        replies = [position.after(move) for move in answers.moves.get(position, [])]
        below = [fewest(choice) for reply in replies for choice in _choices(reply)]
        return min([answers.asks.get(position, 0), *below])

    return fewest


def _play(
    console: "_Console", opening: Position, answers: Answers, fewest: Callable[[Position], int]
) -> None:
    """Play one game, steering towards the positions that have been asked least."""
    before: Position = Classic()
    choices = [opening]
    while choices:
        position = min(choices, key=lambda choice: (fewest(choice), answers.asks.get(choice, 0)))
        started = monotonic()
        move = console.reply(before, position)
        answers.add(position, move, monotonic() - started)
        before = position.after(move)
        choices = _choices(before)


class _Console:
    """One run of the program. Use it in a `with` block, which leaves no process behind."""

    def __init__(self, command: str, timeout: float, pause: Callable[[], None]) -> None:
        self._timeout, self._pause = timeout, pause
        self._typed: list[str] = []
        self._shown = {Classic().cells}  # the boards of this game so far, and a legend
        self._unread = ""  # the output since the last board
        self._size = 0
        self._chunks: SimpleQueue[bytes] = SimpleQueue()
        self._group = start(command, console=True)
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> "_Console":
        return self

    def __exit__(self, *exception: object) -> None:
        self._group.kill()
        self._group.input.close()
        self._reader.join(0.1)
        if not self._reader.is_alive():
            self._group.output.close()

    def _read(self) -> None:
        with suppress(OSError):  # a terminal ends with an error where a pipe just ends
            while self._size <= _MAX_OUTPUT and (chunk := self._group.output.read(65536)):
                self._size += len(chunk)
                self._chunks.put(chunk)
        self._chunks.put(b"")

    def reply(self, before: Position, position: Position) -> int:
        """Type the move that leads from `before` to `position`, and read O's answer."""
        cell = next(move for move in before.moves() if position.cells[move] != EMPTY)
        self._typed.append(str(cell + 1))
        self._shown |= {before.cells, position.cells}
        with suppress(OSError):  # if the program has exited, its output ends
            self._group.input.write(f"{cell + 1}\n".encode())
        answers = {put(position.cells, move, "O"): move for move in range(9)}
        deadline, stranger = monotonic() + self._timeout, None
        while True:
            try:
                board = self._next_board(deadline)
            except BotError:
                if stranger is None:
                    raise
                break
            if board in self._shown:
                continue
            if board in answers:
                if answers[board] not in position.moves():
                    self._fail("illegal", f"it took cell {answers[board] + 1}, which is filled")
                return answers[board]
            stranger = board
            if len(self._typed) > 1:  # before that, it may be an example in the instructions
                break
        self._fail("illegal", f"it showed {stranger}, which is not {position.cells} and one more O")

    def _next_board(self, deadline: float) -> str:
        while not (found := _BOARD.search(self._unread)):
            self._pause()
            if monotonic() > deadline:
                self._fail("timeout", f"it showed no new O for {self._timeout:g} seconds")
            with suppress(Empty):
                chunk = self._chunks.get(timeout=_POLL)
                if not chunk:
                    self._fail_ended()
                # Only the end of what has been searched can be the start of a board.
                self._unread = _COLOUR.sub(
                    "", self._unread[-1000:] + chunk.decode(errors="replace")
                )
        self._unread = self._unread[found.end() :]
        return re.sub("[^XO]", EMPTY, "".join(found.groups()).upper())

    def _fail_ended(self) -> NoReturn:
        if self._size > _MAX_OUTPUT:
            self._fail("illegal", f"it printed over {_MAX_OUTPUT:,} bytes in one game")
        self._fail("crashed", "it ended without showing its move on a board like |X|_|O|")

    def _fail(self, status: Failure, what: str) -> NoReturn:
        printed = " ".join(self._unread.split())[-160:]
        last_words = f"; it last printed {quote(printed, 160)}" if printed else ""
        raise BotError(f"{what}; moves typed: {' '.join(self._typed)}{last_words}", status)
