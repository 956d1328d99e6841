"""A recursion run one call at a time, with its call stack beside the board of the innermost."""

from collections.abc import Callable
from functools import partial

from game.engine.analysis import Games, Verdict
from game.engine.solver import weight_at
from game.engine.stepper import Recursion, Result, Stepper
from game.modes.coach import verdict_in_words
from game.rules.position import Mark, Position, other
from game.window.boards.grid_view import GridView, Notes
from game.window.commands import Shortcut
from game.window.drawing.canvas import LEFT, RIGHT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.layout import draw_heading, page
from game.window.widgets.remarks import draw_remarks
from game.window.widgets.thumbnail import draw_thumbnail
from game.window.widgets.wording import by_winner, counted, short_sum

_STEP_SECONDS = 0.35  # while it runs by itself


class StepsScene(Scene):
    """The stack on one side, and the innermost call's board on the other."""

    def __init__(
        self, session: Session, go: Navigator, position: Position, recursion: Recursion
    ) -> None:
        super().__init__(session, go)
        self._stepper = Stepper(position, recursion)
        self._view = GridView(position)
        self._running = False
        self._wait = 0.0

    @property
    def headline(self) -> str:
        return "Step through"

    def controls(self) -> list[Control]:
        stepper = self._stepper
        ahead = not stepper.at_end
        buttons = [
            Control(
                "Back", None if stepper.at_start else partial(self._by_hand, stepper.back), "b"
            ),
            Control(
                "Step", partial(self._by_hand, stepper.forward) if ahead else None, "s", lit=True
            ),
            Control("Step over", partial(self._by_hand, stepper.over) if ahead else None, "o"),
            Control(
                "Run",
                self._toggle_run if ahead else None,
                "r",
                label="Pause" if self._running else "",
            ),
            Control("Close", self.go.back, shortcut=Shortcut.BACK),
        ]
        return in_row(page(self.session.canvas.stage).buttons, buttons)

    def _toggle_run(self) -> None:
        self._running, self._wait = not self._running, 0

    def _by_hand(self, step: Callable[[], None]) -> None:
        self._running = False
        self._take(step)

    def _take(self, step: Callable[[], None]) -> None:
        step()
        call = self._stepper.stack[-1]
        if call.position != self._view.position:
            self._view.show(call.position, call.move)

    def update(self, dt: float) -> bool:
        self._wait -= dt
        stepping = self._running and self._wait <= 0
        if stepping:
            self._take(self._stepper.forward)
            self._running, self._wait = not self._stepper.at_end, _STEP_SECONDS
        return self._view.update(self.session.motion(dt)) or stepping

    def _words(self, value: Result, turn: Mark, short: bool = False) -> tuple[str, Colour]:
        """A value that a call with `turn` to move returns."""
        palette, computer = self.session.canvas.palette, self._stepper.computer
        if isinstance(value, Verdict):
            return verdict_in_words(value, turn), palette.of(value.winner(turn))
        if isinstance(value, Games):
            if short:
                return f"{value.total:,}" if value.total > 99 else counted(
                    value.total, "game"
                ), palette.text
            return by_winner(value), palette.text
        favours = None if value == 0 else computer if value > 0 else other(computer)
        return short_sum(value) if short else f"{value:,}", palette.of(favours)

    def _narration(self) -> tuple[str, str]:
        stepper = self._stepper
        depth, position = len(stepper.stack) - 1, stepper.stack[-1].position
        outcome, weighted = position.outcome, stepper.recursion == "weighted_sum"
        if not stepper.returning:
            called = f"{stepper.recursion} is called at depth {depth}."
            if outcome:
                return called, f"{outcome.reason}: the base case."
            moves = counted(len(position.moves()), "move")
            return called, f"{position.turn} has {moves}: it calls itself for each."
        value = self._words(stepper.value(position, depth), position.turn)[0]
        if outcome:
            how = (
                f"A win for {stepper.computer} is worth +weight, a loss -weight, a draw 0."
                if weighted
                else "A leaf needs no further calls."
            )
        elif stepper.recursion == "minimax":
            how = f"That is the best for {position.turn} of the values that came back."
        else:
            how = "That is the sum of the values that came back."
        return f"{'The answer' if depth == 0 else 'It returns'}: {value}.", how

    def paint(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.headline)
        body = page(canvas.stage).body.inset(0, 4)
        if canvas.portrait:
            stack, side = body.cut_bottom(420, 10)
        else:
            stack, side = body.middle(min(body.w, 1120)).columns(2, 24)
        strip, board = side.cut_bottom(96, 8)
        deepest = 1 + len(self._view.position.cells)  # from the empty board to a full one
        for depth, row in enumerate(stack.rows(deepest, 4)):
            self._paint_call(canvas, depth, row)
        stepper = self._stepper
        rival = other(self._view.position.turn)
        returned = stepper.returned(len(stepper.stack) - 1)
        labels = {move: self._words(value, rival, short=True) for move, value in returned.items()}
        self._view.draw(canvas, board.square(), Notes(labels=labels))
        canvas.panel(strip)
        draw_remarks(canvas, strip, self._narration())

    def _paint_call(self, canvas: Canvas, depth: int, row: Area) -> None:
        palette, stepper = canvas.palette, self._stepper
        if depth >= len(stepper.stack):
            canvas.panel(row, radius=10, opacity=0.45)
            return
        call, innermost = stepper.stack[depth], depth == len(stepper.stack) - 1
        canvas.panel(row, palette.gold if innermost else None, lit=innermost, radius=10)
        picture, words = row.inset(10, 3).cut_left(row.h - 8, 10)
        draw_thumbnail(canvas, call.position, picture.square(), call.move)
        (name, progress), (detail, values) = (line.columns((21, 19), 4) for line in words.rows(2))
        move = "the start"
        if call.move is not None:
            move = f"{other(call.position.turn)} on {call.position.move_name(call.move)}"
        canvas.text(f"Depth {depth}: {move}", name, 18, face="bold", align=LEFT)
        weighted = stepper.recursion == "weighted_sum"
        about = f"weight {weight_at(depth):,}" if weighted else f"{call.position.turn} to move"
        canvas.text(
            "a leaf" if call.position.outcome and not weighted else about,
            detail,
            16,
            palette.quiet,
            align=LEFT,
        )
        if moves := call.position.moves():
            canvas.text(
                f"{call.answered} of {len(moves)} back", progress, 16, palette.quiet, align=RIGHT
            )
        if innermost and stepper.returning:
            text, colour = self._words(
                stepper.value(call.position, depth), call.position.turn, short=True
            )
            canvas.text(f"returns {text}", values, 17, colour, "bold", RIGHT)
        elif returned := list(stepper.returned(depth).values()):
            text, colour = self._words(returned[-1], other(call.position.turn), short=True)
            canvas.text(f"last: {text}", values, 16, colour, align=RIGHT)
