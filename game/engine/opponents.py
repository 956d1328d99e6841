"""The opponents of the small boards. Each yields its move: see `thinking`."""

from game.engine.solver import count_leaves, solve, verdict_of_move, weigh, weight_of_move
from game.engine.strategy import Chance, best_moves, win_or_block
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
    """Any of the safest moves: the Blocker for boards where a plain block is not enough."""
    yield chance.rng.choice(safest_moves(position))


def weighted(position: Position, chance: Chance) -> Thinking[int]:
    """The move with the greatest weighted sum."""
    yield from weigh(position)
    yield chance.break_tie(
        best_moves(position.moves(), lambda move: weight_of_move(position, move))
    )


def odds(position: Position, chance: Chance) -> Thinking[int]:
    """A win, else a block; then the smallest share of lost endings."""
    yield from solve(position)
    yield chance.break_tie(_least_losing(position, win_or_block(position)))


def perfect(position: Position, chance: Chance) -> Thinking[int]:
    """The best verdict; then the smallest share of lost endings, except to vary the opening."""
    yield from solve(position)
    # In a lost position minimax may not bother to block, which a player would take for a bug.
    best = best_moves(win_or_block(position), lambda move: verdict_of_move(position, move).merit())
    opening = set(position.cells) == {EMPTY}
    yield chance.break_tie(best if opening and chance.vary else _least_losing(position, best))


def safest_moves(position: Position) -> list[int]:
    """The moves that do best when looking one move ahead for each side."""

    def result(here: Position) -> int:
        outcome = here.outcome
        return sign(position.turn) * outcome.utility if outcome else 0

    def worst_case(move: int) -> int:
        child = position.after(move)
        if child.outcome:
            return 2 * result(child)  # an ending now counts for more than one after the reply
        return min(result(child.after(reply)) for reply in child.moves())

    return best_moves(position.moves(), worst_case)


def _least_losing(position: Position, moves: list[int]) -> list[int]:
    def losing_share(move: int) -> float:
        games = count_leaves(position.after(move))
        _, _, losses = games.seen_by(position.turn)
        return losses / games.total

    return best_moves(moves, lambda move: -losing_share(move))
