"""Vanishing's verdicts in a game where some position has already come up twice.

A shortest win never returns to a position, so one that has come up once is no obstacle to it.
One that has come up twice is: reaching it again ends the game in a draw. Such draws can delay or
prevent a win, but never create one. So the draws in the retrograde table are still right, and so is
any win that can avoid those positions. Only the rest are worked out again, and they are few.
"""

from collections.abc import Generator, Mapping, Sequence

from game.engine.analysis import DRAW, Verdict
from game.rules.vanishing import History, Vanishing


def with_repetition(
    positions: Sequence[Vanishing], history: History, table: Mapping[str, Verdict]
) -> Generator[None, None, list[Verdict]]:
    """The verdict of each position, were it to come next after `history`.

    The positions carry no history of their own. `table` is what `retrograde.solve` gives.
    """
    check = _TableCheck(history, table)
    verdicts: dict[str, Verdict] = {}  # by `stamp`: a mirror image is not a repetition
    uncertain: dict[str, list[str]] = {}  # the children of each position to be worked out again

    stack = list(positions)
    while stack:
        position = stack.pop()
        if position.stamp in verdicts:
            continue
        if (yield from check.still_holds(position)):
            verdicts[position.stamp] = table.get(position.key, DRAW)
            continue
        verdicts[position.stamp] = DRAW
        if not check.ends_in_repetition(position):
            children = _children(position)
            uncertain[position.stamp] = [child.stamp for child in children]
            stack += children

    # Value iteration: each uncertain position starts as a draw, and takes the verdict of its best
    # move until nothing changes. Wins spread back from the known verdicts, and only get shorter.
    changed = True
    while changed:
        changed = False
        for stamp in reversed(uncertain):
            best = max(
                (verdicts[child].backed_up() for child in uncertain[stamp]), key=Verdict.merit
            )
            if best != verdicts[stamp]:
                verdicts[stamp], changed = best, True
            yield None
    return [verdicts[position.stamp] for position in positions]


def _children(position: Vanishing) -> list[Vanishing]:
    return [position.after_without_history(move) for move in position.moves()]


class _TableCheck:
    """Finds which of the table's verdicts are still right after one game's history."""

    def __init__(self, history: History, table: Mapping[str, Verdict]) -> None:
        self._history = history
        self._table = table
        self._holds: dict[str, bool] = {}

    def ends_in_repetition(self, position: Vanishing) -> bool:
        """Whether reaching this position would be its third occurrence."""
        return self._history.occurrences(position.stamp) >= 2

    def still_holds(self, position: Vanishing) -> Generator[None, None, bool]:
        """Whether the table has a draw here, or a win that no repetition can get in the way of."""
        if position.stamp not in self._holds:
            self._holds[position.stamp] = yield from self._check(position)
        return self._holds[position.stamp]

    def _check(self, position: Vanishing) -> Generator[None, None, bool]:
        # Each call is for a position nearer the end than the last, so the recursion stops.
        verdict = self._table.get(position.key, DRAW)
        if verdict == DRAW:
            return True
        if self.ends_in_repetition(position):
            return False
        yield None
        if verdict.value == "loss":
            for child in _children(position):
                if not (yield from self.still_holds(child)):
                    return False
            return True
        for move in position.moves():
            shortest = self._table.get(position.key_after(move), DRAW).backed_up() == verdict
            if shortest and (yield from self.still_holds(position.after_without_history(move))):
                return True
        return False
