"""Proofs: who wins with best play, and in exactly how many plies. Chess calls this a mate search.

Master's search reduces unpromising moves, so a win that it finds need not be the shortest. This
search reduces nothing, and uses the evaluation only for move ordering. It asks "can this side
force a win within n plies?" for n = 1, 2, 3 and so on, and the first yes is the true distance.

The side that tries to win is the attacker, and the other is the defender.
"""

from collections.abc import Generator, Iterator

from game.engine.analysis import DRAW, Value, Verdict
from game.engine.budget import Meter
from game.engine.transposition import SMALL_TABLE, TranspositionTable
from game.engine.ultimate.evaluation import WINNING, prospects, rated_moves
from game.engine.ultimate.small_boards import NEVER
from game.engine.ultimate.view import View, key_of, make_move, marks_needed, unmake_move, views_of
from game.rules.position import Mark
from game.rules.ultimate import Ultimate

# The work of starting on a move at the root, of visiting a position, and of each of its moves.
_ROOT_COST = 30
_NODE_COST = 3
_MOVE_COST = 2


class Proof:
    """What is proven about an unfinished position. `work` adds to it, and may be dropped.

    `small_boards.build` must have run to its end.
    """

    def __init__(self, position: Ultimate, table_size: int = SMALL_TABLE) -> None:
        self.verdicts: dict[int, Verdict] = {}  # of the moves that are proven
        self._position = position
        # For each move, lower bounds on the plies in which it wins, and in which it loses.
        self._lower_bounds: dict[int, dict[Value, int]] = {
            move: {"win": 1, "loss": 2} for move in position.moves()
        }
        # For each position, a lower and an upper bound on the plies that the attacker needs.
        self._table: TranspositionTable[tuple[int, int]] = TranspositionTable(table_size)
        self._meter = Meter()

    @property
    def verdict(self) -> Verdict | None:
        """The verdict of the position, once no unproven move could be better."""
        if not self.verdicts:
            return None
        best = max(self.verdicts.values(), key=Verdict.merit)
        unproven = [
            bounds for move, bounds in self._lower_bounds.items() if move not in self.verdicts
        ]
        if best.value == "loss":
            return None if unproven else best
        to_beat = NEVER if best.plies is None else best.plies
        return None if any(bounds["win"] < to_beat for bounds in unproven) else best

    def work(self) -> Iterator[None]:
        """Go on until every move is proven, the shortest wins and losses first."""
        plies = 0
        while len(self.verdicts) < len(self._lower_bounds):
            plies += 1
            # The winner makes the last move, so a win takes an odd number of plies.
            value: Value = "win" if plies % 2 == 1 else "loss"
            for move, bounds in self._lower_bounds.items():
                if move not in self.verdicts and bounds[value] == plies:
                    bounds[value] = yield from self._plies_to_win_after(move, value == "win", plies)
                    if bounds[value] == plies:
                        self.verdicts[move] = Verdict(value, plies)
                    elif bounds["win"] == bounds["loss"] == NEVER:
                        self.verdicts[move] = DRAW
                    if self._meter.spend(_ROOT_COST):
                        yield None

    def wins_within(self, side: Mark, plies: int) -> Generator[None, None, bool]:
        """Whether `side` can force a win within this many plies. It adds to no verdict."""
        mine, theirs, target = views_of(self._position)
        attacking = side == self._position.turn
        needed = yield from self._plies_to_win(
            mine, theirs, target, prospects(mine), prospects(theirs), attacking, plies
        )
        return needed <= plies

    def _plies_to_win_after(
        self, move: int, attacking: bool, limit: int
    ) -> Generator[None, None, int]:
        """Like `_plies_to_win`, but for one move at the root, which counts as a ply."""
        mine, theirs, _ = views_of(self._position)
        target = make_move(mine, theirs, move)
        if marks_needed(mine) == 0:
            return 1 if attacking else NEVER
        plies = yield from self._plies_to_win(
            theirs, mine, target, prospects(theirs), prospects(mine), not attacking, limit - 1
        )
        return min(1 + plies, NEVER)

    def _plies_to_win(
        self,
        mine: View,
        theirs: View,
        target: int,
        my_prospects: float,
        their_prospects: float,
        attacking: bool,
        limit: int,
    ) -> Generator[None, None, int]:
        """Whether the attacker, who is the side to move if `attacking`, wins within `limit` plies.

        An answer up to `limit` means that it wins within that many plies. An answer above `limit`
        means that it cannot win in fewer than that many, or at all if the answer is NEVER.
        """
        # The attacker places one mark every two plies, which gives a lower bound on its win.
        # Most lines are pruned here.
        at_least = 2 * marks_needed(mine) - 1 if attacking else 2 * marks_needed(theirs)
        if at_least > limit:
            return min(at_least, NEVER)
        key = 2 * key_of(mine, target) + int(attacking)
        at_least, at_most = self._table.lookup(key) or (at_least, NEVER)
        if at_least > limit:
            return at_least
        if at_most <= limit:
            return at_most
        rated = rated_moves(mine, target, my_prospects, their_prospects)
        if self._meter.spend(_NODE_COST + _MOVE_COST * len(rated)):
            yield None

        best = NEVER if attacking else 0
        for rating, move, my_next, their_next in rated:
            board = move // 9
            before = mine[board]
            sent_to = make_move(mine, theirs, move)
            if rating == WINNING:
                plies = 1 if attacking else NEVER
            else:
                plies = 1 + (
                    yield from self._plies_to_win(
                        theirs, mine, sent_to, their_next, my_next, not attacking, limit - 1
                    )
                )
            unmake_move(mine, theirs, board, before)
            if attacking:
                best = min(best, plies)
                if best <= limit:
                    break  # the attacker needs only one move that wins in time
            else:
                best = max(best, plies)
                if best > limit:
                    break  # the defender needs only one move that holds out
        best = min(best, NEVER)
        if best <= limit:
            self._table.store(key, (at_least, best))
        else:
            self._table.store(key, (best, at_most))
        return best
