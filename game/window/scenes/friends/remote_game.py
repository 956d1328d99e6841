"""What a game by link and a live game share: a board with no help, and then its result."""

from abc import abstractmethod

from game.coach.review import Review
from game.engine.analysis import Verdict
from game.match import Match
from game.rules.position import Outcome, other
from game.window.boards.views import view_of
from game.window.drawing.canvas import Canvas
from game.window.layout.places import BoardPage
from game.window.pacing import SLICE
from game.window.scenes.board_scene import BoardScene, BoardState
from game.window.scenes.menus.dialog import show_dialog
from game.window.scenes.review import ReviewScene
from game.window.session import Session
from game.window.widgets.controls import Action, Control
from game.window.widgets.game_chart import draw_summary
from game.window.widgets.player_cards import Card, cards_of
from game.window.widgets.remarks import draw_remarks
from game.window.widgets.sparks import Fireworks

_LANDS_AFTER = 0.4  # seconds for which the board is seen without the friend's new move


class RemoteGameScene(BoardScene):
    """A subclass keeps `match` up to date, and this follows it."""

    def __init__(self, session: Session, match: Match) -> None:
        board, game = match.setup.board, match.game
        # The friend's last move is left off at first, so that the player sees it land.
        is_theirs = game.moves and not match.setup.plays_here(other(match.position.turn))
        self._shown = game.upto(len(game.moves) - 1) if is_theirs else game
        self._lands_in = _LANDS_AFTER if is_theirs else 0.0
        last_move = self._shown.moves[-1] if self._shown.moves else None
        super().__init__(session, board, view_of(board, self._shown.position, last_move))
        self._review: Review | None = None  # once the game is over
        self._fireworks = Fireworks(bursts=0)

    @property
    @abstractmethod
    def match(self) -> Match:
        """The game as it stands."""

    @abstractmethod
    def status(self) -> tuple[str, str]:
        """Two sentences on what is happening, or on what to do next."""

    @property
    def places(self) -> BoardPage:
        return self.layout.game_page

    @property
    def outcome(self) -> Outcome | None:
        return self.match.outcome

    @property
    def just_begun(self) -> bool:
        return len(self.match.game.moves) < 2 and not self.outcome

    @property
    def tension(self) -> float:
        return 0 if self.outcome else 0.25

    @property
    def board_state(self) -> BoardState:
        if self.outcome or not any(map(self.match.setup.plays_here, self.match.setup.sides)):
            return BoardState.SHOWN
        return BoardState.OPEN if self.match.persons_turn else BoardState.WAITING

    def cards(self) -> list[Card]:
        cards = cards_of(self.match.setup, "calm")
        for card in cards:
            card.active = card.side == (
                self.outcome.winner if self.outcome else self.match.position.turn
            )
        return cards

    def review_button(self) -> Control:
        """Review, which works once the game is over."""
        review = self._review if self._review and self._review.game.moves else None
        return Control("Review", self.opens(ReviewScene, review) if review else None, "v")

    def resign_button(self, resign: Action) -> Control:
        """Resign, which asks first."""
        text = f"{self.match.setup.opponent.name} wins this game."
        return Control(
            "Resign", lambda: show_dialog(self.session, "Resign?", text, ("Resign", resign))
        )

    def follow_match(self) -> bool:
        """Bring the board and the result up to date. True if either had changed."""
        match, game, had_ended = self.match, self.match.game, self._review is not None
        self._lands_in, moved = 0, game != self._shown
        if moved:
            self._shown = game
            self.show(match.position, match.last_move)
            self.session.sound(other(match.position.turn) if game.moves else "stage")
        if not match.outcome:
            self._review = None
        elif moved or not had_ended:
            self._review = Review(match.setup, game, match.outcome)
            result = Verdict.of(match.outcome, match.setup.viewpoint).value
            is_own = match.setup.plays_here(match.setup.viewpoint)
            self._fireworks = Fireworks(bursts=6 if is_own and result == "win" else 0)
            self.session.sound(result if is_own else "win" if match.outcome.winner else "draw")
        return moved or had_ended != (self._review is not None)

    def update(self, dt: float) -> bool:
        self._lands_in -= self.session.motion(dt)
        changed = self._lands_in <= 0 and self.follow_match()
        learned = self._review is not None and self._review.advance(SLICE)
        return (
            super().update(dt) | self._fireworks.update(self.session.motion(dt)) | changed | learned
        )

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        self._fireworks.draw(canvas, self.places.board, canvas.palette.x)
        if self._review:
            draw_summary(canvas, self._review, self.places)
            self.paint_aside(canvas, " ".join(self.status()).strip())
        else:
            self.paint_under_board(canvas)
            self.paint_aside(canvas, "")

    def paint_under_board(self, canvas: Canvas) -> None:
        """Draw the status, where a game against the computer has its bar."""
        canvas.panel(self.places.under_board)
        draw_remarks(canvas, self.places.under_board, self.status(), canvas.palette.gold)
