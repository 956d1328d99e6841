"""The base of the screens that have a board in the middle and a card for each player."""

from abc import abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from math import dist

from game.boards import Board
from game.rules.errors import GameError, capitalised
from game.window.boards.grid_view import GridView, Notes
from game.window.commands import Key, Shortcut, Text
from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.theme import Colour, Palette
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.layout import BoardPage, board_page
from game.window.widgets.player_cards import Card, draw_card

SLICE = 0.007  # seconds of thinking in a frame
PAUSE = 0.5  # seconds before the computer moves


@dataclass(frozen=True)
class Cell:
    """The value of the control that makes this move."""

    move: int


class BoardState(Enum):
    """What the player can do with the board just now."""

    OPEN = auto()  # make a move
    WAITING = auto()  # move the focus over its cells, until it is their turn again
    SHOWN = auto()  # only look at it


class BoardScene(Scene):
    """Turns a click or a key on the board into a call of `take`."""

    def __init__(self, session: Session, go: Navigator, board: Board, view: GridView) -> None:
        super().__init__(session, go)
        self.board = board
        self.view = view
        self.refusal = ""  # why the last move was not taken

    @abstractmethod
    def buttons(self) -> list[Control]:
        """The row of buttons at the bottom."""

    @abstractmethod
    def cards(self) -> list[Card]:
        """The player's card, then the rival's."""

    @property
    def board_state(self) -> BoardState:
        """Whether the board takes a move."""
        return BoardState.SHOWN

    def take(self, move: int) -> None:
        """Make the player's move on an open board, or raise GameError."""

    @property
    def places(self) -> BoardPage:
        """Where the parts of the screen are."""
        return board_page(self.session.canvas.stage)

    def controls(self) -> list[Control]:
        buttons = in_row(self.places.buttons, self.buttons(), 150)
        if self.board_state is BoardState.SHOWN:
            return buttons
        cells = [
            Control(Cell(move), partial(self._try, move), area=area, look="cell", silent=True)
            for move, area in enumerate(self.view.cell_areas(self.places.board))
        ]
        return cells + buttons

    def main_control(self, controls: list[Control]) -> Control:
        if self.board_state is BoardState.SHOWN:
            return super().main_control(controls)
        # The free cell nearest the middle of all the free cells.
        free = [controls[move] for move in self.view.position.moves()] or controls[:1]
        middle = [sum(cell.area.centre[axis] for cell in free) / len(free) for axis in (0, 1)]
        return min(free, key=lambda cell: dist(cell.area.centre, middle))

    def key(self, key: Key) -> None:
        if key in (Shortcut.BACK, Shortcut.ERASE) and self.view.cancel_typing():
            return
        if isinstance(key, Text) and self.board_state is BoardState.OPEN:
            move = self.view.typed_move(key)
            if move is not None:
                self._try(move)
                return
        super().key(key)

    def _try(self, move: int) -> None:
        if self.board_state is not BoardState.OPEN:
            return
        try:
            self.take(move)
        except GameError as error:
            self.refusal = self.view.objection(move) or f"{capitalised(str(error))}."
            self.session.sound("refuse")

    def notes(self) -> Notes:
        """What to write on the board."""
        if self.board_state is not BoardState.OPEN:
            return Notes()
        notes = Notes(show_keys=self.session.keyboard)
        aim = self.focus if self.session.keyboard and self.focus else self.hover
        if isinstance(aim, Cell) and aim.move in self.view.position.moves():
            notes.preview = aim.move
        return notes

    def update(self, dt: float) -> bool:
        return self.view.update(self.session.motion(dt))

    def headline_colour(self, palette: Palette) -> Colour:
        """That of the side to move or, after the game, of the winner. A person wins in gold."""
        position = self.view.position
        if position.outcome is None:
            return palette.of(position.turn)
        winner = next((card for card in self.cards() if card.side == position.outcome.winner), None)
        if winner is None:
            return palette.grid
        return palette.of(winner.side) if winner.face else palette.gold

    def paint(self, canvas: Canvas) -> None:
        palette, places = canvas.palette, self.places
        canvas.text(self.board.title, places.name, 27, palette.grid, "neon", LEFT)
        canvas.text(self.headline, places.headline, 52, self.headline_colour(palette), "neon")
        for card, area in zip(self.cards(), places.cards, strict=True):
            draw_card(canvas, card, area)
        canvas.text(self.board.rules, places.rules, 16, palette.quiet, drop=0)
        self.view.draw(canvas, places.board, self.notes())

    def paint_aside(self, canvas: Canvas, text: str) -> None:
        """Draw a short message beside the board."""
        canvas.text(text, self.places.aside, 19, canvas.palette.gold, "bold", drop=0)
