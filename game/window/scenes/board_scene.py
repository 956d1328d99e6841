"""The base of the screens that have a board in the middle and a card for each player."""

from abc import abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from math import inf

from game.boards import Board
from game.rules.errors import GameError, capitalised
from game.window.boards.grid_view import GridView, Notes
from game.window.commands import Key, Shortcut, Text
from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area, Point
from game.window.drawing.theme import Colour, Palette, mix
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_block, in_row
from game.window.widgets.layout import PHONE_GAP, THUMB, BoardPage, board_page, flanking
from game.window.widgets.player_cards import Card, draw_card
from game.window.widgets.quips import draw_speech

SLICE = 0.007  # seconds of thinking in a frame
LONG_SLICE = 0.02  # the same, on a screen that has nothing to show until it has thought
PAUSE = 0.5  # seconds before the computer moves
_MOST_IN_A_ROW = 5  # buttons, on a phone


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
        self.aim: int | None = None  # the move that a first tap has chosen, and a second makes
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
        return board_page(self.session.canvas.viewport)

    def icon_places(self) -> list[Area]:
        return (
            flanking(self.places.headline) if self.session.canvas.phone else super().icon_places()
        )

    @property
    def aside(self) -> Area:
        """The place for messages, less what a fourth row of buttons takes of it."""
        area, top = self.places.aside, min(button.area.y for button in self._placed_buttons())
        return area._replace(h=min(area.h, top - 10 - area.y))

    @property
    def panel_taken(self) -> bool:
        """Whether a phone needs the panel's place for a second row of buttons."""
        crowded = self._more_shown and len(self.more_buttons()) >= _MOST_IN_A_ROW
        return crowded and self.session.canvas.phone

    def controls(self) -> list[Control]:
        buttons = self._placed_buttons()
        if self.aim is not None:  # a small cell is hard to hit twice, so a button does as well
            place = partial(self._try, self.aim)
            area = self._aim_places()[1]
            buttons.insert(0, Control("Place", place, area=area, lit=True, silent=True))
        return buttons if self.board_state is BoardState.SHOWN else self._cell_controls() + buttons

    def _aim_places(self) -> tuple[Area, Area]:
        """Of the words about an aim, and of the button that confirms it."""
        aside = self.aside
        button, words = aside.cut_right(96, 8) if aside.wide else aside.cut_bottom(52, 4)
        return words, button.middle(button.w, min(max(THUMB, button.h - 8), 52))

    def _placed_buttons(self) -> list[Control]:
        buttons, area = self.buttons(), self.places.buttons
        if self._more_shown:
            back = Control("More", self._toggle_more, shortcut=Shortcut.BACK, label="Back")
            buttons = [*self.more_buttons(), back]
        elif self.more_buttons():
            buttons.insert(-1, Control("More", self._toggle_more))
        if self.panel_taken:
            above, half = area._replace(y=area.y - area.h - PHONE_GAP), len(buttons) // 2
            return in_row(above, buttons[:half], inf) + in_row(area, buttons[half:], inf)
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
                Control(
                    Cell(move), partial(self._press_cell, move), area=area, look="cell", silent=True
                )
                for move, area in enumerate(self.view.cell_areas(self.places.board))
            ]
            self._cells = {key: cells}
        return self._cells[key]

    def main_control(self, controls: list[Control]) -> Control:
        if self.board_state is BoardState.SHOWN:
            return super().main_control(controls)
        return controls[self.view.first_focus()]

    def key(self, key: Key) -> None:
        aiming, self.aim = self.aim is not None, None
        if key in (Shortcut.BACK, Shortcut.ERASE) and (aiming or self.view.cancel_typing()):
            return
        if isinstance(key, Text) and self.board_state is BoardState.OPEN:
            move = self.view.typed_move(key)
            if move is not None:
                self._try(move)
                return
        super().key(key)

    def press(self, point: Point) -> None:
        control = self.control_at(point)
        if not (control and (control.look == "cell" or control.value == "Place")):
            self.aim = None
        super().press(point)

    def _press_cell(self, move: int) -> None:
        by_finger = self.session.touch and not self.session.keyboard
        legal = self.board_state is BoardState.OPEN and move in self.view.position.moves()
        if by_finger and legal and move != self.aim and self._needs_aiming:
            self.aim, self.refusal, self._more_shown = move, "", False
            self.session.sound("hover")
        else:
            self._try(move)

    @property
    def _needs_aiming(self) -> bool:
        """Whether a finger could miss its cell, or has something to see before it places."""
        cell = self.session.canvas.rect(self._cell_controls()[0].area)
        return self.view.PREVIEW_MATTERS or cell.w < THUMB

    def _try(self, move: int) -> None:
        if self.board_state is not BoardState.OPEN:
            return
        self._more_shown, self.aim = False, None
        try:
            self.take(move)
        except GameError as error:
            self.refusal = self.view.why_illegal(move) or f"{capitalised(str(error))}."
            self.session.sound("refuse")

    def notes(self) -> Notes:
        """What to write on the board."""
        if self.board_state is not BoardState.OPEN:
            return Notes()
        notes = Notes(show_keys=self.session.keyboard)
        under = self.focus if self.session.keyboard and self.focus else self.hover
        if self.aim is not None:
            notes.preview, notes.aimed = self.aim, True
        elif isinstance(under, Cell) and under.move in self.view.position.moves():
            notes.preview = under.move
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
        cards, hue, colour = self.cards(), self.view.hue(palette), self.headline_colour(palette)
        if canvas.phone:
            name = " · ".join(filter(None, (self.board.title, cards[0].note)))
            canvas.text(name, places.name, 14, mix(hue, palette.text, 0.4), "bold")
            canvas.text(self.headline, places.headline, 26, colour, "neon")
        else:
            canvas.text(self.board.title, places.name, 27, hue, "neon", LEFT)
            canvas.text(self.headline, places.headline, 48, colour, "neon")
        if self.quip and places.speech:
            draw_speech(canvas, self.quip, places.speech, palette.of(cards[1].side))
        elif self.quip and not canvas.phone:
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
        palette, area, hue = canvas.palette, area or self.aside, self.view.hue(canvas.palette)
        smaller = 3 if canvas.phone else 0
        if self.aim is not None:
            canvas.text(self.view.aim_in_words(self.aim), self._aim_places()[0], 18 - smaller)
        elif text:
            canvas.text(text, area, 19 - smaller, palette.gold, "bold")
        elif otherwise and not self.rules_asked:
            canvas.text(otherwise, area, 17 - smaller, palette.quiet)
        elif self.rules_asked or not self.session.progress.has_played(self.board):
            colour = mix(hue if self.opening else palette.quiet, palette.text, 0.25)
            canvas.text(self.board.rules, area, 18 - smaller, colour)
        elif self.opening:
            canvas.text(self.board.gist, area, 28 - 2 * smaller, hue, "neon")
        elif self.quip and canvas.phone:  # its cards have no room for it
            canvas.text(f"“{self.quip}”", area, 16, palette.of(self.cards()[1].side))
