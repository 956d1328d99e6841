"""What the player did well or badly in a game, which moves the multiplier."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from game.boards import Board
from game.engine.strategy import threats
from game.engine.thinking import Thinking, conclusion
from game.modes.fork_lines import fork_lines
from game.modes.slips import find_slip
from game.rules.position import Position

# A fixed budget of work, so that the same game earns the same points however fast it is played.
_SECONDS_A_MOVE = 0.03


class Feat(Enum):
    """Good play, by its name on screen. Each kind counts once in a game."""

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
    values = {entry.move: entry.verdict.value for entry in analysis.moves if entry.verdict}
    others = [values.get(each) for each in position.moves() if each != move]
    worse = ("draw", "loss") if values.get(move) == "win" else ("loss",)
    only = values.get(move) != "loss" and all(value in worse for value in others)
    verdict = analysis.verdict
    yield Judgement(
        slip=find_slip(0, analysis, move, values) is not None,
        fork=bool(fork_lines(position, move)),
        only_move=only and len(others) >= 2 and move not in threats(position),
        win_in=verdict.moves if verdict and verdict.value == "win" and verdict.plies else None,
    )


def feats_of(judgements: Sequence[Judgement], won: bool) -> list[Feat]:
    """The feats of a finished game that came after the player's last slip."""
    last_slip = max((index for index, each in enumerate(judgements) if each.slip), default=-1)
    clean = judgements[last_slip + 1 :]
    # For each position with a proven shortest win: that length, and the moves that it took.
    chances = [(each.win_in, len(clean) - index) for index, each in enumerate(clean) if each.win_in]
    prompt = all(taken <= shortest for shortest, taken in chances)
    earned = {
        Feat.FORK: any(each.fork for each in clean),
        Feat.ONLY_MOVE: any(each.only_move for each in clean),
        # To take a win that the rival has left open is no feat.
        Feat.FASTEST_WIN: won and prompt and any(taken > 1 for _, taken in chances),
    }
    return [feat for feat in Feat if earned[feat]]
