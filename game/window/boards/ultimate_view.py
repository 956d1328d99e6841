"""Ultimate on screen: nine small boards inside the large one."""

from game.rules.grid import EMPTY
from game.rules.position import Position
from game.rules.ultimate import DRAWN, Ultimate
from game.window.boards.grid_view import GridView, Notes, typed_cell
from game.window.commands import Text
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.marks import DRAW_IN, draw_hairlines, draw_mark
from game.window.drawing.theme import mix


class UltimateView(GridView):
    """Its grid is the large board. A move is typed as its board's digit and then its cell's.

    Where the board is forced, any digit but the board's own plays its cell at once.
    """

    SHORT_LABELS = True
    PREVIEW_MATTERS = True

    position: Ultimate
    _picked: int | None = None  # the board of a half-typed move

    def show(self, position: Position, last_move: int | None) -> None:
        super().show(position, last_move)
        self._picked = None

    def _target(self, area: Area, move: int) -> Area:
        # The outer cells of a small board also take its margin and half of the big grid line.
        board, spot = self._board(area, move // 9), self._spot(area, move)
        row, column = divmod(move % 9, 3)
        left, right = board.x if column == 0 else spot.x, board.right if column == 2 else spot.right
        top, bottom = board.y if row == 0 else spot.y, board.bottom if row == 2 else spot.bottom
        return Area(left, top, right - left, bottom - top)

    def in_play(self, move: int) -> bool:
        return move // 9 in self.position.playable_boards()

    def why_illegal(self, move: int) -> str | None:
        where = "in any lit board" if self.position.target is None else "in the lit board"
        if self.position.boards[move // 9] != EMPTY:
            return f"That board is closed. Play {where}."
        if not self.in_play(move):
            return f"The last move sent you elsewhere. Play {where}."
        return f"That cell is taken by {self.position.cells[move]}."

    def aim_in_words(self, move: int) -> str:
        if self.position.after(move).outcome:
            return "Tap it again to place."
        return "Tap it again to place. Brackets show where your rival goes."

    def _draw_aim(self, canvas: Canvas, area: Area, spot: Area) -> None:
        """Rows and columns mean nothing across the small boards, so it has no cross hairs."""
        canvas.ring(spot, canvas.palette.text, spot.w * 0.16)

    def typed_move(self, text: Text) -> int | None:
        digit = typed_cell(text, self.position.grid)
        if digit is None:
            return None
        board, self._picked = self._picked, None
        if board is None and digit != self.position.target:
            board = self.position.target
        if board is not None:
            return 9 * board + digit
        if digit not in self.position.playable_boards():
            return 9 * digit  # it is refused, with the cause
        self._picked = digit
        return None

    @property
    def keys_explained(self) -> list[tuple[str, str]]:
        return [("1 - 9", "A small board, then its cell")]

    def cancel_typing(self) -> bool:
        picked, self._picked = self._picked, None
        return picked is not None

    def _board(self, area: Area, board: int) -> Area:
        return area.cell(self.position.grid, board)

    def _small(self, area: Area, board: int) -> Area:
        return self._board(area, board).square(0.84)

    def _spot(self, area: Area, move: int) -> Area:
        return self._small(area, move // 9).cell(self.position.grid, move % 9)

    def _mark_light(self, move: int) -> float:
        return self._light(move // 9) * (1 if self.position.boards[move // 9] == EMPTY else 0.2)

    def _draw_ground(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        palette, position = canvas.palette, self.position
        lit = position.playable_boards() if self._picked is None else [self._picked]
        colour = palette.of(position.turn)
        for board, state in enumerate(position.boards):
            if board in lit:
                edge, fill = mix(palette.dusk, colour, 0.75), mix(palette.panel, colour, 0.1)
                canvas.panel(self._board(area, board).square(0.89), edge, fill, len(lit) == 1, 10)
            strength = 0.8 if board in lit else 0.5 if state == EMPTY else 0.2
            lines = mix(palette.dusk, self.hue(palette), strength * self._light(board))
            draw_hairlines(canvas, position.grid, self._small(area, board), lines)
        super()._draw_ground(canvas, area, notes)

    def _draw_marks(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        super()._draw_marks(canvas, area, notes)
        ages = {move // 9: age for move, age in self._ages.items()}
        for board, state in enumerate(self.position.boards):
            place, light = self._board(area, board), self._light(board)
            if state == DRAWN:
                canvas.shape(
                    shapes.EQUALS, place.square(0.5), 9, canvas.palette.draws, "glow", light
                )
            elif state != EMPTY:
                draw_mark(canvas, state, place.square(1.1), ages.get(board, DRAW_IN), light)
        if notes.preview is not None:
            after = self.position.after(notes.preview)
            for board in after.playable_boards():
                frame, colour = self._board(area, board).square(0.8), canvas.palette.of(after.turn)
                canvas.shape(shapes.BRACKETS, frame.square(1.08), 3, colour, "glow")

    def _draw_keys(self, canvas: Canvas, area: Area, notes: Notes) -> None:
        board = self.position.target if self._picked is None else self._picked
        if board is None:
            for each in self.position.playable_boards():
                tab = Area(*self._board(area, each).at(0, 0), 20, 20)
                canvas.panel(tab, canvas.palette.quiet, radius=6)
                canvas.text(str(each + 1), tab, 15, face="bold")
            return
        for move in self.position.moves():
            if move // 9 == board and move not in notes.labels:
                digit = str(move % 9 + 1)
                twice = self._picked is None and move % 9 == board
                canvas.text(2 * digit if twice else digit, self._spot(area, move).inset(4, 8), 18)
