"""A console game in any language, which keeps to the one form that `--dialogue` allows.

No host can say when such a program waits. A move is typed at once, and the pipe keeps it until the
program reads. The reply is the next board that shows that move and one more O.
"""

import re
from collections.abc import Sequence
from typing import NoReturn

from game.grading.bot import BotError, Failure
from game.grading.console.terminal import MAX_OUTPUT, Runner, Terminal, as_text, last_lines
from game.rules.classic import Classic
from game.rules.grid import EMPTY, put
from game.rules.position import Position

_CELL = r" ?([XOxo_. 1-9-]) ?\|"
_ROW = rf"\|{_CELL * 3}"
_BOARD = re.compile(r"[^|]{1,200}".join([_ROW] * 3))
_READ = 20_000  # bytes; the end of the output since a move


class DialogueOpponent:
    """An `Opponent` that starts the program again for each game. `close` ends the last one."""

    def __init__(self, command: str, answers: Sequence[str], runner: Runner) -> None:
        self._command, self._answers, self._runner = command, answers, runner
        self._terminal: Terminal | None = None
        self._game: list[Position] = []
        self._transcript = ""
        self._understood = False  # whether it has ever drawn a move where it was meant

    def close(self) -> None:
        """End the program and whatever it started."""
        if self._terminal:
            self._terminal.close()
            self._terminal = None

    def start(self) -> Position:
        """Begin a game, in which we move first."""
        self.close()
        self._terminal = Terminal(self._command, self._runner)
        for answer in self._answers:
            self._terminal.type(answer)
        self._game, self._transcript = [Classic()], ""
        return Classic()

    def back_to(self, position: Position) -> bool:
        """No move can be taken back."""
        return position == self._game[-1]

    def reply(self, before: Position, position: Position) -> int:
        """Type the move that leads from `before` to `position`, and read O's answer."""
        terminal = self._terminal
        assert terminal
        cell = next(move for move in before.moves() if position.cells[move] != EMPTY)
        terminal.type(str(cell + 1))
        self._transcript += f"«{cell + 1}»\n"
        self._game.append(position)
        replies = {put(position.cells, move, "O"): move for move in range(9)}
        old = {each.cells for each in self._game}  # a legend reads as the empty board
        while not (stopped := terminal.read()):
            text = as_text(terminal.printed[-_READ:])
            boards = [
                re.sub("[^XO]", EMPTY, "".join(each).upper()) for each in _BOARD.findall(text)
            ]
            self._understood |= position.cells in boards
            for board in (board for board in boards if board not in old):
                if board in replies:
                    return self._accept(position, replies[board], text)
                if before != Classic():  # before the first move, it may be an example
                    self._fail("unreadable", f"it showed {board}, not {position.cells} and an O")
        if stopped == "flooded":
            self._fail("unreadable", f"it printed over {MAX_OUTPUT:,} bytes for one move")
        if not self._understood:
            self._fail("unreadable", "it did not answer a cell from 1 to 9 on a board like |X|_|O|")
        if stopped == "timeout":
            self._fail("timeout", f"it showed no new O for {self._runner.timeout:g} seconds")
        self._fail("crashed", "it ended without showing its move")

    def _accept(self, position: Position, move: int, text: str) -> int:
        if move not in position.moves():
            self._fail("illegal", f"it took cell {move + 1}, which is filled")
        self._understood = True
        self._transcript += text
        self._game.append(position.after(move))
        return move

    def _fail(self, status: Failure, cause: str) -> NoReturn:
        assert self._terminal
        lines = last_lines(self._transcript + as_text(self._terminal.printed[-_READ:]))
        raise BotError(f"{cause}\n{lines}", status, blameless=status == "unreadable")
