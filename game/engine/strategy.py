"""What an opponent is: a function from a position and a source of chance to a move."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from game.engine.thinking import Thinking
from game.rules.position import Position


@dataclass(frozen=True)
class Chance:
    """The randomness that an opponent may use."""

    rng: Random = field(default_factory=Random)
    vary: bool = True  # True breaks a tie at random, and False takes the highest cell

    def break_tie(self, moves: Sequence[int]) -> int:
        """One of several equally good moves."""
        return self.rng.choice(moves) if self.vary else max(moves)


Strategy = Callable[[Position, Chance], Thinking[int]]
TimedStrategy = Callable[[Position, Chance, float], Thinking[int]]  # also takes its seconds


def best_moves(moves: Iterable[int], score: Callable[[int], Any]) -> list[int]:
    """The moves that share the greatest score."""
    scores = {move: score(move) for move in moves}
    top = max(scores.values())
    return [move for move, value in scores.items() if value == top]


def threats(position: Position) -> list[int]:
    """Where the rival would win at once, were it their turn."""
    return [] if position.outcome else position.null_move().winning_moves()


def win_or_block(position: Position) -> list[int]:
    """The winning moves if there are any, else the blocks, else every move."""
    return position.winning_moves() or threats(position) or position.moves()
