"""A game outside the arcade: what is saved of it, and its tallies and medals."""

from dataclasses import replace
from functools import partial
from os import urandom

from game.boards import BOARDS
from game.engine.analysis import Value
from game.live_game import LiveGame
from game.match import Match, Setup
from game.rules.position import other
from game.storage.progress import Progress, Record, earns_medal, record_key
from game.storage.saved_game import SavedGame
from game.storage.store import Change, Store

# There is a medal for each computer opponent on each board.
MEDALS = [(board, opponent) for board in BOARDS.values() for opponent in board.computers]


def medals_won(progress: Progress) -> int:
    """How many the player has."""
    return sum(progress.has_medal(board, opponent) for board, opponent in MEDALS)


class Tallies:
    """The results since the window opened, for each board and opponent."""

    def __init__(self) -> None:
        self._records: dict[str, Record] = {}

    def of(self, setup: Setup) -> Record:
        """The tally of games like this one."""
        return self._records.get(record_key(setup.board, setup.opponent), Record())

    def count(self, setup: Setup, result: Value) -> None:
        """Add a result."""
        self._records[record_key(setup.board, setup.opponent)] = self.of(setup).plus(result)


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
        self._unaided = saved.unaided if saved else True
        self.medal_won = False  # whether this game has just earned one
        self._agreed: SavedGame | None = None  # a long game that the player lets this one replace
        if self.result:
            self._record()

    @property
    def state(self) -> SavedGame:
        """The game as it would be saved now."""
        return replace(SavedGame.of(self.match, self._id), unaided=self._unaided)

    @property
    def state_with_redo(self) -> SavedGame:
        """The game with its undone moves too, which is all that a restart would lose."""
        return replace(self.state, moves=str(self.match.history))

    @property
    def tally(self) -> Record:
        """Two players' series; against the computer, the results since the window opened."""
        setup, progress = self.match.setup, self._store.progress
        if not setup.two_players:
            return self._tallies.of(setup)
        if self.result:  # a series that this game has decided is still the one to show
            return progress.series.get(setup.board.name, Record())
        return progress.current_series(setup.board)

    @property
    def series_begun(self) -> bool:
        """Whether two players have a result in their series."""
        return self.match.setup.two_players and self.tally != Record()

    @property
    def medal_missed(self) -> bool:
        """Whether only the help that it had kept this game from winning a new medal."""
        setup, result = self.match.setup, self.result
        earned = result and not setup.practice and earns_medal(setup.board, setup.opponent, result)
        return bool(earned) and not self._store.progress.has_medal(setup.board, setup.opponent)

    def end_series(self) -> None:
        """Set two players' wins back to none."""
        self._store.change(partial(Progress.end_series, board=self.match.setup.board))

    def game_in_the_way(self) -> SavedGame | None:
        """The long saved game that the next move would replace, unless the player has agreed."""
        if self._saved or not self._can_be_saved:
            return None
        self._store.refresh()
        old = self._store.progress.long_game_in_the_way(self.state)
        return None if old == self._agreed else old

    def agree_to_replace(self, old: SavedGame) -> None:
        """Let the player's next move replace this game."""
        self._agreed = old

    def accept_help(self) -> None:
        """Note that the player has seen the coach, a hint or the tree, which rules out a medal."""
        if self._unaided:
            self._unaided = False
            self._record()

    def undo(self) -> None:
        """Take back the player's move and the reply to it."""
        self.match.undo()
        self._unaided = False
        self._record()

    def redo(self) -> None:
        """Play again what was undone."""
        self.match.redo()
        self._record()

    def restart(self) -> None:
        """Drop the game, and begin a new one from the same opening."""
        self.match, self._id, self._unaided = Match(self.match.setup), _new_id(), True
        self._record()

    @property
    def _can_be_saved(self) -> bool:
        """False against a bot, because a save must never name a program to run."""
        return self.match.setup.opponent in self.match.setup.board.opponents

    def _record(self) -> None:
        self._store.refresh()
        if self._id in self._store.progress.ended:
            self._go_on_as_practice()
        if self.result and not self.match.setup.practice:
            self._tallies.count(self.match.setup, self.result)
        if self._can_be_saved:
            medals = len(self._store.progress.medals)
            self._save()
            self.medal_won = len(self._store.progress.medals) > medals

    def _go_on_as_practice(self) -> None:
        self._store.notices.append(
            "This game was finished in another window, so here it goes on as practice."
        )
        self._id = self.state.as_practice().id
        self._saved = self._saved.as_practice() if self._saved else None
        self.match = Match(replace(self.match.setup, practice=True), self.match.game)

    def _save(self) -> None:
        before, now = self._saved, self._worth_saving()
        changes: list[Change] = []
        if now and not before:
            changes.append(partial(Progress.clear_slot, new=now, agreed=self._agreed))
        if now and self.result:
            changes.append(
                partial(Progress.finish_game, game=now, result=self.result, before=before)
            )
        elif now:
            changes.append(partial(Progress.keep_game, game=now, before=before))
        elif before:
            changes.append(partial(Progress.drop_game, game=before))
        self._store.change(*changes)
        self._saved = now

    def _worth_saving(self) -> SavedGame | None:
        """The game to save, if any. Saving begins with the player's first move.

        If every move of a long game is undone, it is saved with those moves, and not dropped.
        """
        if self.match.person_has_moved:
            return self.state
        return self.state_with_redo if self.state_with_redo.long else None


def rematch(setup: Setup) -> Setup:
    """The same game again. Two players take turns to start, unless the opening is given."""
    if not setup.two_players or setup.opening.moves:
        return setup
    return replace(setup, opening=setup.board.game(first=other(setup.opening.start.turn)))


def easier_game(setup: Setup) -> Setup | None:
    """After a game against a flawless opponent, one on the same board that can be won."""
    if not setup.opponent.flawless:
        return None
    board = setup.board
    return Setup.against(
        board, board.opponent("blocker"), setup.viewpoint, board.game(first=setup.viewpoint)
    )


def latest_saved(store: Store, saved: SavedGame) -> SavedGame | None:
    """A saved game as it stands now; None if another window has finished or dropped it."""
    store.refresh()
    if saved in store.progress.games:
        return saved
    return next((each for each in store.progress.games if each.id == saved.id), None)


def _new_id() -> str:
    return urandom(6).hex()
