"""The lesson on Ultimate's sending rule."""

from functools import partial

from game.learn.lesson import BOARD, TASKS
from game.match import Setup
from game.rules.ultimate import Ultimate
from game.storage import kinds
from game.window.boards.views import view_of
from game.window.drawing.canvas import Canvas
from game.window.scenes.board_scene import BoardScene, BoardState
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.player_cards import Card, cards_of
from game.window.widgets.remarks import draw_remarks


class LessonScene(BoardScene):
    """One task at a time. It ends by going back to where it was offered."""

    def __init__(
        self,
        session: Session,
    ) -> None:
        super().__init__(session, BOARD, view_of(BOARD, BOARD.empty))
        self._index = 0
        self._after: Ultimate | None = None  # the position after the player's try

    def _open(self, index: int) -> None:
        self._index, self._after, self.focus = index, None, None
        game = TASKS[index].game
        self.view.show(game.position, game.moves[-1] if game.moves else None)

    @property
    def _done(self) -> bool:
        return self._after is not None and TASKS[self._index].is_done(self._after)

    @property
    def headline(self) -> str:
        if self._after is None:
            return TASKS[self._index].headline
        return "That's it!" if self._done else "Not quite"

    @property
    def board_state(self) -> BoardState:
        return BoardState.OPEN if self._after is None else BoardState.SHOWN

    def take(self, move: int) -> None:
        after = self.view.position.play(move)
        assert isinstance(after, Ultimate)
        self._after, self.input.refusal = after, ""
        self.view.show(after, move)
        self.session.sound("win" if after.outcome else "X" if self._done else "refuse")
        if after.outcome:
            self.session.store.keep(kinds.event(kinds.LESSON_DONE))

    def buttons(self) -> list[Control]:
        if self._after and not self._done:
            onward = Control("Try again", partial(self._open, self._index))
        elif self._index + 1 < len(TASKS):
            onward = Control("Next", partial(self._open, self._index + 1) if self._done else None)
        else:
            onward = Control("Done", self.scenes.pop if self._done else None)
        onward.lit, onward.weight = self._after is not None, 1.8
        return [onward, self.exit_button()]

    def cards(self) -> list[Card]:
        setup = Setup.against(BOARD, BOARD.opponent("planner"), "X", BOARD.game())
        player, teacher = cards_of(setup, "pleased" if self._done else "calm")
        player.line, player.active = "You play X", self._after is None
        teacher.line = "Your teacher today"
        teacher.figure, teacher.detail = f"Task {self._index + 1}", f"of {len(TASKS)}"
        return [player, teacher]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        task, panel = TASKS[self._index], self.places.panel
        self.paint_aside(canvas, "")
        canvas.panel(panel, canvas.palette.gold, lit=True)
        said = task.instruction if self._after is None else task.comment(self._after)
        first, _, rest = said.partition(". ")
        draw_remarks(canvas, panel, (f"{first}." if rest else first, rest), canvas.palette.gold)
