"""All that the game remembers. The field names are the keys of the saved file."""

from collections import Counter
from dataclasses import astuple, dataclass, field, replace
from typing import TypeVar

from game.boards import BOARDS, DEFAULT_BOARD
from game.engine.analysis import Value
from game.ladder import Run
from game.match import Match, Setup
from game.rules.errors import GameError, quote
from game.rules.position import Mark

TOP_SCORES = 10

T = TypeVar("T")


@dataclass
class Settings:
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
        setup = match.setup
        choices = Choices(setup.board.name, setup.opponent.name, setup.mark, match.game.start.turn)
        return SavedGame(choices, str(match.game), len(setup.opening.moves))

    def match(self, practice: bool = False) -> Match:
        setup = self.choices.setup()
        game = setup.board.game(self.moves, self.choices.first)
        return Match(replace(setup, opening=game.upto(self.given), practice=practice), game)


@dataclass(frozen=True)
class Record:
    wins: int = 0
    draws: int = 0
    losses: int = 0

    def plus(self, result: Value) -> "Record":
        return Record(
            self.wins + (result == "win"),
            self.draws + (result == "draw"),
            self.losses + (result == "loss"),
        )


@dataclass(frozen=True)
class Score:
    initials: str = "AAA"
    points: int = 0
    stages: int = 0  # cleared
    when: str = ""  # its run's `started`


@dataclass
class Progress:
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
        return self.records.get(record_key(setup), Record())

    def count(self, setup: Setup, result: Value) -> None:
        self.records[record_key(setup)] = self.record(setup).plus(result)

    def is_top_score(self, points: int) -> bool:
        return points > 0 and (len(self.scores) < TOP_SCORES or points > self.scores[-1].points)

    def add_score(self, score: Score) -> None:
        self.scores = top_scores([*self.scores, score])

    def reset(self) -> None:
        """Forget what was played, and keep the settings and choices."""
        self.records, self.scores, self.solved_puzzles = {}, [], []
        self.puzzle_streak, self.game, self.run, self.practice_game = 0, None, None, None


def record_key(setup: Setup) -> str:
    return f"{setup.board.name}/{setup.opponent.name}"


def top_scores(scores: list[Score]) -> list[Score]:
    """Best first. A run that two windows both finished counts once, at its best."""
    best: dict[object, Score] = {}
    for number, score in enumerate(sorted(scores, key=lambda score: (-score.points, score.when))):
        best.setdefault(score.when or number, score)
    return list(best.values())[:TOP_SCORES]


def merge(base: Progress, mine: Progress, theirs: Progress) -> Progress:
    """Apply the changes from `base` to `mine` on top of what another window saved meanwhile."""

    def newer(was: T, ours: T, saved: T) -> T:
        return saved if ours == was else ours

    def items(was: list[T], ours: list[T], saved: list[T]) -> list[T]:
        removed, added = Counter(was) - Counter(ours), Counter(ours) - Counter(was)
        return list(((Counter(saved) - removed) + added).elements())

    def record(key: str) -> Record:
        versions = (astuple(each.records.get(key, Record())) for each in (base, mine, theirs))
        return Record(
            *(max(0, saved + ours - was) for was, ours, saved in zip(*versions, strict=True))
        )

    run = newer(base.run, mine.run, theirs.run)
    if run and theirs.run and run.started and run.started == theirs.run.started:
        # A window that lags behind on the same run must not roll it back.
        run = max(run, theirs.run, key=lambda each: (each.stage, -each.lives))
    settings = map(newer, *(astuple(each.settings) for each in (base, mine, theirs)))
    records = {key: record(key) for key in theirs.records | mine.records}
    return Progress(
        Settings(*settings),
        newer(base.choices, mine.choices, theirs.choices),
        {key: value for key, value in records.items() if value != Record()},
        top_scores(items(base.scores, mine.scores, theirs.scores)),
        sorted(set(items(base.solved_puzzles, mine.solved_puzzles, theirs.solved_puzzles))),
        newer(base.puzzle_streak, mine.puzzle_streak, theirs.puzzle_streak),
        newer(base.game, mine.game, theirs.game),
        run,
        newer(base.practice_game, mine.practice_game, theirs.practice_game),
    )
