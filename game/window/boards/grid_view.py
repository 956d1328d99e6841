"""A board of any size on screen, with the motion of its marks and its winning line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import ceil, dist
from typing import NamedTuple

from game.boards import Hue
from game.rules.grid import EMPTY, Grid, Line
from game.rules.position import MARKS, Mark, Outcome, Position, other
from game.window.commands import Text
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point, around
from game.window.drawing.marks import DRAW_IN, draw_mark, draw_marks, grid_lines, pen_steps
from game.window.drawing.theme import WHITE, Colour, Palette, mix
from game.window.widgets.sparks import Sparks

_SWEEP = 0.45  # seconds for the line to cross the board
_FLARE = 0.5  # seconds
# At the end the board shakes and dims in a few shared steps, since each step repaints all of it.
_SHAKE = (10, -8, 5, -2, 0)
_STEP = 0.05  # seconds
_DIM = 0.42
_ROOMY_CELL = 90  # a cell this wide has room for words
_LEAVES_NEXT = 80  # the width of those words
_TINY_CELL = 26  # a narrower one holds just one letter or one sign
_WIDTH_OF_W = 15  # in the smallest text; a narrower cell gets a drawing of the letter
_KEYPAD = "789456123"  # its digits in reading order


class Fork(NamedTuple):
    """A move that makes two threats at once, and the cells of each."""

    side: Mark
    move: int
    lines: Sequence[Line]


@dataclass
class Notes:
    """What a scene writes on the board."""

    preview: int | None = None  # the cell under the pointer or the focus
    aimed: bool = False  # whether a first tap chose the preview, which the finger may be hiding
    column: int | None = None  # that of a move which is half typed
    labels: Mapping[int, tuple[str, Colour]] = field(default_factory=dict)
    ringed: tuple[int, ...] = ()
    starred: tuple[int, ...] = ()
    preferred: int | None = None  # the move that the computer would make
    show_keys: bool = False  # whether to show which key takes which cell
    numbered: bool = False  # whether to show the number of every cell, if cells have numbers
    threats: bool = False  # whether to draw each side's threats, on a board that can
    fork: Fork | None = None


def typed_cell(text: Text, grid: Grid) -> int | None:
    """The cell that one key names, if any. On a keypad it goes by the key's place."""
    names = [grid.cell_name(cell) for cell in range(grid.size)]
    if text.character not in names:
        return None
    return _KEYPAD.index(text.character) if text.keypad else names.index(text.character)


