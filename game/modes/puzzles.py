"""Puzzles, found by walking the solved boards."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.boards import BOARDS, Board
from game.engine.analysis import Verdict
from game.engine.strategy import threats
from game.engine.thinking import Thinking, conclusion, finish
from game.rules.errors import IllegalMoveError
from game.rules.notation import Game
from game.rules.position import Position

# The boards to search, and the fewest moves that a puzzle on each has been played for. On
# Vanishing, marks begin to leave after six.
_SOURCES = {"classic": 2, "misere": 2, "vanishing": 6}
_GOALS = (2, None, 3)  # values of `win_in`, easiest first: win in 2, hold the draw, win in 3
_IN_A_SET = 6  # puzzles of one goal on one board
_CANDIDATES = 30  # positions gathered for each set, from which its puzzles are picked
PUZZLE_COUNT = len(_SOURCES) * len(_GOALS) * _IN_A_SET


@dataclass(frozen=True)
class Puzzle:
    """A game so far, and what the side to move must achieve from there."""

    board: Board
    game: Game
    win_in: int | None  # None where the task is to hold the draw

    @property
    def name(self) -> str:
        """Identifies the puzzle in a save. It does not depend on what other puzzles there are."""
        return f"{self.board.name}:{self.game.position.key}"

    @property
    def task(self) -> str:
        """The goal in words."""
        return f"Win in {self.win_in}" if self.win_in else "Find the only move that holds"

    @cached_property
    def rival_ends_it(self) -> bool:
        """Whether the win comes with a move of the rival's, as it does on Misère."""
        verdict = finish(self.board.analyse(self.game.position, seconds=0)).verdict
        return bool(verdict and verdict.plies and verdict.plies % 2 == 0)


def _verdicts(board: Board, position: Position) -> Thinking[dict[int, Verdict]]:
    # On a solved board the seconds go only to the odds, which a puzzle does not need.
    analysis = yield from conclusion(board.analyse(position, seconds=0))
    yield {entry.move: entry.verdict for entry in analysis.moves if entry.verdict}


def _meets(verdict: Verdict, win_in: int | None) -> bool:
    """Whether a move with this verdict reaches the goal."""
    if win_in is None:
        return verdict.value != "loss"
    return verdict.value == "win" and verdict.moves <= win_in


class _Candidate(NamedTuple):
    share_right: float  # of the legal moves; the smaller it is, the harder the puzzle
    puzzle: Puzzle


def _search(board: Board, fewest_moves: int) -> Thinking[dict[int | None, list[_Candidate]]]:
    """Candidates for each goal, by breadth-first search, so the shortest games come first."""
    found: dict[int | None, list[_Candidate]] = {goal: [] for goal in _GOALS}
    frontier = deque([(board.game(), board.empty)])
    seen = set()
    while frontier and any(len(candidates) < _CANDIDATES for candidates in found.values()):
        game, position = frontier.popleft()
        for move in position.moves():
            if (key := position.key_after(move)) not in seen:
                seen.add(key)
                frontier.append((game.then(move), position.after(move)))
        yield None
        # Skip what is too early or too easy. A threat that must be blocked gives the move away.
        if len(game.moves) < fewest_moves or len(position.moves()) < 3 or threats(position):
            continue
        verdicts = (yield from conclusion(_verdicts(board, position))).values()
        best = max(verdicts, key=Verdict.merit)
        goal = best.moves if best.value == "win" else None
        right = len([verdict for verdict in verdicts if _meets(verdict, goal)])
        # A draw must hang on a single move. A win needs only some move that misses it.
        fair = right == 1 if goal is None else right < len(verdicts)
        if fair and goal in found and len(found[goal]) < _CANDIDATES:
            found[goal].append(_Candidate(right / len(verdicts), Puzzle(board, game, goal)))
    yield found


def find_puzzles() -> Thinking[list[Puzzle]]:
    """Every puzzle, easy ones first: by goal, then board, then the share of moves that work."""
    searches = []
    for name, fewest_moves in _SOURCES.items():
        searches.append((yield from conclusion(_search(BOARDS[name], fewest_moves))))
    puzzles = []
    for goal in _GOALS:
        for found in searches:
            ranked = sorted(found[goal], key=lambda candidate: -candidate.share_right)
            # Even steps through the ranking give a set that runs from easy to hard.
            stride = max(1, len(ranked) // _IN_A_SET)
            puzzles += [candidate.puzzle for candidate in ranked[::stride][:_IN_A_SET]]
    yield puzzles


class Attempt:
    """One try at a puzzle. After each `play`, `step` makes the moves that answer it."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.position = puzzle.game.position
        self.solver = self.position.turn
        self.last_move = puzzle.game.moves[-1]
        self.moves_left = puzzle.win_in
        self.solved = False
        self.mistake: str | None = None  # what was wrong with the move, once one is
        self._to_show = 0  # plies of best play still to be made

    @property
    def waiting(self) -> bool:
        """Whether it is up to the solver to move."""
        return not (self.solved or self.mistake or self.showing)

    @property
    def showing(self) -> bool:
        """Whether `step` has a move to make."""
        return self._to_show > 0 and not self.position.outcome

    def play(self, move: int) -> None:
        """Make the solver's move and judge it; IllegalMoveError if it cannot be made."""
        if not self.waiting:
            raise IllegalMoveError("it is not your move")
        self.position.play(move)  # refuses an illegal move before anything changes
        verdict = finish(_verdicts(self.puzzle.board, self.position))[move]
        if not _meets(verdict, self.moves_left):
            self.mistake = {
                "loss": "That loses",
                "draw": "That only draws",
                "win": f"That wins too slowly, in {verdict.moves}",
            }[verdict.value]
            if verdict.plies is not None:
                self._to_show = verdict.plies  # play the game out to its end
            elif self.moves_left is not None:
                self._to_show = 2 * self.moves_left  # play on until the win would have been due
        elif self.moves_left is None:
            self.solved = True
        else:
            self.moves_left -= 1
            self._to_show = 1
        self._make(move)

    def step(self) -> None:
        """Make one move of best play: the rival's reply, or part of a mistake's refutation."""
        self._to_show -= 1
        self._make(finish(self.puzzle.board.analyse(self.position, seconds=0)).ranking[0])

    def _make(self, move: int) -> None:
        self.position, self.last_move = self.position.after(move), move
        if self.position.outcome and not self.mistake:
            self.solved = True
