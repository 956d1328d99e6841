"""Exact play on Vanishing, a board with cycles, where plain recursion would never end.

Retrograde analysis works backward from the finished games. A position is won as soon as one
move leads to a lost one, and lost once every move leads to a won one. The rest are draws.
That gives a table which knows nothing of a game's history; `repetition` corrects it for that.
"""

from collections import deque
from collections.abc import Generator
from functools import cache
from itertools import islice
from random import Random

from game.engine import generic
from game.engine.analysis import DRAW, Analysis, MoveAnalysis, Verdict
from game.engine.levels import Outlook
from game.engine.playouts import random_games
from game.engine.repetition import with_repetition
from game.engine.strategy import Chance, best_moves
from game.engine.thinking import Job, Thinking
from game.rules.position import Position
from game.rules.vanishing import Vanishing

_PLAYOUTS = 500
_FEWEST_SHOWN = 100  # fewer games than this make the bar jump about
_POSITIONS_A_SLICE = 50


def solve(start: Vanishing) -> Thinking[dict[str, Verdict]]:
    """The verdict of every won or lost position that `start` leads to, by its key."""
    parents: dict[str, list[str]] = {start.key: []}
    moves_left: dict[str, int] = {}  # how many of a position's moves are not yet known to lose
    verdicts: dict[str, Verdict] = {}

    frontier = deque([(start.key, start)])
    while frontier:
        key, position = frontier.popleft()
        moves = position.moves()
        moves_left[key] = len(moves)
        if not moves and (outcome := position.outcome) and outcome.winner:
            verdicts[key] = Verdict.of(outcome, position.turn)
        for move in moves:
            child = position.key_after(move)
            if child in parents:
                parents[child].append(key)
            else:
                parents[child] = [key]
                frontier.append((child, position.after_without_history(move)))
        if len(moves_left) % _POSITIONS_A_SLICE == 0:
            yield None

    # This is a breadth-first search from the endings, with `settled` as its growing queue.
    # So each win gets its shortest distance, and each loss its longest.
    settled = list(verdicts)
    for count, key in enumerate(settled):
        for_parent = verdicts[key].backed_up()
        for parent in parents[key]:
            if parent in verdicts:
                continue
            moves_left[parent] -= 1
            if for_parent.value == "win" or moves_left[parent] == 0:
                verdicts[parent] = for_parent
                settled.append(parent)
        if count % _POSITIONS_A_SLICE == 0:
            yield None
    yield verdicts


@cache
def _shared_job() -> Job[dict[str, Verdict]]:
    """One job for all games, so that work already done survives an undo or a new game."""
    return Job(solve(Vanishing()))


def move_verdicts(position: Position) -> Generator[None, None, dict[int, Verdict]]:
    """Each move's verdict, given the positions that the game has been through."""
    assert isinstance(position, Vanishing)
    job = _shared_job()
    while job.answer is None:
        job.advance(0)
        yield None
    history = position.earlier.plus(position.stamp)
    children = {move: position.after_without_history(move) for move in position.moves()}
    if history.has_repeats:
        replies = yield from with_repetition(list(children.values()), history, job.answer)
    else:
        replies = [job.answer.get(child.key, DRAW) for child in children.values()]
    return {move: reply.backed_up() for move, reply in zip(children, replies, strict=True)}


def _best(verdicts: dict[int, Verdict]) -> list[int]:
    return best_moves(verdicts, lambda move: verdicts[move].merit())


def perfect(position: Position, chance: Chance) -> Thinking[int]:
    """The quickest win, else a draw, else the slowest loss."""
    verdicts = yield from move_verdicts(position)
    yield chance.break_tie(_best(verdicts))


def look_ahead(position: Position, outlook: Outlook) -> Thinking[int]:
    """A level's move. The table, cut off at its depth, says what a long search would find."""
    if outlook.unnoticed:
        yield from generic.look_ahead(position, outlook)
        return
    verdicts = yield from move_verdicts(position)
    seen = {move: each for move, each in verdicts.items() if (each.plies or 0) <= outlook.depth}
    yield generic.best_looking(position, seen, outlook)


def analyse(position: Position, rng: Random, seconds: float) -> Thinking[Analysis]:
    """Exact verdicts, and odds from random playouts: just one of them if `seconds` is 0."""
    verdicts = yield from move_verdicts(position)
    best = max(_best(verdicts))
    moves = tuple(MoveAnalysis(move, verdict) for move, verdict in verdicts.items())
    playouts = _PLAYOUTS if seconds else 1
    for games in islice(random_games(position, rng), playouts):
        if games.total >= min(_FEWEST_SHOWN, playouts):
            yield Analysis(position, games, False, verdicts[best], moves, (best,))
        else:
            yield None
