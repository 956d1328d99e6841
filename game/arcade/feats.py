"""What the player did well or badly in a game, which raises or resets the multiplier."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from game.boards import Board
from game.coach.slips import Fault, proven_values
from game.engine.strategy import threats
from game.engine.thinking import Thinking, conclusion
from game.rules.position import Position

# A fixed budget of work, so that the same game earns the same points however fast it is played.
_SECONDS_A_MOVE = 0.03
_SHORTEST_FEAT = 3  # moves; a shorter win is too easy to count as a fastest win

# Slips that a player can see on the board. Any other counts only if it is proven to be costly.
_PLAIN_FAULTS = (Fault.MISSED_WIN, Fault.MISSED_BLOCK, Fault.ALLOWED_WIN, Fault.LOST_AT_ONCE)


class Feat(Enum):
    """Good play, by its name on screen. A stage that is cleared with any raises the multiplier."""

    FORK = "Fork"
    ONLY_MOVE = "Only move"
    FASTEST_WIN = "Fastest win"


class Judgement(NamedTuple):
    """What is proven about one of the player's moves."""

    slip: bool
    fork: bool
    only_move: bool  # every other move does worse, and this one is no plain win or block
    win_in: int | None  # the fewest moves that would force a win from before it, if that is known


def judge(board: Board, position: Position, move: int) -> Thinking[Judgement]:
    """Judge a legal move."""
    if move in position.winning_moves():
        yield Judgement(slip=False, fork=False, only_move=False, win_in=1)
        return
    analysis = yield from conclusion(board.analyse(position, _SECONDS_A_MOVE))
    values = proven_values(analysis)
    others = [values.get(each) for each in position.moves() if each != move]
    worse = ("draw", "loss") if values.get(move) == "win" else ("loss",)
    only = values.get(move) != "loss" and all(value in worse for value in others)
    verdict, slip = analysis.verdict, board.adviser.find_slip(analysis, move, values)
    yield Judgement(
        slip=slip is not None and (slip.costly or slip.fault in _PLAIN_FAULTS),
        fork=bool(board.adviser.fork_lines(position, move)),
        only_move=only and len(others) >= 2 and move not in threats(position),
        win_in=verdict.moves if verdict and verdict.value == "win" and verdict.plies else None,
    )


def feats_of(judgements: Sequence[Judgement], won: bool) -> list[Feat]:
    """The feats of a finished game, given a judgement of each of the player's moves."""
    # For each position with a proven shortest win: its length, and the moves really taken.
    chances = [
        (each.win_in, len(judgements) - index)
        for index, each in enumerate(judgements)
        if each.win_in
    ]
    no_move_wasted = all(taken <= shortest for shortest, taken in chances)
    long_enough = any(taken >= _SHORTEST_FEAT for _, taken in chances)
    earned = {
        Feat.FORK: any(each.fork for each in judgements),
        Feat.ONLY_MOVE: any(each.only_move for each in judgements),
        Feat.FASTEST_WIN: won and no_move_wasted and long_enough,
    }
    return [feat for feat in Feat if earned[feat]]
