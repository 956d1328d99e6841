"""Master's search: negamax with alpha-beta pruning, inside iterative deepening.

A grid offers hundreds of moves, so the search is selective. `patterns` explains fours and threes.

- Forced moves. A four has one reply, which costs no depth. An open three has only the few cells
  that stop it, and the defender's own fours.
- Forward pruning. Elsewhere only the most urgent moves are tried, and a position that is far above
  beta is not searched at all. Both prune less at a greater depth.
- Late-move reductions. A later move is searched less deeply and with a null window, and is
  searched again in full only if it turns out well.
- Quiescence search. Past the last ply the mover may accept the evaluation, or go on making
  threats. This finds forced sequences of fours and threes far beyond the nominal depth.
- A transposition table keeps each position's bounds and best move for the next visit.

The contract:

- A score is for the side to move. A win in n plies scores `WON - n`, and a loss the negative of
  that. Every other score is a heuristic, no further from 0 than `HOPELESS`.
- A loss is scored only if every defence was tried. So if `decided` is set, the win or loss is
  real, though a shorter one may exist.
- Once `deepen` has run to any depth, even 0, `ranking` holds legal moves, and the search can be
  dropped at any `yield`. If there are wins it holds only those, and failing that only blocks.
- For a given position, table size, `rng` and number of slices, the result is always the same.
"""

from collections.abc import Generator, Iterator, Mapping
from math import hypot, log
from random import Random

from game.engine.budget import Meter
from game.engine.lines.evaluation import evaluate, priorities, top_cells
from game.engine.lines.patterns import DOUBLE, FOUR, FOUR_THREE, THREE, THREE_THREE, WIN
from game.engine.lines.state import State, cells_of, state_of
from game.engine.transposition import SMALL_TABLE, TranspositionTable
from game.rules.grid import EMPTY
from game.rules.position import Position

WON = 100_000
DECIDED = WON - 1000  # a score above this is a win, however far away
HOPELESS = -20_000  # every move that was tried loses, but some were not tried

# The work of visiting a position, which grows with the grid. Listing its moves is as much again.
_NODE_COST = 11
_CELLS_PER_COST = 45

# How many moves are tried where none is forced.
_ROOT_WIDTH = 18
_WIDTH = 5
_WIDTH_PER_PLY = 2
_WIDTH_IF_LOSING = 12

# A move's reduction, in plies, grows with the logarithm of its place in the order, and with how far
# its priority falls short of the first move's. Reductions are fractions, so depths are floats.
_REDUCTION = 0.8
_REDUCTION_PER_PRIORITY = 0.028
_ROOT_REDUCTION = 0.2
_FULL_WIDTH_DEPTH = 2  # up to this depth no move at the root is reduced
_FOUR_DEPTH = 0.6  # the depth that a four uses up; any other move uses 1

_MARGIN_PER_PLY = 170  # how far above beta an evaluation must be to be trusted
_THREAT_MARGIN = 476  # how much a lone four or three may be hoped to gain

# In quiescence a lone four or three is tried only if it has this heat, and so builds on more.
_HOT_FOUR = 25
_HOT_THREE = 22

# Quiescence goes on at depths below 0. At these it stops making threes, answering them, and
# making any threat.
_LAST_THREE_DEPTH = -0.5
_LAST_DEFENCE_DEPTH = -2.3
_LAST_THREAT_DEPTH = -4.1

_SMALL_GRID = 49  # cells; up to here, the first move is worth a search
_OPENING_SPREAD = 4  # cells; the most that chance adds to a distance from the centre

# The depth searched, a lower and an upper bound on the score, and the best move.
_Entry = tuple[float, int, int, int | None]


