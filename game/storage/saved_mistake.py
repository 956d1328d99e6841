"""A mistake that decided one of the player's games, saved to be offered as a puzzle."""

from dataclasses import dataclass
from typing import Literal

from game.rules.position import Mark

Goal = Literal["win", "hold"]  # to win within some plies, or not to lose within them

MISTAKES_KEPT = 20
DEEPEST_MISTAKE = 10  # plies; a deeper puzzle would be too hard


@dataclass(frozen=True)
class SavedMistake:
    """The game up to the mistake, and what a better move would have achieved."""

    name: str = ""  # in the same form as the name of any other puzzle
    board: str = ""
    first: Mark = "X"
    moves: str = ""
    goal: Goal = "win"
    plies: int = 1
    solved: bool = False
