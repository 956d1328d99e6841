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
    first: tuple[int, int, int]  # wins, draws and losses as X
    second: tuple[int, int, int]  # the same as O
    shortest_loss: Game | None
    missed_wins: int
    missed_blocks: int


def audit(strategy: Strategy, seed: int, progress: Callable[[int], None]) -> Report:
    """`progress` hears how many positions have been asked; each is asked once."""
    chance = Chance(Random(seed), vary=False)
    answers: dict[Position, int] = {}
    losses: list[Game] = []

    def endings(game: Game, position: Position, side: Mark) -> Iterator[tuple[Game, Outcome]]:
        if outcome := position.outcome:
            yield game, outcome
            return
        if position.turn == side and position not in answers:
            answers[position] = finish(strategy(position, chance))
            progress(len(answers))
        for move in [answers[position]] if position.turn == side else position.moves():
            yield from endings(game.then(move), position.after(move), side)

    def record(side: Mark) -> tuple[int, int, int]:
        played = list(endings(Game(Classic()), Classic(), side))
        losses.extend(game for game, outcome in played if outcome.winner not in (side, None))
        return Games.together(Games.of(outcome) for _, outcome in played).seen_by(side)

    first, second = record("X"), record("O")
    missed_wins = missed_blocks = 0
    for position, move in answers.items():
        if wins := winning_moves(position):
            missed_wins += move not in wins
        elif blocks := threats(position):
            missed_blocks += move not in blocks
    shortest = min(losses, key=lambda game: (len(game.moves), game.moves), default=None)
    return Report(first, second, shortest, missed_wins, missed_blocks)
