"""A game of the arcade: a clock, lives and points, and no help."""

from dataclasses import replace
from math import ceil

import pygame
from pygame.event import Event

from game.engine.analysis import Value
from game.ladder import LADDER, PLAYER, Run, settle
from game.window.drawing.canvas import Canvas
from game.window.scenes.game_scene import GameScene
from game.window.scenes.scene import Navigator
from game.window.session import Session
from game.window.widgets.controls import Control
from game.window.widgets.player_cards import Card, with_run

_HURRY = 5  # seconds left at which the clock starts to tick


class StagePlayScene(GameScene):
    def __init__(self, session: Session, go: Navigator, run: Run) -> None:
        super().__init__(session, go, run.match())
        self._run = replace(run, timed=run.timed and session.settings.move_clock)
        self._stage = LADDER[run.stage]
        self._settled = False
        self.remember()

    def buttons(self) -> list[Control]:
        return [Control("Pause", self._pause, "p"), self.exit_button()]

    def cards(self) -> list[Card]:
        return with_run(super().cards(), self._run, self._run.stage)

    def _pause(self) -> None:
        self.go.stage(self._run, instead=True)

    def handle(self, event: Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST and self.session.settings.move_clock:
            self._pause()
        else:
            super().handle(event)

    def take(self, move: int) -> None:
        self.match.position.play(move)  # a refused move must not restart the clock
        run = self._run
        self._run = replace(run, move_seconds=0, game_seconds=run.game_seconds + run.move_seconds)
        super().take(move)

    def remember(self) -> None:
        self._run = self.session.progress.run = replace(self._run, moves=str(self.match.game))
        self.session.store.save()

    def suspend(self) -> None:
        super().suspend()
        if not self._settled:
            self.remember()  # with the time that is left

    def conclude(self, result: Value) -> None:
        own_moves = sum(each.turn == PLAYER for each in self.match.game.positions()[:-1])
        settlement = settle(self._run, result, own_moves)
        self._settled, self.session.progress.run = True, settlement.run
        self.session.store.save()
        self.go.stage_result(self.match, self.view, settlement)

    @property
    def _seconds_left(self) -> float:
        return self._stage.clock - self._run.move_seconds

    def update(self, dt: float) -> bool:
        if not (self.match.persons_turn and self.session.settings.move_clock):
            return super().update(dt)
        before = self._seconds_left
        self._run = replace(self._run, move_seconds=self._run.move_seconds + dt)
        left = self._seconds_left
        if left <= 0:
            self.session.sound("loss")
            self.conclude("loss")
            return True
        if ceil(left) < ceil(before) and left <= _HURRY:
            self.session.sound("tick")
        return super().update(dt) or ceil(20 * left) != ceil(20 * before)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        palette, message = canvas.palette, self.places.aside
        if self.session.settings.move_clock:
            clock, message = message.cut_top(34, 2)
            if not self.refusal:
                canvas.text("for your move", message.cut_top(24)[0], 17, palette.quiet)
            seconds, bar = clock.inset(8, 0).cut_right(62, 8)
            left = self._seconds_left
            colour = palette.gold if left <= _HURRY else palette.x
            share = left / self._stage.clock
            canvas.panel(bar.middle(bar.w, 12), palette.edge, palette.edge)
            canvas.bar(bar.middle(bar.w, 12), [(share, colour)])
            canvas.text(f"{ceil(left)} s", seconds, 28, colour, "bold")
        canvas.text(self.refusal, message, 17, palette.gold, "bold", drop=0)
