"""A game outside the arcade: what is saved of it, and its tallies and medals."""

from collections import Counter
from dataclasses import replace
from zlib import crc32

from game.boards import BOARDS
from game.engine.analysis import Analysis, Value
from game.ladder.glicko import Rating
from game.ladder.opponent_ratings import rating_of
from game.match import Match, Setup
from game.rules.position import other
from game.saved_match import SavedMatch, new_id
from game.seats import BOT, RIVAL
from game.storage import kinds
from game.storage.facts import Fact, now, time_as_text
from game.storage.progress import Progress, Series, record_key, result_for_medal
from game.storage.saved import Forfeit, Record
from game.storage.saved_game import SavedGame, had_help
from game.storage.store import Store

_NEAR_LOSS = 4  # plies
_HOPELESS, _LONG_GAME = 0.9, 16  # a chance of losing, and the plies after which it is believed

# There is a medal for each computer opponent on each board, except for the levels.
MEDALS = [(board, opponent) for board in BOARDS.values() for opponent in board.computers]


def medals_won(progress: Progress) -> int:
    """How many the player has."""
    return sum(progress.has_medal(board, opponent) for board, opponent in MEDALS)


class Tallies:
    """The results since the window opened, for each board and opponent."""

    def __init__(self) -> None:
        self._records: dict[str, Record] = {}
        self._helped_wins: Counter[str] = Counter()

    def of(self, setup: Setup) -> Record:
        """The tally of games like this one."""
        return self._records.get(record_key(setup.board, setup.opponent), Record())

    def helped_wins(self, setup: Setup) -> int:
        """How many of that tally's wins had help."""
        return self._helped_wins[record_key(setup.board, setup.opponent)]

    def count(self, setup: Setup, result: Value, helped: bool) -> None:
        """Add a result."""
        key = record_key(setup.board, setup.opponent)
        self._records[key] = self.of(setup).plus(result)
        self._helped_wins[key] += result == "win" and helped


