"""Play a strategy against every line of Classic, and find how it can be beaten."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from time import monotonic, perf_counter
from typing import NamedTuple

from game.engine.analysis import OutcomeCounts, Value
from game.engine.solver import verdict, verdict_of_move
from game.engine.strategy import Chance, Strategy, threats
from game.engine.thinking import Job
from game.rules.classic import Classic
from game.rules.grid import EMPTY
from game.rules.notation import Game
from game.rules.position import Mark, Position, other

# How often each position has been asked after each round. All get a few asks before any gets many.
# An answer that is given one time in twenty escapes 100 asks in 6 runs of 1,000.
ROUNDS = (1, 10, 100)
ASKING_SECONDS = 1.0  # a position that has cost this much is not asked again

Calls = list[tuple[int, float]]  # moves, each with the seconds that it took
Ask = Callable[[Position, int], Calls]  # asks about a position at least once, and at most so often


class OutOfTimeError(Exception):
    """A submission's budget of time is spent."""


class Answers:
    """What a player has answered so far."""

    def __init__(self) -> None:
        self.moves: dict[Position, list[int]] = {}  # the distinct answers, the first one first
        self.asks: Counter[Position] = Counter()
        self.seconds: defaultdict[Position, float] = defaultdict(float)
        self.slowest_seconds = 0.0
        self.varies = False  # whether it gave different answers to one position

    def add(self, position: Position, calls: Calls) -> None:
        """Note answers to a position, and the times that they took."""
        moves, seconds = zip(*calls, strict=True)
        self._add_moves(position, moves, len(calls))
        self.seconds[position] += sum(seconds)
        self.slowest_seconds = max(self.slowest_seconds, *seconds)

    def take(self, others: "Answers", side: Mark) -> None:
        """Add all that the same player answered, as `side`, in another set of games."""
        for position, moves in others.moves.items():
            if position.turn == side:
                self._add_moves(position, moves, others.asks[position])
        self.slowest_seconds = max(self.slowest_seconds, others.slowest_seconds)

    def times_wanted(self, position: Position, times: int) -> int:
        """How often to ask about a position now, if the aim is to have asked `times` times."""
        if position not in self.moves:
            return times if position.cells.count(EMPTY) > 1 else 1
        all_seen = len(self.moves[position]) == position.cells.count(EMPTY)
        if all_seen or self.seconds[position] >= ASKING_SECONDS:
            return 0
        return max(0, times - self.asks[position])

    def _add_moves(self, position: Position, moves: Sequence[int], asks: int) -> None:
        self.moves[position] = list(dict.fromkeys([*self.moves.get(position, []), *moves]))
        self.asks[position] += asks
        self.varies |= len(self.moves[position]) > 1


class Blunder(NamedTuple):
    """A move that lowers the minimax value: a win or a draw thrown away."""

    board: str
    played: int
    better: list[int]  # the moves that keep the value
    before: Value
    after: Value

    @property
    def mark(self) -> Mark:
        """Who made it."""
        return "X" if self.board.count("X") == self.board.count("O") else "O"


@dataclass(frozen=True)
class Report:
    """How a player did against every line of play."""

    sides: Sequence[Mark]
    shortest_loss: Game | None
    blunders: list[Blunder]
    slow_wins: int  # positions where it kept a win, but not by the fastest way
    varies: bool  # whether it gave different answers to one position
    asked_once: int  # unforced positions that there was no time to ask about again
    answered: int  # positions
    unasked: int  # positions that its answers lead to, and that there was no time for
    slowest_seconds: float


def asking(strategy: Strategy, chance: Chance, pause: Callable[[], None]) -> Ask:
    """An `Ask` that runs a strategy, and calls `pause` after each step of its thinking."""

    def ask(position: Position, times: int) -> Calls:
        started, job = perf_counter(), Job(strategy(position, chance))
        while not job.done:
            job.advance(0)
            pause()
        assert job.answer is not None
        return [(job.answer, perf_counter() - started)]

    return ask


