"""A game of the arcade: a clock, lives and points, and only the help that perks buy."""

from functools import partial
from math import ceil

from game.arcade.run import Run
from game.arcade.stage import PLAYER
from game.arcade.stage_game import StageGame
from game.window.boards.grid_view import Notes
from game.window.boards.views import view_of
from game.window.commands import Shortcut
from game.window.drawing.canvas import Canvas
from game.window.help import topics
from game.window.help.topics import Topic
from game.window.layout.places import BoardPage
from game.window.odds_bar import OddsBar
from game.window.pacing import SLICE, Pace
from game.window.scenes.arcade.clock import draw_clock, draw_fuse, last_seconds
from game.window.scenes.arcade.run_status import with_run
from game.window.scenes.arcade.stage_result import StageResultScene
from game.window.scenes.board_scene import BoardScene, BoardState
from game.window.scenes.menus.dialog import show_dialog
from game.window.session import Session
from game.window.widgets.advice import hint_cells, hint_text
from game.window.widgets.commentary import Commentary
from game.window.widgets.controls import Control
from game.window.widgets.player_cards import Card, cards_in_play
from game.window.widgets.wording import state_of_play

_CLOCK_FPS = 20


class StagePlayScene(BoardScene):
    """A stage in progress, with the clock on the player's side."""

    def __init__(self, session: Session, run: Run, choice: int) -> None:
        self.game = StageGame(session.store, run, choice)
        self.match = match = self.game.match
        board = match.setup.board
        super().__init__(session, board, view_of(board, match.position, match.last_move))
        self._bar = OddsBar(match.setup)
        self._pace = Pace()
        self._needs_undo = self.game.needs_undo
        self._commentary = Commentary(session, match)
        session.sound("press" if run.paused else "stage")

    @property
    def headline(self) -> str:
        return state_of_play(self.match)

    @property
    def board_state(self) -> BoardState:
        return BoardState.OPEN if self.match.persons_turn else BoardState.WAITING

    @property
    def just_begun(self) -> bool:
        return not self.match.person_has_moved

    @property
    def quip(self) -> str:
        return self._commentary.quip

    @property
    def tension(self) -> float:
        game, tension = self.game, self._commentary.tension
        if not (game.clock_on and self.match.persons_turn):
            return tension
        return max(tension, 1 - game.seconds_left / (3 * last_seconds(game.stage.clock)))

    @property
    def places(self) -> BoardPage:
        return self.layout.game_page

    def help_topics(self) -> list[Topic]:
        return [
            *super().help_topics(),
            topics.bar_on(self.board, can_press=False),
            topics.MULTIPLIER,
            topics.PRIZES,
        ]

    def controls(self) -> list[Control]:
        if not self.session.settings.odds_bar:
            return super().controls()
        explain = self.explain(topics.bar_on(self.board, can_press=False))
        return [
            *super().controls(),
            Control("Bar", explain, area=self.places.under_board, look="card"),
        ]

    def buttons(self) -> list[Control]:
        game, match = self.game, self.match
        undos, hints = game.run.perks.count("undo"), game.run.perks.count("hint")
        perks = []
        if undos:
            undo = self._undo if match.can_undo else None
            perks.append(Control("Undo", undo, "u", Shortcut.UNDO, label=f"Undo ({undos})"))
        if hints:
            hint = game.buy_hint if match.persons_turn and not game.run.hinted else None
            perks.append(Control("Hint", hint, "h", label=f"Hint ({hints})"))
        if len(perks) == 1:
            perks[0].weight = 1.5  # it fills a row, so that Pause and Menu keep their places
        return [*perks, Control("Pause", self._pause, "p"), self.exit_button()]

    def more_buttons(self) -> list[Control]:
        """Resign, except on a solved board, where a game is soon over anyway."""
        return [] if self.board.solved else [Control("Resign", self._ask_to_resign)]

    def _ask_to_resign(self) -> None:
        resign = partial(self.game.end, "resigned", PLAYER)
        show_dialog(self.session, "Resign?", "That costs a life.", ("Resign", resign))

    def cards(self) -> list[Card]:
        return with_run(cards_in_play(self.match), self.game.run, self.game.run)

    def notes(self) -> Notes:
        notes = super().notes()
        notes.fork = self._commentary.fork
        notes.ringed = notes.starred = hint_cells(self.match) if self.game.run.hinted else ()
        return notes

    def take(self, move: int) -> None:
        self.game.play(move)
        self._commentary.announce_move(self.match)
        self._show_position()

    def _undo(self) -> None:
        self.game.undo()
        self._show_position()

    def _show_position(self) -> None:
        self._needs_undo = self.game.needs_undo
        self._pace.restart(self.match)
        self._commentary.follow(self.match)
        self.show(self.match.position, self.match.last_move)
        self._leave_if_over()

    def _leave_if_over(self) -> bool:
        if self.game.overtaken:
            self.scenes.pop_to_title()
        elif self.game.result:
            self.scenes.replace(StageResultScene(self.session, self.game, self.view))
        return self.scenes.scene is not self

    def _pause(self) -> None:
        self.scenes.replace(self.session.scene_for(self.game.run))

    def suspend(self) -> None:
        self.game.suspend()

    def look_away(self) -> None:
        if self.game.clock_on:
            self._pause()

    def update(self, dt: float) -> bool:
        match, changed = self.match, self._run_clock(dt)
        if self._leave_if_over():
            return True
        if replying := self._pace.reply_is_due(match, dt):
            self.game.reply()
            self._commentary.announce_move(match)
            self._show_position()
        moving = replying | super().update(dt) | self._commentary.update(dt)
        seconds = self._pace.seconds_to_think(moving or self._bar.sliding)
        # The player's moves are judged, for their points, in the pause before the computer moves.
        if seconds and not (match.computers_turn and self.game.judge(SLICE)):
            changed |= match.think(seconds)
        return self._bar.update(match.analysis, self.session.motion(dt)) or moving or changed

    def _run_clock(self, dt: float) -> bool:
        """Let time pass, unless the player is waiting for a hint. True if the clock has moved."""
        before = self.game.seconds_left
        if self.match.analysed or not self.game.run.hinted:
            self.game.tick(dt)
        left = self.game.seconds_left
        if left > before:
            self.input.refusal = "Time ran out, so you use a spare clock."
            self.session.sound("reward")
        elif ceil(left) < ceil(before) and 0 < left <= last_seconds(self.game.stage.clock):
            self.session.sound("tick")
        return ceil(_CLOCK_FPS * left) != ceil(_CLOCK_FPS * before)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        game, bar, aside = self.game, self.places.under_board, self.places.aside
        if game.clock_on:
            clock, fuse, bar, aside = self.layout.clock_page
            spare = game.run.perks.count("time")
            draw_clock(canvas, clock, game.seconds_left, game.stage.clock, spare)
            if game.seconds_left <= last_seconds(game.stage.clock):
                draw_fuse(canvas, fuse, game.seconds_left, game.stage.clock)
        if self.session.settings.odds_bar:
            self._bar.draw(canvas, bar, self.places.board.w)
        failed_before = game.run.choice in game.run.failed
        tip = f"Tip: {game.stage.tip}" if failed_before and self.just_begun else ""
        advice = hint_text(self.match) if game.run.hinted else ""
        if self._needs_undo:
            advice = "No move is safe. Undo takes you back to your last real choice."
        self.paint_aside(canvas, advice, tip, aside)
