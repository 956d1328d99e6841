"""A chapter of puzzles, as cards on a path that climbs from the bottom left."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import ceil

from game.modes.puzzles.puzzle import Chapter, Puzzle
from game.storage.saved_mistake import MISTAKES_KEPT
from game.window.boards.grid_view import Notes
from game.window.boards.views import hue_of, view_of
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, around
from game.window.drawing.theme import mix
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets import mountain
from game.window.widgets.controls import Control, in_row
from game.window.widgets.layout import draw_heading, page

_GAP = 30  # between cards, where the path shows
_CAPTION = 30
_WIDEST_CARD = 220

_ABOUT_MISTAKES = (
    "When a slip of yours decides a game against the computer, it comes back "
    f"here. There is room for {MISTAKES_KEPT}, and only solved ones make way."
)


@dataclass(frozen=True)
class Step:
    """The value of the control that opens the puzzle with this index."""

    index: int


def _cards(area: Area, count: int) -> list[Area]:
    """As large as will fit, in rows that run to and fro from the bottom up."""

    def width_in(columns: int) -> float:
        rows = ceil(count / columns)
        across = (area.w - _GAP * (columns - 1)) / columns
        return min(_WIDEST_CARD, across, (area.h - _GAP * (rows - 1)) / rows - _CAPTION)

    columns = max(range(count, 0, -1), key=width_in)
    width, rows = width_in(columns), ceil(count / columns)
    whole = area.middle(columns * (width + _GAP) - _GAP, rows * (width + _CAPTION + _GAP) - _GAP)
    cards: list[Area] = []
    for number, row in enumerate(reversed(whole.rows(rows, _GAP))):
        places = row.columns(columns, _GAP)
        cards += reversed(places) if number % 2 else places
    return cards[:count]


class ChapterScene(Scene):
    """Any puzzle can be opened. Enter opens the first that is unsolved."""

    floor = True

    def __init__(self, session: Session, go: Navigator, chapter: Chapter) -> None:
        super().__init__(session, go)
        self._chapter = chapter
        self._views = [view_of(puzzle.position) for puzzle in chapter.puzzles]

    @property
    def headline(self) -> str:
        return self._chapter.title

    def _places(self) -> tuple[Area, list[Area]]:
        """Of the words under the heading, and of the cards."""
        about, rest = page(self.session.canvas.stage).body.cut_top(44, 16)
        about = about.middle(min(about.w, 900))._replace(y=about.y - 6)
        return about, _cards(rest.inset(10, 4), len(self._views)) if self._views else []

    def controls(self) -> list[Control]:
        chapter = self._chapter
        cards = [
            Control(
                Step(index), partial(self.go.puzzle, chapter, index, True), area=area, look="card"
            )
            for index, area in enumerate(self._places()[1])
        ]
        to_map = self.exit_button()
        to_map.label = "Map"
        return cards + in_row(page(self.session.canvas.stage).buttons, [to_map])

    def main_control(self, controls: list[Control]) -> Control:
        return controls[self.session.puzzles.first_unsolved(self._chapter) or 0]

    def paint(self, canvas: Canvas) -> None:
        palette, book, chapter = canvas.palette, self.session.puzzles, self._chapter
        board, (about, cards) = chapter.board, self._places()
        hue = palette.of_hue(hue_of(board.empty)) if board else palette.gold
        draw_heading(canvas, self.headline, hue)
        words = board.rules if board else _ABOUT_MISTAKES
        if board and not words.startswith(board.title):
            words = f"{board.title}: {words}"
        canvas.text(words, about, 18, palette.quiet)
        if not cards:
            picture, line = page(canvas.stage).body.middle(420, 220).cut_top(140, 30)
            canvas.shape(mountain.MOON, picture.square(), 5, hue, "tube")
            canvas.text("None so far. Go and play!", line, 26, face="bold")
        for puzzle, (card, following) in zip(chapter.puzzles, pairwise(cards), strict=False):
            mountain.draw_trail(canvas, (card.centre, following.centre), book.is_solved(puzzle))
        for index, card in enumerate(cards):
            self._paint_card(canvas, index, card)
        if (index_next := book.first_unsolved(chapter)) is not None:
            mountain.draw_next_tag(canvas, cards[index_next].at(0.5, 0))

    def _paint_card(self, canvas: Canvas, index: int, card: Area) -> None:
        palette, book = canvas.palette, self.session.puzzles
        puzzle, view = self._chapter.puzzles[index], self._views[index]
        solved, hue = book.is_solved(puzzle), view.hue(palette)
        if index == book.first_unsolved(self._chapter):
            canvas.panel(card, palette.x, lit=True)
        elif solved:
            canvas.panel(card, hue, mix(palette.panel, hue, 0.13), lit=True)
        else:
            canvas.panel(card)
        if self.hover == Step(index):
            canvas.ring(card, palette.text)
        caption, picture = card.cut_bottom(_CAPTION + 4)
        view.draw(canvas, picture.square(0.84)._replace(y=picture.y + 0.1 * picture.h), Notes())
        words = f"{index + 1} · {_short_task(puzzle)}"
        canvas.text(words, caption.inset(4, 4), min(18, max(14, card.w / 8)), palette.text, "bold")
        if solved:
            badge = around((card.right - 6, card.y + 6), 28, 28)
            canvas.panel(badge, palette.gold, palette.gold, True, 14)
            canvas.shape(shapes.TICK, badge.square(0.5), 3, palette.night)


def _short_task(puzzle: Puzzle) -> str:
    return f"Win in {puzzle.length}" if puzzle.goal == "win" else "Defend"
