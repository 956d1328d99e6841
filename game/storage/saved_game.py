"""A game as it is saved, whether it is finished or not."""

from dataclasses import dataclass, field, replace
from typing import Literal

from game.boards import DEFAULT_BOARD, Board, board_named
from game.match import USUAL_SERIES, Ending, Match, Setup
from game.rules.errors import GameError
from game.rules.position import Mark, other
from game.seats import BOT, ENGINE, FRIEND, REMOTE, RIVAL, YOU, Player
from game.storage.facts import FINAL, Fact


def had_help(origin: str, unaided: bool) -> bool:
    """Whether a game is known to have had help.

    Version 1 of the save did not say. Only the games that come from it have a space in `origin`.
    """
    return not unaided and " " not in origin


@dataclass(frozen=True)
class Choices:
    """A board, an opponent and seats, as the title screen offers them."""

    board: str = DEFAULT_BOARD.name
    opponent: str = DEFAULT_BOARD.opponent().id
    mark: Mark = "X"
    first: Mark = "X"
    names: dict[str, str] = field(default_factory=dict)  # of two friends, by their marks
    first_to: int = USUAL_SERIES

    def setup(self) -> Setup:
        """The game that these choices start. GameError if they name no board or opponent."""
        board = board_named(self.board)
        opening = board.game(first=self.first)
        setup = Setup.against(board, board.opponent(self.opponent), self.mark, opening)
        return replace(setup, first_to=self.first_to).named(self.names)


@dataclass(frozen=True)
class SavedGame:
    """One copy of a game.

    A window that continues a game gives it a new `id`, and deletes the old one. So if two windows
    or two devices continue the same game, both copies are kept. They have the same `origin`, and
    only the first of them to finish is counted.
    """

    id: str = ""
    origin: str = ""  # the id that the game began with
    board: str = DEFAULT_BOARD.name
    X: str = YOU.id  # the id of each side's player
    O: str = DEFAULT_BOARD.opponent().id  # noqa: E741
    first: Mark = "X"
    moves: str = ""
    given: int = 0  # how many of the moves were given at the start
    result: Literal["X", "O", "draw"] | None = None  # None while it goes on
    ending: Ending | None = None  # None if the rules ended it
    when: str = ""  # of its last move; empty if it comes from before version 3
    practice: bool = False
    arcade: bool = False
    rival: bool = False  # whether its opponent sits in for Rival
    unaided: bool = False  # True while it is known to have had no coach, hint, tree or undo
    deleted: bool = False  # then only its result is left
    names: dict[str, str] = field(default_factory=dict, hash=False)  # of two people, by their marks
    first_to: int = 0  # the length of their series, unless it is the usual one
    online: Literal["link", "live"] | None = None  # how it is played, if with someone elsewhere
    code: str = ""  # of an online game
    address: str = ""  # of an online game's web site or server

    @staticmethod
    def of(match: Match, id: str, origin: str = "", when: str = "") -> "SavedGame":
        """The match as it stands now."""
        setup, outcome = match.setup, match.outcome
        return SavedGame(
            id,
            origin or id,
            setup.board.name,
            setup.x.id,
            setup.o.id,
            match.game.start.turn,
            str(match.game),
            len(setup.opening.moves),
            (outcome.winner or "draw") if outcome else None,
            match.ending,
            when,
            setup.practice,
            rival=setup.against_rival,
            names=setup.names,
            first_to=setup.first_to if setup.two_players and setup.first_to != USUAL_SERIES else 0,
        )

    @property
    def plies(self) -> int:
        """How many moves it has, with those that were given."""
        return len(self.moves.replace(",", " ").split())

    @property
    def known_board(self) -> Board | None:
        """Its board; None if only a later release has that board, or one of its players."""
        try:
            return replace(self, moves="", given=0, ending=None).match().setup.board
        except GameError:
            return None

    def fact(self, time: int) -> Fact:
        """This game, as it is at a time."""
        revision = FINAL + self.deleted if self.result else time
        # An empty field is its default, and leaving those out makes a long history quicker to read.
        fields = {name: value for name, value in vars(self).items() if value and name != "id"}
        return Fact.of("games", self.id, revision, fields)

    def without_moves(self) -> "SavedGame":
        """What is left of a finished game once it is deleted. Its result still counts."""
        return replace(self, moves="", given=0, deleted=True)

    def match(self, engine: Player = ENGINE) -> Match:
        """The game, to go on with or to review. GameError if this release cannot play it."""
        board = board_named(self.board)
        program = engine if board.empty.grid.run == 5 else BOT
        seats = {YOU.id: YOU, FRIEND.id: FRIEND, BOT.id: program, REMOTE.id: REMOTE}
        x, o = (seats.get(id) or board.opponent(id) for id in (self.X, self.O))
        game = board.game(self.moves, self.first)
        if RIVAL in (x, o):
            raise GameError("a saved game names a level, and never Rival")
        setup = Setup(board, x, o, game.upto(self.given), self.practice, against_rival=self.rival)
        match = Match(
            replace(setup, first_to=self.first_to or USUAL_SERIES).named(self.names), game
        )
        if self.ending and self.result and not match.outcome:
            match.end(self.ending, None if self.result == "draw" else other(self.result))
        return match
