"""A game outside the arcade: what is saved of it, and what its result counts toward."""

from os import urandom

from game.engine.analysis import Value
from game.match import Match, Setup
from game.modes.live_game import LiveGame
from game.storage.progress import Progress, Record, record_key
from game.storage.saved_game import SavedGame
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

    def __init__(
        self, store: Store, tallies: Tallies, match: Match, saved: SavedGame | None = None
    ) -> None:
        """`saved` is the saved game that the match continues, if it does."""
        super().__init__(store, match)
        self._tallies = tallies
        self._saved = saved
        self._id = saved.id if saved else _new_id()
        self._agreed: SavedGame | None = None  # a long game that the player lets this one replace
        self._counts = True  # False once another window has finished this game
        if self.result:
            self._record()

    @property
    def state(self) -> SavedGame:
        """The game as it would be saved now."""
        return SavedGame.of(self.match, self._id)

    def game_in_the_way(self) -> SavedGame | None:
        """The long game that the player's next move would replace, if they agreed."""
        if self._saved or not self._can_be_saved:
            return None
        self._store.refresh()
        old = self._store.progress.long_game_in_the_way(self.state)
        return None if old == self._agreed else old

    def agree_to_replace(self, old: SavedGame) -> None:
        """Let the player's next move replace this game."""
        self._agreed = old

    def undo(self) -> None:
        """Take back the player's move and the reply to it."""
        self.match.undo()
        self._record()

    def redo(self) -> None:
        """Play again what was undone."""
        self.match.redo()
        self._record()

    def restart(self) -> None:
        """Drop the game, and begin a new one from the same opening."""
        self.match, self._id, self._counts = Match(self.match.setup), _new_id(), True
        self._record()

    @property
    def _can_be_saved(self) -> bool:
        """False against a bot, because a save must never name a program to run."""
        return self.match.setup.opponent in self.match.setup.board.opponents

    def _record(self) -> None:
        self._store.refresh()
        if self._counts and self._id in self._store.progress.ended:
            self._counts = False
            self._store.notices.append(
                "This game was finished in another window, so it is not counted again."
            )
        if self.result and self._counts and not self.match.setup.practice:
            self._tallies.count(self.match.setup, self.result)
        if self._can_be_saved:
            self._save()

    def _save(self) -> None:
        before, now, result, agreed = self._saved, self.state, self.result, self._agreed
        # A game is worth saving from the player's first move, and not from the computer's.
        begun = self.match.person_has_moved

        def update(progress: Progress) -> None:
            if begun and not before:
                progress.clear_slot(now, agreed)
            if result:
                progress.finish_game(now, result)
            elif begun:
                progress.keep_game(now, before)
            elif before:
                progress.drop_game(before)

        if begun or before:
            self._store.change(update)
        self._saved = now if begun else None


def _new_id() -> str:
    return urandom(6).hex()
