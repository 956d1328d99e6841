"""A recursion run a line at a time: its source, its stack, and the tree of its calls."""

from collections.abc import Callable
from functools import partial

from game.engine.textbook import Recursion
from game.engine.thinking import Job
from game.learn.narration import narrate
from game.learn.stepper import Stepper, prepare, small_position_below
from game.rules.position import Position
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area
from game.window.help import topics
from game.window.layout.places import StepsPage
from game.window.scenes.learn.call_tree import draw_call_tree
from game.window.scenes.learn.code_panels import draw_source, draw_stack
from game.window.scenes.learn.tabbed_scene import TabbedScene
from game.window.session import Session
from game.window.widgets.button_bar import ButtonBar
from game.window.widgets.controls import Control, in_row, turned
from game.window.widgets.thumbnail import draw_cell_numbers, draw_thumbnail

_SPEEDS = {"Slow": 0.45, "Fast": 0.1, "Fastest": 0.0}  # the seconds for a line, while it runs
_SHOWN_AT_FASTEST = 2  # at that speed, a call that is deeper in the stack runs in one step
_LARGE = 5  # moves; a position with so many takes too long to follow
_ROOM_FOR_ALL_BUTTONS = 800
_TABS: dict[Recursion, str] = {
    "minimax": "Minimax",
    "alpha_beta": "Alpha-beta",
    "count_leaves": "Odds",
    "weighted_sum": "Weighted sum",
}


class StepsScene(TabbedScene[Stepper]):
    """Made to be read from the back of a room."""

    HELP = (topics.STEPPING, topics.MINIMAX, topics.ALPHA_BETA, topics.ODDS, topics.WEIGHTED_SUM)

    WAIT_MESSAGE = "Running the whole recursion once..."

    def __init__(self, session: Session, position: Position, recursion: Recursion) -> None:
        super().__init__(session)
        self._given, self._small = position, small_position_below(position)
        self._position = self._small if len(position.moves()) >= _LARGE else position
        self._shows_tree = False
        self._speed = next(iter(_SPEEDS))
        self._button_bar = ButtonBar()
        self._start(recursion)

    def _start(self, recursion: Recursion) -> None:
        self._recursion = recursion
        self.search = Job(prepare(self._position, recursion))
        self._running = False
        self._wait = 0.0

    def _swap_position(self) -> None:
        self._position = self._given if self._position is self._small else self._small
        self._start(self._recursion)

    def _next_speed(self) -> None:
        self._speed = turned([*_SPEEDS], self._speed, 1)

    def _choose(self, recursion: Recursion) -> None:
        self._start(recursion)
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
                name, partial(self._choose, each), lit=each == self._recursion, weight=len(name) + 6
            )
            for each, name in _TABS.items()
        ]
        buttons = self._button_bar.placed(*self._buttons(), self.layout.page.buttons, most=10)
        return buttons + in_row(self.layout.tabbed_page.tabs, tabs)

    def hidden_controls(self) -> list[Control]:
        main, more = self._buttons()
        return main if self._button_bar.more_shown and more else more

    def _buttons(self) -> tuple[list[Control], list[Control]]:
        """Those in view, and those behind More."""
        stepper = self.search.answer
        back = forward = over = run = None
        if stepper and not stepper.at_start:
            back = partial(self._by_hand, stepper.back)
        if stepper and not stepper.at_end:
            forward = partial(self._by_hand, stepper.forward)
            over, run = partial(self._by_hand, stepper.over), self._toggle_run
        main = [
            Control("Back", back, "b"),
            Control("Step", forward, "s", lit=True, weight=1.3),
            Control("Run", run, "r", label="Pause" if self._running else "Run"),
        ]
        more = [
            Control(
                "Speed", self._next_speed, "f", label=f"Speed: {self._speed.lower()}", weight=1.4
            ),
            Control("Step over", over, "o", weight=1.2),
            Control("Restart", back and partial(self._start, self._recursion), "n"),
        ]
        if self._small is not self._given:
            label = "Whole game" if self._position is self._small else "Small board"
            more.append(Control("Size", self._swap_position, "w", label=label, weight=1.4))
        places, close = self._places, Control("Close", self.scenes.pop, shortcut=Shortcut.BACK)
        if None in places:
            hidden = "Tree" if not places.tree else "Code" if places.stack else "Stack"
            main.append(Control("Swap", self._swap_pane, "t", label=hidden))
        if self.layout.page.buttons.w >= _ROOM_FOR_ALL_BUTTONS:
            return [*main, *more, close], []
        return [*main, close], more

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
        stepper = self._stepper
        stepper.forward()
        if not _SPEEDS[self._speed] and len(stepper.stack) > _SHOWN_AT_FASTEST:
            stepper.finish_call()
        self._running, self._wait = not stepper.at_end, _SPEEDS[self._speed]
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
        board, area = area.cut_left(min(area.h, 0.22 * area.w), self.layout.space(10))
        frame = self._stepper.frame
        draw_thumbnail(canvas, frame.call.position, board, frame.move)
        draw_cell_numbers(canvas, frame.call.position, board)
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
