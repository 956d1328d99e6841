"""The opponents of the 3 by 3 boards. Each yields its move: see `thinking`.

`random` and `look_one_move_ahead` suit any board.
"""

from game.engine.solver import solve, verdict_of_move, weigh, weight_of_move
from game.engine.strategy import Chance, best_moves, win_or_block
from game.engine.textbook.leaf_count import count_leaves
from game.engine.textbook.minimax import optimal_moves
from game.engine.thinking import Thinking
from game.rules.grid import EMPTY
from game.rules.position import Position, sign


def random(position: Position, chance: Chance) -> Thinking[int]:
    """Any legal move."""
    yield chance.rng.choice(position.moves())


def naive(position: Position, chance: Chance) -> Thinking[int]:
    """The cell whose row and column add up to most."""
    grid = position.grid
    yield chance.break_tie(
        best_moves(position.moves(), lambda move: sum(grid.row_and_column(move)))
    )


def win_block_or_guess(position: Position, chance: Chance) -> Thinking[int]:
    """A win, else a block, else any move."""
    yield chance.rng.choice(win_or_block(position))


def look_one_move_ahead(position: Position, chance: Chance) -> Thinking[int]:
    """One of the `safest_moves`: the Blocker for boards where a plain block is not enough."""
    results = {}
    for move in position.moves():
        results[move] = _result_after_best_reply(position, move)
        yield None
    yield chance.rng.choice(best_moves(results, results.__getitem__))


def weighted(position: Position, chance: Chance) -> Thinking[int]:
    """The move with the greatest weighted sum."""
    yield from weigh(position)
    yield chance.break_tie(
        best_moves(position.moves(), lambda move: weight_of_move(position, move))
    )


def odds(position: Position, chance: Chance) -> Thinking[int]:
    """A win, else a block, else the move after which the smallest share of games is lost."""
    yield from solve(position)
    yield chance.break_tie(_least_losing(position, win_or_block(position)))


def perfect(position: Position, chance: Chance) -> Thinking[int]:
    """A move that minimax finds best. The lines after that only choose between equals."""
    yield from solve(position)  # fills minimax's table in slices
    moves = optimal_moves(position)
    # In a lost position minimax may not bother to block, which a player would take for a bug.
    moves = [move for move in win_or_block(position) if move in moves]
    # The fastest win, or the slowest loss.
    moves = best_moves(moves, lambda move: verdict_of_move(position, move).merit())
    # The smallest share of lost endings, except that the first move of a game may vary.
    if not (chance.vary and set(position.cells) == {EMPTY}):
        moves = _least_losing(position, moves)
    yield chance.break_tie(moves)


def safest_moves(position: Position) -> list[int]:
    """The moves that do best when looking one move ahead for each side."""
    return best_moves(position.moves(), lambda move: _result_after_best_reply(position, move))


def _result_after_best_reply(position: Position, move: int) -> int:
    """Above 0 if the mover has won by then, below 0 if it has lost, and otherwise 0."""

    def result(here: Position) -> int:
        outcome = here.outcome
        return sign(position.turn) * outcome.utility if outcome else 0

    child = position.after(move)
    if child.outcome:
        return 2 * result(child)  # an ending now counts for more than one after the reply
    return min(result(child.after(reply)) for reply in child.moves())


def _least_losing(position: Position, moves: list[int]) -> list[int]:
    def losing_share(move: int) -> float:
        games = count_leaves(position.after(move))
        _, _, losses = games.seen_by(position.turn)
        return losses / games.total

    return best_moves(moves, lambda move: -losing_share(move))
