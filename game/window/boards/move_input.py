"""How a player chooses a move: by a click, by two taps on a small cell, or by typing it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from game.rules.errors import GameError, capitalised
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
    ) -> None:
        """`take` makes a move or raises GameError. It is called only while `is_open()`."""
        self._session, self.view, self._take, self._is_open = session, view, take, is_open
        self.refusal = ""  # why the last move was not taken
        self.aim: int | None = None  # the move that a first tap has chosen, and a second makes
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
        if key in (Shortcut.BACK, Shortcut.ERASE):
            return aiming or self.view.cancel_typing()
        move = self.view.typed_move(key) if isinstance(key, Text) and self._is_open() else None
        if move is not None:
            self.place(move)
        return move is not None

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
        if not self._is_open():
            return Notes()
        notes = Notes(show_keys=self._session.keyboard)
        under = focus if self._session.keyboard and focus else hover
        if self.aim is not None:
            notes.preview, notes.aimed = self.aim, True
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
