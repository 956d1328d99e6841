"""A game of the arcade: a clock, lives and points, and no help."""

from math import ceil

from game.ladder import Run
from game.modes.arcade import StageGame
from game.window.drawing.canvas import Canvas
from game.window.scenes.game_scene import GameScene
from game.window.scenes.navigator import Navigator
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.player_cards import Card, with_run

_HURRY = 5  # seconds left at which the clock starts to tick
_CLOCK_FPS = 20


class StagePlayScene(GameScene[StageGame]):
    """A live game, with the clock beside the board."""

    def __init__(self, session: Session, go: Navigator, run: Run) -> None:
        super().__init__(session, go, StageGame(session.store, run))

    def buttons(self) -> list[Control]:
        return [Control("Pause", self._pause, "p"), self.exit_button()]

    def cards(self) -> list[Card]:
        return with_run(super().cards(), self.game.run, self.game.run.stage)

    def _pause(self) -> None:
        self.go.stage(self.game.run, instead=True)

    def suspend(self) -> None:
        self.game.suspend()

    def look_away(self) -> None:
        if self.game.clock_on:
            self._pause()

    def show_result(self) -> None:
        if not self.game.overtaken:
            self.go.stage_result(self.game, self.view)

    def update(self, dt: float) -> bool:
        if self.game.overtaken:
            self.go.title()
            return True
        before = self.game.seconds_left
        self.game.tick(dt)
        left = self.game.seconds_left
        if ceil(left) < ceil(before) and 0 < left <= _HURRY:
            self.session.sound("tick")
        return super().update(dt) or ceil(_CLOCK_FPS * left) != ceil(_CLOCK_FPS * before)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        palette, message = canvas.palette, self.places.aside
        if self.game.clock_on:
            clock, message = message.cut_top(34, 2)
            if not self.refusal:
                canvas.text("for your move", message.cut_top(24)[0], 17, palette.quiet)
            seconds, bar = clock.inset(8, 0).cut_right(62, 8)
            left = self.game.seconds_left
            colour = palette.gold if left <= _HURRY else palette.x
            share = left / self.game.stage.clock
            canvas.panel(bar.middle(bar.w, 12), palette.edge, palette.edge)
            canvas.bar(bar.middle(bar.w, 12), [(share, colour)])
            canvas.text(f"{ceil(left)} s", seconds, 28, colour, "bold")
        canvas.text(self.refusal, message, 17, palette.gold, "bold", drop=0)
