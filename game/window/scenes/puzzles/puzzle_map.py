"""The map of the puzzles: a mountain, with a camp for each chapter."""

from dataclasses import dataclass
from functools import partial

from game.puzzles.puzzle import Chapter, chapters
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area, around
from game.window.help import topics
from game.window.scenes.puzzles import mountain
from game.window.scenes.puzzles.chapter import ChapterScene
from game.window.scenes.puzzles.puzzle import PuzzleScene
from game.window.scenes.scene import Scene
from game.window.widgets.controls import Control, in_row


@dataclass(frozen=True)
class Camp:
    """The value of the control that opens the chapter with this title."""

    title: str


class PuzzleMapScene(Scene):
    """Every chapter is open. The player's own mistakes hang in the sky, as the moon."""

    HELP = (topics.PUZZLES,)

    @property
    def headline(self) -> str:
        return "Puzzles"

    def _discs(self) -> list[tuple[Chapter, Area]]:
        """Each chapter, with the round part of its camp."""
        page, every = self.layout.puzzle_map, [*chapters(), self.session.puzzles.mistakes]
        return [
            (chapter, around(page.area.at(*place), page.camp_size, page.camp_size))
            for chapter, place in zip(
                every, [*page.mountain.camps, page.mountain.moon], strict=True
            )
        ]

    def _camp(self, disc: Area) -> tuple[Area, Area, Area]:
        page = self.layout.puzzle_map
        return self.layout.camp(disc, min(160, page.mountain.camp_width * page.area.w))

    def controls(self) -> list[Control]:
        book, buttons = self.session.puzzles, [self.exit_button()]
        if chapter := book.next_chapter():
            action = self.opens(PuzzleScene, chapter, book.first_unsolved(chapter) or 0)
            buttons.insert(0, Control("Next puzzle", action, "n", lit=True, weight=1.4))
        camps = [
            Control(
                Camp(chapter.title),
                self.opens(ChapterScene, chapter),
                area=self._camp(disc)[0],
                look="card",
            )
            for chapter, disc in self._discs()
        ]
        return in_row(self.layout.puzzle_map.buttons, buttons) + camps

    def paint(self, canvas: Canvas) -> None:
        book, page, discs = self.session.puzzles, self.layout.puzzle_map, self._discs()
        words = [page.totals, page.heading, self._camp(discs[-1][1])[0]]
        mountain.draw_mountain(canvas, page.mountain, page.area, words)
        canvas.text(self.headline, page.heading, self.layout.font(52), canvas.palette.grid, "neon")
        self._paint_totals(canvas, page.totals)
        for chapter, leg in zip(chapters(), mountain.legs(page.mountain, page.area), strict=False):
            mountain.draw_trail(canvas, leg, book.first_unsolved(chapter) is None)
        next_chapter, summit = book.next_chapter(), discs[-2][1]
        mountain.draw_flag(canvas, summit.at(0.5, 0), canvas.palette.gold, next_chapter is None)
        for number, (chapter, disc) in enumerate(discs, start=1):
            self._paint_camp(canvas, chapter, disc, number, chapter is next_chapter)

    def _paint_totals(self, canvas: Canvas, area: Area) -> None:
        book, palette, font = self.session.puzzles, canvas.palette, self.layout.font
        count, total, streak, retired = area.rows((area.h - 82, 22, 22, 38))
        canvas.text(str(book.solved), count, 48, palette.gold, "neon", LEFT)
        canvas.text(f"of {book.total} solved", total, font(20), face="bold", align=LEFT)
        in_a_row = f"Streak {self.session.progress.puzzle_streak}"
        canvas.text(in_a_row, streak, font(17), palette.quiet, align=LEFT)
        if book.retired:
            earlier = f"{book.retired} solved in an earlier version"
            canvas.text(earlier, retired, font(15), palette.quiet, align=LEFT, valign=0)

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
        _, title, detail = self._camp(disc)
        font, count = self.layout.font, f"{sum(solved)}/{len(solved)}"
        if board:
            wordings = f"{board.title} · {count}", f"{board.title} {count}"
            count = canvas.first_that_fits(detail, font(15), *wordings)
        canvas.text(chapter.title, title, font(18), palette.gold if hovered else None, "bold")
        canvas.text(count if solved else "None yet", detail, font(15), palette.quiet)
        if is_next:
            tag = max(32, disc.x - 14), disc.y + 7
            canvas.on_top.append(partial(mountain.draw_next_tag, canvas, tag))
