"""All that the game remembers. The field names are the keys of the saved file."""

from dataclasses import dataclass, field, replace
from typing import Any

from game.arcade.run import Entry, Run
from game.boards import BOARDS, Board
from game.engine.analysis import Value
from game.match import Setup
from game.rules.position import other
from game.seats import Player
from game.storage.saved_game import Choices, SavedGame
from game.storage.saved_mistake import MISTAKES_KEPT, SavedMistake

TOP_SCORES = 10
SERIES_WINS = 3  # two players play first to this many
ENDED_KEPT = 200  # the length limit of `Progress.ended`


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
    width: int | None = None  # until the window is resized, the desktop decides
    height: int | None = None
    music_volume: int = 50  # percent of `volume`


@dataclass(frozen=True)
class Record:
    """Results from the player's side. In games between two people, they are X's."""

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

    @property
    def decides_series(self) -> bool:
        """Whether one of two players has won enough games."""
        return max(self.wins, self.losses) >= SERIES_WINS


@dataclass(frozen=True)
class Score:
    """A line of the top ten."""

    initials: str = "AAA"
    points: int = 0
    stages: int = 0  # cleared
    when: str = ""  # its run's `started`
    multiplied: bool = False  # False for a score of version 1, which had no multiplier


@dataclass(frozen=True)
class Daily:
    """How far a daily run came."""

    points: int = 0
    log: list[Entry] = field(default_factory=list)

    @property
    def stages(self) -> int:
        """How many were cleared."""
        return len(self.log) - self.log.count("lost")


