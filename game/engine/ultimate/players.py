"""The opponents of Ultimate."""

from collections.abc import Generator
from dataclasses import replace

from game.engine.budget import until_settled, within
from game.engine.levels import Outlook, as_seen
from game.engine.strategy import Chance, best_moves
from game.engine.thinking import Thinking
from game.engine.transposition import table_size_for
from game.engine.ultimate.bitboards import bitboard_of, has_line
from game.engine.ultimate.evaluation import prospects, rated_moves
from game.engine.ultimate.proof import Proof
from game.engine.ultimate.search import Search
from game.engine.ultimate.small_boards import build
from game.engine.ultimate.view import views_of
from game.rules.grid import EMPTY
from game.rules.position import Mark, Position, other
from game.rules.ultimate import Ultimate

_PLANNER_DEPTH = 2
_OPENING_PLIES, _OPENING_SHARE = 14, 0.25  # so early, no search can tell the moves far apart
_GOOD_MOVE = 0.1  # about what winning an early small board adds to the evaluation


def take_small_boards(position: Position, chance: Chance) -> Thinking[int]:
    """Wins the game, else avoids losing it, else takes a small board, else blocks one."""
    assert isinstance(position, Ultimate)
    merits = {}  # tuples compare from the left, so the first entry matters most
    for move in position.moves():
        after = position.after(move)
        wins = after.outcome is not None and after.outcome.winner == position.turn
        safe = not after.winning_moves()
        takes = _wins_small_board(position, move, position.turn)
        blocks = not takes and _wins_small_board(position, move, other(position.turn))
        merits[move] = (wins, safe, takes, blocks)
        yield None
    yield chance.rng.choice(best_moves(merits, merits.__getitem__))


def _wins_small_board(position: Ultimate, move: int, mark: Mark) -> bool:
    board, cell = divmod(move, 9)
    return has_line(bitboard_of(position.small(board), mark) | (1 << cell))


def planner(position: Position, chance: Chance) -> Thinking[int]:
    """Master's search at depth 2: its own move and the reply."""
    assert isinstance(position, Ultimate)
    yield from build()
    search = Search(position)
    yield from search.deepen(_PLANNER_DEPTH)
    yield chance.break_tie(search.best)


def look_ahead(position: Position, outlook: Outlook) -> Thinking[int]:
    """A level's move. At a depth of 1 it forgets where the move sends its rival."""
    assert isinstance(position, Ultimate)
    yield from build()
    unnoticed = {cell for cell in outlook.unnoticed if position.boards[cell // 9] == EMPTY}
    seen = replace(position, cells=as_seen(position.cells, unnoticed, EMPTY))
    bonuses = {move: _GOOD_MOVE * error for move, error in outlook.errors.items()}
    if outlook.depth > 1:
        search = Search(seen, bonuses=bonuses)
        yield from search.deepen(outlook.depth)
        yield search.ranking[0]
    else:
        mine, theirs, target = views_of(seen)
        rated = rated_moves(mine, target, prospects(mine), prospects(theirs))
        gains = {move: own - rivals for _, move, own, rivals in rated}
        yield max(bonuses, key=lambda move: gains[move] + bonuses[move])


def master(
    position: Position, chance: Chance, seconds: float = 0.55, proof_seconds: float = 0.1
) -> Thinking[int]:
    """Searches ever deeper, until it is sure of its move or a budget of `seconds` is spent.

    In a game that is won or lost, a further `proof_seconds` go to finding the fastest win or the
    slowest loss.
    """
    assert isinstance(position, Ultimate)
    if len(moves := position.moves()) == 1:
        yield moves[0]
        return
    if len(position.cells) - position.cells.count(EMPTY) < _OPENING_PLIES:
        seconds *= _OPENING_SHARE
    yield from build()
    search = Search(position, table_size_for(seconds))
    yield from search.deepen(_PLANNER_DEPTH)  # on any budget, it sees a win for either side
    yield from until_settled(seconds, search)
    best = search.best
    if search.decided:
        proven = yield from _proven_best(position, proof_seconds)
        if proven:
            best = proven
    yield chance.break_tie(best)


def _proven_best(position: Ultimate, seconds: float) -> Generator[None, None, list[int]]:
    """The fastest wins or the slowest losses; none if the budget is too small to prove them."""
    proof = Proof(position)
    for _ in within(seconds, proof.work()):
        if proof.verdict:
            break
        yield None
    verdict = proof.verdict
    return sorted(move for move in proof.verdicts if proof.verdicts[move] == verdict)
