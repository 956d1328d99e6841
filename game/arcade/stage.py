"""A stage of the arcade. A run saves its stages, so the field names are keys of the saved file."""

from dataclasses import dataclass
from typing import Literal

from game.boards import board_named
from game.match import Setup
from game.rules.position import Mark

PLAYER: Mark = "X"

Perk = Literal["hint", "undo", "time"]
Reward = Literal["", "life", Perk]


@dataclass(frozen=True)
class Stage:
    """A board, an opponent and a goal, often with a twist."""

    board: str = "classic"  # as `board_named` reads it, so with any blocked cells
    opponent: str = "random"
    goal: Literal["win", "draw"] = "win"
    first: Mark = "X"  # who makes the first move of the opening, or else of the game
    opening: str = ""  # the moves that are already made
    clock: int = 15  # seconds for each move
    twist: str = ""  # in a few words, for the stage's card
    tip: str = ""  # shown only after a failure
    danger: int = 1  # from 1 to 3
    points: int = 1000
    reward: Reward = ""

    @property
    def task(self) -> str:
        """The goal, in words."""
        return "Goal: win" if self.goal == "win" else "Goal: hold a draw"

    def prize(self, timed: bool) -> Reward:
        """What it pays besides points. A player who has no clock gets a hint for a spare one."""
        return "hint" if self.reward == "time" and not timed else self.reward

    def setup(self) -> Setup:
        """The stage's game as it begins. GameError if the stage cannot be played."""
        board = board_named(self.board)
        opening = board.game(self.opening, self.first)
        return Setup.against(board, board.opponent(self.opponent), PLAYER, opening)
