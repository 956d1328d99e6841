"""A game outside the arcade: what is saved of it, and what its result counts toward."""

from game.engine.analysis import Value
from game.match import Match, Setup
from game.modes.live_game import LiveGame
from game.storage.progress import Progress, Record, SavedGame, record_key
from game.storage.store import Store


class Tallies:
    """The results since the window opened, for each board and opponent."""

    def __init__(self) -> None:
        self._records: dict[str, Record] = {}

    def of(self, setup: Setup) -> Record:
        """The tally of games like this one."""
        return self._records.get(record_key(setup), Record())

    def count(self, setup: Setup, result: Value) -> None:
        """Add a result."""
        self._records[record_key(setup)] = self.of(setup).plus(result)


class FreePlay(LiveGame):
    """A game with undo, redo and restart."""

    def __init__(self, store: Store, tallies: Tallies, match: Match) -> None:
        super().__init__(store, match)
        self._tallies = tallies
        self._saved = SavedGame.of(match)
        if self.result:
            self._record()

    def undo(self) -> None:
        """Take back the player's move and the reply to it."""
        self.match.undo()
        self._record()

    def redo(self) -> None:
        """Play again what was undone."""
        self.match.redo()
        self._record()

    def restart(self) -> None:
        """Begin again from the opening."""
        self.match = Match(self.match.setup)
        self._record()

    def _record(self) -> None:
        setup, result = self.match.setup, self.result
        if result and not setup.practice:
            self._tallies.count(setup, result)
        # A game against a bot is not saved, because a save must never name a program to run.
        if setup.opponent not in setup.board.opponents:
            return
        before, now = self._saved, SavedGame.of(self.match)
        unfinished = not result and self.match.game != setup.opening
        if unfinished:
            self._saved = now

        def update(progress: Progress) -> None:
            if unfinished:
                progress.keep_game(now, setup.practice)
            else:
                progress.drop_game(before, setup.practice)
            if result and not setup.practice:
                progress.count(setup, result)

        self._store.change(update)
