"""What free play and the arcade share: a match whose every move is saved."""

from abc import ABC, abstractmethod
from os import urandom

from game.engine.analysis import Value, Verdict
from game.match import Ending, Match
from game.rules.position import Mark
from game.storage.store import Store


class SavedMatch(ABC):
    """Moves must be made through this class, and not on `match`, so that they are saved."""

    def __init__(self, store: Store, match: Match) -> None:
        self.match = match
        self._store = store

    @property
    def result(self) -> Value | None:
        """How the game ended for the player, or None while it goes on."""
        outcome = self.match.outcome
        return Verdict.of(outcome, self.match.setup.viewpoint).value if outcome else None

    def play(self, move: int) -> None:
        """Make a person's move, or raise GameError with the cause."""
        self.match.play(move)
        self._record()

    def reply(self) -> None:
        """Make the computer's move."""
        self.match.reply()
        self._record()

    def end(self, ending: Ending, loser: Mark | None) -> None:
        """End the game early, as `Match.end` does."""
        self.match.end(ending, loser)
        self._record()

    @abstractmethod
    def _record(self) -> None:
        """Save the game as it stands or, if it is over, its result."""


def new_id() -> str:
    """An id for a saved game, which no other game on any device will have."""
    return urandom(8).hex()
