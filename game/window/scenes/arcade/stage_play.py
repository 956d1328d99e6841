"""A game of the arcade: a clock, lives and points, and only the help that perks buy."""

from math import ceil

from game.arcade.run import Run
from game.arcade.stage_game import StageGame
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.scenes.arcade.clock import draw_clock, draw_fuse, hurry
from game.window.scenes.board_scene import SLICE
from game.window.scenes.game_scene import GameScene
from game.window.scenes.navigator import Navigator
from game.window.session import Session
from game.window.sound.cues import Cue
from game.window.widgets.controls import Control
from game.window.widgets.player_cards import Card, with_run

_CLOCK_FPS = 20
_PHONE_CLOCK = 24  # its height, which it takes from the odds bar


class StagePlayScene(GameScene[StageGame]):
    """A live game, with the clock on the player's side."""

    def __init__(self, session: Session, go: Navigator, run: Run, choice: int) -> None:
        super().__init__(session, go, StageGame(session.store, run, choice))
        session.sound("press" if run.paused else "stage")

    @property
    def hide_verdicts(self) -> bool:
        return True

    @property
    def wants_hint(self) -> bool:
        return self.game.run.hinted

    @property
    def tension(self) -> float:
        if not (self.game.clock_on and self.match.persons_turn):
            return super().tension
        return max(super().tension, 1 - self.game.seconds_left / (3 * hurry(self.game.stage.clock)))

    @property
    def ending_cue(self) -> Cue:
        assert self.game.settlement
        cues: dict[str, Cue] = {"cleared": "win", "replay": "draw", "life lost": "life lost"}
        return cues[self.game.settlement.kind]

    def buttons(self) -> list[Control]:
        game, match = self.game, self.match
        undos, hints = game.run.perks.count("undo"), game.run.perks.count("hint")
        buttons = []
        if undos:
            undo = self._undo if match.can_undo else None
            buttons.append(Control("Undo", undo, "u", Shortcut.UNDO, label=f"Undo ({undos})"))
        if hints:
            hint = game.buy_hint if match.persons_turn and not game.run.hinted else None
            buttons.append(Control("Hint", hint, "h", label=f"Hint ({hints})"))
        for perk in buttons:
            perk.weight = (
                1.5 if len(buttons) == 1 else 1
            )  # so that Pause and Menu keep their places
        return [*buttons, Control("Pause", self._pause, "p"), self.exit_button()]

    def cards(self) -> list[Card]:
        return with_run(super().cards(), self.game.run, self.game.run)

    def _undo(self) -> None:
        self.game.undo()
        self.show_position()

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

    def think(self, seconds: float) -> None:
        # The pause before the computer moves has time to spare for this.
        if not (self.match.computers_turn and self.game.judge(min(seconds, SLICE))):
            super().think(seconds)

    def update(self, dt: float) -> bool:
        if self.game.overtaken:
            self.go.title()
            return True
        before = self.game.seconds_left
        if self.match.analysed or not self.wants_hint:  # the wait for a hint is not the player's
            self.game.tick(dt)
        left = self.game.seconds_left
        if left > before:
            self.refusal = "Your extra time refills the clock."
            self.session.sound("reward")
        elif ceil(left) < ceil(before) and 0 < left <= hurry(self.game.stage.clock):
            self.session.sound("tick")
        return super().update(dt) or ceil(_CLOCK_FPS * left) != ceil(_CLOCK_FPS * before)

    @property
    def bar_place(self) -> Area:
        panel, under_clock = self.places.panel, self.session.canvas.phone and self.game.clock_on
        return panel.cut_top(_PHONE_CLOCK, 2)[1] if under_clock else panel

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        game, aside = self.game, self.places.aside
        if game.clock_on:
            if canvas.phone:
                clock = self.places.panel.cut_top(_PHONE_CLOCK)[0]
            else:
                clock, aside = aside.cut_left(240, 14) if aside.w > 400 else aside.cut_top(40, 4)
            spare = game.run.perks.count("time")
            draw_clock(canvas, clock, game.seconds_left, game.stage.clock, spare)
            if game.seconds_left <= hurry(game.stage.clock):
                board = self.places.board.inset(4 if canvas.phone else 0)
                draw_fuse(canvas, board, game.seconds_left, game.stage.clock)
        failed_before = game.run.choice in game.run.failed
        tip = f"Tip: {game.stage.tip}" if failed_before and self.opening else ""
        self.paint_aside(canvas, self.message, tip, aside)
