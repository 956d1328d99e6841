"""A game with no server. Each move travels in a link, which holds all the moves so far.

Each side trusts only its own saved copy. A link may add the friend's move to that, and no more.
"""

from hashlib import sha256

from game.boards import Board
from game.links import LINK_CODE_LENGTH, ToLinkGame
from game.match import Match, Setup
from game.online.saving import save, saved_as
from game.rules.errors import GameError
from game.rules.position import MARKS, Mark, other
from game.saved_match import SavedMatch, new_id
from game.storage.saved_game import SavedGame
from game.storage.store import Store


class MovesNotMadeHereError(GameError):
    """A link has moves of the player's own that this device has not seen them make."""


class LinkGame(SavedMatch):
    """One side of such a game."""

    def __init__(self, store: Store, match: Match, code: str, site: str = "") -> None:
        """`site` is the address to put before its links, if the friend's link had one."""
        super().__init__(store, match)
        self.code, self.site = code, site

    @staticmethod
    def begin(store: Store, board: Board) -> "LinkGame":
        """A new game. Whoever begins it is X, and moves first."""
        return LinkGame(store, Match(Setup.remote(board, "X", {})), new_id()[:LINK_CODE_LENGTH])

    @staticmethod
    def resume(store: Store, saved: SavedGame) -> "LinkGame":
        """The game as it was saved."""
        return LinkGame(store, saved.match(), saved.code, saved.address)

    @staticmethod
    def receive(store: Store, link: ToLinkGame, trusting: bool = False) -> "LinkGame":
        """The game once a link is added to it; GameError if the link does not fit.

        With `trusting`, the link may also add moves of the player's own.
        """
        store.refresh()
        # Even a deleted game keeps its id, which tells which mark this device played.
        seats = [side for side in MARKS if store.progress.fact("games", _id(link.code, side))]
        mark = seats[0] if len(seats) == 1 else other(link.sender)
        saved, game = saved_as(store, _id(link.code, mark)), link.game
        names: dict[str, str] = (
            {other(mark): link.name} if link.sender != mark and link.name else {}
        )
        if saved and not saved.deleted:
            known = saved.match()
            _check(link, known, trusting)
            if known.outcome:
                return LinkGame.resume(store, saved)
            if len(game.moves) < len(known.game.moves):
                game, names = known.game, {}
            names = saved.names | names
        match = Match(Setup.remote(link.board, mark, names), game)
        if link.resigned and not match.outcome:
            match.end("resigned", link.sender)
        received = LinkGame(store, match, link.code, link.site or (saved.address if saved else ""))
        received._record()
        return received

    @property
    def is_saved(self) -> bool:
        """A game is saved at its first move, or when its link is first made."""
        return self._store.progress.fact("games", self._id) is not None

    def link(self, name: str) -> ToLinkGame:
        """What to send to the friend."""
        match, mark = self.match, self.match.setup.viewpoint
        resigned = match.ending == "resigned" and self.result == "loss"
        return ToLinkGame(self.code, match.setup.board, match.game, mark, name, resigned)

    def keep(self) -> None:
        """Save it, even with no moves."""
        self._record()

    def catch_up(self) -> bool:
        """Take in what another window or tab has done with this game. True if it has."""
        self._store.refresh()
        saved = saved_as(self._store, self._id)
        if not saved or saved.deleted or self.match.outcome:
            return False
        if (saved.moves, saved.result) == (str(self.match.game), None):
            return False
        self.match = saved.match()
        return True

    def play(self, move: int) -> None:
        if self.catch_up():
            raise GameError("this game has moved on in another window")
        super().play(move)

    def rematch(self) -> "LinkGame":
        """The next game, with the marks swapped. Both friends work out the same code for it."""
        setup = self.match.setup
        code = sha256(self.code.encode()).hexdigest()[:LINK_CODE_LENGTH]
        mark = other(setup.viewpoint)
        if (saved := saved_as(self._store, _id(code, mark))) and not saved.deleted:
            return LinkGame.resume(self._store, saved)
        names: dict[str, str] = {setup.viewpoint: setup.names.get(mark, "")}
        return LinkGame(self._store, Match(Setup.remote(setup.board, mark, names)), code, self.site)

    @property
    def _id(self) -> str:
        return _id(self.code, self.match.setup.viewpoint)

    def _record(self) -> None:
        save(self._store, self.match, self._id, "link", self.code, self.site)


def _id(code: str, mark: Mark) -> str:
    return f"link {code} {mark}"


def _check(link: ToLinkGame, known: Match, trusting: bool) -> None:
    """Raise GameError if a link changes the game, or plays for this side."""
    board, name = known.setup.board, known.position.move_name
    if link.board.name != board.name:
        raise GameError(f"this game is on {board.title}, and the link is on {link.board.title}")
    for number, (ours, theirs) in enumerate(
        zip(known.game.moves, link.game.moves, strict=False), 1
    ):
        if ours != theirs:
            raise GameError(
                f"it differs from your game at move {number}, which was {name(ours)}, "
                f"and not {name(theirs)}. Your game is as it was"
            )
    added = range(len(known.game.moves), len(link.game.moves))
    own = [ply + 1 for ply in added if MARKS[ply % 2] == known.setup.viewpoint]
    if trusting or known.outcome:
        return
    if link.resigned and link.sender == known.setup.viewpoint:
        raise MovesNotMadeHereError("it says that you resigned, which you did not do here")
    if own:
        raise MovesNotMadeHereError(
            f"it has a move of yours, move {own[0]}, that was not made here"
        )
