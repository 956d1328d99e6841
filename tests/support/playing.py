"""Positions and games for the tests to look at."""

from dataclasses import replace
from functools import cache
from random import Random

from game.boards import BOARDS
from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.match import Setup


def position(board, moves="", first="X"):
    return BOARDS[board].game(moves, first).position


def analysis(board, moves="", first="X"):
    return finish(BOARDS[board].analyse(position(board, moves, first), seconds=0.02))


def seating(board="classic", opponent=None, mark="X", first="X", given="", seed=0):
    rules = BOARDS[board]
    opening = rules.game(given, first)
    return Setup(rules, rules.opponent(opponent), mark, opening, chance=Chance(Random(seed)))


def random_game(board, seed, first="X"):
    rng, game = Random(seed), BOARDS[board].game(first=first)
    here = game.position
    while not here.outcome:
        move = rng.choice(here.moves())
        game, here = game.then(move), here.play(move)
    return game


@cache
def reachable(board, first="X"):
    """Every position of Classic or Misère."""
    level, found = [position(board, first=first)], []
    while level:
        found += level
        level = list(dict.fromkeys(here.play(move) for here in level for move in here.moves()))
    return found


def unfinished(board):
    """Every position of Classic or Misère that has a move, whichever mark started."""
    return [here for first in "XO" for here in reachable(board, first) if not here.outcome]


def without_past(here):
    """A position of Vanishing as if it had come up for the first time."""
    return replace(here, earlier="")


class _Recorder(Random):
    def choice(self, options):
        self.options = list(options)
        return self.options[0]


def choices(board, opponent, here):
    """Every move that an opponent might make here, whatever its luck."""
    rng = _Recorder()
    finish(BOARDS[board].opponent(opponent).strategy(here, Chance(rng)))
    return rng.options
