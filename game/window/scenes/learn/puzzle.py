"""The puzzles, and the short wait while the solver finds them."""

from functools import partial

from game.match import Setup
from game.modes.puzzles import Attempt
from game.rules.position import other
from game.window.boards.views import view_of
from game.window.drawing.canvas import Canvas
from game.window.drawing.theme import Colour, Palette
from game.window.scenes.board_scene import PAUSE, SLICE, BoardScene, BoardState
from game.window.scenes.navigator import Navigator
from game.window.scenes.scene import Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.faces import Mood, face
from game.window.widgets.layout import draw_heading, page
from game.window.widgets.player_cards import Card, cards_of, draw_face
from game.window.widgets.remarks import draw_remarks


class PuzzleSearchScene(Scene):
    """Runs the search in slices, and then gives way to the puzzles."""

    @property
    def headline(self) -> str:
        return "Puzzles"

    def controls(self) -> list[Control]:
        return in_row(page(self.session.canvas.stage).buttons, [self.exit_button()])

    def update(self, dt: float) -> bool:
        search = self.session.puzzles.search
        search.advance(1.5 * SLICE)
        if search.done:
            self.go.puzzles(instead=True)
        return False

    def paint(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.headline)
        picture, words = page(canvas.stage).body.middle(400, 230).cut_top(160, 30)
        draw_face(canvas, face("perfect", "thinking"), picture.square(), canvas.palette.o)
        canvas.text("The solver is finding them...", words, 22, canvas.palette.quiet)


class PuzzleScene(BoardScene):
    """One puzzle at a time, with the way to the next and the one before."""

    def __init__(self, session: Session, go: Navigator) -> None:
        self._book = session.puzzles
        self._index = self._book.first_unsolved()
        self._attempt = attempt = Attempt(self._book.puzzles[self._index])
        view = view_of(attempt.position, attempt.last_move)
        super().__init__(session, go, attempt.puzzle.board, view)
        self._waited = 0.0  # seconds since the last move

    def _open(self, index: int) -> None:
        self._index = index % len(self._book.puzzles)
        self._attempt = Attempt(self._book.puzzles[self._index])
        if self._attempt.puzzle.board is not self.board:
            self.board, self.view = self._attempt.puzzle.board, view_of(self._attempt.position)
        self.focus = None
        self._show()

    def _show(self) -> None:
        self._waited, self.refusal = 0.0, ""
        self.view.show(self._attempt.position, self._attempt.last_move)

    @property
    def headline(self) -> str:
        attempt = self._attempt
        return "Solved!" if attempt.solved else attempt.mistake or attempt.puzzle.task

    def headline_colour(self, palette: Palette) -> Colour:
        attempt = self._attempt
        if attempt.solved:
            return palette.gold
        return palette.of(other(attempt.solver) if attempt.mistake else attempt.solver)

    @property
    def board_state(self) -> BoardState:
        attempt = self._attempt
        if attempt.solved or attempt.mistake:
            return BoardState.SHOWN
        return BoardState.OPEN if attempt.waiting else BoardState.WAITING

    def take(self, move: int) -> None:
        self._book.play(self._attempt, move)
        if self._attempt.mistake:
            self.session.sound("refuse")
        self._show_move()

    def _show_move(self) -> None:
        self.session.sound("win" if self._attempt.solved else other(self._attempt.position.turn))
        self._show()

    def buttons(self) -> list[Control]:
        attempt, index = self._attempt, self._index
        return [
            Control("Previous", partial(self._open, index - 1), "p"),
            Control("Retry", partial(self._open, index), "r", lit=bool(attempt.mistake)),
            Control("Next", partial(self._open, index + 1), "n", lit=attempt.solved),
            self.exit_button(),
        ]

    def cards(self) -> list[Card]:
        attempt, progress = self._attempt, self.session.progress
        mood: Mood = "pleased" if attempt.mistake else "worried" if attempt.solved else "calm"
        setup = Setup(self.board, self.board.opponent(), attempt.solver, attempt.puzzle.game)
        player, rival = cards_of(setup, mood)
        solved = sum(map(self._book.is_solved, self._book.puzzles))
        player.line, player.active = f"You play {attempt.solver}", attempt.waiting
        player.figure, player.detail = f"Streak {progress.puzzle_streak}", f"{solved} solved"
        rival.figure = f"Puzzle {self._index + 1}"
        rival.detail = f"of {len(self._book.puzzles)}"
        if self._book.is_solved(attempt.puzzle):
            rival.detail += " · solved"
        return [player, rival]

    def update(self, dt: float) -> bool:
        self._waited += dt
        if self._attempt.showing and self._waited >= 1.4 * PAUSE:
            self._book.step(self._attempt)
            self._show_move()
        return super().update(dt)

    def _remarks(self) -> tuple[str, str]:
        attempt = self._attempt
        if attempt.solved:
            held = attempt.puzzle.win_in is None
            return (
                "That move holds the draw." if held else "That is the win.",
                "On to the next one?",
            )
        if attempt.mistake:
            follows = (
                "Watch what follows with best play."
                if attempt.showing
                else "Retry, and look for another move."
            )
            return f"{attempt.mistake}.", follows
        if attempt.moves_left is None:
            return f"{attempt.solver} to move.", "Every move loses but one."
        if attempt.position != attempt.puzzle.game.position:
            return "So far, so good.", "Now finish it."
        task = f"{attempt.solver} to move, and win in {attempt.moves_left}."
        if attempt.puzzle.rival_ends_it:
            return (
                task,
                f"Force your rival to make a line within {attempt.moves_left} of its moves.",
            )
        return task, "Any move that does it counts."

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.paint_aside(canvas, self.refusal)
        canvas.panel(self.places.panel)
        draw_remarks(canvas, self.places.panel, self._remarks())
