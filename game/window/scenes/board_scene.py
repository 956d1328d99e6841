"""The screens that have a board in the middle: their layout, and moves by mouse or key."""

from abc import abstractmethod
from functools import lru_cache, partial
from math import dist
from typing import NamedTuple

from game.boards import Board
from game.match import Setup
from game.rules.errors import GameError, capitalised
from game.rules.position import Outcome
from game.window.boards.grid_view import GridView, Notes
from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour, Palette
from game.window.scenes.scene import CORNER_WIDTH, Navigator, Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.layout import is_roomy, page
from game.window.widgets.player_cards import Card, draw_card


class Layout(NamedTuple):
    name: Area  # of the board
    headline: Area
    board: Area
    cards: tuple[Area, ...]
    rules: Area
    aside: Area  # for a hint, a refusal or a clock
    strip: Area  # for the odds, or a few words
    buttons: Area


@lru_cache(maxsize=4)
def layout(stage: Area) -> Layout:
    """The middle cell of the board always covers the centre of the window."""
    roomy = is_roomy(stage)
    headline, rest, buttons = page(stage)
    strip, rest = rest.cut_bottom(96 if roomy else 92, 10 if roomy else 6)
    if stage.h > stage.w:
        pair, rest = rest.cut_top(128, 14)
        notes, rest = rest.cut_bottom(80, 8)
        board, cards = rest.square(), pair.columns(2, 14)
        rules, aside = notes.columns(2, 14)
    else:
        side = min(rest.h - 6, stage.w - 450)
        board = rest.middle(side, side)
        spare = (rest.w - side) / 2 - 20
        margins = (rest.cut_left(spare)[0], rest.cut_right(spare)[0])
        columns = [each.middle(min(280, spare), min(rest.h, 430)) for each in margins]
        if roomy:
            columns = [column._replace(y=column.y + 30) for column in columns]
        cards = [column.cut_top(280 if roomy else 262)[0] for column in columns]
        rules, aside = (column.cut_top(cards[0].h, 14)[1].inset(4, 0) for column in columns)
    name = Area(22, 16, CORNER_WIDTH - 20, 38)
    return Layout(
        name, headline, board, (*cards,), rules, aside, strip.middle(min(860, strip.w)), buttons
    )


def cell_of(control_name: str) -> int | None:
    return int(control_name[5:]) if control_name.startswith("cell ") else None


def ending(setup: Setup, outcome: Outcome) -> str:
    """The headline of a finished game."""
    if outcome.winner is None:
        return "Draw"
    name = setup.name(outcome.winner)
    return "You win!" if name == "You" else f"{name} wins"


def draw_remarks(
    canvas: Canvas, area: Area, remarks: tuple[str, str], colour: Colour | None = None
) -> None:
    """A bold sentence over a quiet one, in the strip's panel."""
    first, second = area.inset(22, 10).rows(2)
    canvas.text(remarks[0], first, 21, colour, "bold", LEFT)
    canvas.text(remarks[1], second, 19, canvas.palette.quiet, align=LEFT)


class BoardScene(Scene):
    def __init__(self, session: Session, go: Navigator, board: Board, view: GridView) -> None:
        super().__init__(session, go)
        self.board = board
        self.view = view
        self.refusal = ""  # why the last move was not taken

    @property
    def places(self) -> Layout:
        return layout(self.session.canvas.stage)

    @abstractmethod
    def buttons(self) -> list[Control]: ...

    @abstractmethod
    def cards(self) -> list[Card]: ...

    @property
    def wants_move(self) -> bool | None:
        """Whether the board takes a move just now; None where it never does."""
        return None

    def take(self, move: int) -> None:
        """Make the player's move, or raise GameError."""

    def controls(self) -> list[Control]:
        area = self.places.board
        count = 0 if self.wants_move is None else len(self.view.position.cells)
        cells = [
            Control(
                f"cell {move}",
                partial(self._try, move),
                "",
                self.view.cell_area(area, move),
                "cell",
                silent=True,
            )
            for move in range(count)
        ]
        return cells + in_row(self.places.buttons, self.buttons(), 150)

    def main_control(self, controls: list[Control]) -> Control:
        if self.wants_move is None:
            return super().main_control(controls)
        # The free cell nearest the middle of all the free cells.
        free = [controls[move] for move in self.view.position.moves()] or controls[:1]
        middle = [sum(cell.area.centre[axis] for cell in free) / len(free) for axis in (0, 1)]
        return min(free, key=lambda cell: dist(cell.area.centre, middle))

    def press(self, key: str) -> None:
        if key in ("esc", "backspace") and self.view.unpick():
            return
        if key not in tuple("123456789"):
            super().press(key)
        elif self.wants_move and (move := self.view.pick(int(key) - 1)) is not None:
            self._try(move)

    def _try(self, move: int) -> None:
        if not self.wants_move:
            return
        try:
            self.take(move)
        except GameError as error:
            self.refusal = f"{capitalised(str(error))}."
            self.session.sound("refuse")

    def notes(self) -> Notes:
        if not self.wants_move:
            return Notes()
        move = cell_of(self.focus if self.session.keyboard and self.focus else self.hover)
        return Notes(
            move if move in self.view.position.moves() else None, numerals=self.session.keyboard
        )

    def update(self, dt: float) -> bool:
        return self.view.update(self.session.motion(dt))

    def headline_colour(self, palette: Palette) -> Colour:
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
        canvas.text(text, self.places.aside, 19, canvas.palette.gold, "bold", drop=0)
