"""A chapter of puzzles, as cards on a path that climbs from the bottom left."""

from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from math import ceil

from game.puzzles.puzzle import Chapter, Puzzle
from game.storage.saved_mistake import MISTAKES_KEPT
from game.window.boards.grid_view import Notes
from game.window.boards.views import view_of
from game.window.drawing import shapes
from game.window.drawing.canvas import SMALLEST_TEXT, Canvas
from game.window.drawing.geometry import Area, around
from game.window.drawing.theme import mix
from game.window.scenes.navigator import Navigator
from game.window.scenes.puzzles import mountain
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.layout import draw_heading, page

_GAP = 30  # between cards, where the path shows
_CAPTION = 30
_WIDEST_CARD = 220
_PHONE_GAP, _PHONE_CAPTION = 14, 24
_PHONE_PAGE = 10  # the cards that a phone shows at once

_ABOUT_MISTAKES = (
    "When a slip of yours decides a game against the computer, it comes back "
    f"here. There is room for {MISTAKES_KEPT}, and only solved ones make way."
)


@dataclass(frozen=True)
class Step:
    """The value of the control that opens the puzzle with this index."""

    index: int


def _cards(area: Area, count: int) -> list[Area]:
    """The places of so many cards, as large as will fit."""

    def width_in(columns: int) -> float:
        rows = ceil(count / columns)
        across = (area.w - _GAP * (columns - 1)) / columns
        return min(_WIDEST_CARD, across, (area.h - _GAP * (rows - 1)) / rows - _CAPTION)

    columns = max(range(count, 0, -1), key=width_in)
    width, rows = width_in(columns), ceil(count / columns)
    whole = area.middle(columns * (width + _GAP) - _GAP, rows * (width + _CAPTION + _GAP) - _GAP)
    return _climbing(whole, rows, columns, _GAP)[:count]


def _phone_cards(area: Area, portrait: bool) -> list[Area]:
    """The places of a full page. They fill the width, which the captions need."""
    columns = 3 if portrait else 5
    rows = ceil(_PHONE_PAGE / columns)
    tallest = rows * (area.w / columns + _PHONE_CAPTION)
    return _climbing(area.middle(area.w, min(area.h, tallest)), rows, columns, _PHONE_GAP)


def _climbing(area: Area, rows: int, columns: int, gap: float) -> list[Area]:
    """Places in rows that run to and fro from the bottom up."""
    cards: list[Area] = []
    for number, row in enumerate(reversed(area.rows(rows, gap))):
        places = row.columns(columns, gap)
        cards += reversed(places) if number % 2 else places
    return cards


class ChapterScene(Scene):
    """Any puzzle can be opened. Enter opens the first that is unsolved."""

    floor = True

    def __init__(self, session: Session, go: Navigator, chapter: Chapter) -> None:
        super().__init__(session, go)
        self._chapter = chapter
        self._views = [view_of(puzzle.board, puzzle.position) for puzzle in chapter.puzzles]
        self._page = (session.puzzles.first_unsolved(chapter) or 0) // _PHONE_PAGE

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

    def _on_page(self, number: int) -> range:
        """The indices of the puzzles on one of a phone's pages."""
        return range(len(self._views))[number * _PHONE_PAGE : (number + 1) * _PHONE_PAGE]

    def _places(self) -> tuple[Area, dict[int, Area]]:
        """Of the words under the heading, and of each puzzle's card that is on screen."""
        canvas = self.session.canvas
        body = page(canvas.viewport).body
        if canvas.phone:
            about, rest = body.cut_top(canvas.height_of(self._about, body.w, SMALLEST_TEXT), 14)
            cards = _phone_cards(rest.inset(2), canvas.portrait)
            return about, dict(zip(self._on_page(self._page), cards, strict=False))
        about, rest = body.cut_top(44, 16)
        about = about.middle(min(about.w, 900))._replace(y=about.y - 6)
        cards = _cards(rest.inset(10, 4), len(self._views)) if self._views else []
        return about, dict(enumerate(cards))

    def _turn_to(self, number: int) -> None:
        self._page = number

    def _page_buttons(self) -> list[Control]:
        count = ceil(len(self._views) / _PHONE_PAGE)
        if count < 2 or not self.session.canvas.phone:
            return []
        return [
            Control(f"Page {number + 1}", partial(self._turn_to, number), lit=number == self._page)
            for number in range(count)
        ]

    def controls(self) -> list[Control]:
        chapter = self._chapter
        cards = [
            Control(
                Step(index), partial(self.go.puzzle, chapter, index, True), area=area, look="card"
            )
            for index, area in self._places()[1].items()
        ]
        to_map = self.exit_button()
        to_map.label = "Map"
        row = page(self.session.canvas.viewport).buttons
        return cards + in_row(row, [*self._page_buttons(), to_map])

    def main_control(self, controls: list[Control]) -> Control:
        first = Step(self.session.puzzles.first_unsolved(self._chapter) or 0)
        return next((each for each in controls if each.value == first), controls[0])

    def paint(self, canvas: Canvas) -> None:
        palette, book, chapter = canvas.palette, self.session.puzzles, self._chapter
        board, (about, cards) = chapter.board, self._places()
        hue = palette.of_hue(board.hue) if board else palette.gold
        draw_heading(canvas, self.headline, hue)
        canvas.text(self._about, about, SMALLEST_TEXT if canvas.phone else 18, palette.quiet)
        if not cards:
            self._paint_none(canvas, about)
        for (index, card), (_, following) in pairwise(cards.items()):
            climbed = book.is_solved(chapter.puzzles[index])
            mountain.draw_trail(canvas, (card.centre, following.centre), climbed)
        for index, card in cards.items():
            self._paint_card(canvas, index, card)
        if (index_next := book.first_unsolved(chapter)) is not None and index_next in cards:
            x, y = cards[index_next].at(0.5, 0)
            mountain.draw_next_tag(canvas, (x, y - 4 if canvas.phone else y))

    def _paint_none(self, canvas: Canvas, about: Area) -> None:
        body = page(canvas.viewport).body
        picture, line = body.middle(420, 220).cut_top(140, 30)
        if canvas.phone:
            picture, line = body.cut_top(about.h)[1].middle(300, 160).cut_top(100, 24)
        canvas.shape(mountain.MOON, picture.square(), 5, canvas.palette.gold, "tube")
        canvas.text("None so far. Go and play!", line, 26, face="bold")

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
        if canvas.phone:
            caption, picture = card.cut_bottom(_PHONE_CAPTION)
            picture, caption = picture.cut_top(5)[1].inset(5, 0).square(), caption.cut_bottom(3)[1]
        else:
            caption, picture = card.cut_bottom(_CAPTION + 4)
            picture = picture.square(0.84)._replace(y=picture.y + 0.1 * picture.h)
            caption = caption.inset(0, 4)
        view.draw(canvas, picture, Notes())
        words = f"{index + 1} · {_short_task(puzzle)}"
        size = SMALLEST_TEXT if canvas.phone else min(18, max(14, card.w / 8))
        canvas.text(words, caption, size, palette.text, "bold")
        if solved:
            side = 20 if canvas.phone else 28
            badge = around((card.right - 6, card.y + 6), side, side)
            canvas.panel(badge, palette.gold, palette.gold, True, 14)
            canvas.shape(shapes.TICK, badge.square(0.5), 3, palette.night)


def _short_task(puzzle: Puzzle) -> str:
    return f"Win in {puzzle.length}" if puzzle.goal == "win" else "Defend"
