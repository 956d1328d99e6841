"""How a player chooses a move: by a click, by two taps on a small cell, or by typing it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from game.rules.errors import GameError, capitalised
from game.rules.grid import Grid
from game.window.boards.cell_name import CellName
from game.window.boards.grid_view import GridView, Notes
from game.window.commands import Key, Shortcut, Text
from game.window.drawing.geometry import Area
from game.window.layout.places import THUMB
from game.window.session import Session
from game.window.widgets.controls import Control


@dataclass(frozen=True)
class Cell:
    """The value of the control that makes this move."""

    move: int


class MoveInput:
    """Turns a click or a key on a board into a call of `take`."""

    def __init__(
        self,
        session: Session,
        view: GridView,
        take: Callable[[int], None],
        is_open: Callable[[], bool],
        is_played_on: Callable[[], bool],
    ) -> None:
        """`take` makes a move or raises GameError. It is called only while `is_open()`.

        A board `is_played_on()` during the rival's turn too.
        """
        self._session, self.view, self._take = session, view, take
        self._is_open, self._is_played_on = is_open, is_played_on
        self.refusal = ""  # why the last move was not taken
        self.aim: int | None = None  # the move that a first tap has chosen, and a second makes
        self.typed: CellName | None = None  # a move that is half typed on a lettered grid
        self._cells: dict[Area, list[Control]] = {}

    def cells(self, board: Area) -> list[Control]:
        """A control for each cell. A large board has hundreds, so they are kept between frames."""
        if board not in self._cells:
            cells = [
                Control(
                    Cell(move),
                    partial(self._press, move, area),
                    area=area,
                    look="cell",
                    silent=True,
                )
                for move, area in enumerate(self.view.cell_areas(board))
            ]
            self._cells = {board: cells}
        return self._cells[board]

    def key(self, key: Key) -> bool:
        """Take a key that types a move or cancels one. False for any other."""
        aiming, self.aim = self.aim is not None, None
        typed, self.typed = self.typed, None
        if key in (Shortcut.BACK, Shortcut.ERASE):
            return aiming or typed is not None or self.view.cancel_typing()
        if typed and not typed.digits and key == Text(typed.letter):
            return False  # typed twice, the letter is a shortcut
        if typed and key is Shortcut.CONFIRM:
            if typed.cell is None:
                self.typed = typed
            else:
                self.place(typed.cell)
            return True
        return isinstance(key, Text) and self._type(key, typed)

    def _type(self, key: Text, typed: CellName | None) -> bool:
        """Add a character to a move. False if it is no part of one."""
        if typed and key.character.isdigit():
            self._name_row(typed._replace(digits=typed.digits + key.character))
            return True
        # A letter begins a move even on the rival's turn, or typing ahead could turn the coach on.
        if self._is_played_on() and (begun := CellName.begun_by(key.character, self._grid)):
            self.typed, self.refusal = begun, ""
            return True
        move = self.view.typed_move(key) if self._is_open() else None
        if move is not None:
            self.place(move)
        return move is not None

    def _name_row(self, typed: CellName) -> None:
        if typed.cell is None:
            self.refusal = f"There is no {typed}. Rows go from 1 to {self._grid.height}."
            self._session.sound("refuse")
        elif len(typed.rows) > 1:
            self.typed = typed
        elif self._is_open():
            self.place(typed.cell)
        else:
            self._session.sound("refuse")

    def prompt(self, shortcut: str | None) -> str:
        """What to type next. `shortcut` is the button that answers to the letter, if any."""
        typed = self.typed
        assert typed
        if typed.digits:
            return f"Enter takes {typed}. Or type a digit, up to {typed.letter}{typed.rows[-1]}."
        again = f"{typed.letter.upper()} again for {shortcut}." if shortcut else "Esc cancels."
        return f"Column {typed.letter}: type its row, 1\xa0to\xa0{self._grid.height}. {again}"

    @property
    def _grid(self) -> Grid:
        return self.view.position.grid

    def place(self, move: int) -> None:
        """Make a move, or say why it cannot be made."""
        if not self._is_open():
            return
        self.aim = None
        try:
            self._take(move)
        except GameError as error:
            self.refusal = self.view.why_illegal(move) or f"{capitalised(str(error))}."
            self._session.sound("refuse")

    def notes(self, focus: Hashable, hover: Hashable) -> Notes:
        """A faint mark on the cell that is aimed at, has the focus or is under the pointer."""
        column = self.typed.column if self.typed else None
        if not self._is_open():
            return Notes(column=column)
        notes = Notes(show_keys=self._session.keyboard, column=column)
        under = focus if self._session.keyboard and focus else hover
        if self.aim is not None:
            notes.preview, notes.aimed = self.aim, True
        elif self.typed:
            if self.typed.cell in self.view.position.moves():
                notes.preview, notes.aimed = self.typed.cell, True
        elif isinstance(under, Cell) and under.move in self.view.position.moves():
            notes.preview = under.move
        return notes

    def _press(self, move: int, cell: Area) -> None:
        session = self._session
        by_finger = session.touch and not session.keyboard
        # A finger can miss a small cell, and cannot hover to see where a move sends the rival.
        needs_aiming = self.view.PREVIEW_MATTERS or session.canvas.rect(cell).w < THUMB
        legal = self._is_open() and move in self.view.position.moves()
        if by_finger and needs_aiming and legal and move != self.aim:
            self.aim, self.refusal = move, ""
            session.sound("hover")
        else:
            self.place(move)
