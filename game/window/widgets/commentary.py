"""The show around a game: a sound for each move, forks called out, the opponent's remarks."""

from game.engine.strategy import threats
from game.match import Match
from game.window.boards.grid_view import Fork
from game.window.session import Session
from game.window.widgets.quips import quip

_CALL_OUT = 1.6  # seconds for which a fork is drawn
_CALM, _THREATENED = 0.25, 0.6  # tensions of the music


class Commentary:
    """Follows one game. Its scene shows `quip` and `fork`, and plays the music at `tension`."""

    def __init__(self, session: Session, match: Match) -> None:
        self._session = session
        self.quip = "" if match.person_has_moved else quip(match.setup.opponent.id, "greets")
        self.fork: Fork | None = None
        self.tension = _CALM
        self._fork_age = 0.0

    def announce_move(self, match: Match) -> None:
        """React to the move that was just made."""
        setup, before, move = match.setup, match.previous_position, match.game.moves[-1]
        self._session.sound(before.turn)
        if lines := setup.board.adviser.fork_lines(before, move):
            self.fork, self._fork_age = Fork(before.turn, move, lines), 0
            own = before.turn == setup.viewpoint
            self.quip = quip(setup.opponent.id, "is forked" if own else "forks")
            self._session.sound("fork")
        elif match.computers_turn:
            self.quip = ""

    def follow(self, match: Match) -> None:
        """React to a new position, whether a move or an undo led to it."""
        must_block = match.persons_turn and threats(match.position)
        self.tension = _THREATENED if must_block else _CALM
        if self.fork and self.fork.move not in match.game.moves[-2:]:
            self.fork = None

    def update(self, dt: float) -> bool:
        """Let time pass. True if a fork has just left the screen."""
        self._fork_age += dt
        if self.fork and self._fork_age > _CALL_OUT:
            self.fork = None
            return True
        return False
