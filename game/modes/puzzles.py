"""Puzzles, found by walking the solved boards."""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from game.boards import BOARDS, Board
from game.engine.analysis import Verdict
from game.engine.strategy import threats
from game.engine.thinking import Thinking, conclusion, finish
from game.rules.errors import IllegalMoveError
from game.rules.notation import Game
from game.rules.position import Position

# The boards to search, and how many moves in to begin: on Vanishing, once marks are leaving.
_SOURCES = {"classic": 2, "misere": 2, "vanishing": 6}
_GOALS = (2, None, 3)  # easiest first: win in 2, hold, win in 3
_IN_A_SET = 6  # puzzles of one goal on one board
_CANDIDATES = 30  # to pick a set from


@dataclass(frozen=True)
class Puzzle:
    board: Board
    game: Game
    win_in: int | None  # None where the task is to hold the draw

    @property
    def name(self) -> str:
        """Stays the same whatever other puzzles there are, so it can be saved."""
        return f"{self.board.name}:{self.game.position.key}"

    @property
    def task(self) -> str:
        return f"Win in {self.win_in}" if self.win_in else "Find the only move that holds"


def _verdicts(board: Board, position: Position) -> Thinking[dict[int, Verdict]]:
    # No time for odds: a puzzle needs only the verdicts.
    analysis = yield from conclusion(board.analyse(position, seconds=0))
    yield {entry.move: entry.verdict for entry in analysis.moves if entry.verdict}


def _meets(verdict: Verdict, win_in: int | None) -> bool:
    if win_in is None:
        return verdict.value != "loss"
    return verdict.value == "win" and verdict.moves <= win_in


class _Candidate(NamedTuple):
    share_right: float
    puzzle: Puzzle


def _search(board: Board, depth: int) -> Thinking[dict[int | None, list[_Candidate]]]:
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
        # Where a threat has to be blocked there is nothing to find.
        if len(game.moves) < depth or len(position.moves()) < 3 or threats(position):
            continue
        verdicts = (yield from conclusion(_verdicts(board, position))).values()
        best = max(verdicts, key=Verdict.merit)
        goal = best.moves if best.value == "win" else None
        right = sum(_meets(verdict, goal) for verdict in verdicts)
        fair = 0 < right < len(verdicts) if goal else right == 1
        if fair and goal in found and len(found[goal]) < _CANDIDATES:
            found[goal].append(_Candidate(right / len(verdicts), Puzzle(board, game, goal)))
    yield found


def find_puzzles() -> Thinking[list[Puzzle]]:
    """Every puzzle, easy ones first: by goal, then board, then the share of moves that work."""
    searches = []
    for name, depth in _SOURCES.items():
        searches.append((yield from conclusion(_search(BOARDS[name], depth))))
    puzzles = []
    for goal in _GOALS:
        for found in searches:
            ranked = sorted(found[goal], key=lambda candidate: -candidate.share_right)
            spread = ranked[:: max(1, len(ranked) // _IN_A_SET)][:_IN_A_SET]
            puzzles += [candidate.puzzle for candidate in spread]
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
        return self._to_show > 0 and not self.position.outcome

    def play(self, move: int) -> None:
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
            # Enough to see the game lost, or the promised win fail to come.
            self._to_show = verdict.plies or 2 * (self.moves_left or 0)
        elif self.moves_left is None:
            self.solved = True
        else:
            self.moves_left -= 1
            self._to_show = 1
        self._make(move)

    def step(self) -> None:
        self._to_show -= 1
        self._make(finish(self.puzzle.board.analyse(self.position, seconds=0)).ranking[0])

    def _make(self, move: int) -> None:
        self.position, self.last_move = self.position.after(move), move
        if self.position.outcome and not self.mistake:
            self.solved = True
