"""The one question behind every puzzle: can this side force a win within so many plies?

Both a yes and a no are certain, on every board. After a no, there may still be a longer win.
"""

from collections.abc import Generator
from random import Random
from typing import TypeVar

from game.engine.analysis import Analyser, Analysis, Verdict
from game.engine.lines.forcing import Attack, ForcingSearch
from game.engine.lines.needs import Sides, lines_of
from game.engine.strategy import threats
from game.engine.thinking import conclusion
from game.engine.transposition import SMALL_TABLE
from game.engine.ultimate.evaluation import prospects, rated_moves
from game.engine.ultimate.proof import Proof
from game.engine.ultimate.small_boards import build
from game.engine.ultimate.view import views_of
from game.rules.position import Mark, Position
from game.rules.ultimate import Ultimate

T = TypeVar("T")
Search = Generator[None, None, T]  # pauses every millisecond or so, and returns its answer

_POSITIONS_A_PAUSE = 5  # each tries all of both sides' moves, so five take about a millisecond


class Prover:
    """Searches the positions of any board by trying every move, which needs only the rules.

    A prover remembers what it finds, so one should serve a whole puzzle. A board may have a
    subclass that replaces `_search` and `likely_moves` with something faster.
    """

    def __init__(self, analyser: Analyser) -> None:
        self._analyser = analyser  # the board's
        self._answers: dict[tuple[Position, Mark, int], bool] = {}
        self._visited = 0

    def wins_within(self, position: Position, side: Mark, plies: int) -> Search[bool]:
        """Whether `side` wins within this many plies against every defence, whoever is to move."""
        if plies < 0:
            return False
        if outcome := position.outcome:
            return outcome.winner == side
        return (yield from self._search(position, side, plies))

    def _search(self, position: Position, side: Mark, plies: int) -> Search[bool]:
        """The same, for an unfinished position."""
        if plies == 0:
            return False
        question = position, side, plies
        if question not in self._answers:
            if position.turn == side:
                wins = (yield from self._winning_move(position, plies)) is not None
            else:
                wins = (yield from self.holding_move(position, plies)) is None
            self._answers[question] = wins
        return self._answers[question]

    def likely_moves(self, position: Position) -> Search[list[int]]:
        """Every legal move, with those that look best in front: here the wins and the blocks."""
        self._visited += 1
        if self._visited % _POSITIONS_A_PAUSE == 0:
            yield None
        return _urgent_first(position, position.moves())

    def plies_to_win(self, position: Position, side: Mark, limit: int) -> Search[int | None]:
        """The length of the side's shortest forced win; None if it has none within the limit."""
        for plies in range(limit + 1):
            if (yield from self.wins_within(position, side, plies)):
                return plies
        return None

    def _winning_move(self, position: Position, plies: int) -> Search[int | None]:
        """A move that wins within this many plies, if there is one."""
        for move in (yield from self.likely_moves(position)):
            if (yield from self.wins_within(position.after(move), position.turn, plies - 1)):
                return move
        return None

    def holding_move(self, position: Position, plies: int) -> Search[int | None]:
        """A move that does not lose within this many plies, if there is one."""
        for move in (yield from self.likely_moves(position)):
            after = position.after(move)
            if not (yield from self.wins_within(after, after.turn, plies - 1)):
                return move
        return None

    def best_move(self, position: Position, winner: Mark, limit: int) -> Search[int]:
        """The fastest win or the longest defence, where `winner` wins within the limit."""
        plies = yield from self.plies_to_win(position, winner, limit)
        assert plies
        if position.turn == winner:
            move = yield from self._winning_move(position, plies)
        else:
            move = yield from self.holding_move(position, plies - 1)
        assert move is not None
        return move

    def main_line(self, position: Position, winner: Mark, limit: int) -> Search[list[int]]:
        """Both sides' best moves to the end, where `winner` wins within the limit."""
        line: list[int] = []
        while not position.outcome:
            line.append((yield from self.best_move(position, winner, limit - len(line))))
            position = position.after(line[-1])
        return line


class SolvedProver(Prover):
    """Looks the answer up, on a board that is solved to its end."""

    def __init__(self, analyser: Analyser) -> None:
        super().__init__(analyser)
        self._analyses: dict[Position, Analysis] = {}

    def verdict(self, position: Position) -> Search[Verdict]:
        """The result of best play for the side to move, however far off it is."""
        if outcome := position.outcome:
            return Verdict.of(outcome, position.turn)
        verdict = (yield from self._analyse(position)).verdict
        assert verdict
        return verdict

    def _analyse(self, position: Position) -> Search[Analysis]:
        if position not in self._analyses:
            # A budget would go only to the odds, which a puzzle does not need.
            self._analyses[position] = yield from conclusion(self._analyser(position, Random(0), 0))
        return self._analyses[position]

    def _search(self, position: Position, side: Mark, plies: int) -> Search[bool]:
        verdict = yield from self.verdict(position)
        return verdict.winner(position.turn) == side and (verdict.plies or 0) <= plies

    def likely_moves(self, position: Position) -> Search[list[int]]:
        analysis, blocks = (yield from self._analyse(position)), threats(position)
        merits = {each.move: each.verdict.merit() for each in analysis.moves if each.verdict}
        return sorted(merits, key=lambda move: (-merits[move], move not in blocks))


class LineProver(Prover):
    """Uses the engine's search for forcing moves on a larger grid."""

    _forcing: ForcingSearch | None = None  # made by the first search, which knows the grid

    def _search(self, position: Position, side: Mark, plies: int) -> Search[bool]:
        yield None
        if plies == 0:
            return False
        self._forcing = self._forcing or ForcingSearch(lines_of(position.grid), SMALL_TABLE)
        if position.turn == side:
            attempt = self._forcing.attack(Sides.of(position), (plies + 1) // 2, Attack.ANY)
        else:
            attempt = self._forcing.defend(Sides.of(position.null_move()), plies // 2, Attack.ANY)
        return (yield from attempt) is not None

    def likely_moves(self, position: Position) -> Search[list[int]]:
        yield None
        if position.outcome:  # a draw can leave cells free
            return []
        own, rivals, _, free = Sides.of(position)
        return _urgent_first(position, lines_of(position.grid).by_urgency(free, own, rivals))


class UltimateProver(Prover):
    """Uses the engine's proof search for Ultimate."""

    def _search(self, position: Position, side: Mark, plies: int) -> Search[bool]:
        assert isinstance(position, Ultimate)
        yield from build()
        yield None
        return (yield from Proof(position).wins_within(side, plies))

    def likely_moves(self, position: Position) -> Search[list[int]]:
        assert isinstance(position, Ultimate)
        yield from build()
        mine, theirs, target = views_of(position)
        rated = rated_moves(mine, target, prospects(mine), prospects(theirs))
        return [move for _, move, _, _ in rated]


def _urgent_first(position: Position, moves: list[int]) -> list[int]:
    """The moves, with the wins and then the blocks brought to the front."""
    return list(dict.fromkeys(position.winning_moves() + threats(position) + moves))
