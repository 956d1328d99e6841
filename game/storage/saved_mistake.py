"""A player's own deciding mistake, as it is saved to come back as a puzzle."""

from dataclasses import dataclass
from typing import Literal

from game.rules.position import Mark

Goal = Literal["win", "hold"]  # to win within some plies, or not to lose within them

MISTAKES_KEPT = 20
DEEPEST_MISTAKE = 10  # plies; nobody can be asked to see further


@dataclass(frozen=True)
class SavedMistake:
    """The game up to the mistake, and what a better move would have achieved."""

    name: str = ""  # spelled like that of any puzzle
    board: str = ""
    first: Mark = "X"
    moves: str = ""
    goal: Goal = "win"
    plies: int = 1
    solved: bool = False
