"""A three-by-three board on screen, with the motion of its marks and its winning line."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from math import ceil

from game.platforms.desktop.sprites import Finish
from game.rules.grid import EMPTY
from game.rules.position import Outcome, Position, other
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point, around
from game.window.drawing.shapes import Shape
from game.window.drawing.theme import Colour, mix
from game.window.widgets.sparks import Sparks

DRAW_IN = 0.2  # seconds for a mark to draw itself, or to fade away
_SWEEP = 0.45  # seconds for the line to cross the board
_PEN_STEPS = 8  # each is a sprite
_DIM, _DIM_STEPS = 0.42, 6


@dataclass
class Notes:
    """What a scene writes on the board."""

    preview: int | None = None  # the cell under the pointer or the focus
    labels: Mapping[int, tuple[str, Colour]] = field(default_factory=dict)
    ringed: tuple[int, ...] = ()
    starred: tuple[int, ...] = ()
    numerals: bool = False  # whether to show which digit picks what


@cache
def _mark_after(mark: str, steps: int) -> Shape:
    return shapes.begun(shapes.MARKS[mark], steps / _PEN_STEPS)


def draw_mark(
    canvas: Canvas, mark: str, cell: Area, age: float = DRAW_IN, light: float = 1
) -> None:
    """A mark as it looks `age` seconds after it was placed; `light` below 1 dims it."""
    steps = min(_PEN_STEPS, max(1, ceil(_PEN_STEPS * age / DRAW_IN)))
    colour = canvas.palette.x if mark == "X" else canvas.palette.o
    thickness = max(cell.w * 0.075, min(4.5, cell.w * 0.1))
    finish: Finish = "tube" if cell.w > 60 else "glow"
    canvas.shape(_mark_after(mark, steps), cell.square(0.6), thickness, colour, finish, light)


def draw_hairlines(canvas: Canvas, area: Area, colour: Colour, thickness: float = 1.4) -> None:
    """The grid of a small board."""
    for third in (1 / 3, 2 / 3):
        canvas.fill(around(area.at(third, 0.5), thickness, area.h * 0.96), colour)
        canvas.fill(around(area.at(0.5, third), area.w * 0.96, thickness), colour)


class GridView:
    LABELS_EXPLAINED = ""  # where the coach's labels are too short to speak for themselves

    def __init__(self, position: Position, last_move: int | None = None) -> None:
        self.position = position
        self.last_move = last_move
        self._ages: dict[int, float] = {}  # of the marks that are still drawing themselves
        self._gone: dict[int, tuple[str, float]] = {}  # marks that are fading, and for how long
        self._since_change = 0.0
        self._sparks = Sparks()

    def show(self, position: Position, last_move: int | None) -> None:
        """Move on to another position of the same board."""
        for cell, (old, new) in enumerate(zip(self.position.cells, position.cells, strict=True)):
            if new not in (old, EMPTY):
                self._ages[cell] = 0
                self._gone.pop(cell, None)
            elif new != old:
                self._gone[cell] = (old, 0)
        self.position, self.last_move, self._since_change = position, last_move, 0

    def cell_area(self, area: Area, move: int) -> Area:
        """Where a click means this cell. The cells fill the board without gaps."""
        return area.ninth(move)

    def in_play(self, move: int) -> bool:
        """Whether a cell is in the part of the board where the next move goes."""
        return True

    def pick(self, digit: int) -> int | None:
        """The move that a digit key, counted from 0, completes."""
        return digit

    def unpick(self) -> bool:
        """Forget a half-typed move; False if there was none."""
        return False

    @property
    def _sweep(self) -> float:
        """How far the ending has come, from 0 to 1."""
        if not self.position.outcome:
            return 0
        return min(1, max(0, (self._since_change - DRAW_IN) / _SWEEP))

    @property
    def _dimming(self) -> float:
        """The same in a few steps, since each repaints the whole board."""
        return ceil(self._sweep * _DIM_STEPS) / _DIM_STEPS

    def update(self, dt: float) -> bool:
        outcome = self.position.outcome
        moving = self._since_change < DRAW_IN + (_SWEEP if outcome else 0)
        self._since_change += dt
        self._ages = {cell: age + dt for cell, age in self._ages.items() if age + dt < DRAW_IN}
        self._gone = {
            cell: (mark, age + dt) for cell, (mark, age) in self._gone.items() if age + dt < DRAW_IN
        }
        if outcome and outcome.line and 0 < self._sweep < 1 and not self._line_loses(outcome):
            self._sparks.throw(self._along(outcome, self._sweep), 2)
        return self._sparks.update(dt) or moving

    def draw(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        self._draw_ground(canvas, area, notes)
        self._draw_grid(canvas, area)
        self._draw_marks(canvas, area, notes)
        self._draw_notes(canvas, area, notes)
        if (outcome := self.position.outcome) and outcome.line and self._sweep:
            self._draw_line(canvas, area, outcome)
        self._sparks.draw(canvas, area, canvas.palette.of(other(self.position.turn)))

    def _spot(self, area: Area, move: int) -> Area:
        """Where a cell is drawn."""
        return area.ninth(move)

    def _light(self, place: int) -> float:
        """How bright a ninth of the board is: at the end, all but the line dims."""
        outcome = self.position.outcome
        if outcome is None or place in outcome.line:
            return 1
        return 1 - self._dimming * (1 - (_DIM if outcome.line else 0.7))

    def _mark_light(self, move: int) -> float:
        return 0.42 if move in self.position.leaving else self._light(move)

    def _draw_ground(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        if self.last_move is not None and not self.position.outcome:
            spot = self._spot(area, self.last_move)
            colour = canvas.palette.of(other(self.position.turn))
            edge, fill = (mix(canvas.palette.dusk, colour, share) for share in (0.42, 0.12))
            canvas.panel(spot.square(0.86), edge, fill, radius=spot.w * 0.1)

    def _draw_grid(self, canvas: Canvas, area: Area) -> None:
        thickness, light = max(4, area.w / 80), 1 - 0.5 * self._dimming
        for figure, across, down in ((shapes.DOWN, 0, 0.96), (shapes.ACROSS, 0.96, 0)):
            for third in (1 / 3, 2 / 3):
                centre = area.at(0.5, third) if across else area.at(third, 0.5)
                place = around(centre, area.w * across, area.h * down)
                canvas.shape(figure, place, thickness, canvas.palette.grid, "tube", light)

    def _draw_marks(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        for move, (mark, age) in self._gone.items():
            draw_mark(canvas, mark, self._spot(area, move), light=0.5 * (1 - age / DRAW_IN))
        for move, mark in enumerate(self.position.cells):
            if mark != EMPTY:
                age = self._ages.get(move, DRAW_IN)
                draw_mark(canvas, mark, self._spot(area, move), age, self._mark_light(move))
        if notes.preview is not None:
            draw_mark(canvas, self.position.turn, self._spot(area, notes.preview), light=0.22)

    def _draw_notes(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        for move in self.position.leaving:
            # In words too, since a dim mark alone is easy to miss.
            foot = self._spot(area, move).inset(6, 3).cut_bottom(20)[0]
            if foot.w > 90:
                canvas.text("leaves next", foot, 15, canvas.palette.quiet)
        for move in notes.ringed:
            spot = self._spot(area, move)
            canvas.ring(spot.square(0.86), canvas.palette.gold, spot.w * 0.1)
        for move in notes.starred:
            spot = self._spot(area, move)
            place = spot.at(0.8, 0.2) if move in notes.ringed else spot.centre
            size = 8 + spot.w / 10 if move in notes.ringed else 14 + spot.w / 7
            canvas.shape(shapes.STAR, around(place, size, size), 1.5, canvas.palette.gold, "solid")
        for move, (text, colour) in notes.labels.items():
            self._draw_label(canvas, self._spot(area, move), text, colour)
        if notes.numerals:
            self._draw_numerals(canvas, area, notes)

    def _draw_label(self, canvas: Canvas, spot: Area, text: str, colour: Colour) -> None:
        pill = spot.middle(min(spot.w * 0.87, max(104, 9.5 * len(text) + 20)), 34)
        canvas.panel(pill, mix(canvas.palette.panel, colour, 0.7), radius=17)
        canvas.text(text, pill.inset(7, 5), 19, colour, "bold")

    def _draw_numerals(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        for move in self.position.moves():
            corner = around(self._spot(area, move).at(0.17, 0.17), 20, 22)
            canvas.text(str(move + 1), corner, 16, canvas.palette.quiet)

    def _line_loses(self, outcome: Outcome) -> bool:
        return outcome.winner == self.position.turn

    def _along(self, outcome: Outcome, share: float) -> Point:
        """A point of the line, which overshoots its outer marks, as shares of the board."""
        unit = Area(0, 0, 1, 1)
        (ax, ay), (bx, by) = (unit.ninth(outcome.line[end]).centre for end in (0, -1))
        overshoot = 0.17 if ax != bx and ay != by else 0.2
        reach = share * (1 + 2 * overshoot) - overshoot
        return ax + (bx - ax) * reach, ay + (by - ay) * reach

    def _draw_line(self, canvas: Canvas, area: Area, outcome: Outcome) -> None:
        loses = self._line_loses(outcome)
        colour = canvas.palette.quiet if loses else canvas.palette.gold
        (ax, ay), (bx, by), head = (area.at(*self._along(outcome, s)) for s in (0, 1, self._sweep))
        span = Area(min(ax, bx), ay, abs(bx - ax), by - ay)
        lean_x, lean_y = (((b > a) - (b < a)) / 2 for a, b in ((ax, bx), (ay, by)))
        stroke = shapes.path(0.5 - lean_x, 0.5 - lean_y, 0.5 + lean_x, 0.5 + lean_y)
        shown = area.inset(-60)
        if self._sweep < 1:
            above, beside = shown.cut_top(head[1] - shown.y), shown.cut_left(head[0] - shown.x)
            shown = above[0] if lean_y else beside[0]
        with canvas.only_in(shown):
            canvas.shape((stroke,), span, area.w / 52, colour, "tube")
        if self._sweep < 1:
            canvas.shape(shapes.DOT, around(head, 1, 1), area.w / 26, colour, "tube")
        elif loses:
            tag = around(span.centre, 156, 34)
            canvas.panel(tag, colour, radius=17)
            canvas.text("This line loses", tag.inset(10, 5), 19, face="bold")
