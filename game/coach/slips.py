"""Judging one move of a game: whether it is proven worse than another, and how."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from game.coach.hints import forks
from game.coach.line_threats import forks_on, open_threes
from game.engine.analysis import Analysis, Value
from game.engine.strategy import threats
from game.rules.k_in_a_row import KInARow
from game.rules.position import Position, other

RANK: dict[Value, int] = {"loss": 0, "draw": 1, "win": 2}

_MOST_STARS = 3  # on a larger grid, where hundreds of moves may be better


class Fault(Enum):
    """What a slip did, in the words that follow the name of its cell or of its player."""

    MISSED_WIN = "missed a win in one move"
    MISSED_FORK = "missed a win in two moves"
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
    KEEPS_WIN = "kept the win"
    HOLDS_DRAW = "held the draw"
    HOLDS_OUT = "held out longer"


class Slip(NamedTuple):
    """A move that is proven to worsen the result, or that overlooks an ending one move away.

    On a larger grid, where few moves are ever proven safe, so is one that overlooks a fork.
    """

    ply: int  # its index in the game's moves
    fault: Fault
    better: tuple[int, ...]  # moves of which `remedy` is true, the best first
    remedy: Remedy
    costly: bool  # whether it is proven to have changed the result of best play


def find_slip(ply: int, analysis: Analysis, move: int, values: Mapping[int, Value]) -> Slip | None:
    """The slip that `move` is, if any. `values` has each move whose result is proven."""
    position = analysis.position
    got, had = values.get(move), max(values.values(), key=RANK.__getitem__, default=None)
    costly = got is not None and had is not None and RANK[got] < RANK[had]

    def slip(fault: Fault, better: Sequence[int], remedy: Remedy) -> Slip:
        return Slip(ply, fault, _best_first(analysis, better), remedy, costly)

    if wins := position.winning_moves():
        return None if move in wins else slip(Fault.MISSED_WIN, wins, Remedy.WINS)
    if costly:
        better = [each for each in position.moves() if values.get(each) == had]
        fault = Fault.LET_WIN_GO if got == "draw" else _losing_fault(position, move)
        return slip(fault, better, Remedy.KEEPS_WIN if had == "win" else Remedy.HOLDS_DRAW)
    # The game may be lost anyway, or not proven to be safe. Either way it need not end yet.
    if _loses_at_once(position, move):
        better = _moves_that_last(position)
    elif isinstance(position, KInARow) and got != "win":
        if (missed := forks(position)) and move not in missed:
            return slip(Fault.MISSED_FORK, missed, Remedy.FORKS)
        better = _fork_stoppers(position, move)
        better = [each for each in better if values.get(each) != "loss"] or better
    else:
        return None
    return slip(_losing_fault(position, move), better, Remedy.HOLDS_OUT) if better else None


def _best_first(analysis: Analysis, moves: Sequence[int]) -> tuple[int, ...]:
    """The moves to star, with those that the analysis ranks in front."""
    ranked = [each for each in analysis.ranking if each in moves]
    ordered = (*ranked, *(each for each in moves if each not in ranked))
    return ordered[:_MOST_STARS] if isinstance(analysis.position, KInARow) else ordered


def _moves_that_last(position: Position) -> list[int]:
    """The moves that do not lose at once, in a position where some move does."""
    # On a larger grid only a block can help, and there are too many other moves to try.
    tried = threats(position) if isinstance(position, KInARow) else position.moves()
    return [move for move in tried if not _loses_at_once(position, move)]


def _fork_stoppers(position: KInARow, played: int) -> list[int]:
    """If `played` allows a fork, the moves that would have blocked it and allowed no other."""
    allowed = forks_on(position.after(played))
    if not allowed or threats(position):  # a forced block leaves no choice
        return []
    fork = min(allowed)
    blocks = sorted({fork, *allowed[fork]})
    return [move for move in blocks if not forks_on(position.after(move))]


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
    if isinstance(after, KInARow) and forks(after) and open_threes(after, after.turn):
        return Fault.LEFT_THREE
    return Fault.ALLOWED_FORK if forks(after) else Fault.ALLOWED_FORCED_WIN
