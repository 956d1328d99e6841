"""Master's search: negamax with alpha-beta pruning, inside iterative deepening.

A grid offers hundreds of moves, so the search is selective. `patterns` explains fours and threes.

- Forced moves. A four has one reply, which costs no depth. An open three has only the few cells
  that stop it, and the defender's own fours.
- Forward pruning. Elsewhere only the moves of highest priority are tried, and a position that is
  far above beta is not searched at all. Both prune less at a greater depth.
- Late-move reductions. A later move is searched less deeply and with a null window, and is
  searched again in full only if it turns out well.
- Quiescence search. Past the last ply the mover may accept the evaluation, or go on making
  threats. This finds forced sequences of fours and threes far beyond the nominal depth.
- A transposition table keeps each position's bounds and best move for the next visit, and a move
  that refuted one line, a *killer*, is tried early in the next.

The contract:

- A score is for the side to move. A win in n plies scores `WON - n`, and a loss the negative of
  that. Every other score is a heuristic, no further from 0 than `HOPELESS`.
- A loss is scored only if every defence was tried. So if `decided` is set, the win or loss is
  real, though a shorter one may exist.
- Once `deepen` has run to any depth, even 0, `ranking` holds legal moves, and the search can be
  dropped at any `yield`. Where a win, a block or a defence is forced, it holds only those.
- For a given position, table size, `rng` and number of slices, the result is always the same.
"""

from collections.abc import Generator, Iterator, Mapping
from math import hypot, log
from random import Random

from game.engine.budget import Meter
from game.engine.lines.evaluation import Evaluation, fitted_evaluation, top_cells
from game.engine.lines.patterns import DOUBLE, FOUR, OPEN_THREE, WIN
from game.engine.lines.state import State, cells_of, state_of
from game.engine.transposition import SMALL_TABLE, TranspositionTable
from game.rules.grid import EMPTY
from game.rules.position import Position

WON = 100_000_000
DECIDED = WON - 1000  # a score above this is a win, however far away
HOPELESS = -50_000_000  # every move that was tried loses, but some were not tried

# The work of visiting a position, which grows with the grid. Listing its moves is as much again.
_NODE_COST = 13
_CELLS_PER_COST = 36

# How many moves are tried where none is forced.
_ROOT_WIDTH = 28
_WIDTH = 4.4
_WIDTH_PER_PLY = 2.5
_WIDTH_IF_LOSING = 12

# The depth that a move uses up; any other uses 1. These are fractions, so depths are floats.
_FOUR_DEPTH = 0.75
_STOP_DEPTH = 1.4

# A move's reduction, in plies, grows with the logarithm of its place in the order, and with how far
# its priority falls short of the first move's.
_REDUCTION = 1.1
_REDUCTION_PER_PRIORITY = 0.02
_ROOT_REDUCTION = 0.65
_FULL_WIDTH_DEPTH = 2  # up to this depth no move at the root is reduced
_LEAST_REDUCED_DEPTH = -0.4  # so that the rival can still punish a late move with threats

_MARGIN_PER_PLY = 550  # how far above beta an evaluation must be to be trusted
_KILLER_PRIORITY = 20

# Quiescence goes on at depths below 0. A threat needs a higher priority the deeper it lies, and the
# further its side is below alpha.
_THREAT_PRIORITY = 55
_PRIORITY_PER_PLY = 8.4
_PRIORITY_PER_POINT = 0.022
_MOST_POINTS = 4500
_LAST_DEFENCE_DEPTH = -1.2  # from here down, an open three is left to the evaluation