@dataclass
class Progress:
    """Everything that is saved, and the rules by which it changes."""

    settings: Settings = field(default_factory=Settings)
    choices: Choices = field(default_factory=Choices)
    records: dict[str, Record] = field(default_factory=dict)  # by `record_key`
    scores: list[Score] = field(default_factory=list)  # best first
    solved_puzzles: list[str] = field(default_factory=list)
    puzzle_streak: int = 0
    missed_puzzles: list[str] = field(default_factory=list)  # failed or hinted, and unsolved
    mistakes: list[SavedMistake] = field(default_factory=list)  # the oldest first
    games: list[SavedGame] = field(default_factory=list)  # unfinished; the last played first
    runs: list[Run] = field(default_factory=list)  # the last played first
    # The ids of finished games and the starts of closed runs, so that no window brings one back.
    ended: list[str] = field(default_factory=list)
    dailies: dict[str, Daily] = field(default_factory=dict)  # by ISO date
    medals: list[str] = field(default_factory=list)  # by `record_key`
    series: dict[str, Record] = field(
        default_factory=dict
    )  # the latest between two people, by board
    lesson_done: bool = False

    def record(self, setup: Setup) -> Record:
        """The results of all the games on this board against this opponent."""
        return self.records.get(record_key(setup.board, setup.opponent), Record())

    def has_played(self, board: Board) -> bool:
        """Whether a game on this board has ever been finished, outside the arcade."""
        return any(key.startswith(f"{board.name}/") for key in self.records)

    def has_medal(self, board: Board, opponent: Player) -> bool:
        """Whether the player has beaten this opponent unaided, or drawn if it is unbeatable."""
        return record_key(board, opponent) in self.medals

    def current_series(self, board: Board) -> Record:
        """The series that two players' next game on this board counts toward."""
        series = self.series.get(board.name, Record())
        return Record() if series.decides_series else series

    def end_series(self, board: Board) -> None:
        """Reset the score of the two players' series on this board."""
        self.series.pop(board.name, None)

    def finish_lesson(self) -> None:
        """Stop offering the lesson."""
        self.lesson_done = True

    def is_top_score(self, points: int) -> bool:
        """Whether these points earn a place in the table."""
        return points > 0 and (
            len(self.scores) < TOP_SCORES or points > self.scores[TOP_SCORES - 1].points
        )

    @property
    def last_initials(self) -> str:
        """The initials of the latest score, to offer for the next."""
        return max(self.scores, key=lambda score: score.when, default=Score()).initials

    def adjust(self, **settings: Any) -> None:
        """Change the named settings, and no others."""
        self.settings = replace(self.settings, **settings)

    def choose(self, choices: Choices) -> None:
        """Remember what was chosen on the title screen."""
        self.choices = choices

    def long_game_in_the_way(self, new: SavedGame) -> SavedGame | None:
        """The long game that a new one would replace, if any. The player must be asked first."""
        return next((old for old in self.games if old.long and old.shares_slot_with(new)), None)

    def clear_slot(self, new: SavedGame, agreed: SavedGame | None) -> None:
        """Drop the games that a new one replaces. A long one goes only if the player agreed."""
        self.games = [
            old
            for old in self.games
            if not old.shares_slot_with(new) or (old.long and old != agreed)
        ]

    def keep_game(self, game: SavedGame, before: SavedGame | None) -> None:
        """Save a game, replacing its earlier state `before`.

        If another window has played on from `before`, both versions are kept. If that window has
        finished the game, nothing is saved.
        """
        if game.id not in self.ended:
            self.games = [game, *(old for old in self.games if old not in (before, game))]

    def drop_game(self, game: SavedGame) -> None:
        """Forget a game, unless another window has played on from there."""
        self.games = [old for old in self.games if old != game]

    def finish_game(self, game: SavedGame, result: Value, before: SavedGame | None = None) -> None:
        """Count a result once, however many windows finish the game, and drop its last state."""
        if game.id in self.ended:
            return
        self._mark_ended(game.id)
        # If another window has a long version of the same game, that one is kept as practice.
        self.games = [
            old.as_practice() if old.id == game.id else old
            for old in self.games
            if old.id != game.id or (old.long and old != before)
        ]
        if not game.practice:
            self._record_result(game.choices.setup(), result, game.unaided)

    def _record_result(self, setup: Setup, result: Value, unaided: bool) -> None:
        board, opponent = setup.board, setup.opponent
        key = record_key(board, opponent)
        self.records[key] = self.record(setup).plus(result)
        if setup.two_players:
            self.series[board.name] = self.current_series(board).plus(result)
            if (self.choices.board, self.choices.opponent) == (board.name, opponent.id):
                # The players take turns to start, so the title screen offers the other mark next.
                self.choices = replace(self.choices, first=other(setup.opening.start.turn))
        elif unaided and earns_medal(board, opponent, result) and key not in self.medals:
            self.medals.append(key)

    def is_current(self, run: Run) -> bool:
        """False if another window has taken this run further, or closed it."""
        kept = next((each for each in self.runs if each.started == run.started), None)
        if kept is None:
            return run.started not in self.ended
        return _state_without_clock(kept) == _state_without_clock(run)

    def keep_run(self, run: Run, before: Run) -> None:
        """Save a run, replacing its earlier state `before`, unless another window has moved on."""
        if self.is_current(before):
            self.runs = [run, *(each for each in self.runs if each.started != run.started)]
            if run.daily and run.log:
                self.dailies[run.started] = Daily(run.score, run.log)

    def close_run(self, run: Run, score: Score | None = None) -> None:
        """Remove a run and enter its score, unless another window has moved on."""
        if self.is_current(run):
            self._mark_ended(run.started)
            self.runs = [each for each in self.runs if each.started != run.started]
            if score:
                self.add_score(score)

    def _mark_ended(self, name: str) -> None:
        self.ended = [*self.ended, name][-ENDED_KEPT:]

    def add_score(self, score: Score) -> None:
        """Enter a score, which stays if it is among the best."""
        self.scores = top_scores([*self.scores, score])

    def solve_puzzle(self, name: str) -> None:
        """Mark a puzzle as solved. A new one that was never missed adds to the streak."""
        if name in self.solved_puzzles:
            return
        self.solved_puzzles = sorted([*self.solved_puzzles, name])
        if name in self.missed_puzzles:
            self.missed_puzzles.remove(name)
        else:
            self.puzzle_streak += 1

    def miss_puzzle(self, name: str) -> None:
        """End the streak, and remember that this puzzle cannot be solved at the first try."""
        self.puzzle_streak = 0
        self.spoil_puzzle(name)

    def spoil_puzzle(self, name: str) -> None:
        """Remember that solving this puzzle will add nothing to the streak."""
        if name not in self.solved_puzzles + self.missed_puzzles:
            self.missed_puzzles.append(name)

    def has_mistake(self, name: str) -> bool:
        """Whether the mistake of this name is kept, solved or not."""
        return any(each.name == name for each in self.mistakes)

    @property
    def mistakes_full(self) -> bool:
        """Whether a new mistake could be kept only by dropping an unsolved one."""
        return sum(not each.solved for each in self.mistakes) >= MISTAKES_KEPT

    def keep_mistake(self, mistake: SavedMistake) -> None:
        """Add a new mistake, if need be in place of the oldest that is solved."""
        if self.has_mistake(mistake.name) or self.mistakes_full:
            return
        if len(self.mistakes) >= MISTAKES_KEPT:
            self.mistakes.remove(next(each for each in self.mistakes if each.solved))
        self.mistakes.append(mistake)

    def solve_mistake(self, name: str) -> None:
        """Mark a mistake as solved. It was missed once, so it adds nothing to the streak."""
        self.mistakes = [
            replace(each, solved=True) if each.name == name else each for each in self.mistakes
        ]

    def reset(self) -> None:
        """Forget what was played, and keep the settings and choices."""
        for run in self.runs:
            self._mark_ended(run.started)
        # Today's daily run can then be played again.
        days = {*self.dailies, *(run.started for run in self.runs if run.daily)}
        self.ended = [name for name in self.ended if name not in days]
        self.dailies, self.medals, self.series, self.lesson_done = {}, [], {}, False
        self.records, self.scores, self.games, self.runs = {}, [], [], []
        self.solved_puzzles, self.missed_puzzles, self.puzzle_streak = [], [], 0
        self.mistakes = []


def _state_without_clock(run: Run) -> tuple[object, ...]:
    """The fields of a run that a move or a choice changes."""
    return run.stage, run.lives, run.moves, run.choice, run.failed, run.perks


def earns_medal(board: Board, opponent: Player, result: Value) -> bool:
    """Whether this result, reached unaided, is worth a medal."""
    needed = "draw" if opponent.unbeatable else "win"
    return board.name in BOARDS and opponent in board.computers and result == needed


def record_key(board: Board, opponent: Player) -> str:
    """The key of a record, such as "classic/perfect"."""
    return f"{board.name}/{opponent.id}"


def top_scores(scores: list[Score]) -> list[Score]:
    """The best ten, plus the best ten of version 1, whose scores had no multiplier to help them.

    Of equal scores the earlier ranks higher.
    """
    ranked = sorted(scores, key=lambda score: (-score.points, score.when))
    old = [place for place, score in enumerate(ranked) if not score.multiplied][:TOP_SCORES]
    return [score for place, score in enumerate(ranked) if place < TOP_SCORES or place in old]
