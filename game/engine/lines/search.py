"""Master's search: negamax with alpha-beta pruning, inside iterative deepening."""

from collections.abc import Generator, Iterator
from math import log

from game.engine.budget import Meter
from game.engine.lines.evaluation import evaluate, most_urgent, urgency
from game.engine.lines.patterns import DOUBLE, FOUR, FOUR_THREE, THREE, THREE_THREE, WIN
from game.engine.lines.state import State, cells_of, state_of
from game.engine.ultimate.transposition import SMALL_TABLE, TranspositionTable
from game.rules.position import Position

WON = 100_000  # a win in n plies scores WON - n
DECIDED = WON - 1000  # a score above this is a win, however far away
_HOPELESS = -20_000  # every move that was tried loses, but some were not tried

_NODE_COST = 12
_MOVES_COST = 10

_ROOT_WIDTH = 18
_WIDTH = 5.2
_WIDTH_PER_PLY = 2.7
_WIDTH_IF_LOSING = 11
_REPLY_DEPTH = 1.22
_REDUCTION = 0.85
_FOUR_HEAT = 33
_THREE_HEAT = 26
_THREAT_DEPTH = -4.0
_THREE_DEPTH = -0.2
_MARGIN = 176

# The depth searched, a lower and an upper bound on the score, and the best move.
_Entry = tuple[float, int, int, int]


class Search:
    """A search of one position, whose game is not over."""

    def __init__(self, position: Position, table_size: int = SMALL_TABLE) -> None:
        self.scores: list[int] = []  # one for each finished depth, for the side to move
        self.ranking: list[int] = []  # the best few moves, the best first
        self._position = position
        self._table: TranspositionTable[_Entry] = TranspositionTable(table_size)
        self._meter = Meter()
        self._state: State

    @property
    def decided(self) -> bool:
        """Whether a forced win has been found, for either side."""
        return bool(self.scores) and abs(self.scores[-1]) > DECIDED

    def deepen(self, last_depth: int | None = None) -> Iterator[None]:
        """Search one ply deeper each time, up to `last_depth` or until the result is known."""
        if not self.ranking:
            self._state = yield from state_of(self._position)
            self.ranking = self._root_moves()
        if last_depth is None:
            last_depth = 2 * len(self._state.free_cells())
        while len(self.scores) < last_depth and not self.decided:
            score = yield from self._search_root(len(self.scores) + 1)
            self.scores.append(score)

    def _root_moves(self) -> list[int]:
        state = self._state
        side, rival = state.side, 1 - state.side
        if forced := state.winning_cells(side) or state.winning_cells(rival) or state.doubles(side):
            return forced
        if state.doubles(rival):
            return self._defences() or state.doubles(rival)
        return most_urgent(state, _ROOT_WIDTH) or state.free_cells()[:1]

    def _defences(self) -> list[int]:
        state = self._state
        moves = state.stops(1 - state.side)
        if len(moves) > 1:
            moves.sort(key=urgency(state).__getitem__, reverse=True)
        return moves + [four for four in state.fours(state.side) if four not in moves]

    def _search_root(self, depth: int) -> Generator[None, None, int]:
        state = self._state
        if state.winning_cells(state.side):
            return WON - 1
        best = -WON
        for index, move in enumerate(list(self.ranking)):
            state.play(move)
            score = best + 1
            if index:
                reduction = _REDUCTION * log(index + 1) if depth > 2 else 0
                score = -(yield from self._negamax(depth - 1 - reduction, -best - 1, -best, 1))
            if score > best:
                score = -(yield from self._negamax(depth - 1, -WON, -best, 1))
            state.undo()
            if score > best:
                best = score
                if score > -DECIDED or not self.scores:
                    self.ranking.remove(move)
                    self.ranking.insert(0, move)
                if best > DECIDED:
                    break
        if best < -DECIDED and len(self.ranking) == _ROOT_WIDTH:
            return _HOPELESS
        return best

    def _negamax(self, depth: float, alpha: int, beta: int, ply: int) -> Generator[None, None, int]:
        if self._meter.spend(_NODE_COST):
            yield None
        state = self._state
        side = state.side
        own, rivals = state.kinds(side), state.kinds(1 - side)
        if WIN in own:
            return WON - ply - 1
        if WIN in rivals:
            if rivals.count(WIN) > 1:
                return ply + 2 - WON
            state.play(rivals.index(WIN))
            score = -(yield from self._negamax(depth, -beta, -alpha, ply + 1))
            state.undo()
            return score
        if DOUBLE in own:
            return WON - ply - 3

        first = -1
        if entry := self._table.lookup(state.key):
            searched, lower, upper, first = entry
            if lower >= beta and (searched >= depth or lower > DECIDED):
                return lower
            if upper <= alpha and (searched >= depth or upper < -DECIDED):
                return upper

        best, step, width, quiet = ply + 4 - WON, 1.0, 999, False
        if DOUBLE in rivals:
            moves, step = self._defences(), _REPLY_DEPTH
            if depth <= _THREAT_DEPTH - 2 and moves:
                return evaluate(state)
        elif depth <= 0:
            best = evaluate(state)
            if best >= beta or depth <= _THREAT_DEPTH:
                return best
            moves = cells_of(own, FOUR_THREE) if FOUR_THREE in own else []
            if THREE_THREE in own:
                moves += cells_of(own, THREE_THREE)
            heat = state.heat(side)
            if FOUR in own:
                moves += [cell for cell in cells_of(own, FOUR) if heat[cell] >= _FOUR_HEAT]
            if depth > _THREE_DEPTH and _THREE_HEAT < 99:
                moves += [cell for cell in cells_of(own, THREE) if heat[cell] >= _THREE_HEAT]
            if not moves:
                return best
        else:
            if abs(beta) < -_HOPELESS and (guess := evaluate(state)) - _MARGIN * depth >= beta:
                return guess
            width, quiet = int(_WIDTH + _WIDTH_PER_PLY * depth), True
            moves = most_urgent(state, max(width, _WIDTH_IF_LOSING))
            if not moves:
                return 0
        if self._meter.spend(_MOVES_COST):
            yield None
        if first >= 0 and (quiet or first in moves):
            if first in moves:
                moves.remove(first)
            moves.insert(0, first)

        floor = alpha
        alpha = max(alpha, best)
        for index, move in enumerate(moves):
            if index >= width and best > _HOPELESS:
                break
            state.play(move)
            rest = depth - (1 if own[move] >= FOUR else step)
            if index == 0 or depth <= 0:
                score = -(yield from self._negamax(rest, -beta, -alpha, ply + 1))
            else:
                reduction = min(rest, _REDUCTION * log(index + 1)) if quiet and rest > 0 else 0
                score = -(yield from self._negamax(rest - reduction, -alpha - 1, -alpha, ply + 1))
                if score > alpha and (reduction or score < beta):
                    score = -(yield from self._negamax(rest, -beta, -alpha, ply + 1))
            state.undo()
            if score > best:
                best, first = score, move
                if best >= beta:
                    break
                alpha = max(alpha, best)
        if quiet and best < _HOPELESS and len(moves) >= _WIDTH_IF_LOSING:
            best = _HOPELESS
        lower = best if best > floor else -WON
        upper = best if best < beta else WON
        self._table.store(state.key, (depth, lower, upper, first))
        return best
