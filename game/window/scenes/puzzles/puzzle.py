"""One puzzle at a time, with the way to the next and the one before."""

from functools import partial

from game.links import puzzle_link
from game.match import Setup
from game.puzzles.attempt import Attempt, Phase
from game.puzzles.puzzle import Chapter, chapters
from game.puzzles.wording import remarks, task
from game.rules.position import other
from game.window.boards.grid_view import Notes
from game.window.boards.views import view_of
from game.window.commands import Shortcut
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour, Palette
from game.window.help import topics
from game.window.pacing import PAUSE, SLICE
from game.window.scenes.board_scene import BoardScene, BoardState
from game.window.scenes.sharing import link_button
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.faces import Mood
from game.window.widgets.player_cards import Card, cards_of
from game.window.widgets.remarks import draw_remarks
from game.window.widgets.sparks import Sparks

_MOST_DOTS = 20  # a longer chapter shows those around the current puzzle
_JUDGING_ON_EXIT = 0.25  # seconds to finish judging a move, if the player leaves before the answer


class PuzzleScene(BoardScene):
    """Next and Previous lead on from one chapter to another, but not to or from the mistakes."""

    HELP = (topics.PUZZLES,)

    def __init__(self, session: Session, chapter: Chapter, index: int) -> None:
        self._book = session.puzzles
        self._chapter, self._index = chapter, index
        self._attempt = attempt = Attempt(chapter.puzzles[index])
        view = view_of(attempt.puzzle.board, attempt.position, attempt.last_move)
        super().__init__(session, attempt.puzzle.board, view)
        self._waited = 0.0  # seconds since the last move
        self._sparks = Sparks()

    def _turn_page(self, step: int) -> None:
        book = chapters() if self._chapter.board else (self._chapter,)
        pages = [(chapter, index) for chapter in book for index in range(len(chapter.puzzles))]
        self.suspend()
        here = pages.index((self._chapter, self._index))
        self._chapter, self._index = pages[(here + step) % len(pages)]
        self._attempt = attempt = Attempt(self._chapter.puzzles[self._index])
        self.focus = None
        if step:
            board = attempt.puzzle.board
            self.set_board(board, view_of(board, attempt.position, attempt.last_move))
        self._show()

    def suspend(self) -> None:
        if self._attempt.phase is Phase.JUDGING:
            self._book.think(self._attempt, _JUDGING_ON_EXIT)

    def _show(self) -> None:
        self._waited = 0.0
        self.show(self._attempt.position, self._attempt.last_move)

    @property
    def headline(self) -> str:
        attempt = self._attempt
        return "Solved!" if self._solved else attempt.mistake or task(attempt.puzzle)

    @property
    def link(self) -> str:
        puzzle = self._attempt.puzzle
        return "" if puzzle.own else puzzle_link(puzzle)  # nobody else has the player's mistakes

    @property
    def _solved(self) -> bool:
        return self._attempt.phase is Phase.SOLVED

    def headline_colour(self, palette: Palette) -> Colour:
        attempt = self._attempt
        if self._solved:
            return palette.gold
        return palette.of(other(attempt.solver) if attempt.mistake else attempt.solver)

    @property
    def board_state(self) -> BoardState:
        if self._solved or self._attempt.mistake:
            return BoardState.SHOWN
        return BoardState.OPEN if self._attempt.phase is Phase.CHOOSING else BoardState.WAITING

    def take(self, move: int) -> None:
        self._attempt.play(move)
        self._show_move()

    def _show_move(self) -> None:
        self.session.sound(other(self._attempt.position.turn))
        self._show()

    def _show_chapter(self) -> None:
        self.scenes.replace(self.session.scene_for(self._chapter))

    def buttons(self) -> list[Control]:
        attempt = self._attempt
        ask = partial(self._book.ask_for_hint, attempt)
        hint = ask if attempt.phase is Phase.CHOOSING else None
        return [
            Control("Hint", hint, "h", label="Show cell" if attempt.hint else "", weight=1.5),
            *(() if self.more_buttons() else [self._previous_button()]),
            Control("Next", partial(self._turn_page, 1), "n", lit=self._solved),
            Control("Retry", partial(self._turn_page, 0), "r", lit=bool(attempt.mistake)),
            Control("Chapter", self._show_chapter, shortcut=Shortcut.BACK),
        ]

    def more_buttons(self) -> list[Control]:
        link = link_button(self.session, self.link) if self.link else []
        return [self._previous_button(), *link] if link else []

    def _previous_button(self) -> Control:
        return Control("Previous", partial(self._turn_page, -1), "p")

    def cards(self) -> list[Card]:
        attempt, book = self._attempt, self._book
        mood: Mood = "pleased" if attempt.mistake else "worried" if self._solved else "calm"
        setup = Setup.against(
            self.board, self.board.opponent(), attempt.solver, attempt.puzzle.game
        )
        player, rival = cards_of(setup, mood)
        player.line, player.active = f"You play {attempt.solver}", attempt.phase is Phase.CHOOSING
        player.figure = f"Streak {self.session.progress.puzzle_streak}"
        player.detail = f"{book.solved} of {book.total} solved"
        player.note = self._chapter.title
        rival.line = "Holds out longest" if attempt.puzzle.goal == "win" else "Punishes a slip"
        rival.figure, rival.detail = f"Puzzle {self._index + 1}", self._chapter.title
        return [player, rival]

    def notes(self) -> Notes:
        notes, hint = super().notes(), self._attempt.hint
        if hint and hint.cell is not None:
            notes.ringed = notes.starred = (hint.cell,)
        return notes

    def update(self, dt: float) -> bool:
        attempt = self._attempt
        was_solved, was_wrong, before = self._solved, attempt.mistake, (attempt.phase, attempt.hint)
        self._waited += dt
        if attempt.thinking:
            self._book.think(attempt, SLICE)
        elif attempt.ready and self._waited >= 1.4 * PAUSE:
            attempt.step()
            self._show_move()
        if attempt.mistake != was_wrong:
            self.session.sound("refuse")
        if self._solved and not was_solved:
            self._celebrate()
        changed = before != (attempt.phase, attempt.hint) or attempt.mistake != was_wrong
        return super().update(dt) | self._sparks.update(self.session.motion(dt)) | changed

    @property
    def _chapter_done(self) -> bool:
        return self._book.first_unsolved(self._chapter) is None

    def _celebrate(self) -> None:
        self.session.sound("victory" if self._chapter_done else "win")
        # A win has its line to throw sparks. A defence throws them from the move that held.
        if self._attempt.puzzle.goal == "hold" and self._attempt.last_move is not None:
            area = self.places.board
            x, y = self.view.cell_areas(area)[self._attempt.last_move].centre
            self._sparks.throw(((x - area.x) / area.w, (y - area.y) / area.h), 40)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        attempt, panel = self._attempt, self.places.panel
        self._sparks.draw(canvas, self.places.board, canvas.palette.of(attempt.solver))
        self.paint_aside(canvas, attempt.hint.idea if attempt.hint else "")
        canvas.panel(panel)
        progress, words = panel.cut_top(14 + self.layout.space(20))
        self._paint_progress(canvas, progress.inset(14, 0)._replace(y=progress.y + 6))
        first, second = remarks(attempt)
        if self._solved and self._chapter_done:
            second = "Every puzzle of this chapter is solved!"
        draw_remarks(canvas, words, (first, second))

    def _paint_progress(self, canvas: Canvas, area: Area) -> None:
        """A star for each solved puzzle of the chapter, a dot for the rest, and a ring for this."""
        first = self._index - self._index % _MOST_DOTS
        palette, puzzles = canvas.palette, self._chapter.puzzles[first : first + _MOST_DOTS]
        row = area._replace(w=min(area.w, 30 * len(puzzles)))
        for index, (puzzle, place) in enumerate(
            zip(puzzles, row.columns(len(puzzles)), strict=True)
        ):
            if self._book.is_clean(puzzle):
                canvas.shape(shapes.STAR, place.square(0.56), 1, palette.gold, "solid")
            elif self._book.is_solved(puzzle):
                canvas.shape(shapes.STAR, place.square(0.56), 1.2, palette.text)
            else:
                canvas.shape(shapes.DOT, place.middle(1, 1), 5, palette.quiet)
            if first + index == self._index:
                canvas.ring(place.square(), self.view.hue(palette), place.w, lit=False)
