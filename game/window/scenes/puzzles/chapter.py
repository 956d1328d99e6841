"""A chapter of puzzles, as cards on a path that climbs from the bottom left."""

from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from math import ceil

from game.puzzles.puzzle import Chapter, Puzzle
from game.window.boards.grid_view import Notes
from game.window.boards.views import view_of
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import mix
from game.window.help import topics
from game.window.scenes.puzzles import mountain
from game.window.scenes.puzzles.puzzle import PuzzleScene
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row

_ABOUT_MISTAKES = "When a slip of yours decides a game against the computer, it comes back here."


@dataclass(frozen=True)
class Step:
    """The value of the control that opens the puzzle with this index."""

    index: int


class ChapterScene(Scene):
    """Any puzzle can be opened. Enter opens the first that is unsolved."""

    floor = True
    HELP = (topics.PUZZLES,)

    def __init__(self, session: Session, chapter: Chapter) -> None:
        super().__init__(session)
        self._chapter = chapter
        self._view_of = cache(lambda puzzle: view_of(puzzle.board, puzzle.position))
        self._on_screen = session.puzzles.first_unsolved(chapter) or 0  # its page is shown

    @property
    def headline(self) -> str:
        return self._chapter.title

    @property
    def _about(self) -> str:
        board = self._chapter.board
        if board is None:
            return _ABOUT_MISTAKES
        named = board.rules.startswith(board.title)
        return board.rules if named else f"{board.title}: {board.rules}"

    def _places(self) -> tuple[Area, dict[int, Area]]:
        """The places of the words under the heading, and of the puzzles on the current page."""
        layout, count = self.layout, len(self._chapter.puzzles)
        height = self.session.canvas.height_of(self._about, layout.page.body.w, layout.font(18))
        about, cards = layout.chapter(min(max(1, count), layout.PUZZLES_A_PAGE), height)
        first = self._page * layout.PUZZLES_A_PAGE
        on_page = range(first, min(count, first + layout.PUZZLES_A_PAGE))
        return about, dict(zip(on_page, cards, strict=False))

    @property
    def _page(self) -> int:
        return self._on_screen // self.layout.PUZZLES_A_PAGE

    def _turn_to(self, page: int) -> None:
        self._on_screen = page * self.layout.PUZZLES_A_PAGE

    def _page_buttons(self) -> list[Control]:
        page, pages = self._page, ceil(len(self._chapter.puzzles) / self.layout.PUZZLES_A_PAGE)
        earlier = Control("Earlier", partial(self._turn_to, page - 1) if page else None)
        later = Control("Later", partial(self._turn_to, page + 1) if page + 1 < pages else None)
        return [earlier, later] if pages > 1 else []

    def _open(self, index: int) -> None:
        self.scenes.replace(PuzzleScene(self.session, self._chapter, index))

    def controls(self) -> list[Control]:
        cards = [
            Control(Step(index), partial(self._open, index), area=area, look="card")
            for index, area in self._places()[1].items()
        ]
        to_map = self.exit_button()
        to_map.label = "Map"
        row = self.layout.page.buttons
        return cards + in_row(row, [*self._page_buttons(), to_map])

    def main_control(self, controls: list[Control]) -> Control:
        first = Step(self.session.puzzles.first_unsolved(self._chapter) or 0)
        return next((each for each in controls if each.value == first), controls[0])

    def paint(self, canvas: Canvas) -> None:
        palette, book, chapter = canvas.palette, self.session.puzzles, self._chapter
        board, (about, cards) = chapter.board, self._places()
        hue = palette.of_hue(board.hue) if board else palette.gold
        self.paint_heading(canvas, hue)
        canvas.text(self._about, about, self.layout.font(18), palette.quiet)
        if not cards:
            self._paint_none(canvas, about)
        for (index, card), (_, following) in pairwise(cards.items()):
            climbed = book.is_solved(chapter.puzzles[index])
            mountain.draw_trail(canvas, (card.centre, following.centre), climbed)
        for index, card in cards.items():
            self._paint_card(canvas, index, card)
        if (index_next := book.first_unsolved(chapter)) is not None and index_next in cards:
            tag = self.layout.puzzle_card(cards[index_next]).tag
            canvas.on_top.append(partial(mountain.draw_next_tag, canvas, tag))

    def _paint_none(self, canvas: Canvas, about: Area) -> None:
        body = self.layout.page.body.cut_top(about.h)[1]
        picture, line = body.middle(320, min(220, 0.8 * body.h)).rows((3, 1), 24)
        canvas.shape(mountain.MOON, picture.square(), 5, canvas.palette.gold, "tube")
        canvas.text("None so far. Go and play!", line, 26, face="bold")

    def _paint_card(self, canvas: Canvas, index: int, card: Area) -> None:
        palette, book = canvas.palette, self.session.puzzles
        puzzle = self._chapter.puzzles[index]
        view = self._view_of(puzzle)
        solved, hue = book.is_solved(puzzle), view.hue(palette)
        if index == book.first_unsolved(self._chapter):
            canvas.panel(card, palette.x, lit=True)
        elif solved:
            canvas.panel(card, hue, mix(palette.panel, hue, 0.13), lit=True)
        else:
            canvas.panel(card)
        if self.hover == Step(index):
            canvas.ring(card, palette.text)
        picture, caption, badge, _ = self.layout.puzzle_card(card)
        view.draw(canvas, picture, Notes())
        words = f"{index + 1} · {_short_task(puzzle)}"
        size = self.layout.font(min(18, card.w / 8))
        canvas.text(words, caption, size, palette.text, "bold")
        if solved:
            canvas.on_top.append(partial(_draw_badge, canvas, badge, book.is_clean(puzzle)))


def _draw_badge(canvas: Canvas, area: Area, clean: bool) -> None:
    """A gold star for a puzzle that was solved at the first try, and else a plain tick."""
    palette = canvas.palette
    if clean:
        canvas.panel(area, palette.gold, palette.gold, True, 14)
        canvas.shape(shapes.STAR, area.square(0.66), 1, palette.night, "solid")
    else:
        canvas.panel(area, palette.quiet, palette.night, radius=14)
        canvas.shape(shapes.TICK, area.square(0.5), 2.4, palette.text)


def _short_task(puzzle: Puzzle) -> str:
    return f"Win in {puzzle.length}" if puzzle.goal == "win" else "Defend"
