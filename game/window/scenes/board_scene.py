"""The frame of every screen that has a board in the middle and a card for each player."""

from abc import abstractmethod
from enum import Enum, auto
from functools import partial

from game.boards import Board
from game.rules.position import Outcome, Position
from game.window.boards.grid_view import GridView, Notes
from game.window.boards.move_input import Cell, MoveInput
from game.window.commands import Key
from game.window.drawing.canvas import Canvas, Picture
from game.window.drawing.geometry import LEFT, Area, Point
from game.window.drawing.theme import Colour, Palette, mix
from game.window.help import topics
from game.window.help.topics import Topic
from game.window.layout.places import THUMB, BoardPage
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.button_bar import ButtonBar
from game.window.widgets.controls import Control
from game.window.widgets.player_cards import Card, draw_card, is_small
from game.window.widgets.quips import draw_speech


class BoardState(Enum):
    """What the player can do with the board just now."""

    OPEN = auto()  # make a move
    WAITING = auto()  # move the focus over its cells, until it is their turn again
    SHOWN = auto()  # only look at it


class BoardScene(Scene):
    """A subclass lists its buttons and cards, and says in `take` what a move does."""

    def __init__(self, session: Session, board: Board, view: GridView) -> None:
        super().__init__(session)
        self.set_board(board, view)
        self._buttons = ButtonBar()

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

    def notes(self) -> Notes:
        """What to write on the board."""
        return self.input.notes(self.focus, self.hover)

    @property
    def quip(self) -> str:
        """What the opponent is saying."""
        return ""

    @property
    def just_begun(self) -> bool:
        """Whether the game has only just begun, so that the board's rule is shown."""
        return self.outcome is None

    @property
    def outcome(self) -> Outcome | None:
        """How the game on the board has ended, if it has."""
        return self.view.position.outcome

    def set_board(self, board: Board, view: GridView) -> None:
        """Put a board on the screen."""

        def take(move: int) -> None:
            self._buttons.more_shown = False
            self.take(move)

        self.board, self.view = board, view
        self.input = MoveInput(
            self.session,
            view,
            take,
            lambda: self.board_state is BoardState.OPEN,
            lambda: self.board_state is not BoardState.SHOWN,
        )

    def show(self, position: Position, last_move: int | None) -> None:
        """Move on to another position. The focus follows if play has moved to another part."""
        self.view.show(position, last_move)
        self.input.refusal = ""
        left_behind = isinstance(self.focus, Cell) and not self.view.in_play(self.focus.move)
        if left_behind and self.board_state is BoardState.OPEN:
            self.focus = Cell(self.view.first_focus())

    @property
    def places(self) -> BoardPage:
        """Where the parts of the screen are."""
        return self.layout.board_page

    def icon_places(self) -> list[Area]:
        return self.places.icons

    def help_topics(self) -> list[Topic]:
        small_cells = self.view.PREVIEW_MATTERS or not self.board.empty.grid.numbered
        tapping = [topics.TAPPING] if small_cells and self.session.touch else []
        return [topics.rules_of(self.board), *super().help_topics(), *tapping]

    def help_keys(self) -> list[tuple[str, str]]:
        if self.board_state is BoardState.SHOWN:
            return super().help_keys()
        return [*self.view.keys_explained, *super().help_keys()]

    def controls(self) -> list[Control]:
        buttons = self._placed_buttons()
        if self.input.aim is not None:  # a small cell is hard to hit twice, so a button does too
            place, area = partial(self.input.place, self.input.aim), self._aim_places()[1]
            buttons.insert(0, Control("Place", place, area=area, lit=True, silent=True))
        if self.board_state is BoardState.SHOWN:
            return buttons
        return self.input.cells(self.places.board) + buttons

    def hidden_controls(self) -> list[Control]:
        return self.buttons() if self._buttons.more_shown else self.more_buttons()

    def main_control(self, controls: list[Control]) -> Control:
        if self.board_state is BoardState.SHOWN:
            return super().main_control(controls)
        return controls[self.view.first_focus()]

    def key(self, key: Key) -> None:
        typing = self.input.typed is not None
        if not self.input.key(key):
            super().key(key)
        elif typing:
            self.focus = None  # or an Enter after the move could press Hint

    def press(self, point: Point) -> None:
        control, self.input.typed = self.control_at(point), None
        if not (control and (control.look == "cell" or control.value == "Place")):
            self.input.aim = None
        super().press(point)
        if self.input.aim is not None:
            self._buttons.more_shown = False

    def activate(self, control: Control) -> None:
        self.input.refusal = ""  # it would hide the answer to this control, such as a hint
        super().activate(control)

    def update(self, dt: float) -> bool:
        return self.view.update(self.session.motion(dt))

    def headline_colour(self, palette: Palette) -> Colour:
        """That of the side to move or, after the game, of the winner. A person wins in gold."""
        if (outcome := self.outcome) is None:
            return palette.of(self.view.position.turn)
        winner = next((card for card in self.cards() if card.side == outcome.winner), None)
        if winner is None:
            return palette.grid
        return palette.of(winner.side) if winner.face else palette.gold

    def paint(self, canvas: Canvas) -> None:
        palette, places = canvas.palette, self.places
        cards, hue, colour = self.cards(), self.view.hue(palette), self.headline_colour(palette)
        if places.name.h < 30:
            title = self.board.title if places.cards else ""
            name = " · ".join(filter(None, (title, cards[0].note)))
            canvas.text(name, places.name, 14, mix(hue, palette.text, 0.4), "bold")
        else:
            canvas.text(self.board.title, places.name, 27, hue, "neon", LEFT)
        canvas.text(self.headline, places.headline, 48, colour, "neon")
        if self.quip and places.speech:
            draw_speech(canvas, self.quip, places.speech, palette.of(cards[1].side))
        elif self.quip and not is_small(places.cards[1]):
            cards[1].line = f"“{self.quip}”"
        for card, area in zip(cards, places.cards, strict=False):
            draw_card(canvas, card, area)
        shaken = places.board._replace(x=places.board.x + self.view.shake)
        self.view.draw(canvas, shaken, self.notes())

    def paint_input(self, canvas: Canvas, area: Area) -> bool:
        """Say what a move that is aimed or half typed needs next, or why one was refused."""
        size = self.layout.font(19)
        if self.input.aim is not None:
            canvas.text(self.view.aim_in_words(self.input.aim), self._aim_places()[0], size)
        elif typed := self.input.typed:
            keyed = self.buttons() + self.more_buttons() + self._icons()
            owner = next((each.text for each in keyed if each.letter == typed.letter), None)
            canvas.text(self.input.prompt(owner), area, size)
        elif self.input.refusal:
            canvas.text(self.input.refusal, area, size, canvas.palette.gold, "bold")
        else:
            return False
        return True

    def paint_aside(
        self, canvas: Canvas, text: str, otherwise: str | Picture = "", area: Area | None = None
    ) -> None:
        """Draw a message on the player's side; failing that something quieter, or the rules."""
        palette, area, hue = canvas.palette, area or self._aside, self.view.hue(canvas.palette)
        font = self.layout.font
        if area.h < 36 or self.paint_input(canvas, area):  # More's buttons may have taken the place
            return
        if text:
            canvas.text(text, area, font(19), palette.gold, "bold")
        elif callable(otherwise):
            otherwise(canvas, area)
        elif otherwise:
            canvas.text(otherwise, area, font(17), palette.quiet)
        elif not self.session.progress.has_played(self.board):
            colour = mix(hue if self.just_begun else palette.quiet, palette.text, 0.25)
            canvas.text(self.board.rules, area, font(18), colour)
        elif self.just_begun:
            canvas.text(self.board.gist, area, font(28), hue, "neon")
        elif self.quip and is_small(self.places.cards[1]):
            canvas.text(f"“{self.quip}”", area, 16, palette.of(self.cards()[1].side))

    def _placed_buttons(self) -> list[Control]:
        places = self.places
        return self._buttons.placed(
            self.buttons(), self.more_buttons(), places.buttons, places.most_buttons
        )

    @property
    def _aside(self) -> Area:
        """The place for messages, less what a further row of buttons takes of it."""
        area, top = self.places.aside, min(button.area.y for button in self._placed_buttons())
        return area._replace(h=min(area.h, top - 4 - area.y))

    def _aim_places(self) -> tuple[Area, Area]:
        """The places of the words about an aim, and of the button that confirms it."""
        aside = self._aside
        button, words = aside.cut_right(96, 8) if aside.wide else aside.cut_bottom(52, 4)
        return words, button.middle(button.w, min(max(THUMB, button.h - 8), 52))
