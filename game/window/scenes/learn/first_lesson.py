"""The first lesson on minimax, which is where Learn opens."""

from dataclasses import dataclass
from functools import partial
from statistics import mean

from game.boards import BOARDS, DEFAULT_BOARD
from game.learn.first_lesson import GAME, Page, Path, pages, tree
from game.learn.narration import signed
from game.storage.saved_game import Choices
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area, around
from game.window.help import topics
from game.window.scenes.learn.call_cards import colour_of, draw_call_card, draw_cut
from game.window.scenes.learn.steps import StepsScene
from game.window.scenes.learn.tree import TreeScene
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.remarks import draw_remarks
from game.window.widgets.thumbnail import draw_thumbnail

_SECONDS_A_PAGE = 1.1  # while the computer works
_MEANINGS = {1: "X wins", 0: "Draw", -1: "O wins"}
_LEVELS = ("X picks the highest", "O picks the lowest")


@dataclass(frozen=True)
class Answer:
    """The value of the button that gives this score."""

    value: int


class FirstLessonScene(Scene):
    """One page at a time. Its first page also leads to the game tree and to Step through."""

    HELP = (topics.MINIMAX, topics.ALPHA_BETA)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._paused = False
        self._turn_to(0)

    @property
    def _page(self) -> Page:
        return pages()[self._index]

    @property
    def headline(self) -> str:
        return self._page.headline

    def _turn_to(self, index: int) -> None:
        self._index, self._waited, self._answered_wrongly = index, 0.0, False

    def _turn(self, step: int) -> None:
        """Going back passes over the pages that turn by themselves."""
        self._turn_to(self._index + step)
        while self._page.turns_itself and step < 0:
            self._turn_to(self._index + step)

    def _toggle_pause(self) -> None:
        self._paused = not self._paused

    def _answer(self, value: int) -> None:
        self._answered_wrongly = value != self._page.answer
        self.session.sound("refuse" if self._answered_wrongly else "X")
        if not self._answered_wrongly:
            self._turn(1)

    def _open_tree(self) -> None:
        choices = self.session.progress.choices
        if not BOARDS[choices.board].recursions:
            choices = Choices(DEFAULT_BOARD.name, first=choices.first)
        setup = choices.setup()
        self.scenes.push(TreeScene(self.session, setup, setup.opening))

    def controls(self) -> list[Control]:
        page, previous = self._page, Control("Previous", partial(self._turn, -1), "p")
        onward = Control("Next", partial(self._turn, 1), "n", lit=True, weight=1.3)
        steps = Control(
            "Step through", self.opens(StepsScene, GAME.position, "minimax"), "s", weight=1.2
        )
        whole_tree = Control("Game tree", self._open_tree, "t")
        if page.answer is not None:
            buttons = [*map(self._answer_button, _MEANINGS), previous]
        elif page.turns_itself:
            pause = Control("Pause", self._toggle_pause, label="Go on" if self._paused else "")
            buttons = [onward, previous, pause]
        elif page is pages()[-1]:
            steps.lit = True
            buttons = [steps, previous, whole_tree]
        else:
            buttons = [onward, previous if self._index else steps, whole_tree]
        return in_row(self.layout.page.buttons, [*buttons, self.exit_button()])

    def _answer_button(self, value: int) -> Control:
        answer = partial(self._answer, value)
        return Control(
            Answer(value), answer, label=signed(value), detail=_MEANINGS[value], silent=True
        )

    def update(self, dt: float) -> bool:
        self._waited += dt
        turning = self._page.turns_itself and not self._paused and self._waited >= _SECONDS_A_PAGE
        if turning:
            self._turn(1)
        return turning

    def _cards(self) -> dict[Path, Area]:
        """Each ending has a column, and every other card stands over the middle of its endings."""
        area = self.layout.lesson_page.tree
        endings = [path for path in tree() if tree()[path].outcome]
        rows, columns = area.rows(4, 0.045 * area.h), area.columns(len(endings))
        width = min(columns[0].w - self.layout.space(8), 1.3 * rows[0].h)
        width = width if rows[0].h < 70 else min(width, 0.86 * rows[0].h)
        cards = {}
        for path in tree():
            own = [
                column
                for ending, column in zip(endings, columns, strict=True)
                if ending[: len(path)] == path
            ]
            row = rows[len(path)]
            cards[path] = around(
                (mean(each.centre[0] for each in own), row.centre[1]), width, row.h
            )
        return cards

    def paint(self, canvas: Canvas) -> None:
        palette, page, places = canvas.palette, self._page, self.layout.lesson_page
        self.paint_heading(canvas)
        progress = around(self.layout.page.heading.at(0.5, 1), 200, 3)
        progress = progress._replace(y=progress.y + self.layout.space(4))
        canvas.fill(progress, palette.edge)
        canvas.fill(
            progress.cut_left(progress.w * (self._index + 1) / len(pages()))[0], palette.gold
        )
        cards = {path: area for path, area in self._cards().items() if len(path) <= page.depth}
        for path in filter(None, cards):
            start, end = cards[path[:-1]].at(0.5, 1), cards[path].at(0.5, 0)
            colour = palette.edge if self._is_skipped(path) else palette.grid
            on_the_way = page.active[: len(path)] == path
            canvas.line(start, end, 2.2, palette.gold if on_the_way else colour)
            if path in page.skipped:
                draw_cut(canvas, start, end)
        for path, area in cards.items():
            self._paint_card(canvas, path, area)
        if places.levels and page.headline != "Score the endings" and page.values:
            for side, text, row in zip("XO", _LEVELS, places.levels.rows(4), strict=False):
                canvas.text(text, row, 18, palette.x if side == "X" else palette.o, align=LEFT)
        last_move = page.active[-1] if page.active else None
        draw_thumbnail(canvas, tree()[page.active], places.board.square(0.9), last_move)
        says = ("Not quite.", page.nudge) if self._answered_wrongly else page.says
        canvas.panel(places.words, palette.gold)
        draw_remarks(canvas, places.words, says, palette.gold, size=26)

    def _is_skipped(self, path: Path) -> bool:
        return any(path[: len(cut)] == cut for cut in self._page.skipped)

    def _paint_card(self, canvas: Canvas, path: Path, area: Area) -> None:
        palette, page = canvas.palette, self._page
        caption = "?", palette.gold if path == page.active else palette.disabled
        if path in page.values:
            caption = signed(page.values[path]), colour_of(page.values[path], palette)
        elif self._is_skipped(path):
            caption = "cut" if path in page.skipped else "", palette.gold
        light = 0.35 if self._is_skipped(path) else 1
        edge = palette.gold if path == page.active else None
        draw_call_card(canvas, area, tree()[path], path[-1] if path else None, caption, edge, light)