class FreePlay(SavedMatch):
    """A game with undo, redo and restart."""

    def __init__(
        self, store: Store, tallies: Tallies, match: Match, saved: SavedGame | None = None
    ) -> None:
        """`saved` is the saved game that the match continues, if it does."""
        super().__init__(store, match)
        self._tallies = tallies
        self.medal_won = False  # whether this game has just earned one
        self._begin(saved)
        if self.result or (match.setup.opening.moves and not saved):
            self._record()

    def _begin(self, saved: SavedGame | None) -> None:
        self._id = new_id()
        self._origin = saved.origin if saved else self._id
        self._unaided = saved.unaided if saved else True
        self.left_lost = self.forfeit  # if so, asking for help will not cancel the loss
        board = self.match.setup.board
        self.rating_at_start = self._store.progress.rating(board.name) if self.rated else None
        self._in_list = saved is not None  # whether it is among the saved games
        # The saved game that this one takes the place of, when it is first saved.
        self._replaces = self._store.progress.fact("games", saved.id) if saved else None

    @property
    def tally(self) -> Record:
        """Two players' series; against the computer, the results since the window opened."""
        setup, progress = self.match.setup, self._store.progress
        if not setup.two_players:
            return self._tallies.of(setup)
        if self.result:  # a series that this game has decided is still the one to show
            return progress.series.get(setup.board.name, Series()).score
        return progress.current_series(setup)

    @property
    def helped_wins(self) -> int:
        """How many of the tally's wins against the computer had help."""
        return 0 if self.match.setup.two_players else self._tallies.helped_wins(self.match.setup)

    @property
    def decides_series(self) -> bool:
        """Whether this game has ended two players' series."""
        setup = self.match.setup
        counts = setup.two_players and not setup.practice and self.result in ("win", "loss")
        return counts and self.tally.decides_series(setup.first_to)

    @property
    def series_begun(self) -> bool:
        """Whether two players have a result in their series."""
        return self.match.setup.two_players and self.tally != Record()

    @property
    def medal_missed(self) -> bool:
        """Whether this game would have won a new medal if it had had no help."""
        board, opponent = self.match.setup.board, self.match.setup.opponent
        earned = self.result == result_for_medal(opponent) and (board, opponent) in MEDALS
        new = not self._store.progress.has_medal(board, opponent)
        return earned and new and self._had_help and not self.match.setup.practice

    @property
    def _had_help(self) -> bool:
        return had_help(self._origin, self._unaided)

    @property
    def rated(self) -> bool:
        """Whether its result will change the player's rating."""
        setup = self.match.setup
        has_rating = rating_of(setup.board.name, setup.opponent.id) is not None
        return has_rating and self._unaided and not setup.practice

    @property
    def forfeit(self) -> bool:
        """Whether it stands lost, so that leaving it is rated as a loss."""
        return self._store.progress.is_forfeit(self._origin)

    def ratings(self) -> tuple[Rating, Rating] | None:
        """The player's rating before this game and after it; None unless it is over, and rated."""
        board, progress = self.match.setup.board.name, self._store.progress
        after = progress.rating_after(board, self._origin) if self.result and self.rated else None
        return (progress.rating_history(board)[after.games - 1], after) if after else None

    def note_standing(self, analysis: Analysis | None) -> None:
        """Save whether the game stands lost, since the player may leave at any moment."""
        match = self.match
        if analysis and self.rated and match.person_has_moved:
            lost = _stands_lost(match, analysis)
            # A short analysis cannot show that a game is no longer lost.
            if lost or (match.persons_turn and match.analysed):
                self._set_forfeit(lost)

    def _set_forfeit(self, lost: bool) -> None:
        if lost != self.forfeit:
            setup, revision = self.match.setup, self._store.next_revision("forfeits", self._origin)
            forfeit = Forfeit(setup.board.name, setup.opponent.id, time_as_text(now()))
            self._store.keep(Fact.of("forfeits", self._origin, revision, forfeit if lost else {}))

    def end_series(self) -> None:
        """Set two players' wins back to none."""
        self._store.keep(kinds.event(kinds.series_ended(self.match.setup.board.name)))

    def accept_help(self) -> None:
        """Note that the player has seen the coach, a hint or the tree: no medal, and no rating."""
        if self._unaided:
            self._make_unrated()
            self._record()

    def undo(self) -> None:
        """Take back the player's move and the reply to it."""
        self.match.undo()
        self._make_unrated()
        self._record()

    def redo(self) -> None:
        """Play again what was undone."""
        self.match.redo()
        self._record()

    def restart(self) -> None:
        """Begin a new game from the same opening. This one stays among the unfinished games."""
        self.match = Match(self.match.setup)
        self._begin(None)

    def seat_master(self) -> None:
        """Let Master take the place of an engine that has stopped. The game becomes practice."""
        setup = self.match.setup
        board, mark = setup.board, setup.viewpoint
        self.match.setup = Setup.against(
            board, board.opponent(), mark, setup.opening, practice=True, chance=setup.chance
        )
        self._record()

    def _make_unrated(self) -> None:
        self._unaided = False
        if not self.left_lost:
            self._set_forfeit(False)

    def _record(self) -> None:
        self._store.refresh()
        setup = self.match.setup
        if not setup.practice and self._store.progress.has_finished(self._origin):
            self._store.notices.append(
                "This game has been finished elsewhere, so here it goes on as practice."
            )
            self.match.setup = setup = replace(setup, practice=True)
        if self.result and not setup.practice:
            self._tallies.count(setup, self.result, self._had_help)
        if self.result and self.rated:
            self._set_forfeit(False)
        had_medal = self._store.progress.has_medal(setup.board, setup.opponent)
        self._save()
        self.medal_won = self._store.progress.has_medal(setup.board, setup.opponent) > had_medal
        if self.result and _takes_turns(setup) and not setup.practice:
            self._swap_who_starts()

    def _save(self) -> None:
        match, store, time = self.match, self._store, now()
        game = SavedGame.of(match, self._id, self._origin, time_as_text(time))
        game = replace(game, unaided=self._unaided)
        opponent = match.setup.opponent
        if opponent.id == BOT.id and not opponent.is_engine and not match.outcome:
            return  # a bot's unfinished game is short, so it is not saved
        if not (match.person_has_moved or match.ending):
            if match.can_redo:  # every move is undone, and none of them is to be lost
                game = replace(game, moves=str(match.history))
            elif match.outcome or not self._in_list:
                self._save_opening(game)
                return
        fact, old = game.fact(time), self._replaces
        self._replaces, self._in_list = None, True
        if old:
            store.keep(store.with_unknown_fields(fact, old), old.deleted())
        else:
            store.keep(fact)

    def _save_opening(self, game: SavedGame) -> None:
        """Before the player moves, only a given position is saved, and only while it goes on."""
        if game.result and self._replaces:
            self._store.keep(self._replaces.deleted())
        elif game.given and not game.result:
            # Its id comes from the position, so that opening it again adds no second game.
            opening = game.board, game.X, game.O, game.first, str(self.match.setup.opening)
            id = f"{crc32(repr(opening).encode()):08x}"
            self._replaces = replace(game, id=id).fact(self._store.next_revision("games", id))
            self._store.keep(self._replaces)

    def _swap_who_starts(self) -> None:
        """Set the title screen's choice so that the other side starts the next game."""
        choices, setup = self._store.progress.choices, self.match.setup
        opponent = RIVAL if setup.against_rival else setup.opponent
        if (choices.board, choices.opponent) == (setup.board.name, opponent.id):
            self._store.adjust(choices=replace(choices, first=other(setup.opening.start.turn)))


def _stands_lost(match: Match, analysis: Analysis) -> bool:
    """Whether the player is clearly losing. Early in a game, a weak opponent misses a long win."""
    setup, verdict = match.setup, analysis.verdict
    if not analysis.forecast or analysis.forecast.seen_by(setup.viewpoint)[-1] < _HOPELESS:
        return False
    near = verdict is not None and verdict.plies is not None and verdict.plies <= _NEAR_LOSS
    return near or setup.opponent.flawless or len(match.game.moves) >= _LONG_GAME


def _takes_turns(setup: Setup) -> bool:
    """Whether the sides take turns to start, which keeps games between equals fair."""
    return setup.two_players or setup.against_rival


def rematch(setup: Setup) -> Setup:
    """The same game again. With a friend or Rival the other side starts, unless moves are given."""
    if not _takes_turns(setup) or setup.opening.moves:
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
    """An unfinished game as it stands now; None if another window has finished or deleted it."""
    store.refresh()
    lines = [each for each in store.progress.unfinished_games if each.origin == saved.origin]
    return next((each for each in lines if each.id == saved.id), lines[0] if lines else None)


def delete_game(store: Store, game: SavedGame) -> None:
    """Take a game out of the list for good. A finished game's result stays in the record."""
    store.refresh()
    if fact := store.progress.fact("games", game.id):
        store.keep(game.without_moves().fact(now()) if game.result else fact.deleted())
