"""The map of the puzzles: a mountain, with a camp for each chapter."""

from dataclasses import dataclass
from functools import partial

from game.puzzles.puzzle import Chapter, chapters
from game.window.drawing import shapes
from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area, Point, around
from game.window.scenes.puzzles import mountain
from game.window.scenes.scene import Scene
from game.window.widgets.controls import Control, in_row
from game.window.widgets.layout import PHONE_GAP, PHONE_MARGIN, draw_heading, is_roomy, page

_LABELS, _PHONE_LABELS = 46, 35  # the height of the two lines under a camp


@dataclass(frozen=True)
class Camp:
    """The value of the control that opens the chapter with this title."""

    title: str


class PuzzleMapScene(Scene):
    """Every chapter is open. The player's own mistakes hang in the sky, as the moon."""

    @property
    def headline(self) -> str:
        return "Puzzles"

    @property
    def _is_low(self) -> bool:
        """A phone on its side needs all its height for the mountain, so the rest is in the sky."""
        return self.session.canvas.phone and not self.session.canvas.portrait

    @property
    def _area(self) -> Area:
        viewport = self.session.canvas.viewport
        return viewport.inset(PHONE_MARGIN, 0) if self._is_low else page(viewport).body

    @property
    def _mountain(self) -> mountain.Mountain:
        canvas = self.session.canvas
        if canvas.phone:
            return mountain.PHONE_TALL if canvas.portrait else mountain.PHONE_WIDE
        return mountain.TALL if canvas.portrait else mountain.WIDE

    def _discs(self) -> list[tuple[Chapter, Area]]:
        """Each chapter, with the round part of its camp."""
        side: float = 76 if is_roomy(self.session.canvas.viewport) else 62
        if self.session.canvas.phone:
            side = self._area.h * (0.11 if self._is_low else 0.088)
        places: list[Point] = [*self._mountain.camps, self._mountain.moon]
        every = [*chapters(), self.session.puzzles.mistakes]
        return [
            (chapter, around(self._area.at(*place), side, side))
            for chapter, place in zip(every, places, strict=True)
        ]

    def _with_labels(self, disc: Area) -> Area:
        width = min(160, self._mountain.camp_width * self._area.w)
        if self.session.canvas.phone:
            return disc.middle(width)._replace(h=disc.h + 4 + _PHONE_LABELS)
        return disc.middle(width)._replace(y=disc.y - 4, h=disc.h + 10 + _LABELS)

    def _labels(self, disc: Area) -> Area:
        height = _PHONE_LABELS if self.session.canvas.phone else _LABELS
        return self._with_labels(disc).cut_bottom(height)[0]

    def controls(self) -> list[Control]:
        book, buttons = self.session.puzzles, [self.exit_button()]
        if chapter := book.next_chapter():
            action = partial(self.go.puzzle, chapter, book.first_unsolved(chapter) or 0)
            buttons.insert(0, Control("Next puzzle", action, "n", lit=True, weight=1.4))
        camps = [
            Control(
                Camp(chapter.title),
                partial(self.go.chapter, chapter),
                area=self._with_labels(disc),
                look="card",
            )
            for chapter, disc in self._discs()
        ]
        heading, _, row = page(self.session.canvas.viewport)
        if self._is_low:
            row = heading.cut_right(heading.w * 0.3 if len(buttons) > 1 else 70)[0]
        return in_row(row, buttons) + camps

    def paint(self, canvas: Canvas) -> None:
        book, area, discs = self.session.puzzles, self._area, self._discs()
        totals = Area(area.x + 6, area.y - 8, min(230, 0.27 * area.w), 136)
        if canvas.phone:
            totals = Area(area.x + 2, page(canvas.viewport).body.y, 108, 116)
        heading = page(canvas.viewport).heading.cut_left(PHONE_GAP)[1].cut_left(130)[0]
        words = [totals, self._with_labels(discs[-1][1]), *([heading] if self._is_low else [])]
        mountain.draw_mountain(canvas, self._mountain, area, words)
        if self._is_low:
            canvas.text(self.headline, heading, 30, canvas.palette.grid, "neon", LEFT)
        else:
            draw_heading(canvas, self.headline)
        self._paint_totals(canvas, totals)
        for chapter, leg in zip(chapters(), mountain.legs(self._mountain, area), strict=False):
            mountain.draw_trail(canvas, leg, book.first_unsolved(chapter) is None)
        next_chapter, summit = book.next_chapter(), discs[-2][1]
        mountain.draw_flag(canvas, summit.at(0.5, 0), canvas.palette.gold, next_chapter is None)
        for number, (chapter, disc) in enumerate(discs, start=1):
            self._paint_camp(canvas, chapter, disc, number, chapter is next_chapter)

    def _paint_totals(self, canvas: Canvas, area: Area) -> None:
        book, palette = self.session.puzzles, canvas.palette
        heights, sizes = (54, 26, 24, 38), (48, 20, 17, 15)
        if canvas.phone:
            heights, sizes = (38, 20, 20, 38), (32, 15, 14, 14)
        count, total, streak, retired = area.rows(heights)
        canvas.text(str(book.solved), count, sizes[0], palette.gold, "neon", LEFT)
        canvas.text(f"of {book.total} solved", total, sizes[1], face="bold", align=LEFT)
        in_a_row = f"Streak {self.session.progress.puzzle_streak}"
        canvas.text(in_a_row, streak, sizes[2], palette.quiet, align=LEFT)
        if book.retired:
            earlier = f"{book.retired} solved in an earlier version"
            canvas.text(earlier, retired, sizes[3], palette.quiet, align=LEFT, drop=0)

    def _paint_camp(
        self, canvas: Canvas, chapter: Chapter, disc: Area, number: int, is_next: bool
    ) -> None:
        palette, board = canvas.palette, chapter.board
        hue = palette.of_hue(board.hue) if board else palette.gold
        solved = [self.session.puzzles.is_solved(puzzle) for puzzle in chapter.puzzles]
        hovered = self.hover == Camp(chapter.title)
        mountain.draw_camp(canvas, disc, hue, solved, is_next or hovered)
        if solved and all(solved):
            canvas.shape(shapes.TICK, disc.square(0.34), 4, palette.text, "glow")
        elif board:
            canvas.text(str(number), disc.square(0.56), 30, hue, "neon")
        else:
            canvas.shape(mountain.MOON, disc.square(0.42), 1.5, hue, "solid")
        title, detail = self._labels(disc).rows(2 if canvas.phone else (25, 21))
        count = f"{sum(solved)}/{len(solved)}"
        if board:
            count = f"{board.title} {count}" if canvas.phone else f"{board.title} · {count}"
        sizes, tag = (18, 15), (disc.x - 14, disc.y + 6)
        if canvas.phone:
            sizes, tag = (14, 14), (max(32, disc.x - 14), disc.y + 8)
        canvas.text(chapter.title, title, sizes[0], palette.gold if hovered else None, "bold")
        canvas.text(count if solved else "None yet", detail, sizes[1], palette.quiet)
        if is_next:
            mountain.draw_next_tag(canvas, tag)
