"""All that the game remembers. The field names are the keys of the saved file."""

from dataclasses import dataclass, field, replace
from typing import Any

from game.boards import BOARDS, DEFAULT_BOARD
from game.engine.analysis import Value
from game.ladder import Run
from game.match import Match, Setup
from game.rules.errors import GameError, quote
from game.rules.position import Mark

TOP_SCORES = 10


@dataclass(frozen=True)
class Settings:
    """What the player has set, and the size of the window."""

    volume: int = 70  # percent
    muted: bool = False
    reduced_motion: bool = False
    high_contrast: bool = False
    fullscreen: bool = False
    odds_bar: bool = True
    move_clock: bool = True
    coach: bool = False
    width: int = 1280
    height: int = 800


@dataclass(frozen=True)
class Choices:
    """What the title screen is set to."""

    board: str = DEFAULT_BOARD.name
    opponent: str = DEFAULT_BOARD.opponent().name
    mark: Mark = "X"
    first: Mark = "X"

    def setup(self) -> Setup:
        """The game that these choices start. GameError if they name no board or opponent."""
        if self.board not in BOARDS:
            raise GameError(f"there is no board {quote(self.board)}")
        board = BOARDS[self.board]
        return Setup(board, board.opponent(self.opponent), self.mark, board.game(first=self.first))


@dataclass(frozen=True)
class SavedGame:
    """A game in progress, as its options and moves."""

    choices: Choices = field(default_factory=Choices)
    moves: str = ""
    given: int = 0  # how many of the moves were given at the start

    @staticmethod
    def of(match: Match) -> "SavedGame":
        """The match as it stands now."""
        setup = match.setup
        choices = Choices(setup.board.name, setup.opponent.name, setup.mark, match.game.start.turn)
        return SavedGame(choices, str(match.game), len(setup.opening.moves))

    def match(self, practice: bool = False) -> Match:
        """The game, ready to go on. GameError if its moves cannot be replayed."""
        setup = self.choices.setup()
        game = setup.board.game(self.moves, self.choices.first)
        return Match(replace(setup, opening=game.upto(self.given), practice=practice), game)


@dataclass(frozen=True)
class Record:
    """Results as the player sees them; X's, for two players."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    def plus(self, result: Value) -> "Record":
        """This record with one more result."""
        return Record(
            self.wins + (result == "win"),
            self.draws + (result == "draw"),
            self.losses + (result == "loss"),
        )


@dataclass(frozen=True)
class Score:
    """A line of the top ten."""

    initials: str = "AAA"
    points: int = 0
    stages: int = 0  # cleared
    when: str = ""  # its run's `started`


@dataclass
class Progress:
    """Everything that is saved, and the rules by which it changes."""

    settings: Settings = field(default_factory=Settings)
    choices: Choices = field(default_factory=Choices)
    records: dict[str, Record] = field(default_factory=dict)  # by `record_key`
    scores: list[Score] = field(default_factory=list)  # best first
    solved_puzzles: list[str] = field(default_factory=list)
    puzzle_streak: int = 0
    game: SavedGame | None = None
    run: Run | None = None
    practice_game: SavedGame | None = None  # apart, so that it never costs a game that counts

    def record(self, setup: Setup) -> Record:
        """The results of all the games on this board against this opponent."""
        return self.records.get(record_key(setup), Record())

    def is_top_score(self, points: int) -> bool:
        """Whether these points earn a place in the table."""
        return points > 0 and (len(self.scores) < TOP_SCORES or points > self.scores[-1].points)

    @property
    def last_initials(self) -> str:
        """The initials of the latest score, to offer for the next."""
        return max(self.scores, key=lambda score: score.when, default=Score()).initials

    def adjust(self, **settings: Any) -> None:
        """Change the named settings, and no others."""
        self.settings = replace(self.settings, **settings)

    def choose(self, choices: Choices) -> None:
        """Set the title screen."""
        self.choices = choices

    def keep_game(self, game: SavedGame, practice: bool) -> None:
        """Keep an unfinished game in place of the one before."""
        if practice:
            self.practice_game = game
        else:
            self.game = game

    def drop_game(self, game: SavedGame, practice: bool) -> None:
        """Forget this game. If another game is kept in its place, that one stays."""
        if practice and self.practice_game == game:
            self.practice_game = None
        elif not practice and self.game == game:
            self.game = None

    def count(self, setup: Setup, result: Value) -> None:
        """Add the result of a game to its record."""
        self.records[record_key(setup)] = self.record(setup).plus(result)

    def keep_run(self, run: Run) -> None:
        """Keep a run, unless another window has taken the same run further."""
        kept = self.run
        if not (kept and run.started and kept.started == run.started and kept.is_ahead_of(run)):
            self.run = run

    def drop_run(self, run: Run) -> None:
        """Forget this run. If another run is kept in its place, that one stays."""
        if self.run and self.run.started == run.started:
            self.run = None

    def add_score(self, score: Score) -> None:
        """Enter a score, which stays if it is among the best."""
        self.scores = top_scores([*self.scores, score])

    def solve_puzzle(self, name: str, first_try: bool) -> None:
        """Mark a puzzle as solved. A new one that took one try adds to the streak."""
        if name not in self.solved_puzzles:
            self.solved_puzzles = sorted([*self.solved_puzzles, name])
            if first_try:
                self.puzzle_streak += 1

    def miss_puzzle(self) -> None:
        """End the streak."""
        self.puzzle_streak = 0

    def reset(self) -> None:
        """Forget what was played, and keep the settings and choices."""
        self.records, self.scores, self.solved_puzzles = {}, [], []
        self.puzzle_streak, self.game, self.run, self.practice_game = 0, None, None, None


def record_key(setup: Setup) -> str:
    """The key of a record, such as "classic/perfect"."""
    return f"{setup.board.name}/{setup.opponent.name}"


def top_scores(scores: list[Score]) -> list[Score]:
    """Best first. A run that two windows both finished counts once, at its best."""
    best: dict[object, Score] = {}
    for number, score in enumerate(sorted(scores, key=lambda score: (-score.points, score.when))):
        best.setdefault(score.when or number, score)
    return list(best.values())[:TOP_SCORES]
