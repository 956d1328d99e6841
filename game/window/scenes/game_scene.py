"""A live game at the table: the player's moves, the computer's replies, and the odds."""

import sys
from abc import abstractmethod

from game.engine.analysis import Value, Verdict
from game.match import Match
from game.rules.errors import GameError, capitalised
from game.rules.position import Outcome, other
from game.window.boards.ultimate_view import view_of
from game.window.drawing.canvas import Canvas
from game.window.scenes.board_scene import BoardScene, cell_of, ending
from game.window.scenes.scene import Navigator
from game.window.session import Session
from game.window.widgets.odds_bar import OddsBar
from game.window.widgets.player_cards import MOODS, Card, cards_of

PAUSE = 0.5  # seconds before the computer moves
SLICE = 0.007  # seconds of thinking in a frame
_SLICE_WHEN_STILL = 0.012  # with nothing to draw, there is room for more


class GameScene(BoardScene):
    def __init__(self, session: Session, go: Navigator, match: Match) -> None:
        super().__init__(session, go, match.setup.board, view_of(match.position, match.last_move))
        self.match = match
        self._bar = OddsBar(match.setup)
        self._waited = 0.0

    @abstractmethod
    def remember(self) -> None:
        """Save the game, which has changed and is not over."""

    @abstractmethod
    def conclude(self, result: Value) -> None:
        """Count the result, as the player sees it, and move on."""

    @property
    def headline(self) -> str:
        setup, position = self.match.setup, self.match.position
        if outcome := position.outcome:
            return ending(setup, outcome)
        if setup.two_players:
            return f"{position.turn} to move"
        return "Your move" if self.match.persons_turn else f"{setup.opponent.title} is thinking"

    @property
    def wants_move(self) -> bool:
        return self.match.persons_turn

    def cards(self) -> list[Card]:
        match, analysis = self.match, self.match.analysis
        value = analysis.verdict.value if analysis and analysis.verdict else None
        cards = cards_of(match.setup, "thinking" if match.computers_turn else MOODS[value])
        for card in cards:
            card.active = card.side == match.position.turn
        return cards

    def take(self, move: int) -> None:
        self.match.play(move)
        self._moved()

    def _moved(self) -> None:
        self.session.sound(other(self.match.position.turn))
        self.changed()

    def changed(self) -> None:
        """Call after anything that moves the match to another position."""
        match = self.match
        self._waited, self.refusal = 0.0, ""
        self.view.show(match.position, match.last_move)
        if outcome := match.position.outcome:
            self._end(outcome)
            return
        self.remember()
        focused = cell_of(self.focus)
        if match.persons_turn and focused is not None and not self.view.in_play(focused):
            self.focus = self.main_control(self.controls()).name

    def _end(self, outcome: Outcome) -> None:
        setup = self.match.setup
        result = Verdict.of(outcome, setup.viewpoint).value
        self.session.sound("win" if setup.two_players and outcome.winner else result)
        self.conclude(result)

    def suspend(self) -> None:
        self.match.forget_thinking()

    def update(self, dt: float) -> bool:
        match = self.match
        if outcome := match.position.outcome:  # the game was given finished
            self._end(outcome)
            return True
        analysed, moving = match.analysed, super().update(dt)
        try:
            match.think(SLICE if moving or self._bar.sliding else _SLICE_WHEN_STILL)
        except GameError as error:
            self._abandon(error)
            return True
        moving |= self._bar.update(match.analysis, self.session.motion(dt))
        self._waited += dt
        if match.reply_ready and self._waited >= PAUSE:
            match.reply()
            self._moved()
            return True
        return moving or analysed != match.analysed

    def _abandon(self, error: GameError) -> None:
        """Only a bot can fail. Its author gets the message in the terminal too."""
        print(f"error: {error}", file=sys.stderr)
        self.session.exit_status = 2
        self.go.title()
        lines = [line.strip() for line in str(error).splitlines()]
        self.go.dialog(
            "The bot was stopped", "\n".join(capitalised(line) for line in lines if line)
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.session.settings.odds_bar:
            self._bar.draw(canvas, self.places.strip)