def ask_every_line(
    ask: Ask, sides: Sequence[Mark], answers: Answers, times: int = 1, until: float = float("inf")
) -> None:
    """Add to `answers` the player's move in every position that a rival can lead it to.

    Each position is asked `times` times, and every distinct answer is followed. Once the clock has
    passed `until`, only new positions are asked.
    """
    visited: set[tuple[Position, Mark]] = set()

    def visit(position: Position, side: Mark) -> None:
        if position.outcome or (position, side) in visited:
            return
        visited.add((position, side))
        while position.turn == side and (
            wanted := answers.times_wanted(position, times if monotonic() < until else 1)
        ):
            answers.add(position, ask(position, wanted))
        for move in _continuations(position, side, answers):
            visit(position.after(move), side)

    for side in sides:
        visit(Classic(), side)


def _continuations(position: Position, side: Mark, answers: Answers) -> list[int]:
    """The player's answers on its own turn, and every move on the rival's."""
    return answers.moves.get(position, []) if position.turn == side else position.moves()


def wins_draws_losses(answers: Answers, side: Mark) -> tuple[int, int, int]:
    """The player's wins, draws and losses over every line, when it plays `side`."""

    @cache
    def games(position: Position) -> OutcomeCounts:
        if position.outcome:
            return OutcomeCounts.of(position.outcome)
        moves = _continuations(position, side, answers)
        return OutcomeCounts.together(games(position.after(move)) for move in moves)

    return games(Classic()).seen_by(side)


def missed_wins_and_blocks(answers: Answers) -> tuple[int, int]:
    """How many first answers missed a win in one move, and how many missed a needed block."""
    missed_wins = missed_blocks = 0
    for position, (move, *_) in answers.moves.items():
        wins, blocks = position.winning_moves(), threats(position)
        if wins and move not in wins:
            missed_wins += 1
        if not wins and blocks and move not in blocks:
            missed_blocks += 1
    return missed_wins, missed_blocks


def judge(answers: Answers, sides: Sequence[Mark]) -> Report:
    """Compare the answers with best play."""
    asked = [position for position in answers.moves if position.turn in sides]
    losses = [loss for side in sides if (loss := _shortest_loss(answers, side))]
    # A forced move cannot be a blunder.
    unforced = [position for position in asked if len(position.moves()) > 1]
    unforced.sort(key=lambda position: (-len(position.moves()), position.cells))  # earliest first
    return Report(
        sides,
        Game(Classic(), min(losses, key=_length_then_cells)) if losses else None,
        [each for position in unforced for each in _blunders(position, answers.moves[position])],
        sum(_wins_slowly(position, answers.moves[position]) for position in unforced),
        answers.varies,
        sum(answers.asks[position] == 1 for position in unforced),
        len(asked),
        sum(_count_unasked(answers, side) for side in sides),
        answers.slowest_seconds,
    )


def _count_unasked(answers: Answers, side: Mark) -> int:
    level: set[Position] = {Classic()}
    count = 0
    while level := {position for position in level if not position.outcome}:
        count += sum(each.turn == side and each not in answers.moves for each in level)
        level = {each.after(move) for each in level for move in _continuations(each, side, answers)}
    return count


def _shortest_loss(answers: Answers, side: Mark) -> tuple[int, ...] | None:
    @cache
    def loss_from(position: Position) -> tuple[int, ...] | None:
        if position.outcome:
            return () if position.outcome.winner == other(side) else None
        losses = [
            (move, *rest)
            for move in _continuations(position, side, answers)
            if (rest := loss_from(position.after(move))) is not None
        ]
        return min(losses, key=_length_then_cells, default=None)

    return loss_from(Classic())


def _length_then_cells(moves: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    return len(moves), moves


def _blunders(position: Position, played: list[int]) -> Iterator[Blunder]:
    best = verdict(position).value
    values = {move: verdict_of_move(position, move).value for move in position.moves()}
    better = [move for move, value in values.items() if value == best]
    for move in sorted(played):
        if move not in better:
            yield Blunder(position.cells, move, better, best, values[move])


def _wins_slowly(position: Position, played: list[int]) -> bool:
    results = (verdict_of_move(position, move) for move in played)
    return any(result.value == "win" and result != verdict(position) for result in results)
