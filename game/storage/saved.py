"""The other things that are saved. The names of their fields are keys of the saved format."""

from dataclasses import dataclass, field
from typing import Literal

from game.arcade.run import Entry
from game.engine.analysis import Value
from game.rules.position import Mark

Goal = Literal["win", "hold"]  # to win within some plies, or not to lose within them

DEEPEST_MISTAKE = 10  # plies; nobody can be asked to see further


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
    name: str = ""  # as a friend who is somewhere else sees it
    site: str = ""  # the address of the web site that the desktop's links lead to
    server: str = ""  # the address of the desktop's server for live games; with none, it hosts


@dataclass(frozen=True)
class Record:
    """Results from the player's side. In games between two people, they are X's."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    def plus(self, result: Value, count: int = 1) -> "Record":
        """This record with so many more of a result."""
        return Record(
            self.wins + count * (result == "win"),
            self.draws + count * (result == "draw"),
            self.losses + count * (result == "loss"),
        )

    def decides_series(self, first_to: int) -> bool:
        """Whether one of two players has won so many games."""
        return max(self.wins, self.losses) >= first_to


@dataclass(frozen=True)
class Score:
    """How far an arcade run came."""

    initials: str = ""  # only a run that entered the top ten has them
    points: int = 0
    stages: int = 0  # cleared
    when: str = ""  # its run's `started`
    log: list[Entry] = field(default_factory=list)
    seed: str = ""
    daily: bool = False


@dataclass(frozen=True)
class PuzzleResult:
    """A puzzle that has been solved or, if not, failed or hinted."""

    solved: bool = False
    first_try: bool = False  # with no wrong move and no hint, which adds to the streak
    when: str = ""


@dataclass(frozen=True)
class SavedMistake:
    """A player's own deciding mistake, which comes back as a puzzle."""

    name: str = ""  # spelled like that of any puzzle
    board: str = ""
    first: Mark = "X"
    moves: str = ""  # up to the mistake
    goal: Goal = "win"  # what a better move would have achieved
    plies: int = 1
    solved: bool = False
    when: str = ""


@dataclass(frozen=True)
class Forfeit:
    """A rated game that stands lost. It is rated as a loss, unless it is finished with no help."""

    board: str = ""
    opponent: str = ""
    when: str = ""  # since when it has stood lost


@dataclass(frozen=True)
class Totals:
    """What a save from before version 3 had counted. No games lie behind it."""

    records: dict[str, Record] = field(default_factory=dict)  # by keys such as "classic/perfect"
    medals: list[str] = field(default_factory=list)  # such keys too
    series: dict[str, Record] = field(default_factory=dict)  # two players' latest, by board
    puzzle_streak: int = 0
