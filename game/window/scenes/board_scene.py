"""The base of the screens that have a board in the middle and a card for each player."""

from abc import abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from game.boards import Board
from game.rules.errors import GameError, capitalised
from game.window.boards.grid_view import GridView, Notes
from game.window.commands import Key, Shortcut, Text
from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour, Palette, mix
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_block, in_row
from game.window.widgets.layout import BoardPage, board_page
from game.window.widgets.player_cards import Card, draw_card
from game.window.widgets.quips import draw_speech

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
        self.quip = ""  # what the opponent is saying
        self.rules_asked = False
        self._more_shown = False
        self._cells: dict[tuple[GridView, Area], list[Control]] = {}

    @abstractmethod
    def buttons(self) -> list[Control]:
        """The buttons that are in view, with the way out last."""

    def more_buttons(self) -> list[Control]:
        """The buttons behind More."""
        return []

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

    @property
    def aside(self) -> Area:
        """The place for messages, less what a fourth row of buttons takes of it."""
        area, top = self.places.aside, min(button.area.y for button in self._placed_buttons())
        return area._replace(h=min(area.h, top - 10 - area.y))

    def controls(self) -> list[Control]:
        buttons = self._placed_buttons()
        return buttons if self.board_state is BoardState.SHOWN else self._cell_controls() + buttons

    def _placed_buttons(self) -> list[Control]:
        buttons, area = self.buttons(), self.places.buttons
        if self._more_shown:
            back = Control("More", self._toggle_more, shortcut=Shortcut.BACK, label="Back")
            buttons = [*self.more_buttons(), back]
        elif self.more_buttons():
            buttons.insert(-1, Control("More", self._toggle_more))
        return in_row(area, buttons, 150) if area.w > 4 * area.h else in_block(area, buttons)

    def hidden_controls(self) -> list[Control]:
        return self.buttons() if self._more_shown else self.more_buttons()

    def _toggle_more(self) -> None:
        self._more_shown = not self._more_shown

    def _cell_controls(self) -> list[Control]:
        """They are kept until the layout changes, as a large board has hundreds."""
        key = self.view, self.places.board
        if key not in self._cells:
            cells = [
                Control(Cell(move), partial(self._try, move), area=area, look="cell", silent=True)
                for move, area in enumerate(self.view.cell_areas(self.places.board))
            ]
            self._cells = {key: cells}
        return self._cells[key]

    def main_control(self, controls: list[Control]) -> Control:
        if self.board_state is BoardState.SHOWN:
            return super().main_control(controls)
        return controls[self.view.first_focus()]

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
        self._more_shown = False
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
        canvas.text(self.board.title, places.name, 27, self.view.hue(palette), "neon", LEFT)
        canvas.text(self.headline, places.headline, 48, self.headline_colour(palette), "neon")
        cards = self.cards()
        if self.quip and places.speech:
            draw_speech(canvas, self.quip, places.speech, palette.of(cards[1].side))
        elif self.quip:
            cards[1].line = f"“{self.quip}”"
        for card, area in zip(cards, places.cards, strict=True):
            draw_card(canvas, card, area)
        shaken = places.board._replace(x=places.board.x + self.view.shake)
        self.view.draw(canvas, shaken, self.notes())

    @property
    def opening(self) -> bool:
        """Whether the player has yet to move, so that the board says its rule."""
        return self.view.position.outcome is None

    def paint_aside(
        self, canvas: Canvas, text: str, otherwise: str = "", area: Area | None = None
    ) -> None:
        """Draw a message on the player's side; failing that some quieter words, or the rules."""
        palette, area = canvas.palette, area or self.aside
        if text:
            canvas.text(text, area, 19, palette.gold, "bold")
        elif otherwise and not self.rules_asked:
            canvas.text(otherwise, area, 17, palette.quiet)
        elif self.rules_asked or not self.session.progress.has_played(self.board):
            colour = self.view.hue(palette) if self.opening else palette.quiet
            canvas.text(self.board.rules, area, 18, mix(colour, palette.text, 0.25))
        elif self.opening:
            canvas.text(self.board.gist, area, 28, self.view.hue(palette), "neon")
