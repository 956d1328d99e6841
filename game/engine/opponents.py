"""Opponents that need no long search. Each yields its move: see `thinking`."""

from fractions import Fraction

from game.engine.analysis import DRAW, Verdict
from game.engine.minimax import count_leaves, verdict_of_move, weight_of_move
from game.engine.strategy import Chance, greatest, win_or_block
from game.engine.thinking import Thinking
from game.rules.grid import EMPTY
from game.rules.position import Position


def random(position: Position, chance: Chance) -> Thinking[int]:
    yield chance.rng.choice(position.moves())


def naive(position: Position, chance: Chance) -> Thinking[int]:
    grid = position.grid
    yield chance.break_tie(greatest(position.moves(), lambda move: sum(grid.row_and_column(move))))


def blocker(position: Position, chance: Chance) -> Thinking[int]:
    yield chance.rng.choice(win_or_block(position))


def lookahead(position: Position, chance: Chance) -> Thinking[int]:
    """The Blocker of boards where taking the threatened cell is not the whole defence."""
    yield chance.rng.choice(safest_moves(position))


def weighted(position: Position, chance: Chance) -> Thinking[int]:
    yield chance.break_tie(greatest(position.moves(), lambda move: weight_of_move(position, move)))


def odds(position: Position, chance: Chance) -> Thinking[int]:
    yield chance.break_tie(_least_losing(position, win_or_block(position)))


def perfect(position: Position, chance: Chance) -> Thinking[int]:
    # Value alone would skip the block in some lost positions, which looks like a bug.
    best = greatest(win_or_block(position), lambda move: verdict_of_move(position, move).merit())
    opening = set(position.cells) == {EMPTY}
    yield chance.break_tie(best if opening and chance.vary else _least_losing(position, best))


def safest_moves(position: Position) -> list[int]:
    """The moves that do best when looking one move ahead for each side."""

    def glance(here: Position, plies: int) -> Verdict:
        if outcome := here.outcome:
            return Verdict.of(outcome, here.turn)
        if plies == 0:
            return DRAW
        replies = [glance(here.after(move), plies - 1) for move in here.moves()]
        return min(replies, key=Verdict.merit).backed_up()

    return greatest(position.moves(), lambda move: -glance(position.after(move), 1).merit())


def _least_losing(position: Position, moves: list[int]) -> list[int]:
    def losing_share(move: int) -> Fraction:
        games = count_leaves(position.after(move))
        return Fraction(games.seen_by(position.turn)[2], games.total)

    return greatest(moves, lambda move: -losing_share(move))
