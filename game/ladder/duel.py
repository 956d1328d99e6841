"""Games between two computers, and what their results say."""

from collections import Counter
from math import sqrt
from random import Random
from typing import NamedTuple

from game.boards import Board
from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.match import UnfinishedGameError
from game.rules.errors import GameError
from game.rules.notation import Game
from game.rules.position import Mark
from game.seats import Computer


class DuelGame(NamedTuple):
    """A finished game between a first and a second player."""

    game: Game
    first_players_mark: Mark
    winner: Mark | None

    @property
    def score(self) -> float:
        """The first player's: 1 for a win, a half for a draw and 0 for a loss."""
        return 0.5 if self.winner is None else float(self.winner == self.first_players_mark)


def play_game(
    board: Board,
    players: tuple[Computer, Computer],
    seed: int,
    number: int,
    seconds: float | None = None,
) -> DuelGame:
    """One game of a duel, counted from 0. The first player has X, and starts, in the even games.

    `seconds` is the budget of a player that searches for as long as it may.
    """
    chance, position, moves = Chance(Random(f"{seed} {number}")), board.empty, []
    mark: Mark = "O" if number % 2 else "X"
    while not (outcome := position.outcome):
        player = players[position.turn != mark]
        if seconds and player.with_budget:
            thinking = player.with_budget(position, chance, seconds)
        else:
            thinking = player.strategy(position, chance)
        try:
            moves.append(finish(thinking))
        except GameError as error:
            raise UnfinishedGameError(error, board, Game(board.empty, tuple(moves))) from None
        position = position.play(moves[-1])
    return DuelGame(Game(board.empty, tuple(moves)), mark, outcome.winner)


class Tally(NamedTuple):
    """The results of a duel, from the first player's side."""

    wins: int
    draws: int
    losses: int

    @staticmethod
    def of(scores: list[float]) -> "Tally":
        """Count the scores of some games."""
        counts = Counter(scores)
        return Tally(counts[1], counts[0.5], counts[0])

    @property
    def score(self) -> float:
        """The share of the points."""
        return (self.wins + self.draws / 2) / sum(self)

    @property
    def margin(self) -> float:
        """The true score lies within this of `score`, about 19 times in 20."""
        # With two more wins and losses (Agresti and Coull), a clean sweep has a margin too.
        padded = Tally(self.wins + 2, self.draws, self.losses + 2)
        variance = (padded.wins + padded.draws / 4) / sum(padded) - padded.score**2
        return 1.96 * sqrt(variance / sum(padded))
