"""The stages of the arcade, and how far a run has climbed them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from game.boards import BOARDS
from game.match import Match, Setup
from game.rules.position import Mark

LIVES = 3
PLAYER: Mark = "X"


class Stage(NamedTuple):
    """One step of the ladder."""

    board: str
    opponent: str
    goal: Literal["win", "draw"]
    first: Mark
    clock: int  # seconds for each move
    tip: str

    @property
    def task(self) -> str:
        """The goal, in words."""
        return "Goal: win" if self.goal == "win" else "Goal: hold a draw"

    def setup(self) -> Setup:
        """The stage's game before its first move."""
        board = BOARDS[self.board]
        return Setup(board, board.opponent(self.opponent), PLAYER, board.game(first=self.first))


LADDER = (
    Stage(
        "classic", "random", "win", "X", 15, "It has no plan. Make a line before it trips on one."
    ),
    Stage("classic", "naive", "win", "O", 15, "It starts, and ignores you. Mind the bottom right."),
    Stage("classic", "blocker", "win", "X", 15, "It blocks one threat. Can it block two at once?"),
    Stage("classic", "weighted", "win", "X", 15, "Open in a corner, then take the opposite one."),
    Stage("classic", "odds", "win", "X", 10, "Numbers hide traps: try opposite corners again."),
    Stage(
        "classic",
        "perfect",
        "draw",
        "O",
        15,
        "Open in the centre, or else in a corner. Answer opposite corners with an edge.",
    ),
    Stage(
        "misere", "blocker", "win", "O", 20, "Keep your marks apart, and leave it only bad cells."
    ),
    Stage("vanishing", "blocker", "win", "X", 20, "A fading mark is about to stop blocking you."),
    Stage("ultimate", "blocker", "win", "X", 30, "Think about where each move sends it."),
    Stage(
        "ultimate", "planner", "win", "X", 45, "Give up a small board to win one that makes a line."
    ),
)


@dataclass(frozen=True)
class Run:
    """One climb, with the game that is being played on its current stage."""

    stage: int = 0
    lives: int = LIVES
    score: int = 0
    streak: int = 0
    moves: str = ""
    move_seconds: float = 0.0  # spent on the move now due
    game_seconds: float = 0.0  # spent on all of this game's moves
    timed: bool = True  # False once this game has been on screen without the clock
    started: str = ""  # ISO date and time, which tells it from other runs

    @staticmethod
    def begin() -> "Run":
        """A new run, which starts now."""
        return Run(started=datetime.now().isoformat(timespec="milliseconds"))

    @property
    def won(self) -> bool:
        """Whether every stage is cleared."""
        return self.stage == len(LADDER)

    @property
    def over(self) -> bool:
        """Whether the run is won, or out of lives."""
        return self.won or self.lives == 0

    @property
    def paused(self) -> bool:
        """Whether the game on the current stage has begun."""
        return bool(self.moves or self.move_seconds)

    @property
    def under_way(self) -> bool:
        """Whether anything has happened since the run began."""
        return self != Run(started=self.started)

    def match(self) -> Match:
        """The game on the current stage, ready to go on."""
        stage = LADDER[self.stage]
        setup = stage.setup()
        return Match(setup, setup.board.game(self.moves, stage.first))
