"""A larger grid on screen: fine lines, coordinates on its edges, blocked cells and threats."""

from string import ascii_lowercase

from game.coach.line_threats import threats_on
from game.rules.grid import BLOCKED
from game.rules.k_in_a_row import KInARow
from game.rules.position import other
from game.window.boards.grid_view import GridView, Notes
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, around
from game.window.drawing.marks import draw_block
from game.window.drawing.theme import mix

_MARGIN = 22  # for the coordinates
_SMALLEST_WITH_COORDINATES = 260  # the side of a board to play on, unlike the title's demo
_CROWDED_PITCH = 16  # where lines are closer, only every other one has its coordinate
_FINE_PITCH = 70  # lines that are closer than this would drown the marks if they glowed


class LargerView(GridView):
    """Shows a `KInARow`. By keyboard it is played with the arrows, or by the names of its cells."""

    SHORT_LABELS = True

    position: KInARow

    def first_focus(self) -> int:
        """The arrow keys begin at the last move, as play goes on near it."""
        if self.last_move is not None:
            return self.last_move
        grid = self.position.grid
        return grid.cell_at(grid.height // 2, grid.width // 2)

    def _frame(self, area: Area) -> Area:
        if area.w >= _SMALLEST_WITH_COORDINATES:
            area = Area(area.x + _MARGIN, area.y, area.w - _MARGIN, area.h - _MARGIN)
        return super()._frame(area)

    def draw(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        super().draw(canvas, area, notes)
        if area.w >= _SMALLEST_WITH_COORDINATES:
            self._draw_coordinates(canvas, self._frame(area), notes)

    def _draw_coordinates(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        """Those of the cell that is aimed at, or else of the last move, stand out."""
        grid, palette = self.position.grid, canvas.palette
        shown = self.last_move if notes.preview is None else notes.preview
        lit_row, lit_column = (None, None) if shown is None else grid.row_and_column(shown)
        if notes.column is not None and notes.preview is None:
            lit_row, lit_column = None, notes.column
        letters = Area(area.x, area.bottom + 2, area.w, _MARGIN - 2).columns(grid.width)
        numbers = Area(area.x - _MARGIN - 2, area.y, _MARGIN, area.h).rows(grid.height)
        labels = [(ascii_lowercase[n], place, n, lit_column) for n, place in enumerate(letters)]
        labels += [(str(grid.height - n), place, n, lit_row) for n, place in enumerate(numbers)]
        crowded = self._pitch(area) < _CROWDED_PITCH
        for text, place, number, lit_number in labels:
            lit = number == lit_number
            if not (crowded and (number - (lit_number or 0)) % 2):
                colour, size = palette.gold if lit else palette.quiet, canvas.layout.font(15)
                canvas.text(
                    text, place.middle(_MARGIN, 20), size, colour, "bold" if lit else "regular"
                )

    def _draw_ground(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        palette = canvas.palette
        if self._pitch(area) < _FINE_PITCH:
            self._draw_fine_grid(canvas, area)
        if notes.column is not None and not notes.aimed:
            band = area.columns(self.position.grid.width)[notes.column]
            canvas.panel(band, palette.text, palette.text, radius=4, opacity=0.14)
        for cell, content in enumerate(self.position.cells):
            if content == BLOCKED:
                draw_block(canvas, self._spot(area, cell))
        if notes.threats and not self.position.outcome:
            self._draw_threats(canvas, area, notes)
        if self.last_move is not None and not self.position.outcome:
            # Among a hundred marks a tint is not enough, so the last move has a lit frame.
            spot, colour = self._spot(area, self.last_move), palette.of(other(self.position.turn))
            fill = mix(palette.panel, colour, 0.2)
            canvas.panel(spot.square(0.92), colour, fill, True, spot.w * 0.14)

    def _draw_fine_grid(self, canvas: Canvas, area: Area) -> None:
        palette, grid, hue = canvas.palette, self.position.grid, self.hue(canvas.palette)
        canvas.panel(area, hue, mix(palette.night, palette.panel, 0.7), True, 5)
        colour = mix(palette.panel, hue, 0.36 - 0.12 * self._dimming)
        for column in range(1, grid.width):
            canvas.fill(around(area.at(column / grid.width, 0.5), 1.2, area.h - 4), colour)
        for row in range(1, grid.height):
            canvas.fill(around(area.at(0.5, row / grid.height), area.w - 4, 1.2), colour)

    def _draw_grid(self, canvas: Canvas, area: Area) -> None:
        if self._pitch(area) >= _FINE_PITCH:
            super()._draw_grid(canvas, area)

    def _draw_threats(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        """A band under each threat. One that wins next move is brighter, and has larger dots."""
        pitch = self._pitch(area)
        for threat in threats_on(self.position):
            colour = canvas.palette.of(threat.side)
            cells = threat.marks + threat.gaps
            start, end = (self._spot(area, cell).centre for cell in (min(cells), max(cells)))
            canvas.stroke(start, end, 0.62 * pitch, colour, "flat", 0.25 if threat.urgent else 0.16)
            for gap in threat.gaps:
                dot = around(self._spot(area, gap).centre, 1, 1)
                if gap not in notes.labels:
                    canvas.shape(shapes.DOT, dot, pitch * (0.26 if threat.urgent else 0.14), colour)
