"""Alpha-beta search, one ply deeper each time, for as long as it is left to run."""

from collections.abc import Generator, Iterator
from math import inf, log

from game.engine.ultimate.evaluation import WINNING, RatedMove, estimate, prospects, rated_moves
from game.engine.ultimate.memory import Memory
from game.engine.ultimate.pace import Pace
from game.engine.ultimate.small_boards import NEVER, build
from game.engine.ultimate.view import View, key_of, marks_needed, play, put, views_of
from game.rules.ultimate import Ultimate

# A score is for the side to move. A win is worth _WIN less the plies that it takes, which is more
# than any estimate; a draw is worth 0.
_WIN = 1000.0
_DECIDED = _WIN - 100
_TIE = 1e-9  # scores this close differ only by rounding

# A move loses plies of depth for coming late in the order, and for looking worse than the best.
_LATENESS = tuple(0.95 * log(1 + place) for place in range(81))
_PLIES_PER_SHORTFALL = 15
_UNCUT_DEPTH = 2  # every move and every reply are seen before anything is cut

# Between moves of equal score, as when all draw, the one that looks best leaves most to go wrong.
_LOOKS = 1e-4

_SHALLOW = 1  # a search this shallow is quicker to repeat than to remember

# The depth searched, the least and the most that the score can be, and the best move.
_Finding = tuple[float, float, float, int]


class Search:
    """The search of one unfinished position. `deepen` improves `ranking` and `best`."""

    def __init__(self, position: Ultimate, seconds: float = 0.0, ranked: int = 1) -> None:
        self.ranking: list[int] = []  # every move; the first `ranked` are in their true order
        self.best: list[int] = []  # the moves that tie for first place
        self.decided = False  # whether the position is proven won or lost
        self._position = position
        self._ranked = ranked
        self._memory: Memory[_Finding] = Memory(seconds)
        self._pace = Pace()
        self._estimates = 0  # a result that did not raise this count is proven

    def deepen(self, deepest: float = inf) -> Iterator[None]:
        yield from build()
        depth, proven = 0, False
        while depth < deepest and not proven:
            depth += 1
            self._estimates = 0
            score = yield from self._rank_moves(depth)
            self.decided = abs(score) > _DECIDED
            proven = self.decided or self._estimates == 0

    def _rank_moves(self, depth: int) -> Generator[None, None, float]:
        """Search every move at the root, the best so far first, and return the top score."""
        mine, theirs, target = views_of(self._position)
        rated = rated_moves(mine, theirs, target, prospects(mine), prospects(theirs))
        if self.ranking:
            rated.sort(key=lambda entry: self.ranking.index(entry[1]))
        scores: dict[int, float] = {}
        order: list[int] = []
        for place, entry in enumerate(rated):
            rating, move, _, _ = entry
            bonus = 0 if rating == WINNING else _LOOKS * rating
            alpha, cut = -inf, 0.0
            if place >= self._ranked:  # a move that cannot join the leaders needs no exact score
                alpha = scores[order[self._ranked - 1]] - bonus - 2 * _TIE
                cut = _cut(place, rating, alpha) if depth > _UNCUT_DEPTH else 0.0
            score = yield from self._try_move(mine, theirs, entry, depth, cut, alpha, inf, 0)
            scores[move] = score + bonus
            order = sorted(scores, key=scores.__getitem__, reverse=True)
            # Time may run out at any moment, so a new leader is made known at once.
            if self.ranking and scores[order[0]] > scores[self.ranking[0]] + _TIE:
                self.ranking.remove(order[0])
                self.ranking.insert(0, order[0])
                self.best = [order[0]]
        top = scores[order[0]]
        self.ranking = order
        self.best = sorted(move for move in order if scores[move] >= top - _TIE)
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
        """The score of an unfinished position, if it lies between `alpha` and `beta`.

        Each side can do better than that elsewhere, so outside this window a bound is enough: an
        answer up to `alpha` is the most that the score can be, and one from `beta` the least.
        """
        key = favourite = None
        if depth > _SHALLOW:
            if self._pace.due():
                yield from self._pace.pause()
            key = key_of(mine, target) * 100 + ply  # the score of a win depends on the ply
            if finding := self._memory.recall(key):
                searched, least, most, favourite = finding
                if searched >= depth and (least >= beta or most <= alpha):
                    self._estimates += searched != inf
                    return least if least >= beta else most

        rated = rated_moves(mine, theirs, target, my_prospects, their_prospects)
        best_rating, best_move, _, _ = rated[0]
        if best_rating == WINNING:
            return _WIN - (ply + 1)
        if favourite is not None and favourite != best_move:
            rated.sort(key=lambda entry: entry[1] != favourite)

        best, floor, estimates_before = -inf, alpha, self._estimates
        for place, entry in enumerate(rated):
            rating, move, _, _ = entry
            cut = _cut(place, rating, floor) if place and depth > 1 else 0.0
            if depth - cut > 1:
                score = yield from self._try_move(mine, theirs, entry, depth, cut, floor, beta, ply)
            elif rating > floor:
                self._estimates += 1
                score = estimate(mine, theirs, move, rating)
                if score > floor and depth > 1:  # a surprise, so it gets its depth back
                    score = yield from self._try_move(
                        mine, theirs, entry, depth, 0.0, floor, beta, ply
                    )
            else:
                # An estimate never beats its rating, and the other moves rate lower still.
                self._estimates += 1
                best = max(best, rating)
                break
            if score > best:
                best, best_move = score, move
                if best >= beta:
                    break  # the rival will not allow this position
                if best > floor:
                    floor = best

        if key is not None:
            searched = inf if self._estimates == estimates_before else depth
            least, most = best if best > alpha else -inf, best if best < beta else inf
            self._memory.store(key, (searched, least, most, best_move))
        return best

    def _try_move(
        self,
        mine: View,
        theirs: View,
        entry: RatedMove,
        depth: float,
        cut: float,
        alpha: float,
        beta: float,
        ply: int,
    ) -> Generator[None, None, float]:
        """The score of a move for its maker. A search that was `cut` and surprises is repeated."""
        rating, move, my_next, their_next = entry
        if rating == WINNING:
            return _WIN - (ply + 1)
        if depth <= 1:
            self._estimates += 1
            return estimate(mine, theirs, move, rating)
        board = move // 9
        before = mine[board]
        target = play(mine, theirs, move)
        if my_next + their_next < _TIE and min(marks_needed(mine), marks_needed(theirs)) >= NEVER:
            score = 0.0  # no line is left to either side
        else:
            for left in (depth - 1 - cut, depth - 1) if cut else (depth - 1,):
                score = -(
                    yield from self._negamax(
                        theirs, mine, target, their_next, my_next, left, -beta, -alpha, ply + 1
                    )
                )
                if score <= alpha:
                    break
        put(mine, theirs, board, before)
        return score


def _cut(place: int, rating: float, alpha: float) -> float:
    """The plies of depth that a move loses for looking unlikely to beat `alpha`."""
    if not -_DECIDED < alpha < _DECIDED:
        return 0.0  # a rating says nothing about escaping a loss or speeding a win
    if rating >= alpha:
        return _LATENESS[place]
    return _LATENESS[place] + _PLIES_PER_SHORTFALL * (alpha - rating)
