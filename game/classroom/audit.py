"""Play a strategy against every line of Classic, and find how it can be beaten."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from game.engine.analysis import Games
from game.engine.strategy import Chance, Strategy, threats, winning_moves
from game.engine.thinking import finish
from game.rules.classic import Classic
from game.rules.notation import Game
from game.rules.position import Mark, Outcome, Position


@dataclass(frozen=True)
class Report:
    """How a strategy did against every line of play."""

    first: tuple[int, int, int]  # wins, draws and losses as X
    second: tuple[int, int, int]  # the same as O
    shortest_loss: Game | None
    missed_wins: int  # positions where it could have made a line, and did not
    missed_blocks: int  # positions where it had no win, was threatened, and did not block


def audit(strategy: Strategy, seed: int, progress: Callable[[int], None]) -> Report:
    """Play the strategy as X and as O against every possible sequence of rival moves.

    It is asked about each position once. After each answer, `progress` is called with the number
    of answers so far.
    """
    chance = Chance(Random(seed), vary=False)
    answers: dict[Position, int] = {}
    losses: list[Game] = []

    def endings(game: Game, position: Position, side: Mark) -> Iterator[tuple[Game, Outcome]]:
        """Every finished game that can follow, when the strategy plays `side`."""
        if outcome := position.outcome:
            yield game, outcome
            return
        if position.turn == side:
            if position not in answers:
                answers[position] = finish(strategy(position, chance))
                progress(len(answers))
            moves = [answers[position]]
        else:
            moves = position.moves()
        for move in moves:
            yield from endings(game.then(move), position.after(move), side)

    def record(side: Mark) -> tuple[int, int, int]:
        played = list(endings(Game(Classic()), Classic(), side))
        losses.extend(game for game, outcome in played if outcome.winner not in (side, None))
        return Games.together(Games.of(outcome) for _, outcome in played).seen_by(side)

    first, second = record("X"), record("O")
    missed_wins = missed_blocks = 0
    for position, move in answers.items():
        wins, blocks = winning_moves(position), threats(position)
        if wins and move not in wins:
            missed_wins += 1
        if not wins and blocks and move not in blocks:
            missed_blocks += 1
    shortest = min(losses, key=lambda game: (len(game.moves), game.moves), default=None)
    return Report(first, second, shortest, missed_wins, missed_blocks)