class Search:
    """A search of one position, whose game is not over."""

    def __init__(
        self,
        position: Position,
        table_size: int = SMALL_TABLE,
        rng: Random | None = None,
        bonuses: Mapping[int, int] | None = None,
    ) -> None:
        """`rng` varies the choice between equals. A move's bonus counts if it seems to hold."""
        self.scores: list[int] = []  # one for each finished depth
        self.ranking: list[int] = []  # the best move, the earlier bests, then the others
        self._position = position
        self._rng = rng
        self._bonuses = bonuses or {}
        self._table: TranspositionTable[_Entry] = TranspositionTable(table_size)
        self._meter = Meter()
        self._cost = _NODE_COST + position.grid.size // _CELLS_PER_COST
        self._state: State
        self._root_is_pruned = False

    @property
    def decided(self) -> bool:
        """Whether a forced win has been found, for either side."""
        return bool(self.scores) and abs(self.scores[-1]) > DECIDED

    def deepen(self, last_depth: int | None = None) -> Iterator[None]:
        """Search one ply deeper each time, up to `last_depth` or until the result is known."""
        if not self.ranking:
            self._state = yield from state_of(self._position)
            self.ranking = self._root_moves()
            yield None
        self._state.rewind()  # an earlier call may have been dropped in the middle of a line
        if last_depth is None:
            last_depth = 2 * len(self._state.free_cells())  # twice, to make up for reductions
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
        priority = priorities(state)
        moves = [cell for cell in state.free_cells() if priority[cell]]
        moves.sort(key=lambda cell: (-priority[cell], self.distance_from_centre(cell)))
        # On an empty grid no search this short can tell the middle cells from their neighbours.
        opening = set(self._position.cells) == {EMPTY}
        width = 1 if opening and len(moves) > _SMALL_GRID else _ROOT_WIDTH
        self._root_is_pruned = len(moves) > width
        return moves[:width] or state.free_cells()[:1]

    def distance_from_centre(self, cell: int) -> float:
        """In cells, and with some chance added if the search has an `rng`."""
        grid = self._state.grid
        row, column = grid.row_and_column(cell)
        distance = hypot(row - (grid.height - 1) / 2, column - (grid.width - 1) / 2)
        return distance + (self._rng.uniform(0, _OPENING_SPREAD) if self._rng else 0)

    def _search_root(self, depth: int) -> Generator[None, None, int]:
        state = self._state
        if state.winning_cells(state.side):
            return WON - 1
        best = -WON
        for index, move in enumerate(self.ranking.copy()):
            reduction = _ROOT_REDUCTION * log(index + 1) if depth > _FULL_WIDTH_DEPTH else 0
            bonus = self._bonuses.get(move, 0)
            alpha = best - bonus if best > HOPELESS else best  # the score that it has to beat
            state.play(move)
            score = WON
            if index > 0:
                score = -(yield from self._negamax(depth - 1 - reduction, -alpha - 1, -alpha, 1))
            if score > alpha:
                score = -(yield from self._negamax(depth - 1, -WON, -alpha, 1))
            state.undo()
            if score > alpha:
                best = score + bonus if HOPELESS < score <= DECIDED else score
                # If all moves lose, keep the one whose loss was the hardest to find.
                if score > HOPELESS or depth == 1:
                    self.ranking.remove(move)
                    self.ranking.insert(0, move)
                if best > DECIDED:
                    break
        return max(best, HOPELESS) if self._root_is_pruned else best

    def _negamax(self, depth: float, alpha: int, beta: int, ply: int) -> Generator[None, None, int]:
        """The score if it lies between `alpha` and `beta`; otherwise a bound beyond one of them."""
        if self._meter.spend(self._cost):
            yield None
        state = self._state
        own, rivals = state.kinds(state.side), state.kinds(1 - state.side)
        if WIN in own:
            return WON - (ply + 1)
        if WIN in rivals:
            if rivals.count(WIN) > 1:
                return (ply + 2) - WON
            state.play(rivals.index(WIN))
            score = -(yield from self._negamax(depth, -beta, -alpha, ply + 1))
            state.undo()
            return score
        if DOUBLE in own:
            return WON - (ply + 3)

        # A position always lies at the same ply, so the distance of a stored win stays right.
        best_move = None
        if entry := self._table.lookup(state.key):
            searched, lower, upper, best_move = entry
            if lower >= beta and (searched >= depth or lower > DECIDED):
                return lower
            if upper <= alpha and (searched >= depth or upper < -DECIDED):
                return upper

        best = (ply + 4) - WON  # no loss can come sooner
        priority = None  # known only where the mover has a free choice
        if DOUBLE in rivals:
            if depth <= _LAST_DEFENCE_DEPTH and (FOUR in own or state.stops(1 - state.side)):
                return evaluate(state)
            moves = self._defences()
            width = len(moves)
        elif depth <= 0:
            best = evaluate(state)
            if best >= beta or depth <= _LAST_THREAT_DEPTH:
                return best
            moves = self._threats(own, depth, is_close=best + _THREAT_MARGIN > alpha)
            width = len(moves)
            if not moves:
                return best
        else:
            guess = evaluate(state)
            if beta > HOPELESS and guess - _MARGIN_PER_PLY * depth >= beta:
                return guess
            priority = priorities(state)
            width = int(_WIDTH + _WIDTH_PER_PLY * depth)
            moves = top_cells(priority, max(width, _WIDTH_IF_LOSING))
            if not moves:
                return 0  # neither side has a line left
        if self._meter.spend(self._cost):
            yield None
        top_priority = priority[moves[0]] if priority else 0
        if best_move is not None and best_move in moves:
            moves.remove(best_move)
            moves.insert(0, best_move)

        first_alpha = alpha
        for index, move in enumerate(moves):
            if index >= width and best > HOPELESS:
                break
            alpha = max(alpha, best)
            left = depth - (_FOUR_DEPTH if own[move] >= FOUR else 1)
            state.play(move)
            if index == 0 or depth <= 0:
                score = -(yield from self._negamax(left, -beta, -alpha, ply + 1))
            else:
                reduced = left
                if priority and left > 0:
                    reduced -= _REDUCTION * log(index + 1)
                    shortfall = top_priority - priority[move]
                    reduced = max(0, reduced - _REDUCTION_PER_PRIORITY * shortfall)
                score = -(yield from self._negamax(reduced, -alpha - 1, -alpha, ply + 1))
                if score > alpha and (reduced < left or score < beta):
                    score = -(yield from self._negamax(left, -beta, -alpha, ply + 1))
            state.undo()
            if score > best:
                best, best_move = score, move
                if best >= beta:
                    break
        if priority and best < HOPELESS and len(moves) < len(priority) - priority.count(0):
            best = HOPELESS
        lower = best if best > first_alpha else -WON
        upper = best if best < beta else WON
        self._table.store(state.key, (depth, lower, upper, best_move))
        return best

    def _defences(self) -> list[int]:
        """Every move that does not lose at once to the rival's double."""
        state = self._state
        moves = state.stops(1 - state.side)
        if len(moves) > 1:
            moves.sort(key=priorities(state).__getitem__, reverse=True)
        return moves + [four for four in state.fours(state.side) if four not in moves]

    def _threats(self, kinds: bytes, depth: float, is_close: bool) -> list[int]:
        """The moves of quiescence: forks, and fours and threes of high heat if near alpha."""
        moves = cells_of(kinds, FOUR_THREE) + cells_of(kinds, THREE_THREE)
        if is_close:
            heat = self._state.heat(self._state.side)
            moves += [cell for cell in cells_of(kinds, FOUR) if heat[cell] >= _HOT_FOUR]
            if depth > _LAST_THREE_DEPTH:
                moves += [cell for cell in cells_of(kinds, THREE) if heat[cell] >= _HOT_THREE]
        return moves
