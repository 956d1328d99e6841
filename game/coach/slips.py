"""A slip is a move that is proven worse than another. The board's adviser finds them."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from game.engine.analysis import Analysis, Value
from game.rules.position import Position, other

RANK: dict[Value, int] = {"loss": 0, "draw": 1, "win": 2}


class Fault(Enum):
    """What a slip did, in the words that follow the name of its cell or of its player."""

    MISSED_WIN = "missed a win in one move"
    MISSED_FORK = "missed a win in two moves"
    MISSED_FORCED_WIN = "missed a forced win"
    MISSED_BLOCK = "missed a block"
    LEFT_THREE = "left an open {three} unblocked"
    ALLOWED_WIN = "let {rival} win at once"
    LOST_AT_ONCE = "lost on the spot"
    ALLOWED_FORK = "let {rival} fork"
    ALLOWED_FORCED_WIN = "let {rival} force a win"
    LET_WIN_GO = "let a win go"


class Remedy(Enum):
    """What the better moves are proven to do, in the words that follow "would have"."""

    WINS = "won at once"
    FORKS = "made two threats at once"
    FORCES_WIN = "forced a win"
    KEEPS_WIN = "kept the win"
    HOLDS_DRAW = "held the draw"
    HOLDS_OUT = "held out longer"


class Slip(NamedTuple):
    """A move that is proven to worsen the result, or that overlooks an ending one move away.

    On a larger grid, where few moves are ever proven safe, so is one that overlooks a fork.
    In a review, so is one that leaves a proven win for a move that is not proven to win.
    """

    ply: int  # its index in the game's moves
    fault: Fault
    better: tuple[int, ...]  # moves of which `remedy` is true, the best first
    remedy: Remedy
    costly: bool  # whether it is proven to have changed the result of best play


def proven_values(analysis: Analysis) -> dict[int, Value]:
    """The result of each move that the analysis has proven."""
    return {entry.move: entry.verdict.value for entry in analysis.moves if entry.verdict}


def best_first(analysis: Analysis, moves: Sequence[int]) -> tuple[int, ...]:
    """The moves, with those that the analysis ranks best in front."""
    ranked = [each for each in analysis.ranking if each in moves]
    return (*ranked, *(each for each in moves if each not in ranked))


def loses_at_once(position: Position, move: int) -> bool:
    """Whether the move loses the game, or lets the reply win it."""
    after = position.after(move)
    if after.outcome:
        return after.outcome.winner == other(position.turn)
    return bool(after.winning_moves())