class GridView:
    """Draws a position, and knows which move a place on screen or a typed key means."""

    SHORT_LABELS = False  # set where the cells are too small for the coach's words
    PREVIEW_MATTERS = False  # set where a move does more than fill its cell

    def __init__(self, position: Position, last_move: int | None, hue: Hue) -> None:
        self.position = position
        self.last_move = last_move
        self._hue = hue
        self._ages: dict[int, float] = {}  # of the marks that are still drawing themselves
        self._gone: dict[int, tuple[str, float]] = {}  # marks that are fading, and for how long
        self._since_change = 0.0
        self._sparks = Sparks()
        self._spots = lru_cache(maxsize=1)(self._all_spots)

    def hue(self, palette: Palette) -> Colour:
        """The colour of the grid."""
        return palette.of_hue(self._hue)

    def show(self, position: Position, last_move: int | None) -> None:
        """Move on to another position of the same board."""
        for cell, (old, new) in enumerate(zip(self.position.cells, position.cells, strict=True)):
            if new not in (old, EMPTY):
                self._ages[cell] = 0
                self._gone.pop(cell, None)
            elif new != old:
                self._gone[cell] = (old, 0)
        self.position, self.last_move, self._since_change = position, last_move, 0

    def cell_areas(self, area: Area) -> list[Area]:
        """For each move, where a click means it. Together they cover the board without gaps."""
        area = self._frame(area)
        return [self._target(area, move) for move in range(len(self.position.cells))]

    def first_focus(self) -> int:
        """Where the arrow keys begin: the free cell nearest the middle of all the free cells."""
        whole = Area(0, 0, 1, 1)
        free = {move: self._spot(whole, move).centre for move in self.position.moves() or [0]}
        middle = [sum(centre[axis] for centre in free.values()) / len(free) for axis in (0, 1)]
        return min(free, key=lambda move: round(dist(free[move], middle), 6))

    def in_play(self, move: int) -> bool:
        """Whether a cell is in the part of the board where the next move goes."""
        return True

    def why_illegal(self, move: int) -> str | None:
        """Why a move is illegal, where the rules' own words would name something not on screen."""
        return None

    def aim_in_words(self, move: int) -> str:
        """What to tell a player whose first tap has chosen this move."""
        return f"You aim at {self.position.move_name(move)}. Tap it again to place, or try another."

    def typed_move(self, text: Text) -> int | None:
        """The move that this key completes, if any."""
        return typed_cell(text, self.position.grid)

    @property
    def keys_explained(self) -> list[tuple[str, str]]:
        """How a move is typed, for the help."""
        if self.position.grid.numbered:
            return [("1 - 9", "A cell"), ("Keypad", "The cell in the same place")]
        return [("c3", "A cell"), ("C C", "A letter twice is its shortcut")]

    def cancel_typing(self) -> bool:
        """Forget a half-typed move. False if there was none."""
        return False

    @property
    def _sweep(self) -> float:
        """How much of the winning line is drawn, from 0 to 1."""
        if not self.position.outcome:
            return 0
        return min(1, max(0, (self._since_change - DRAW_IN) / _SWEEP))

    @property
    def _steps(self) -> int:
        """How many steps of the ending have begun."""
        return min(len(_SHAKE), ceil(self._sweep * _SWEEP / _STEP))

    @property
    def _dimming(self) -> float:
        """How far the marks outside the line have dimmed, from 0 to 1."""
        return self._steps / len(_SHAKE)

    def update(self, dt: float) -> bool:
        """Let time pass. True while anything moves."""
        outcome = self.position.outcome
        moving = self._since_change < DRAW_IN + (max(_SWEEP, _FLARE) if outcome else 0)
        self._since_change += dt
        self._ages = {cell: age + dt for cell, age in self._ages.items() if age + dt < DRAW_IN}
        self._gone = {
            cell: (mark, age + dt) for cell, (mark, age) in self._gone.items() if age + dt < DRAW_IN
        }
        if outcome and outcome.line and 0 < self._sweep < 1 and not self._line_loses(outcome):
            self._sparks.throw(self._along(outcome, self._sweep), 2)
        return self._sparks.update(dt) or moving

    def draw(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        """Draw the board as large as the area allows."""
        area = self._frame(area)
        self._draw_ground(canvas, area, notes)
        self._draw_grid(canvas, area)
        if notes.aimed and notes.preview is not None:
            self._draw_aim(canvas, area, self._spot(area, notes.preview))
        self._draw_marks(canvas, area, notes)
        self._draw_flare(canvas, area)
        if notes.fork:
            self._draw_fork(canvas, area, notes.fork)
        self._draw_notes(canvas, area, notes)
        if (outcome := self.position.outcome) and outcome.line and self._sweep:
            self._draw_line(canvas, area, outcome)
        self._sparks.draw(canvas, area, canvas.palette.of(other(self.position.turn)))

    @property
    def _since_win(self) -> float:
        """Seconds since the winning mark was complete. Below 0 before that, or with no winner."""
        outcome = self.position.outcome
        return self._since_change - DRAW_IN if outcome and outcome.line else -1

    @property
    def shake(self) -> float:
        """How far a win has thrown the board sideways just now."""
        return _SHAKE[self._steps - 1] if self._since_win > 0 else 0

    def _frame(self, area: Area) -> Area:
        """The part of an area that the cells cover."""
        return area.fitted(self.position.grid)

    def _spot(self, area: Area, move: int) -> Area:
        """Where a cell is drawn."""
        return area.cell(self.position.grid, move)

    def _all_spots(self, area: Area) -> list[Area]:
        return [self._spot(area, move) for move in range(len(self.position.cells))]

    def _target(self, area: Area, move: int) -> Area:
        """Where a click means a cell."""
        return self._spot(area, move)

    def _light(self, place: int) -> float:
        """How bright a place of the grid is. At the end of a game, all but the line dims."""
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
        thickness, light = max(3, self._pitch(area) * 0.033), 1 - 0.5 * self._dimming
        down, across = grid_lines(self.position.grid, area, 0)
        for shape, places in ((shapes.DOWN, down), (shapes.ACROSS, across)):
            for place in places:
                canvas.shape(shape, place, thickness, self.hue(canvas.palette), "tube", light)

    def _draw_aim(self, canvas: Canvas, area: Area, spot: Area) -> None:
        """Cross hairs, which show past the finger."""
        palette = canvas.palette
        for band in (area._replace(y=spot.y, h=spot.h), area._replace(x=spot.x, w=spot.w)):
            canvas.panel(band, palette.text, palette.text, radius=4, opacity=0.14)
        canvas.ring(spot, palette.text, spot.w * 0.16)

    def _pitch(self, area: Area) -> float:
        """The distance from one line of the grid to the next."""
        return area.w / self.position.grid.width

    def _draw_marks(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        for move, (mark, age) in self._gone.items():
            draw_mark(canvas, mark, self._spot(area, move), light=0.5 * (1 - age / DRAW_IN))
        alike: dict[tuple[str, int, float], list[Area]] = {}
        for move, spot in enumerate(self._spots(area)):
            if (mark := self.position.cells[move]) in MARKS:
                look = mark, pen_steps(self._ages.get(move, DRAW_IN)), self._mark_light(move)
                alike.setdefault(look, []).append(spot)
        # Halos overlap, so a fixed order lets a painter repaint only the marks that change.
        for (mark, steps, light), spots in sorted(alike.items()):
            draw_marks(canvas, mark, spots, steps, light)
        if notes.preview is not None:
            light = 0.6 if notes.aimed else 0.22
            draw_mark(canvas, self.position.turn, self._spot(area, notes.preview), light=light)

    def _draw_flare(self, canvas: Canvas, area: Area) -> None:
        """The winning marks turn white hot, and cool again."""
        outcome, mark = self.position.outcome, other(self.position.turn)
        if outcome and 0 < self._since_win < _FLARE and not self._line_loses(outcome):
            places = [area.cell(self.position.grid, place).square(0.62) for place in outcome.line]
            colour, heat = mix(canvas.palette.of(mark), WHITE, 0.75), 1 - self._since_win / _FLARE
            canvas.copies(
                shapes.MARKS[mark], places, 0.11 * self._pitch(area), colour, "glow", heat
            )

    def _draw_fork(self, canvas: Canvas, area: Area, fork: Fork) -> None:
        colour, spot = canvas.palette.of(fork.side), self._spot(area, fork.move)
        for line in fork.lines:
            start, end = (self._spot(area, cell).centre for cell in (line[0], line[-1]))
            canvas.stroke(start, end, max(5, spot.w * 0.05), colour, "flat", 0.6)
        tag = around((spot.centre[0], max(area.y + 14, spot.at(0.5, 0.1)[1] - 14)), 96, 38)
        canvas.panel(tag, colour, canvas.palette.night, True, 19)
        canvas.text("Fork!", tag.inset(8, 3), 28, colour, "neon")

    def _draw_notes(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        for move in self.position.leaving:
            # In words too, since a dim mark alone is easy to miss.
            foot = self._spot(area, move).inset(3, 3).cut_bottom(18)[0]
            if foot.w > _LEAVES_NEXT:
                canvas.text("leaves next", foot, canvas.layout.font(15), canvas.palette.quiet)
        if notes.preferred is not None:
            spot, turn = self._spot(area, notes.preferred), self.position.turn
            spot = spot.square(0.6 if spot.w > 2 * _TINY_CELL else 1)
            draw_mark(canvas, turn, spot.square(0.8), light=0.4)
            colour = canvas.palette.of(turn)
            canvas.shape(shapes.BRACKETS, spot.square(0.86), max(2, spot.w / 40), colour, "glow")
        for move in notes.ringed:
            spot = self._spot(area, move)
            if spot.w >= _TINY_CELL or move not in notes.starred:
                canvas.ring(spot.square(0.86), canvas.palette.gold, spot.w * 0.1)
        for move in notes.starred:
            spot = self._spot(area, move)
            beside = move in notes.ringed and spot.w > _ROOMY_CELL
            largest = (0.55 if spot.w >= _TINY_CELL else 0.8) * spot.w
            place = spot.at(0.8, 0.2) if beside else spot.centre
            size = 8 + spot.w / 10 if beside else min(largest, 14 + spot.w / 7)
            canvas.shape(shapes.STAR, around(place, size, size), 1.5, canvas.palette.gold, "solid")
        for move, (text, colour) in notes.labels.items():
            spot = self._spot(area, move)
            if move not in notes.starred or spot.w > _ROOMY_CELL:
                self._draw_label(canvas, spot, text, colour)
        if notes.show_keys or (notes.numbered and not self.SHORT_LABELS):
            self._draw_keys(canvas, area, notes)

    def _draw_label(self, canvas: Canvas, spot: Area, text: str, colour: Colour) -> None:
        if self.SHORT_LABELS:
            first, *rest = text.split()
            short = first if first.startswith("#") else first[0] + (rest[-1] if rest[1:] else "")
            if spot.w < _TINY_CELL:
                short = short.removeprefix("#")[0]
            if short == "W" and spot.w < _WIDTH_OF_W:
                canvas.shape(shapes.LETTER_W, spot.square(0.7), 1.6, colour)
            else:
                canvas.text(short, spot.inset(-2), min(26, spot.w * 0.42), colour, "bold")
            return
        pill = spot.middle(
            min(spot.w * 0.87, max(min(104, 0.7 * spot.w), 9.5 * len(text) + 20)), 34
        )
        canvas.panel(pill, mix(canvas.palette.panel, colour, 0.7), radius=17)
        canvas.text(text, pill.inset(min(7, spot.w / 30), 5), min(19, spot.w / 7), colour, "bold")

    def _draw_keys(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        if not self.position.grid.numbered:
            return
        for move in range(len(self.position.cells)) if notes.numbered else self.position.moves():
            corner = around(self._spot(area, move).at(0.17, 0.17), 20, 22)
            canvas.text(self.position.move_name(move), corner, 16, canvas.palette.quiet)

    def _line_loses(self, outcome: Outcome) -> bool:
        """True on Misère, where the side that made the line is not the winner."""
        return outcome.winner == self.position.turn

    def _along(self, outcome: Outcome, share: float) -> Point:
        """A point of the line, which overshoots its outer marks, as shares of the board."""
        whole, grid = Area(0, 0, 1, 1), self.position.grid
        (ax, ay), (bx, by) = (whole.cell(grid, outcome.line[end]).centre for end in (0, -1))
        cells_beyond = 0.34 if ax != bx and ay != by else 0.4
        overshoot = cells_beyond / (len(outcome.line) - 1)
        reach = share * (1 + 2 * overshoot) - overshoot
        return ax + (bx - ax) * reach, ay + (by - ay) * reach

    def _draw_line(self, canvas: Canvas, area: Area, outcome: Outcome) -> None:
        loses = self._line_loses(outcome)
        colour = canvas.palette.quiet if loses else canvas.palette.gold
        start, end, head = (area.at(*self._along(outcome, share)) for share in (0, 1, self._sweep))
        thickness, shown = max(5, self._pitch(area) * 0.052), area.inset(-60)
        if self._sweep < 1:
            above, beside = shown.cut_top(head[1] - shown.y), shown.cut_left(head[0] - shown.x)
            shown = beside[0] if start[1] == end[1] else above[0]
        with canvas.only_in(shown):
            canvas.stroke(start, end, thickness, colour, "tube")
        if self._sweep < 1:
            canvas.shape(shapes.DOT, around(head, 1, 1), 2 * thickness, colour, "tube")
        elif loses:
            tag = around(area.at(*self._along(outcome, 0.5)), 156, 34)
            canvas.panel(tag, colour, radius=17)
            canvas.text("This line loses", tag.inset(10, 5), 19, face="bold")
