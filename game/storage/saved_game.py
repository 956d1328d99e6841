"""A game as it is saved: the choices that started it, and its moves as text."""

from dataclasses import dataclass, field, replace

from game.boards import DEFAULT_BOARD, board_named
from game.match import Match, Setup
from game.rules.position import Mark

LONG_GAME = 10  # plies; a game with more is never dropped without asking


@dataclass(frozen=True)
class Choices:
    """A board, an opponent, the player's mark and who starts, as the title screen offers them."""

    board: str = DEFAULT_BOARD.name
    opponent: str = DEFAULT_BOARD.opponent().id
    mark: Mark = "X"
    first: Mark = "X"

    def setup(self) -> Setup:
        """The game that these choices start. GameError if they name no board or opponent."""
        board = board_named(self.board)
        return Setup.against(
            board, board.opponent(self.opponent), self.mark, board.game(first=self.first)
        )


@dataclass(frozen=True)
class SavedGame:
    """A game in progress."""

    choices: Choices = field(default_factory=Choices)
    moves: str = ""
    given: int = 0  # how many of the moves were given at the start
    practice: bool = False
    id: str = ""  # unique to this game, and the same from move to move
    unaided: bool = False  # True while it is known to have had no coach, hint, tree or undo

    @staticmethod
    def of(match: Match, id: str) -> "SavedGame":
        """The match as it stands now."""
        setup = match.setup
        choices = Choices(
            setup.board.name, setup.opponent.id, setup.viewpoint, match.game.start.turn
        )
        return SavedGame(choices, str(match.game), len(setup.opening.moves), setup.practice, id)

    @property
    def plies(self) -> int:
        """How many moves were played, not counting those that were given."""
        return len(self.moves.replace(",", " ").split()) - self.given

    @property
    def long(self) -> bool:
        """Whether the player must be asked before it is dropped."""
        return self.plies > LONG_GAME

    def shares_slot_with(self, other: "SavedGame") -> bool:
        """Whether one would replace the other. A board keeps one real game and one for practice."""
        return (self.choices.board, self.practice) == (other.choices.board, other.practice)

    def as_practice(self) -> "SavedGame":
        """A copy that counts for nothing, for when another window has finished the game."""
        return replace(self, practice=True, id=f"{self.id} again")

    def match(self) -> Match:
        """The game, ready to go on. GameError if its moves cannot be replayed."""
        setup = self.choices.setup()
        game = setup.board.game(self.moves, self.choices.first)
        return Match(replace(setup, opening=game.upto(self.given), practice=self.practice), game)
