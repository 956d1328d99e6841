"""A console game whose form has been found, as an opponent."""

import re
from typing import NamedTuple, NoReturn

from game.grading.bot import BotError, Failure
from game.grading.console.forms import Form, opening_board, reply_shown
from game.grading.console.hosted import Console
from game.rules.classic import Classic
from game.rules.grid import EMPTY
from game.rules.position import Position

_GAME_OVER = re.compile(r"\b(wins?|won|lose|lost|beaten|draw|tie|again|over)\b", re.IGNORECASE)


class _Turn(NamedTuple):
    board: str  # with the marks that the program draws, which may have O starting
    typed: int  # the lines that led here


class FormOpponent:
    """An `Opponent`. It believes a reply only if the whole board is as it should be."""

    def __init__(self, console: Console, form: Form) -> None:
        self._console, self._form = console, form
        self._turns: dict[Position, _Turn] = {}

    def start(self) -> Position:
        """Begin a game, and return the position in which we first move."""
        self._console.restart()
        self._console.type(self._form.answers)
        board = opening_board(self._form.controls.drawing, self._console.text_since(-1))
        position: Position = Classic()
        if marked := [cell for cell in range(9) if board[cell] != EMPTY]:
            position = position.after(*marked)
        self._turns = {position: _Turn(board, len(self._console.typed))}
        return position

    def back_to(self, position: Position) -> bool:
        """Return to an earlier turn of ours in this game, if that can be done."""
        typed = self._turns[position].typed
        if self._console.screens[typed].state != "waiting":
            self._fail("it stopped before the game was over")
        return self._console.back_to(typed)

    def reply(self, before: Position, position: Position) -> int:
        """Make the move that leads from `before` to `position`, and return the program's answer."""
        console, controls, turn = self._console, self._form.controls, self._turns[before]
        cell = next(move for move in before.moves() if position.cells[move] != EMPTY)
        console.type(controls.entries[cell])
        text = console.text_since(turn.typed)
        boards = controls.drawing.boards(text)
        if shown := reply_shown(boards, turn.board, cell):
            move, board = shown
            self._turns[position.after(move)] = _Turn(board, len(console.typed))
            return move
        # Many a program announces its last move, and does not draw it.
        endings = [move for move in position.moves() if position.after(move).outcome]
        is_over = console.state == "ended" or (
            console.state == "waiting" and _GAME_OVER.search(text)
        )
        marks = 9 - position.cells.count(EMPTY)
        if endings and is_over and all(9 - board.count(EMPTY) <= marks for board in boards):
            return endings[0]
        self._fail("it did not draw the board with our move and one reply")

    def _fail(self, doubt: str) -> NoReturn:
        """Blame the program only for what cannot be a misreading."""
        faults: dict[str, tuple[str, Failure]] = {
            "crashed": ("it crashed in the middle of a game", "crashed"),
            "timeout": ("it did not answer a move in time", "timeout"),
        }
        cause, status = faults.get(self._console.state, (doubt, "unreadable"))
        message = f"{cause}\n{self._console.last_lines()}"
        raise BotError(message, status, blameless=status == "unreadable")
