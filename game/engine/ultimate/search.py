"""Master's search: negamax with alpha-beta pruning, inside iterative deepening.

Three standard techniques make it go deeper in the same time:

- Move ordering. The most promising move is tried first, because that brings the most cutoffs.
- A transposition table. It keeps each position's bounds and best move for the next visit.
- Late-move reductions. An unpromising move is searched less deeply, and is searched again at
  full depth only if it turns out well.

The contract:

- A score is for the side to move. A win in n plies scores `_WIN - n`, a loss the negative of
  that, and a draw 0. Every other score is a heuristic, and lies far below any win.
- `small_boards.build` must have run to its end.
- The search can be dropped at any `yield`. From the end of depth 1 on, `ranking` and `best` hold
  legal moves, and are the best that it knows.
- If `decided` is set, the win or loss is real. But reductions can hide a shorter win, so the
  distance is not exact: `proof` finds that.
- For a given position, table size and number of slices, the result is always the same.
"""

from collections.abc import Generator, Iterator, Mapping
from math import inf, log

from game.engine.budget import Meter
from game.engine.transposition import SMALL_TABLE, TranspositionTable
from game.engine.ultimate.evaluation import (
    WINNING,
    RatedMove,
    best_leaf,
    leaf_score,
    prospects,
    rated_moves,
)
from game.engine.ultimate.small_boards import NEVER, WON
from game.engine.ultimate.view import (
    ANYWHERE,
    View,
    key_of,
    make_move,
    marks_needed,
    unmake_move,
    views_of,
)
from game.rules.ultimate import Ultimate

_WIN = 1000.0
_PLY_LIMIT = 100  # no game is this long
_DECIDED = _WIN - _PLY_LIMIT  # a score above this is a win, however far away
_DRAW_MARGIN = 0.001  # a score this near to 0 is a draw, plus the tie-break below
_EPSILON = 1e-9  # scores this close differ only by rounding

# The work of visiting a position, besides a unit for each move, and of one that has only leaves.
_NODE_COST = 9
_LEAVES_COST = 5

# A move's reduction, in plies, grows with its index in the move order, and with how far its
# rating falls short of alpha. Reductions are fractions, so depths are floats.
_REDUCTION_BY_INDEX = tuple(1.2 * log(1 + index) for index in range(81))
_REDUCTION_PER_SHORTFALL = 14
_FULL_WIDTH_DEPTH = 2  # up to this depth no move at the root is reduced

# Winning a small board earns this much more depth, since the reply matters. Giving a free move
# loses as much, since so many replies are slow to search.
_EXTENSION = 0.5

# At the root, this share of a move's rating is added to its score. Where several moves draw,
# Master then picks the one that gives the rival the most chances to go wrong.
_TIE_BREAK_SHARE = 1e-4

# An entry of the transposition table: the depth searched (infinite if the bounds are proven),
# a lower and an upper bound on the score, and the best move.
_Entry = tuple[float, float, float, int]


