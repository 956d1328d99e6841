"""A recursion run a line at a time: its source, its stack, and the tree of its calls."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.stepper import Recursion, Stepper
from game.modes.narration import narrate
from game.rules.position import Position
from game.window.commands import Shortcut
from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.call_tree import draw_call_tree
from game.window.widgets.code_panels import draw_source, draw_stack
from game.window.widgets.controls import Control, in_row
from game.window.widgets.layout import page, tabbed_page

_STEP_SECONDS = 0.45  # while it runs by itself
_TABS: dict[Recursion, str] = {
    "minimax": "Minimax",
    "alpha_beta": "Alpha-beta",
    "count_leaves": "Odds",
    "weighted_sum": "Weighted sum",
}


class _Layout(NamedTuple):
    source: Area
    stack: Area
    tree: Area
    narration: Area


class StepsScene(Scene):
    """Made to be read from the back of a room."""

    def __init__(
        self, session: Session, go: Navigator, position: Position, recursion: Recursion
    ) -> None:
        super().__init__(session, go)
        self._position = position
        self._start(recursion)

    def _start(self, recursion: Recursion) -> None:
        self._stepper = Stepper(self._position, recursion)
        self._running = False
        self._wait = 0.0
        self.focus = None

    @property
    def headline(self) -> str:
        return "Step through"

    def controls(self) -> list[Control]:
        stepper, stage = self._stepper, self.session.canvas.stage
        back = None if stepper.at_start else partial(self._by_hand, stepper.back)
        forward = None if stepper.at_end else partial(self._by_hand, stepper.forward)
        over = None if stepper.at_end else partial(self._by_hand, stepper.over)
        run = None if stepper.at_end else self._toggle_run
        buttons = [
            Control("Back", back, "b"),
            Control("Step", forward, "s", lit=True),
            Control("Step over", over, "o"),
            Control("Run", run, "r", label="Pause" if self._running else "Run"),
            Control("Close", self.go.back, shortcut=Shortcut.BACK),
        ]
        tabs = [
            Control(
                name,
                partial(self._start, each),
                lit=each == stepper.recursion,
                weight=len(name) + 6,
            )
            for each, name in _TABS.items()
        ]
        return in_row(page(stage).buttons, buttons) + in_row(tabbed_page(stage).tabs, tabs)

    def _toggle_run(self) -> None:
        self._running, self._wait = not self._running, 0

    def _by_hand(self, step: Callable[[], None]) -> None:
        self._running = False
        step()

    def update(self, dt: float) -> bool:
        self._wait -= dt
        if not (self._running and self._wait <= 0):
            return False
        self._stepper.forward()
        self._running, self._wait = not self._stepper.at_end, _STEP_SECONDS
        return True

    def _layout(self, canvas: Canvas) -> _Layout:
        narration, body = tabbed_page(canvas.stage).body.cut_bottom(88, 10)
        if canvas.portrait:
            tree, code = body.cut_bottom(body.h * 0.44, 14)
        else:
            code, tree = body.cut_left(min(body.w * 0.62, max(700, body.w * 0.56)), 14)
        height = min(code.h - 126, 16 + 35 * len(self._stepper.listing))
        return _Layout(*code.cut_top(height, 10), tree, narration)

    def paint(self, canvas: Canvas) -> None:
        places, heading = self._layout(canvas), tabbed_page(canvas.stage).heading
        canvas.text(self.headline, heading, 40, canvas.palette.grid, "neon", LEFT)
        draw_source(canvas, self._stepper, places.source)
        draw_stack(canvas, self._stepper, places.stack)
        draw_call_tree(canvas, self._stepper, places.tree)
        canvas.panel(places.narration)
        # The sentences mix the mark O with the value 0, and only the code's face tells them apart.
        what, why = narrate(self._stepper)
        first, second = places.narration.inset(16, 8).rows(2)
        canvas.text(what, first, 30, canvas.palette.gold, "code", LEFT)
        canvas.text(why, second, 28, face="code", align=LEFT)
