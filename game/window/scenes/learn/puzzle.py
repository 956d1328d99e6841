"""The puzzles, and the short wait while the solver finds them."""

from functools import partial

from game.engine.thinking import Job, finish
from game.match import Setup
from game.modes.puzzles import Attempt, Puzzle
from game.rules.position import other
from game.window.boards.ultimate_view import view_of
from game.window.drawing.canvas import Canvas
from game.window.drawing.theme import Colour, Palette
from game.window.scenes.board_scene import BoardScene, draw_remarks
from game.window.scenes.game_scene import PAUSE, SLICE
from game.window.scenes.scene import Navigator, Scene
from game.window.session import Session
from game.window.widgets.controls import Control, in_row
from game.window.widgets.faces import Mood, face
from game.window.widgets.layout import draw_heading, page
from game.window.widgets.player_cards import Card, cards_of, draw_face


class PuzzleSearchScene(Scene):
    def __init__(self, session: Session, go: Navigator, search: Job[list[Puzzle]]) -> None:
        super().__init__(session, go)
        self._search = search

    @property
    def headline(self) -> str:
        return "Puzzles"

    def controls(self) -> list[Control]:
        return in_row(page(self.session.canvas.stage).buttons, [self.exit_button()])

    def update(self, dt: float) -> bool:
        self._search.advance(1.5 * SLICE)
        if self._search.done:
            self.go.puzzles(instead=True)
        return False

    def paint(self, canvas: Canvas) -> None:
        draw_heading(canvas, self.headline)
        picture, words = page(canvas.stage).body.middle(400, 230).cut_top(160, 30)
        draw_face(canvas, face("perfect", "thinking"), picture.square(), canvas.palette.o)
        canvas.text("The solver is finding them...", words, 22, canvas.palette.quiet)


class PuzzleScene(BoardScene):
    def __init__(self, session: Session, go: Navigator, puzzles: list[Puzzle]) -> None:
        super().__init__(session, go, puzzles[0].board, view_of(puzzles[0].game.position))
        self._puzzles = puzzles
        solved = session.progress.solved_puzzles
        self._open(next((i for i, each in enumerate(puzzles) if each.name not in solved), 0))

    def _open(self, index: int) -> None:
        self._index = index % len(self._puzzles)
        self._attempt = Attempt(self._puzzles[self._index])
        self.board, self.focus = self._attempt.puzzle.board, ""
        verdict = finish(self.board.analyse(self._attempt.position, seconds=0)).verdict
        self._rival_ends_it = bool(verdict and verdict.plies and verdict.plies % 2 == 0)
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
    def wants_move(self) -> bool | None:
        attempt = self._attempt
        return None if attempt.solved or attempt.mistake else attempt.waiting

    def take(self, move: int) -> None:
        self._attempt.play(move)
        if self._attempt.mistake:
            self.session.missed_puzzles.add(self._attempt.puzzle.name)
            self.session.progress.puzzle_streak = 0
            self.session.store.save()
            self.session.sound("refuse")
        self._moved()

    def _moved(self) -> None:
        attempt, progress = self._attempt, self.session.progress
        self.session.sound("win" if attempt.solved else other(attempt.position.turn))
        self._show()
        if attempt.solved and attempt.puzzle.name not in progress.solved_puzzles:
            progress.solved_puzzles.append(attempt.puzzle.name)
            progress.puzzle_streak += attempt.puzzle.name not in self.session.missed_puzzles
            self.session.store.save()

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
        solved = sum(puzzle.name in progress.solved_puzzles for puzzle in self._puzzles)
        player.line, player.active = f"You play {attempt.solver}", attempt.waiting
        player.figure, player.detail = f"Streak {progress.puzzle_streak}", f"{solved} solved"
        rival.figure = f"Puzzle {self._index + 1}"
        rival.detail = f"of {len(self._puzzles)}" + " · solved" * (
            attempt.puzzle.name in progress.solved_puzzles
        )
        return [player, rival]

    def update(self, dt: float) -> bool:
        self._waited += dt
        if self._attempt.showing and self._waited >= 1.4 * PAUSE:
            self._attempt.step()
            self._moved()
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
        if self._rival_ends_it:
            return (
                task,
                f"Force your rival to make a line within {attempt.moves_left} of its moves.",
            )
        return task, "Any move that does it counts."

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self.paint_aside(canvas, self.refusal)
        canvas.panel(self.places.strip)
        draw_remarks(canvas, self.places.strip, self._remarks())
