"""The reason for a hint."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from game.coach.line_hints import LineTactic, explain_line
from game.coach.line_threats import forks_on
from game.coach.ultimate_hints import Tactic, explain
from game.engine.analysis import Analysis
from game.engine.strategy import threats
from game.rules.errors import capitalised
from game.rules.k_in_a_row import KInARow
from game.rules.position import Position
from game.rules.ultimate import Ultimate
from game.rules.vanishing import Vanishing


def as_subject(position: Position, moves: Sequence[int]) -> str:
    """The moves in words, to begin a sentence. A name such as h8 is never given a capital."""
    words = position.in_words(moves)
    return capitalised(words) if position.grid.numbered else words


class Reason(Enum):
    """Why a move is advised, in the words that follow the name of its cell."""

    WINS = "wins the game"
    BLOCKS = "blocks your rival's line"
    FORKS = "makes a fork: two threats at once"
    REPEATS = "draws by repetition"
    STOPS_FORK = "stops a fork"
    ONLY_MOVE = "is the only move that holds"
    KEEPS_DRAW = "keeps the draw"
    FORCES_WIN = "forces a win"
    HOLDS_OUT = "holds out longest"
    LOOKS_BEST = "looks best, though nothing is proven yet"


class Hint(NamedTuple):
    """The move to play, the reason for it, and both in a sentence."""

    move: int
    reason: Reason | Tactic | LineTactic
    text: str


def hint(analysis: Analysis) -> Hint:
    """The advice for an unfinished position."""
    move = analysis.ranking[0]
    if isinstance(analysis.position, Ultimate):
        return Hint(move, *explain(analysis, move))
    if isinstance(analysis.position, KInARow):
        return Hint(move, *explain_line(analysis, move))
    reason = _reason(analysis, move)
    return Hint(move, reason, f"{as_subject(analysis.position, [move])} {reason.value}.")


def forks(position: Position) -> list[int]:
    """The moves that make two threats at once, and leave the rival no way to avoid losing."""
    if isinstance(position, Ultimate):
        return []  # a threat there depends on where the reply sends its maker
    if isinstance(position, KInARow):
        return sorted(forks_on(position))  # too many moves and replies to try them all
    children = {move: position.after(move) for move in position.moves()}
    return [
        move
        for move, child in children.items()
        if len(threats(child)) >= 2 and _unanswerable(child)
    ]


def _unanswerable(position: Position) -> bool:
    """Whether every move lets the rival win at once."""
    return all(position.after(move).winning_moves() for move in position.moves())


def _reason(analysis: Analysis, move: int) -> Reason:
    """The most telling of the things that are true of the best move."""
    position = analysis.position
    verdict = analysis.about(move).verdict
    value = verdict.value if verdict else None
    others = [entry for entry in analysis.moves if entry.move != move]
    losing = [entry for entry in others if entry.verdict and entry.verdict.value == "loss"]

    if move in position.winning_moves():
        return Reason.WINS
    if isinstance(position, Vanishing) and position.after(move).outcome:
        return Reason.REPEATS
    if move in threats(position):
        return Reason.BLOCKS
    if value == "loss":
        return Reason.HOLDS_OUT
    if value == "win":
        return Reason.FORKS if move in forks(position) else Reason.FORCES_WIN
    if value == "draw" and any(forks(position.after(entry.move)) for entry in losing):
        return Reason.STOPS_FORK
    if value == "draw" and others and losing == others:
        return Reason.ONLY_MOVE
    return Reason.KEEPS_DRAW if value == "draw" else Reason.LOOKS_BEST
