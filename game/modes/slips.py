"""Judging one move of a game: whether it is proven worse than another, and how."""

from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from game.engine.analysis import Analysis, Value
from game.modes.coach import forks
from game.rules.position import Position, other

RANK: dict[Value, int] = {"loss": 0, "draw": 1, "win": 2}


class Fault(Enum):
    """What a slip did, in the words that follow the name of its cell or of its player."""

    MISSED_WIN = "missed a win in one move"
    MISSED_BLOCK = "missed a block"
    ALLOWED_WIN = "let {rival} win at once"
    LOST_AT_ONCE = "lost on the spot"
    ALLOWED_FORK = "let {rival} fork"
    ALLOWED_FORCED_WIN = "let {rival} force a win"
    LET_WIN_GO = "let a win go"


class Remedy(Enum):
    """What the better moves are proven to do, in the words that follow "would have"."""

    WINS = "won at once"
    KEEPS_WIN = "kept the win"
    HOLDS_DRAW = "held the draw"
    HOLDS_OUT = "held out longer"


class Slip(NamedTuple):
    """A move that is proven to worsen the result, or that overlooks an ending one move away."""

    ply: int  # its index in the game's moves
    fault: Fault
    better: tuple[int, ...]  # the moves of which `remedy` is true, the best first
    remedy: Remedy
    costly: bool  # whether it is proven to have changed the result of best play


def find_slip(ply: int, analysis: Analysis, move: int, values: Mapping[int, Value]) -> Slip | None:
    """The slip that `move` is, if any. `values` has each move whose result is proven."""
    position = analysis.position
    got, had = values.get(move), max(values.values(), key=RANK.__getitem__, default=None)
    costly = got is not None and had is not None and RANK[got] < RANK[had]

    if wins := position.winning_moves():
        return None if move in wins else Slip(ply, Fault.MISSED_WIN, (*wins,), Remedy.WINS, costly)
    if costly:
        better = [each for each in position.moves() if values.get(each) == had]
        remedy = Remedy.KEEPS_WIN if had == "win" else Remedy.HOLDS_DRAW
    elif _loses_at_once(position, move):
        # The game may be lost anyway, or not proven to be safe. Either way it need not end yet.
        better = [each for each in position.moves() if not _loses_at_once(position, each)]
        remedy = Remedy.HOLDS_OUT
    else:
        return None
    if not better:
        return None
    ranked = [each for each in analysis.ranking if each in better]
    better = ranked + [each for each in better if each not in ranked]
    fault = Fault.LET_WIN_GO if got == "draw" else _losing_fault(position, move)
    return Slip(ply, fault, tuple(better), remedy, costly)


def _loses_at_once(position: Position, move: int) -> bool:
    """Whether the move loses the game, or lets the reply win it."""
    after = position.after(move)
    if after.outcome:
        return after.outcome.winner == other(position.turn)
    return bool(after.winning_moves())


def _losing_fault(position: Position, move: int) -> Fault:
    """The plainest thing to say of a move that is proven to lose."""
    after = position.after(move)
    if after.outcome:
        return Fault.LOST_AT_ONCE
    if wins := after.winning_moves():
        blocks = [cell for cell in wins if cell in position.moves()]
        if any(not _loses_at_once(position, block) for block in blocks):
            return Fault.MISSED_BLOCK
        return Fault.ALLOWED_WIN
    return Fault.ALLOWED_FORK if forks(after) else Fault.ALLOWED_FORCED_WIN
