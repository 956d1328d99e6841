"""A recursion run a line at a time: its source, its stack, and the tree of its calls."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from game.engine.textbook import Recursion
from game.engine.thinking import Job
from game.learn.narration import narrate
from game.learn.stepper import Stepper, prepare
from game.rules.position import Position
from game.window.commands import Key, Shortcut
from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.scenes.board_scene import LONG_SLICE
from game.window.scenes.learn.call_tree import draw_call_tree
from game.window.scenes.learn.code_panels import draw_source, draw_stack, phone_source_height
from game.window.scenes.learn.tabbed_page import draw_small_heading, draw_wait, tabbed_page
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.layout import PHONE_GAP, page

_STEP_SECONDS = 0.45  # while it runs by itself
_LEAST_TREE = 220  # the height in which four generations of calls can be read
_TABS: dict[Recursion, str] = {
    "minimax": "Minimax",
    "alpha_beta": "Alpha-beta",
    "count_leaves": "Odds",
    "weighted_sum": "Weighted sum",
}


class _Layout(NamedTuple):
    """A phone has room for two of the first three."""

    source: Area | None
    stack: Area | None
    tree: Area | None
    narration: Area


class StepsScene(Scene):
    """Made to be read from the back of a room."""

    def __init__(
        self, session: Session, go: Navigator, position: Position, recursion: Recursion
    ) -> None:
        super().__init__(session, go)
        self._position = position
        self._shows_tree = False
        self._start(recursion)

    def _start(self, recursion: Recursion) -> None:
        self._recursion = recursion
        self._preparing = Job(prepare(self._position, recursion))
        self._running = False
        self._wait = 0.0
        self.focus = None

    @property
    def headline(self) -> str:
        return "Step through"

    @property
    def searching(self) -> bool:
        """Whether the recursion has yet to be run, so that there is nothing to step through."""
        return not self._preparing.done

    @property
    def _stepper(self) -> Stepper:
        assert self._preparing.answer
        return self._preparing.answer

    def controls(self) -> list[Control]:
        canvas = self.session.canvas
        tabs = [
            Control(
                name, partial(self._start, each), lit=each == self._recursion, weight=len(name) + 6
            )
            for each, name in _TABS.items()
        ]
        buttons = in_row(page(canvas.viewport).buttons, self._buttons())
        return buttons + in_row(tabbed_page(canvas).tabs, tabs)

    def _buttons(self) -> list[Control]:
        stepper, canvas = self._preparing.answer, self.session.canvas
        back = forward = over = run = None
        if stepper and not stepper.at_start:
            back = partial(self._by_hand, stepper.back)
        if stepper and not stepper.at_end:
            forward = partial(self._by_hand, stepper.forward)
            over, run = partial(self._by_hand, stepper.over), self._toggle_run
        buttons = [
            Control("Back", back, "b"),
            Control("Step", forward, "s", lit=True, weight=2 if canvas.phone else 1),
            Control("Step over", over, "o"),
            Control("Run", run, "r", label="Pause" if self._running else "Run"),
            Control("Close", self.go.back, shortcut=Shortcut.BACK),
        ]
        if canvas.phone:
            buttons.insert(-1, Control("Swap", self._swap_pane, "t", label=self._hidden_pane()))
        return buttons

    def _hidden_pane(self) -> str:
        if self.searching:
            return "Swap"
        places = self._phone_layout(self.session.canvas)
        return "Tree" if places.tree is None else "Code" if places.stack else "Stack"

    def key(self, key: Key) -> None:
        if key is not Shortcut.BACK:
            self._preparing.advance(inf)  # a key that is typed ahead must not be lost
        super().key(key)

    def _swap_pane(self) -> None:
        self._shows_tree = not self._shows_tree

    def _toggle_run(self) -> None:
        self._running, self._wait = not self._running, 0

    def _by_hand(self, step: Callable[[], None]) -> None:
        self._running = False
        step()

    def update(self, dt: float) -> bool:
        if self.searching:
            self._preparing.advance(LONG_SLICE)
            return not self.searching
        self._wait -= dt
        if not (self._running and self._wait <= 0):
            return False
        self._stepper.forward()
        self._running, self._wait = not self._stepper.at_end, _STEP_SECONDS
        return True

    def _layout(self, canvas: Canvas) -> _Layout:
        narration, body = tabbed_page(canvas).body.cut_bottom(88, 10)
        if canvas.portrait:
            tree, code = body.cut_bottom(body.h * 0.44, 14)
        else:
            code, tree = body.cut_left(min(body.w * 0.62, max(700, body.w * 0.56)), 14)
        height = min(code.h - 126, 16 + 35 * len(self._stepper.listing))
        return _Layout(*code.cut_top(height, 10), tree, narration)

    def _phone_layout(self, canvas: Canvas) -> _Layout:
        """The tree takes the stack's place if that is high enough, or else the source's."""
        body = tabbed_page(canvas).body
        if canvas.portrait:
            narration, body = body.cut_bottom(max(86, body.h * 0.15), PHONE_GAP)
            height = min(phone_source_height(self._stepper), body.h * 0.67)
            source, stack = body.cut_top(height, PHONE_GAP)
        else:
            source, side = body.cut_left(max(body.w * 0.55, body.w - 330), PHONE_GAP)
            narration, stack = side.cut_bottom(side.h * 0.42, PHONE_GAP)
        if not self._shows_tree:
            return _Layout(source, stack, None, narration)
        if stack.h >= _LEAST_TREE:
            return _Layout(source, None, stack, narration)
        if canvas.portrait:
            source, stack = body.cut_top(body.h * 0.68, PHONE_GAP)
        return _Layout(None, stack, source, narration)

    def paint(self, canvas: Canvas) -> None:
        draw_small_heading(canvas, self.headline)
        if self.searching:
            draw_wait(canvas, "Running the whole recursion once...")
            return
        places = self._phone_layout(canvas) if canvas.phone else self._layout(canvas)
        if places.source:
            draw_source(canvas, self._stepper, places.source)
        if places.stack:
            draw_stack(canvas, self._stepper, places.stack)
        if places.tree:
            draw_call_tree(canvas, self._stepper, places.tree)
        self._paint_narration(canvas, places.narration)

    def _paint_narration(self, canvas: Canvas, area: Area) -> None:
        canvas.panel(area)
        what, why = narrate(self._stepper)
        if canvas.phone:
            inside, sizes = area.inset(9, 5), (15, 15)
            heights = [canvas.height_of(each, inside.w, 15, "code") for each in (what, why)]
            first, second = inside.middle(inside.w, min(inside.h, sum(heights) + 4)).rows(heights)
        else:
            (first, second), sizes = area.inset(16, 8).rows(2), (30, 28)
        # The sentences mix the mark O with the value 0, and only the code's face tells them apart.
        canvas.text(what, first, sizes[0], canvas.palette.gold, "code", LEFT)
        canvas.text(why, second, sizes[1], face="code", align=LEFT)
