"""A recursion run a line at a time: its source, its stack, and the tree of its calls."""

from collections.abc import Callable
from functools import partial

from game.engine.textbook import Recursion
from game.engine.thinking import Job
from game.learn.narration import narrate
from game.learn.stepper import Stepper, prepare
from game.rules.position import Position
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area
from game.window.layout.places import StepsPage
from game.window.scenes.learn.call_tree import draw_call_tree
from game.window.scenes.learn.code_panels import draw_source, draw_stack
from game.window.scenes.learn.tabbed_scene import TabbedScene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row

_STEP_SECONDS = 0.45  # while it runs by itself
_TABS: dict[Recursion, str] = {
    "minimax": "Minimax",
    "alpha_beta": "Alpha-beta",
    "count_leaves": "Odds",
    "weighted_sum": "Weighted sum",
}


class StepsScene(TabbedScene[Stepper]):
    """Made to be read from the back of a room."""

    WAIT_MESSAGE = "Running the whole recursion once..."

    def __init__(self, session: Session, position: Position, recursion: Recursion) -> None:
        super().__init__(session)
        self._position = position
        self._shows_tree = False
        self._start(recursion)

    def _start(self, recursion: Recursion) -> None:
        self._recursion = recursion
        self.search = Job(prepare(self._position, recursion))
        self._running = False
        self._wait = 0.0
        self.focus = None

    @property
    def headline(self) -> str:
        return "Step through"

    @property
    def _stepper(self) -> Stepper:
        assert self.search.answer
        return self.search.answer

    def controls(self) -> list[Control]:
        tabs = [
            Control(
                name, partial(self._start, each), lit=each == self._recursion, weight=len(name) + 6
            )
            for each, name in _TABS.items()
        ]
        buttons = in_row(self.layout.page.buttons, self._buttons())
        return buttons + in_row(self.layout.tabbed_page.tabs, tabs)

    def _buttons(self) -> list[Control]:
        stepper = self.search.answer
        back = forward = over = run = None
        if stepper and not stepper.at_start:
            back = partial(self._by_hand, stepper.back)
        if stepper and not stepper.at_end:
            forward = partial(self._by_hand, stepper.forward)
            over, run = partial(self._by_hand, stepper.over), self._toggle_run
        buttons = [
            Control("Back", back, "b"),
            Control("Step", forward, "s", lit=True, weight=1.5),
            Control("Step over", over, "o"),
            Control("Run", run, "r", label="Pause" if self._running else "Run"),
            Control("Close", self.scenes.pop, shortcut=Shortcut.BACK),
        ]
        places = self._places
        if None in places:
            hidden = "Tree" if not places.tree else "Code" if places.stack else "Stack"
            buttons.insert(-1, Control("Swap", self._swap_pane, "t", label=hidden))
        return buttons

    @property
    def _places(self) -> StepsPage:
        stepper = self.search.answer
        return self.layout.steps_page(len(stepper.listing) if stepper else 0, self._shows_tree)

    def _swap_pane(self) -> None:
        self._shows_tree = not self._shows_tree

    def _toggle_run(self) -> None:
        self._running, self._wait = not self._running, 0

    def _by_hand(self, step: Callable[[], None]) -> None:
        self._running = False
        step()

    def update(self, dt: float) -> bool:
        if self.searching:
            return super().update(dt)
        self._wait -= dt
        if not (self._running and self._wait <= 0):
            return False
        self._stepper.forward()
        self._running, self._wait = not self._stepper.at_end, _STEP_SECONDS
        return True

    def paint_body(self, canvas: Canvas) -> None:
        places = self._places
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
        inside, size = area.inset(self.layout.space(16) + 1, 5), self.layout.CODE_SIZE
        heights = [canvas.height_of(each, inside.w, 15, "code") for each in (what, why)]
        first, second = inside.middle(inside.w, min(inside.h, sum(heights) * size / 15 + 4)).rows(
            heights
        )
        # The sentences mix the mark O with the value 0, and only the code's face tells them apart.
        canvas.text(what, first, size, canvas.palette.gold, "code", LEFT)
        canvas.text(why, second, size, face="code", align=LEFT)
