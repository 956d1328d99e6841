"""The base of the screens with a live game: the player's moves, the replies, and the odds."""

from abc import abstractmethod
from typing import Generic, TypeVar

from game.match import Match
from game.modes.live_game import LiveGame
from game.rules.errors import GameError, capitalised
from game.rules.position import other
from game.window.boards.views import view_of
from game.window.drawing.canvas import Canvas
from game.window.scenes.board_scene import PAUSE, SLICE, BoardScene, BoardState, Cell
from game.window.scenes.navigator import Navigator
from game.window.session import Session
from game.window.widgets.odds_bar import OddsBar
from game.window.widgets.player_cards import MOODS, Card, cards_of
from game.window.widgets.wording import ending

_SLICE_WHEN_STILL = 0.012  # with nothing to draw, a frame has more time for thinking

Mode = TypeVar("Mode", bound=LiveGame)


class GameScene(BoardScene, Generic[Mode]):
    """Shows a game and passes moves to it. The game itself saves them, and counts the result."""

    def __init__(self, session: Session, go: Navigator, game: Mode) -> None:
        match = game.match
        super().__init__(session, go, match.setup.board, view_of(match.position, match.last_move))
        self.game = game
        self._bar = OddsBar(match.setup)
        self._waited = 0.0  # seconds since the last move

    @abstractmethod
    def show_result(self) -> None:
        """Leave for the scene that follows the game."""

    @property
    def match(self) -> Match:
        """The game's seats, moves and analysis."""
        return self.game.match

    @property
    def headline(self) -> str:
        setup, position = self.match.setup, self.match.position
        if outcome := position.outcome:
            return ending(setup, outcome)
        if setup.two_players:
            return f"{position.turn} to move"
        return "Your move" if self.match.persons_turn else f"{setup.opponent.title} is thinking"

    @property
    def board_state(self) -> BoardState:
        return BoardState.OPEN if self.match.persons_turn else BoardState.WAITING

    def cards(self) -> list[Card]:
        match, analysis = self.match, self.match.analysis
        value = analysis.verdict.value if analysis and analysis.verdict else None
        cards = cards_of(match.setup, "thinking" if match.computers_turn else MOODS[value])
        for card in cards:
            card.active = card.side == match.position.turn
        return cards

    def take(self, move: int) -> None:
        self.game.play(move)
        self._show_move()

    def update(self, dt: float) -> bool:
        if self.game.result:  # the clock ran out, or the game was given finished
            self._end()
            return True
        match = self.match
        self._waited += dt
        replying = match.reply_ready and self._waited >= PAUSE
        if replying:
            self.game.reply()
            self._show_move()
            if self.game.result:
                return True
        analysed, moving = match.analysed, super().update(dt)
        try:
            match.think(SLICE if moving or self._bar.sliding else _SLICE_WHEN_STILL)
        except GameError as error:
            self._report_failed_bot(str(error))
            return True
        moving |= self._bar.update(match.analysis, self.session.motion(dt))
        return replying or moving or analysed != match.analysed

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.session.settings.odds_bar:
            self._bar.draw(canvas, self.places.panel)

    def show_position(self) -> None:
        """Bring the screen up to date with the game."""
        self._waited, self.refusal = 0.0, ""
        self.view.show(self.match.position, self.match.last_move)
        if self.game.result:
            self._end()
        elif self.match.persons_turn and self._focus_left_behind():
            self.focus = self.main_control(self.controls()).value

    def _focus_left_behind(self) -> bool:
        return isinstance(self.focus, Cell) and not self.view.in_play(self.focus.move)

    def _show_move(self) -> None:
        self.session.sound(other(self.match.position.turn))
        self.show_position()

    def _end(self) -> None:
        result = self.game.result
        assert result
        # Between two players, either one's win is good news.
        self.session.sound("win" if self.match.setup.two_players and result != "draw" else result)
        self.show_result()

    def _report_failed_bot(self, error: str) -> None:
        self.session.platform.report(error)
        self.go.title()
        lines = [capitalised(line.strip()) for line in error.splitlines() if line.strip()]
        self.go.dialog("The bot was stopped", "\n".join(lines))
