"""Proofs: who wins with best play, and in exactly how many plies.

Master's search passes over unpromising lines, so a win that it finds need not be the shortest.
This one passes over nothing. It asks "can this side force a win within n plies?" for n = 1, 2, 3
and so on, and the first yes is the true distance.
"""

from collections.abc import Generator, Iterator

from game.engine.analysis import DRAW, Value, Verdict
from game.engine.ultimate.evaluation import WINNING, prospects, rated_moves
from game.engine.ultimate.memory import Memory
from game.engine.ultimate.pace import Pace
from game.engine.ultimate.small_boards import NEVER, build
from game.engine.ultimate.view import View, key_of, marks_needed, play, put, views_of
from game.rules.ultimate import Ultimate


class Proof:
    """What is proven about an unfinished position. `work` adds to it."""

    def __init__(self, position: Ultimate, seconds: float = 0.0) -> None:
        self.verdicts: dict[int, Verdict] = {}  # of the moves that are proven
        self._position = position
        # For each move, the fewest plies in which it might yet win, and lose.
        self._soonest: dict[int, dict[Value, int]] = {
            move: {"win": 1, "loss": 2} for move in position.moves()
        }
        self._memory: Memory[tuple[int, int]] = Memory(seconds)
        self._pace = Pace()

    @property
    def verdict(self) -> Verdict | None:
        """The verdict of the position, once no unproven move could better it."""
        if not self.verdicts:
            return None
        best = max(self.verdicts.values(), key=Verdict.merit)
        unproven = [soonest for move, soonest in self._soonest.items() if move not in self.verdicts]
        if best.value == "loss":
            return None if unproven else best
        to_beat = best.plies or NEVER
        return None if any(soonest["win"] < to_beat for soonest in unproven) else best

    def work(self) -> Iterator[None]:
        """Go on until every move is proven, the shortest wins and losses first."""
        yield from build()
        plies = 0
        while len(self.verdicts) < len(self._soonest):
            plies += 1
            value: Value = "win" if plies % 2 else "loss"  # a line is made by whoever moves last
            for move, soonest in self._soonest.items():
                if move not in self.verdicts and soonest[value] == plies:
                    soonest[value] = yield from self._try_move(move, value == "win", plies)
                    if soonest[value] == plies:
                        self.verdicts[move] = Verdict(value, plies)
                    elif soonest["win"] == soonest["loss"] == NEVER:
                        self.verdicts[move] = DRAW
                    yield None

    def _try_move(self, move: int, attacking: bool, limit: int) -> Generator[None, None, int]:
        """Like `_plies_to_win`, but for one move at the root, which counts as a ply."""
        mine, theirs, _ = views_of(self._position)
        target = play(mine, theirs, move)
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
        # Each mark that the attacker needs takes a turn, which ends most lines early.
        at_least = 2 * marks_needed(mine) - 1 if attacking else 2 * marks_needed(theirs)
        if at_least > limit:
            return min(at_least, NEVER)
        key = 2 * key_of(mine, target) + attacking
        at_least, at_most = self._memory.recall(key) or (at_least, NEVER)
        if at_least > limit:
            return at_least
        if at_most <= limit:
            return at_most
        if self._pace.due():
            yield from self._pace.pause()

        best = NEVER if attacking else 0
        for rating, move, my_next, their_next in rated_moves(
            mine, theirs, target, my_prospects, their_prospects
        ):
            board = move // 9
            before = mine[board]
            sent_to = play(mine, theirs, move)
            if rating == WINNING:
                plies = 1 if attacking else NEVER
            else:
                plies = 1 + (
                    yield from self._plies_to_win(
                        theirs, mine, sent_to, their_next, my_next, not attacking, limit - 1
                    )
                )
            put(mine, theirs, board, before)
            best = min(best, plies) if attacking else max(best, plies)
            if (best <= limit) == attacking:
                break  # one way in is enough for the attacker, and one way out for the defender
        best = min(best, NEVER)
        self._memory.store(key, (at_least, best) if best <= limit else (best, at_most))
        return best
