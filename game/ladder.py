"""The arcade ladder: its stages, lives and points."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal, NamedTuple

from game.boards import BOARDS
from game.engine.analysis import Value
from game.match import Match, Setup
from game.rules.position import Mark

LIVES = 3
PLAYER: Mark = "X"
_POINTS_A_STAGE = 500  # times the stage's number
_SPEED_POINTS = 1000  # for moves that take no time at all
_STREAK_POINTS = 250  # for each stage cleared before this one without losing a life
_LIFE_POINTS = 2000  # for each life left at the top


class Stage(NamedTuple):
    board: str
    opponent: str
    goal: Literal["win", "draw"]
    first: Mark
    clock: int  # seconds for each move
    tip: str

    @property
    def task(self) -> str:
        return "Goal: win" if self.goal == "win" else "Goal: hold a draw"

    def setup(self) -> Setup:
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
        return Run(started=datetime.now().isoformat(timespec="milliseconds"))

    @property
    def won(self) -> bool:
        return self.stage == len(LADDER)

    @property
    def over(self) -> bool:
        return self.won or self.lives == 0

    def match(self) -> Match:
        stage = LADDER[self.stage]
        setup = stage.setup()
        return Match(setup, setup.board.game(self.moves, stage.first))


class Settlement(NamedTuple):
    """What a game did to a run."""

    run: Run
    kind: Literal["cleared", "replay", "life lost"]
    points: tuple[tuple[str, int], ...] = ()


def settle(run: Run, result: Value, own_moves: int) -> Settlement:
    """Apply a game's result, as the player sees it. Running out of time is a loss."""
    stage = LADDER[run.stage]
    fresh = Run(run.stage, run.lives, run.score, run.streak, started=run.started)
    if result == "loss":
        return Settlement(replace(fresh, lives=run.lives - 1, streak=0), "life lost")
    if result == "draw" and stage.goal == "win":
        return Settlement(fresh, "replay")

    time_left = max(0.0, 1 - run.game_seconds / (stage.clock * own_moves)) if run.timed else 0
    awards = (
        ("Stage", _POINTS_A_STAGE * (run.stage + 1)),
        ("Speed", 10 * round(_SPEED_POINTS * time_left / 10)),
        ("Streak", _STREAK_POINTS * run.streak),
        ("Lives", _LIFE_POINTS * run.lives if run.stage == len(LADDER) - 1 else 0),
    )
    score = run.score + sum(points for _, points in awards)
    climbed = replace(fresh, stage=run.stage + 1, score=score, streak=run.streak + 1)
    return Settlement(climbed, "cleared", tuple(award for award in awards if award[1]))