class Search:
    """The search of one unfinished position. `deepen` improves `ranking` and `best`."""

    def __init__(
        self,
        position: Ultimate,
        table_size: int = SMALL_TABLE,
        ranked: int = 1,
        bonuses: Mapping[int, float] | None = None,
    ) -> None:
        """`ranked` is how many of the best moves need exact scores; the rest get only bounds.

        With `bonuses`, only those moves are tried, and each has its bonus added to its score.
        """
        self.ranking: list[int] = []  # every move; the first `ranked` are in their true order
        self.best: list[int] = []  # the moves that tie for first place
        self.scores: list[float] = []  # of the position, at each depth that is finished
        self.proven = False  # whether the result is known, so that the search is over
        self.decided = False  # whether the position is proven won or lost
        self._position = position
        self._ranked = ranked
        self._bonuses = bonuses or dict.fromkeys(position.moves(), 0.0)
        self.table: TranspositionTable[_Entry] = TranspositionTable(table_size)
        self._meter = Meter()
        # Counts the uses of the heuristic. A subtree that adds nothing to it is solved exactly.
        self._heuristic_uses = 0

    @property
    def drawish(self) -> bool:
        """Whether the best line found so far ends in a draw."""
        return abs(self.scores[-1]) < _DRAW_MARGIN

    def deepen(self, max_depth: float = inf) -> Iterator[None]:
        """Iterative deepening: search to depth 1, 2, 3 and so on, until the result is proven."""
        while len(self.scores) < max_depth and not self.proven:
            self._heuristic_uses = 0
            score = yield from self._search_root(len(self.scores) + 1)
            self.scores.append(score)
            self.decided = abs(score) > _DECIDED
            self.proven = self.decided or self._heuristic_uses == 0

    def _search_root(self, depth: int) -> Generator[None, None, float]:
        """Search every move, in the order of the last iteration, and return the top score."""
        mine, theirs, target = views_of(self._position)
        rated = rated_moves(mine, target, prospects(mine), prospects(theirs))
        rated = [rated_move for rated_move in rated if rated_move[1] in self._bonuses]
        if self.ranking:
            rated.sort(key=lambda rated_move: self.ranking.index(rated_move[1]))
        scores: dict[int, float] = {}
        order: list[int] = []
        for index, rated_move in enumerate(rated):
            rating, move, _, _ = rated_move
            bonus = 0 if rating == WINNING else _TIE_BREAK_SHARE * rating + self._bonuses[move]
            alpha, reduction = -inf, 0.0
            if index >= self._ranked:
                # The move needs an exact score only if it equals or beats one of the leaders.
                alpha = scores[order[self._ranked - 1]] - bonus - 2 * _EPSILON
                if depth > _FULL_WIDTH_DEPTH:
                    reduction = _late_move_reduction(index, rating, alpha)
            score = yield from self._search_move(
                mine, theirs, rated_move, float(depth), reduction, alpha, inf, 0
            )
            scores[move] = score + bonus
            order = sorted(scores, key=scores.__getitem__, reverse=True)
            # Time may run out before this iteration ends, so a new leader is published at once.
            if self.ranking and scores[order[0]] > scores[self.ranking[0]] + _EPSILON:
                self.ranking.remove(order[0])
                self.ranking.insert(0, order[0])
                self.best = [order[0]]
        top = scores[order[0]]
        self.ranking = order
        self.best = sorted(move for move in order if scores[move] >= top - _EPSILON)
        return top

    def _negamax(
        self,
        mine: View,
        theirs: View,
        target: int,
        my_prospects: float,
        their_prospects: float,
        depth: float,
        alpha: float,
        beta: float,
        ply: int,
    ) -> Generator[None, None, float]:
        """The score of an unfinished position `ply` plies below the root, by fail-soft alpha-beta.

        - If result <= alpha, it is an upper bound: the score is no higher.
        - If alpha < result < beta, it is the score.
        - If result >= beta, it is a lower bound: the score is no lower.

        `depth` must be above 1. The views change during the call, and are restored by its end.
        """
        # The score of a win depends on the ply, so the ply is part of the key.
        key = key_of(mine, target) * _PLY_LIMIT + ply
        table_move = None
        if entry := self.table.lookup(key):
            searched, lower, upper, table_move = entry
            if searched >= depth and (lower >= beta or upper <= alpha):
                if searched != inf:
                    self._heuristic_uses += 1
                return lower if lower >= beta else upper

        # Move ordering: the best move of the last visit, then the others by rating.
        rated = rated_moves(mine, target, my_prospects, their_prospects)
        if self._meter.spend(_NODE_COST + len(rated)):
            yield None
        best_rating, best_move, _, _ = rated[0]
        if best_rating == WINNING:
            return _WIN - (ply + 1)
        if table_move is not None and table_move != best_move:
            for index, rated_move in enumerate(rated):
                if rated_move[1] == table_move:
                    rated.insert(0, rated.pop(index))
                    break

        best, original_alpha, uses_before = -inf, alpha, self._heuristic_uses
        for index, rated_move in enumerate(rated):
            rating, move, _, _ = rated_move
            reduction = _late_move_reduction(index, rating, alpha) if index else 0.0
            if depth - reduction > 1.0:
                score = yield from self._search_move(
                    mine, theirs, rated_move, depth, reduction, alpha, beta, ply
                )
            elif rating > alpha:  # the reduction makes the move a leaf
                self._heuristic_uses += 1
                score = leaf_score(mine, move, rating)
                if score > alpha:  # it is better than it looked: search it in full
                    score = yield from self._search_move(
                        mine, theirs, rated_move, depth, 0.0, alpha, beta, ply
                    )
            else:
                # Futility pruning. A leaf never scores above its rating, and the remaining moves
                # rate lower still, so none of them can beat alpha.
                self._heuristic_uses += 1
                if rating > best:
                    best = rating
                break
            if score > best:
                best, best_move = score, move
                if best >= beta:
                    break  # a beta cutoff: the rival has a better choice than to come here
                if best > alpha:
                    alpha = best

        searched = inf if self._heuristic_uses == uses_before else depth
        lower = best if best > original_alpha else -inf
        upper = best if best < beta else inf
        self.table.store(key, (searched, lower, upper, best_move))
        return best

    def _search_move(
        self,
        mine: View,
        theirs: View,
        rated_move: RatedMove,
        depth: float,
        reduction: float,
        alpha: float,
        beta: float,
        ply: int,
    ) -> Generator[None, None, float]:
        """The score of a move for the side that makes it, with the same bounds as `_negamax`."""
        rating, move, my_next, their_next = rated_move
        if rating == WINNING:
            return _WIN - (ply + 1)
        if depth <= 1.0:
            self._heuristic_uses += 1
            return leaf_score(mine, move, rating)
        board = move // 9
        before = mine[board]
        target = make_move(mine, theirs, move)
        # Prospects of zero are a quick first test for a game in which nobody can make a line.
        no_prospects = my_next + their_next < _EPSILON
        if no_prospects and min(marks_needed(mine), marks_needed(theirs)) >= NEVER:
            score = 0.0
        else:
            left = depth - 1.0 - reduction
            if ply > 0:  # so that a search to depth 2, which is Planner's, has just two plies
                left += _EXTENSION * ((mine[board] is WON) - (target == ANYWHERE))
            if left > 1.0:
                score = -(
                    yield from self._negamax(
                        theirs, mine, target, their_next, my_next, left, -beta, -alpha, ply + 1
                    )
                )
            else:  # every reply is a leaf
                score = -best_leaf(theirs, target, their_next, my_next, -beta, -alpha)
                if score == -WINNING:
                    score = -_WIN + (ply + 2)
                else:
                    self._heuristic_uses += 1
                if self._meter.spend(_LEAVES_COST):
                    yield None
        unmake_move(mine, theirs, board, before)
        if reduction and score > alpha:  # it is better than it looked: search it in full
            score = yield from self._search_move(
                mine, theirs, rated_move, depth, 0.0, alpha, beta, ply
            )
        return score


def _late_move_reduction(index: int, rating: float, alpha: float) -> float:
    """The plies of depth that a move loses for looking unlikely to beat `alpha`."""
    if not -_DECIDED < alpha < _DECIDED:
        return 0.0  # ratings cannot tell which move escapes a loss, or wins sooner
    if rating >= alpha:
        return _REDUCTION_BY_INDEX[index]
    return _REDUCTION_BY_INDEX[index] + _REDUCTION_PER_SHORTFALL * (alpha - rating)
