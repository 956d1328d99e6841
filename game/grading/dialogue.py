"""Grading a complete console game, by typing moves into it and reading the boards that it prints.

Nothing here waits for a prompt. A move is typed at once, and the pipe keeps it until the program
reads. The reply is the next board that shows that move and one more O.
"""

import re
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache
from queue import Empty, SimpleQueue
from time import monotonic
from typing import IO, NoReturn

from game.grading.audit import ASKING_SECONDS, MAX_ASKS, Answers
from game.grading.bot import BotError, Failure, start
from game.rules.classic import Classic
from game.rules.errors import quote
from game.rules.grid import EMPTY, put
from game.rules.position import Position

# The most games for one opening. A program that always answers alike needs 7 * 5 * 3 games at most.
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
    """Play X until every line of play is tried, repeat them while time allows, and fill `answers`.

    `pause` is called often, and may raise an exception to stop the work.
    """
    for opening in Classic().children():
        started, games = monotonic(), 0
        while True:
            fewest_asks = _fewest_asks(answers)
            untried = fewest_asks(opening) == 0 and games < _GAMES_TO_COVER
            time_to_repeat = (
                fewest_asks(opening) < MAX_ASKS and monotonic() - started < ASKING_SECONDS
            )
            if not (untried or time_to_repeat):
                break
            with closing(_Console(command, timeout, pause)) as console:
                _play(console, opening, answers, fewest_asks)
            games += 1


def _positions_for_o(position: Position) -> list[Position]:
    """The positions that X can move to, and in which O must then answer."""
    return [child for child in position.children() if not child.outcome]


def _fewest_asks(answers: Answers) -> Callable[[Position], int]:
    """A function that gives the lowest count of asks in the subtree of one of O's positions."""

    @cache
    def fewest(position: Position) -> int:
        replies = [position.after(move) for move in answers.moves.get(position, [])]
        below = [fewest(choice) for reply in replies for choice in _positions_for_o(reply)]
        return min([answers.asks[position], *below])

    return fewest


def _play(
    console: "_Console", opening: Position, answers: Answers, fewest: Callable[[Position], int]
) -> None:
    """Play one game, steering towards the positions that have been asked least."""
    before: Position = Classic()
    choices = [opening]
    while choices:
        position = min(choices, key=lambda choice: (fewest(choice), answers.asks[choice]))
        started = monotonic()
        move = console.reply(before, position)
        answers.add(position, move, monotonic() - started)
        before = position.after(move)
        choices = _positions_for_o(before)


class _Console:
    """One run of the program, which lasts for one game."""

    def __init__(self, command: str, timeout: float, pause: Callable[[], None]) -> None:
        self._timeout, self._pause = timeout, pause
        self._typed: list[str] = []
        self._shown = {
            Classic().cells
        }  # this game's boards so far; a legend reads as the empty one
        self._unread = ""  # the output since the last board
        self._size = 0
        self._chunks: SimpleQueue[bytes] = SimpleQueue()
        self._group = start(command, console=True)
        self._group.start_reader(self._read, self._group.output)

    def close(self) -> None:
        """End the program and whatever it started."""
        self._group.close()

    def _read(self, stream: IO[bytes]) -> None:
        with suppress(OSError):  # a terminal ends with an error where a pipe just ends
            while self._size <= _MAX_OUTPUT and (chunk := stream.read(65536)):
                self._size += len(chunk)
                self._chunks.put(chunk)
        self._chunks.put(b"")

    def reply(self, before: Position, position: Position) -> int:
        """Type the move that leads from `before` to `position`, and read O's answer."""
        cell = next(move for move in before.moves() if position.cells[move] != EMPTY)
        self._typed.append(str(cell + 1))
        self._shown |= {before.cells, position.cells}
        self._group.send(str(cell + 1))
        answers = {put(position.cells, move, "O"): move for move in range(9)}
        deadline, bad_board = monotonic() + self._timeout, None
        while True:
            try:
                board = self._next_board(deadline)
            except BotError:
                if bad_board is None:
                    raise
                break
            if board in self._shown:
                continue
            if board in answers:
                if answers[board] not in position.moves():
                    self._fail("illegal", f"it took cell {answers[board] + 1}, which is filled")
                return answers[board]
            bad_board = board
            if len(self._typed) > 1:  # on the first move, it may be an example in the instructions
                break
        self._fail(
            "illegal", f"it showed {bad_board}, which is not {position.cells} and one more O"
        )

    def _next_board(self, deadline: float) -> str:
        while not (found := _BOARD.search(self._unread)):
            self._pause()
            if monotonic() > deadline:
                self._fail("timeout", f"it showed no new O for {self._timeout:g} seconds")
            with suppress(Empty):
                chunk = self._chunks.get(timeout=_POLL)
                if not chunk:
                    self._fail_ended()
                # The old text holds no whole board, but a board may begin near its end.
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