# A table for `bytes.translate`. Even four closed threes add up to less than one open three.
_IS_THREAT = bytes(shapes >= OPEN_THREE for shapes in range(256))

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
        evaluation: Evaluation | None = None,
    ) -> None:
        """`rng` varies the choice between equals. A move's bonus counts if it seems to hold."""
        self.scores: list[int] = []  # one for each finished depth
        self.ranking: list[int] = []  # the best move, the earlier bests, then the others
        self._position = position
        self._rng = rng
        self._bonuses = bonuses or {}
        self._evaluation = evaluation or fitted_evaluation()
        self._table: TranspositionTable[_Entry] = TranspositionTable(table_size)
        self._killers: dict[int, int] = {}  # by ply
        self._meter = Meter()
        self._cost = _NODE_COST + position.grid.size // _CELLS_PER_COST
        self.root: State  # the position, once `deepen` has read it
        self._root_is_pruned = False

    @property
    def decided(self) -> bool:
        """Whether a forced win has been found, for either side."""
        return bool(self.scores) and abs(self.scores[-1]) > DECIDED

    def deepen(self, last_depth: int | None = None) -> Iterator[None]:
        """Search one ply deeper each time, up to `last_depth` or until the result is known."""
        if not self.ranking:
            self.root = yield from state_of(self._position)
            self.ranking = self._root_moves()
            yield None
        if last_depth is None:
            last_depth = 3 * self.root.cells.count(EMPTY)  # enough to make up for reductions
        while len(self.scores) < last_depth and not self.decided:
            score = yield from self._search_root(len(self.scores) + 1)
            self.scores.append(score)

    def _root_moves(self) -> list[int]:
        state = self.root
        own, rivals = state.own_kinds, state.rival_kinds
        if forced := cells_of(own, WIN) or cells_of(rivals, WIN) or cells_of(own, DOUBLE):
            return forced
        if DOUBLE in rivals:
            return self._defences(state) or cells_of(rivals, DOUBLE)
        priority = self._evaluation.priorities(state)
        moves = [cell for cell, held in enumerate(state.cells) if held == EMPTY]
        moves.sort(key=lambda cell: (-priority[cell], self.distance_from_centre(cell)))
        # On an empty grid no search this short can tell the middle cells from their neighbours.
        width = 1 if len(moves) == len(state.cells) > _SMALL_GRID else _ROOT_WIDTH
        self._root_is_pruned = len(moves) > width
        return moves[:width]

    def distance_from_centre(self, cell: int) -> float:
        """In cells, and with some chance added if the search has an `rng`."""
        grid = self._position.grid
        row, column = grid.row_and_column(cell)
        distance = hypot(row - (grid.height - 1) / 2, column - (grid.width - 1) / 2)
        return distance + (self._rng.uniform(0, _OPENING_SPREAD) if self._rng else 0)

    def _search_root(self, depth: int) -> Generator[None, None, int]:
        if WIN in self.root.own_kinds:
            return WON - 1
        best = -WON
        for index, move in enumerate(self.ranking.copy()):
            bonus = self._bonuses.get(move, 0)
            alpha = best - bonus if best > HOPELESS else best  # the score that it has to beat
            child, score = self.root.after(move), WON
            if index > 0:
                reduction = _ROOT_REDUCTION * log(index + 1) if depth > _FULL_WIDTH_DEPTH else 0
                reduced = max(0, depth - 1 - reduction)
                score = -(yield from self._negamax(child, reduced, -alpha - 1, -alpha, 1))
            if score > alpha:
                score = -(yield from self._negamax(child, depth - 1, -WON, -alpha, 1))
            if score > alpha:
                best = score + bonus if HOPELESS < score <= DECIDED else score
                # If all moves lose, keep the one whose loss was the hardest to find.
                if score > HOPELESS or depth == 1:
                    self.ranking.remove(move)
                    self.ranking.insert(0, move)
                if best > DECIDED:
                    break
        return max(best, HOPELESS) if self._root_is_pruned else best

    def _negamax(
        self, state: State, depth: float, alpha: int, beta: int, ply: int
    ) -> Generator[None, None, int]:
        """The score if it lies between `alpha` and `beta`; otherwise a bound beyond one of them."""
        if self._meter.spend(self._cost):
            yield None
        own, rivals = state.own_kinds, state.rival_kinds
        if WIN in own:
            return WON - (ply + 1)
        if WIN in rivals:
            if rivals.count(WIN) > 1:
                return (ply + 2) - WON
            blocked = state.after(rivals.index(WIN))
            return -(yield from self._negamax(blocked, depth, -beta, -alpha, ply + 1))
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
        must_defend = DOUBLE in rivals
        if must_defend:
            if depth <= _LAST_DEFENCE_DEPTH:
                return self._evaluation.score(state)
            moves = self._defences(state)
            width = len(moves)
        elif depth <= 0:
            best = self._evaluation.score(state)
            if best >= beta or not (moves := self._threats(state, depth, alpha - best)):
                return best
            width = len(moves)
        else:
            guess = self._evaluation.score(state)
            if beta > HOPELESS and guess - _MARGIN_PER_PLY * depth >= beta:
                return guess
            priority = self._priorities(state, ply)
            width = int(_WIDTH + _WIDTH_PER_PLY * depth)
            moves = top_cells(priority, max(width, _WIDTH_IF_LOSING))
            if not moves:
                return 0  # neither side has even an open two, so a draw is a fair guess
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
            if best > alpha:
                alpha = best
            child = state.after(move)
            left = depth - (_FOUR_DEPTH if own[move] == FOUR else _STOP_DEPTH if must_defend else 1)
            reduced = left - _REDUCTION * log(index + 1)
            if index == 0 or depth <= 0:
                score = -(yield from self._negamax(child, reduced, -beta, -alpha, ply + 1))
            else:
                if priority:
                    reduced -= _REDUCTION_PER_PRIORITY * (top_priority - priority[move])
                    reduced = min(left, max(reduced, _LEAST_REDUCED_DEPTH))
                score = -(yield from self._negamax(child, reduced, -alpha - 1, -alpha, ply + 1))
                if score > alpha and (reduced < left or score < beta):
                    score = -(yield from self._negamax(child, left, -beta, -alpha, ply + 1))
            if score > best:
                best, best_move = score, move
                if best >= beta:
                    if not must_defend:
                        self._killers[ply] = move
                    break
        if priority and best < HOPELESS and len(moves) < state.cells.count(EMPTY):
            best = HOPELESS  # a move that was not tried might hold, so the loss is not proven
        lower = best if best > first_alpha else -WON
        upper = best if best < beta else WON
        self._table.store(state.key, (depth, lower, upper, best_move))
        return best

    def _priorities(self, state: State, ply: int) -> bytearray:
        priority = bytearray(self._evaluation.priorities(state))
        killer = self._killers.get(ply)
        if killer is not None and priority[killer]:
            priority[killer] = min(priority[killer] + _KILLER_PRIORITY, 255)
        return priority

    def _defences(self, state: State) -> list[int]:
        """Every move that does not lose at once to the rival's double: stops, and then fours."""
        moves = state.stops()
        if len(moves) > 1:
            moves.sort(key=lambda cell: -self._evaluation.priority(state, cell))
        if FOUR in state.own_kinds:
            fours = [cell for cell in cells_of(state.own_kinds, FOUR) if cell not in moves]
            moves += sorted(fours, key=state.own_shapes.__getitem__, reverse=True)
        return moves

    def _threats(self, state: State, depth: float, shortfall: int) -> list[int]:
        """The moves of quiescence, the best first: fours and open threes of high priority."""
        least = _THREAT_PRIORITY - _PRIORITY_PER_PLY * depth
        if shortfall > 0:
            least += _PRIORITY_PER_POINT * min(shortfall, _MOST_POINTS)
        rated = []
        for cell in cells_of(state.own_shapes.translate(_IS_THREAT), True):
            if (priority := self._evaluation.priority(state, cell)) >= least:
                rated.append((priority, cell))
        return [cell for _, cell in sorted(rated, reverse=True)]
