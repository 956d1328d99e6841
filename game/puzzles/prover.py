"""The one question behind every puzzle: can this side force a win within so many plies?

Its answer is exact both ways on every board. A no says nothing about a longer win.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator
from typing import TypeVar

from game.boards import Board
from game.engine.analysis import Analysis, Verdict
from game.engine.lines.forcing import Attack, ForcingSearch
from game.engine.lines.needs import Sides, lines_of
from game.engine.strategy import threats
from game.engine.thinking import conclusion
from game.engine.transposition import SMALL_TABLE
from game.engine.ultimate.evaluation import prospects, rated_moves
from game.engine.ultimate.proof import Proof
from game.engine.ultimate.small_boards import build
from game.engine.ultimate.view import views_of
from game.rules.k_in_a_row import KInARow
from game.rules.position import Mark, Position
from game.rules.ultimate import Ultimate

T = TypeVar("T")
Search = Generator[None, None, T]  # pauses every millisecond or so, and returns its answer


class Prover(ABC):
    """Searches the positions of one board."""

    def wins_within(self, position: Position, side: Mark, plies: int) -> Search[bool]:
        """Whether `side` wins within this many plies against every defence, whoever is to move."""
        if plies < 0:
            return False
        if outcome := position.outcome:
            return outcome.winner == side
        return (yield from self._search(position, side, plies))

    @abstractmethod
    def _search(self, position: Position, side: Mark, plies: int) -> Search[bool]:
        """The same, for an unfinished position."""

    @abstractmethod
    def likely_moves(self, position: Position) -> Search[list[int]]:
        """Every legal move, with those that look best in front."""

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
        """The fastest win or the stubbornest defence, where `winner` wins within the limit."""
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

    def __init__(self, board: Board) -> None:
        self._board = board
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
            # The seconds would go only to the odds, which a puzzle does not need.
            self._analyses[position] = yield from conclusion(self._board.analyse(position, 0))
        return self._analyses[position]

    def _search(self, position: Position, side: Mark, plies: int) -> Search[bool]:
        verdict = yield from self.verdict(position)
        return verdict.winner(position.turn) == side and (verdict.plies or 0) <= plies

    def likely_moves(self, position: Position) -> Search[list[int]]:
        analysis, blocks = (yield from self._analyse(position)), threats(position)
        merits = {each.move: each.verdict.merit() for each in analysis.moves if each.verdict}
        return sorted(merits, key=lambda move: (-merits[move], move not in blocks))


class _LinesProver(Prover):
    def __init__(self, empty: KInARow) -> None:
        self._lines = lines_of(empty.grid)
        self._forcing = ForcingSearch(self._lines, SMALL_TABLE)

    def _search(self, position: Position, side: Mark, plies: int) -> Search[bool]:
        yield None
        if plies == 0:
            return False
        if position.turn == side:
            attempt = self._forcing.attack(Sides.of(position), (plies + 1) // 2, Attack.ANY)
        else:
            attempt = self._forcing.defend(Sides.of(position.null_move()), plies // 2, Attack.ANY)
        return (yield from attempt) is not None

    def likely_moves(self, position: Position) -> Search[list[int]]:
        yield None
        own, rivals, _, free = Sides.of(position)
        urgent = position.winning_moves() + threats(position)
        return list(dict.fromkeys(urgent + self._lines.by_urgency(free, own, rivals)))


class _UltimateProver(Prover):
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


def is_solved_board(board: Board) -> bool:
    """Whether the result of best play is known for every position."""
    return not isinstance(board.empty, KInARow | Ultimate)


def prover_for(board: Board) -> Prover:
    """A new prover. It remembers what it finds, so one should serve a whole puzzle."""
    if isinstance(board.empty, KInARow):
        return _LinesProver(board.empty)
    if isinstance(board.empty, Ultimate):
        return _UltimateProver()
    return SolvedProver(board)
