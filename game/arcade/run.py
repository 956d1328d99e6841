"""An arcade run: its route, and how far the player has come. Its fields are saved by name."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from random import randrange
from typing import Literal
from zlib import crc32

from game.arcade.routes import route
from game.arcade.stage import Perk, Stage
from game.match import Match

STAGES = 10
LIVES, MOST_LIVES = 3, 5
MOST_MULTIPLIER = 10  # it starts at 1, and rises by at most 1 a stage

Entry = Literal["safer", "richer", "lost"]  # in the log: the offer cleared, or a life lost


@dataclass(frozen=True)
class Run:
    """One try at the ten steps, with the game that is being played at the current one."""

    stage: int = 0  # how many are cleared
    lives: int = LIVES
    score: int = 0
    multiplier: int = 1
    moves: str = ""  # of the current game, its opening included; "" until it begins
    move_seconds: float = 0.0  # spent on the move now due
    game_seconds: float = 0.0  # spent on all of this game's earlier moves
    timed: bool = True  # False once this game has been on screen without the clock
    started: str = ""  # ISO date and time, which tells it from other runs
    choice: int = 0  # the offer that is being played, or was played last
    hinted: bool = False  # whether a hint has been spent on the move now due
    failed: list[int] = field(default_factory=list)  # the `choice` of each failed game at this step
    perks: list[Perk] = field(default_factory=list)
    log: list[Entry] = field(default_factory=list)
    seed: str = ""  # text, as it may be larger than a saved number can be
    daily: bool = False
    # Saved whole, so that a run keeps its stages when a later release draws others from its seed.
    route: list[list[Stage]] = field(default_factory=list)

    @staticmethod
    def begin(seed: int | None = None) -> "Run":
        """A new run, which starts now. With no seed it gets a random one."""
        seed = randrange(1_000_000) if seed is None else seed
        now = datetime.now().isoformat(timespec="milliseconds")
        return Run(started=now, seed=str(seed), route=route(seed))

    @staticmethod
    def of_day(day: date) -> "Run":
        """A date's daily run. Its `started` is just the date, so all windows share the one run."""
        return replace(
            Run.begin(crc32(day.isoformat().encode())), started=day.isoformat(), daily=True
        )

    @property
    def offers(self) -> list[Stage]:
        """The stages to choose from at this step, the safer first."""
        return self.route[self.stage]

    @property
    def chosen(self) -> Stage:
        """The stage that is being played."""
        return self.offers[self.choice]

    @property
    def won(self) -> bool:
        """Whether every stage is cleared."""
        return self.stage == STAGES

    @property
    def over(self) -> bool:
        """Whether the run is won, or out of lives."""
        return self.won or self.lives == 0

    @property
    def paused(self) -> bool:
        """Whether a game at this step has begun."""
        return bool(self.moves or self.move_seconds)

    @property
    def under_way(self) -> bool:
        """Whether anything has happened since the run began."""
        return bool(self.paused or self.stage or self.failed or self.lives < LIVES)

    def between_games(self) -> "Run":
        """This run without its current game."""
        return replace(self, moves="", move_seconds=0.0, game_seconds=0.0, timed=True, hinted=False)

    def match(self) -> Match:
        """The game on the chosen stage, ready to go on."""
        setup = self.chosen.setup()
        game = setup.board.game(self.moves, self.chosen.first) if self.moves else setup.opening
        return Match(setup, game)
