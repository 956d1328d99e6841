"""Play a strategy against every line of Classic, and find how it can be beaten."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from time import perf_counter
from typing import NamedTuple

from game.engine.analysis import OutcomeCounts, Value
from game.engine.solver import verdict, verdict_of_move
from game.engine.strategy import Chance, Strategy, threats
from game.engine.thinking import Job
from game.rules.classic import Classic
from game.rules.grid import EMPTY
from game.rules.notation import Game
from game.rules.position import Mark, Position, other

MAX_ASKS = 20  # for one position
ASKING_SECONDS = 1.0  # a position that has cost this much is not asked again

# Asks about a position once or more, and returns each move with the seconds that it took.
Ask = Callable[[Position], list[tuple[int, float]]]


class Answers:
    """What a player has answered so far."""

    def __init__(self) -> None:
        self.moves: dict[Position, list[int]] = {}  # the distinct answers, the first one first
        self.asks: Counter[Position] = Counter()
        self.seconds: defaultdict[Position, float] = defaultdict(float)
        self.slowest_seconds = 0.0

    def add(self, position: Position, move: int, seconds: float) -> None:
        """Note one answer, and the time that it took."""
        moves = self.moves.setdefault(position, [])
        if move not in moves:
            moves.append(move)
        self.asks[position] += 1
        self.seconds[position] += seconds
        self.slowest_seconds = max(self.slowest_seconds, seconds)


class Blunder(NamedTuple):
    """A move that lowers the minimax value: a win or a draw thrown away."""

    board: str
    played: int
    better: list[int]  # the moves that keep the value
    before: Value
    after: Value


@dataclass(frozen=True)
class Report:
    """How a player did against every line of play."""

    sides: Sequence[Mark]
    shortest_loss: Game | None
    blunders: list[Blunder]
    slow_wins: int  # positions where it kept a win, but not by the fastest way
    varies: bool  # whether it gave different answers to one position
    asked_once: int  # unforced positions that were too slow to ask about again
    slowest_seconds: float


def asking(strategy: Strategy, chance: Chance, pause: Callable[[], None]) -> Ask:
    """An `Ask` that runs a strategy, and calls `pause` after each step of its thinking."""

    def ask(position: Position) -> list[tuple[int, float]]:
        started, job = perf_counter(), Job(strategy(position, chance))
        while not job.done:
            job.advance(0)
            pause()
        assert job.answer is not None
        return [(job.answer, perf_counter() - started)]

    return ask


def ask_every_line(ask: Ask, sides: Sequence[Mark], answers: Answers, again: bool) -> None:
    """Add to `answers` the player's move in every position that a rival can lead it to.

    With `again`, each position is asked several times, and every distinct answer is followed.
    """
    visited: set[tuple[Position, Mark]] = set()

    def should_ask(position: Position) -> bool:
        if position not in answers.moves:
            return True
        return (
            again
            and answers.asks[position] < MAX_ASKS
            and answers.seconds[position] < ASKING_SECONDS
            and len(answers.moves[position]) < position.cells.count(EMPTY)
        )

    def visit(position: Position, side: Mark) -> None:
        if position.outcome or (position, side) in visited:
            return
        visited.add((position, side))
        while position.turn == side and should_ask(position):
            for move, seconds in ask(position):
                answers.add(position, move, seconds)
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
    losses = [loss for side in sides if (loss := _shortest_loss(answers, side))]
    # A forced move cannot be a blunder.
    unforced = [position for position in answers.moves if len(position.moves()) > 1]
    unforced.sort(key=lambda position: (-len(position.moves()), position.cells))  # earliest first
    return Report(
        sides,
        Game(Classic(), min(losses, key=_length_then_cells)) if losses else None,
        [each for position in unforced for each in _blunders(position, answers.moves[position])],
        sum(_wins_slowly(position, answers.moves[position]) for position in unforced),
        any(len(moves) > 1 for moves in answers.moves.values()),
        sum(answers.asks[position] == 1 for position in unforced),
        answers.slowest_seconds,
    )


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
