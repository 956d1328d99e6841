"""One try at a puzzle: judging the solver's moves, answering them, and giving hints."""

from enum import Enum, auto
from typing import NamedTuple

from game.engine.analysis import Verdict
from game.engine.thinking import Job
from game.puzzles.prover import Search, SolvedProver
from game.puzzles.puzzle import Puzzle
from game.rules.errors import IllegalMoveError
from game.rules.position import other

_QUICK_LOSS = 3  # plies; on an unsolved board, how far to look for a loss after a missed win


class Phase(Enum):
    """Where an attempt stands."""

    CHOOSING = auto()  # the solver is to move
    JUDGING = auto()  # a move is on the board, and `think` has not yet judged it
    ANSWERING = auto()  # it was right, and the rival is to reply
    REFUTING = auto()  # it was wrong, and what follows is being shown
    SOLVED = auto()
    FAILED = auto()


class Hint(NamedTuple):
    """A puzzle's hint comes in two halves: the idea, and then the cell."""

    idea: str
    cell: int | None  # None until it is asked for a second time


class Attempt:
    """One try at a puzzle. The *solver* is the side that the player takes.

    All searching happens in `think`. Once a move is `ready` to be shown, `step` makes it.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.position = puzzle.position
        self.solver = self.position.turn
        self.last_move = puzzle.game.moves[-1] if puzzle.game.moves else None
        self.plies_left = puzzle.plies
        self.phase = Phase.CHOOSING
        self.mistake: str | None = None  # what was wrong with the move, once one is
        self._prover = puzzle.board.new_prover()
        self._to_show: list[int] = []
        self._hints_asked = 0
        self._full_hint: Hint | None = None
        # Finding the hint now also builds the engine's tables, while the player is still thinking.
        self._work: Job[None] = Job(self._find_hint())

    @property
    def achieved(self) -> bool:
        """Whether the solver's part is done. On Misère the rival's last move is yet to be shown."""
        return self.phase is Phase.SOLVED or (
            self.phase is Phase.ANSWERING and self.plies_left == 1
        )

    @property
    def thinking(self) -> bool:
        """Whether `think` has work to do."""
        return not self._work.done

    def think(self, seconds: float) -> None:
        """Search for about this long."""
        self._work.advance(seconds)

    def ask_for_hint(self) -> None:
        """Ask for the idea or, if that has been asked for, the cell."""
        self._hints_asked += 1

    @property
    def hint(self) -> Hint | None:
        """The halves that were asked for; None if none was, or until `think` has found them."""
        if not (self._hints_asked and self._full_hint):
            return None
        return self._full_hint if self._hints_asked > 1 else Hint(self._full_hint.idea, None)

    def play(self, move: int) -> None:
        """Make the solver's move; IllegalMoveError if it cannot be made."""
        if self.phase is not Phase.CHOOSING:
            raise IllegalMoveError("it is not your move")
        self._make(move)
        self._hints_asked, self._full_hint = 0, None
        self.phase, self._work = Phase.JUDGING, Job(self._judge())

    @property
    def ready(self) -> bool:
        """Whether `step` has a move to make."""
        return bool(self._to_show)

    def step(self) -> None:
        """Make the rival's reply, or the next move of a refutation."""
        self._make(self._to_show.pop(0))
        if self.phase is Phase.REFUTING:
            self.phase = Phase.REFUTING if self._to_show else Phase.FAILED
        elif self.position.outcome:
            self.phase = Phase.SOLVED
        else:
            self.phase, self._work = Phase.CHOOSING, Job(self._find_hint())

    def _make(self, move: int) -> None:
        self.position, self.last_move = self.position.play(move), move
        self.plies_left -= 1

    def _find_hint(self) -> Search[None]:
        position, prover, goal = self.position, self._prover, self.puzzle.goal
        line: list[int] = []
        if goal == "hold":
            move = yield from prover.holding_move(position, self.plies_left)
            line = [] if move is None else [move]
        elif (yield from prover.wins_within(position, self.solver, self.plies_left)):
            line = yield from prover.main_line(position, self.solver, self.plies_left)
        if line:
            self._full_hint = Hint(self._idea_behind(line), line[0])
        else:  # only a save that was edited can set such a task
            self._full_hint = Hint("No move does what this puzzle asks.", None)

    def _idea_behind(self, line: list[int]) -> str:
        position, adviser = self.position, self.puzzle.board.adviser
        if line[0] in position.winning_moves():
            return "One move wins at once."
        if self.puzzle.goal == "win":
            return adviser.idea_to_win(position, line)
        return adviser.idea_to_hold(position, line[0])

    def _judge(self) -> Search[None]:
        position, prover = self.position, self._prover
        if not (yield from self.puzzle.is_met(prover, position, self.plies_left)):
            if isinstance(prover, SolvedProver):
                self._to_show = yield from self._refute_exactly(prover)
            else:
                self._to_show = yield from self._refute_by_search()
            self.phase = Phase.REFUTING if self._to_show else Phase.FAILED
        elif self.puzzle.goal == "hold" or position.outcome:
            self.phase = Phase.SOLVED
        else:
            self.phase = Phase.ANSWERING
            self._to_show = [(yield from prover.best_move(position, self.solver, self.plies_left))]

    def _refute_exactly(self, prover: SolvedProver) -> Search[list[int]]:
        """Name the result of the wrong move, and find the best play that follows it."""
        position = self.position
        verdict = (yield from prover.verdict(position)).backed_up()
        self.mistake = _in_words(verdict)
        # A won game is shown to its end, and a drawn one until the win would have been due.
        line: list[int] = []
        while not position.outcome and len(line) < (verdict.plies or self.plies_left + 1):
            line.append((yield from prover.likely_moves(position))[0])
            position = position.after(line[-1])
        return line

    def _refute_by_search(self) -> Search[list[int]]:
        """Show a loss if one is near, and otherwise a reply that leaves no win in time."""
        position, prover, rival = self.position, self._prover, other(self.solver)
        reach = self.plies_left if self.puzzle.goal == "hold" else _QUICK_LOSS
        if (yield from prover.wins_within(position, rival, reach)):
            self.mistake = "That loses"
            return (yield from prover.main_line(position, rival, reach))
        self.mistake = f"That does not win in {self.puzzle.length}"
        reply = yield from prover.holding_move(position, self.plies_left)
        return [] if reply is None else [reply]


def _in_words(verdict: Verdict) -> str:
    """What is wrong with a move that has this verdict."""
    if verdict.value == "win":
        return f"That wins too slowly, in {verdict.moves}"
    return "That loses" if verdict.value == "loss" else "That only draws"
