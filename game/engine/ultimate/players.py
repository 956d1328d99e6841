"""The opponents of Ultimate, and its analyser."""

from collections.abc import Generator
from random import Random
from time import perf_counter

from game.engine.analysis import Analysis
from game.engine.strategy import Chance, greatest, winning_moves
from game.engine.thinking import Thinking
from game.engine.ultimate.analyser import Study
from game.engine.ultimate.bitboards import bitboard_of, has_line
from game.engine.ultimate.pace import until
from game.engine.ultimate.proof import Proof
from game.engine.ultimate.search import Search
from game.engine.ultimate.transposition import table_size_for
from game.rules.position import Mark, Position, other
from game.rules.ultimate import Ultimate

_PLANNER_DEPTH = 2
_SECONDS_BETWEEN_ANSWERS = 0.05


def blocker(position: Position, chance: Chance) -> Thinking[int]:
    """Wins the game, else avoids losing it, else takes a small board, else blocks one."""
    assert isinstance(position, Ultimate)
    merits = {}  # tuples compare from the left, so the first entry matters most
    for move in position.moves():
        after = position.after(move)
        wins = after.outcome is not None and after.outcome.winner == position.turn
        safe = not winning_moves(after)
        takes = _wins_small_board(position, move, position.turn)
        blocks = not takes and _wins_small_board(position, move, other(position.turn))
        merits[move] = (wins, safe, takes, blocks)
        yield None
    yield chance.rng.choice(greatest(merits, merits.__getitem__))


def _wins_small_board(position: Ultimate, move: int, mark: Mark) -> bool:
    board, cell = divmod(move, 9)
    return has_line(bitboard_of(position.small(board), mark) | (1 << cell))


def planner(position: Position, chance: Chance) -> Thinking[int]:
    """Master's search at depth 2: its own move and the reply."""
    assert isinstance(position, Ultimate)
    search = Search(position)
    yield from search.deepen(_PLANNER_DEPTH)
    yield chance.break_tie(search.best)


def master(
    position: Position, chance: Chance, seconds: float = 0.85, proof_seconds: float = 0.1
) -> Thinking[int]:
    """Searches ever deeper, until the result is proven or `seconds` have passed.

    In a game that is won or lost, up to `proof_seconds` of that time go to finding the fastest
    win or the slowest loss.
    """
    assert isinstance(position, Ultimate)
    deadline = perf_counter() + seconds
    if len(moves := position.moves()) == 1:
        yield moves[0]
        return
    search = Search(position, table_size_for(seconds))
    yield from until(deadline, search.deepen())
    if not search.ranking:  # the time went into building the table of small boards
        yield from blocker(position, chance)
        return
    best = search.best
    if search.decided:
        deadline = min(deadline, perf_counter() + proof_seconds)
        proven = yield from _proven_best(position, deadline)
        if proven:
            best = proven
    yield chance.break_tie(best)


def _proven_best(position: Ultimate, deadline: float) -> Generator[None, None, list[int]]:
    """The fastest wins or the slowest losses; none if they cannot be proven in time."""
    proof = Proof(position)
    for _ in until(deadline, proof.work()):
        if verdict := proof.verdict:
            return sorted(move for move in proof.verdicts if proof.verdicts[move] == verdict)
        yield None
    return []


def analyse(position: Position, rng: Random, seconds: float) -> Thinking[Analysis]:
    """Ever better analyses, until nothing is left to learn or the time is up."""
    assert isinstance(position, Ultimate)
    deadline = perf_counter() + 0.99 * seconds  # leaves time to free the transposition tables
    study = Study(position, rng, seconds)
    shown, next_answer_at = None, 0.0
    for _ in until(deadline, study.work()):
        if study.presentable and perf_counter() >= next_answer_at:
            next_answer_at = perf_counter() + _SECONDS_BETWEEN_ANSWERS
            previous, shown = shown, study.analysis()
            yield None if shown == previous else shown
        else:
            yield None
    yield study.analysis()
