"""The base of the screens with a live game: the player's moves, the replies, and the odds."""

from abc import abstractmethod
from typing import Generic, TypeVar

from game.coach.hints import Hint
from game.engine.strategy import threats
from game.live_game import LiveGame
from game.match import Match
from game.rules.errors import GameError, capitalised
from game.window.boards.grid_view import Fork, Notes
from game.window.boards.views import view_of
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.odds_bar import OddsBar
from game.window.scenes.board_scene import PAUSE, SLICE, BoardScene, BoardState, Cell
from game.window.scenes.navigator import Navigator
from game.window.session import Session
from game.window.sound.cues import Cue
from game.window.widgets.player_cards import MOODS, Card, cards_of
from game.window.widgets.quips import quip
from game.window.widgets.wording import ending

_SLICE_WHEN_STILL = 0.012  # with nothing to draw, a frame has more time for thinking
_CALL_OUT = 1.6  # seconds for which a fork is drawn
_CALM, _THREATENED = 0.25, 0.6  # tensions of the music

Mode = TypeVar("Mode", bound=LiveGame)


class GameScene(BoardScene, Generic[Mode]):
    """Shows a game and passes moves to it. The game itself saves them, and counts the result."""

    def __init__(self, session: Session, go: Navigator, game: Mode) -> None:
        match = game.match
        super().__init__(
            session,
            go,
            match.setup.board,
            view_of(match.setup.board, match.position, match.last_move),
        )
        self.game = game
        self._bar = OddsBar(match.setup)
        self._waited = 0.0  # seconds since the last move
        self._just_moved = False
        self._fork: Fork | None = None
        self._fork_age = 0.0
        self._threatened = False  # whether the side to move must block at once
        if not match.person_has_moved:
            self.quip = quip(match.setup.opponent.id, "greets")

    @property
    @abstractmethod
    def hide_verdicts(self) -> bool:
        """Whether to keep verdicts, and all that would give them away, off the screen."""

    @property
    @abstractmethod
    def wants_hint(self) -> bool:
        """Whether the player has asked for a hint on this move."""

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
        return "Your move" if self.match.persons_turn else f"{setup.opponent.name} is thinking"

    @property
    def board_state(self) -> BoardState:
        return BoardState.OPEN if self.match.persons_turn else BoardState.WAITING

    @property
    def opening(self) -> bool:
        return not self.match.person_has_moved

    @property
    def tension(self) -> float:
        return _THREATENED if self._threatened and self.match.persons_turn else _CALM

    @property
    def _hint(self) -> Hint | None:
        analysis = self.match.analysis
        ready = self.wants_hint and self.match.analysed
        return self.board.adviser.hint(analysis) if ready and analysis else None

    @property
    def message(self) -> str:
        """A refusal, or else the words of the hint."""
        if self.refusal or not self.wants_hint:
            return self.refusal
        return advice.text if (advice := self._hint) else "Looking for the best move..."

    def notes(self) -> Notes:
        notes = super().notes()
        notes.fork = self._fork
        if advice := self._hint:
            notes.ringed = notes.starred = (advice.move,)
        return notes

    def cards(self) -> list[Card]:
        match, analysis = self.match, self.match.analysis
        value = (
            analysis.verdict.value
            if analysis and analysis.verdict and not self.hide_verdicts
            else None
        )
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
        waits, self._just_moved = self._just_moved and not self._bar.exact, False
        try:
            # The frame of a move also saves and makes new pictures, so a search waits for the next.
            # A count does not wait: it is soon done, and without it the bar's words would blink.
            if not waits:
                self.think(SLICE if moving or self._bar.sliding else _SLICE_WHEN_STILL)
        except GameError as error:
            self._report_failed_bot(str(error))
            return True
        moving |= self._bar.update(match.analysis, self.session.motion(dt), self.hide_verdicts)
        self._fork_age += dt
        if self._fork and self._fork_age > _CALL_OUT:
            self._fork, moving = None, True
        return replying or moving or analysed != match.analysed

    def think(self, seconds: float) -> None:
        """Use a frame's spare time."""
        self.match.think(seconds)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.session.settings.odds_bar and not self.panel_taken:
            self._bar.draw(canvas, self.bar_place)

    @property
    def bar_place(self) -> Area:
        """Where the odds bar goes."""
        return self.places.panel

    def show_position(self) -> None:
        """Bring the screen up to date with the game."""
        self._waited, self.refusal = 0.0, ""
        self.view.show(self.match.position, self.match.last_move)
        self._threatened = bool(threats(self.match.position))
        if self._fork and self._fork.move not in self.match.game.moves[-2:]:
            self._fork = None
        if self.game.result:
            self._end()
        elif self.match.persons_turn and self._focus_left_behind():
            self.focus = self.main_control(self.controls()).value

    def _focus_left_behind(self) -> bool:
        return isinstance(self.focus, Cell) and not self.view.in_play(self.focus.move)

    def _show_move(self) -> None:
        match, before, self._just_moved = self.match, self.view.position, True
        self.session.sound(before.turn)
        assert match.last_move is not None
        if lines := self.board.adviser.fork_lines(before, match.last_move):
            self._fork, self._fork_age = Fork(before.turn, match.last_move, lines), 0
            own = before.turn == match.setup.viewpoint
            self.quip = quip(match.setup.opponent.id, "is forked" if own else "forks")
            self.session.sound("fork")
        elif match.computers_turn:
            self.quip = ""
        self.show_position()

    @property
    def ending_cue(self) -> Cue:
        """The sound of the result. Between two players, either one's win is good news."""
        result = self.game.result
        assert result
        return "win" if self.match.setup.two_players and result != "draw" else result

    def _end(self) -> None:
        self.session.sound(self.ending_cue)
        self.show_result()

    def _report_failed_bot(self, error: str) -> None:
        self.session.platform.report(error)
        self.go.title()
        lines = [capitalised(line.strip()) for line in error.splitlines() if line.strip()]
        self.go.dialog("The bot was stopped", "\n".join(lines))
