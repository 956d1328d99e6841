"""Positions and games for the tests to look at."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from falling import Falling
from squares import Squares

from game.boards import BOARDS, Board, board_named
from game.coach.adviser import Adviser
from game.engine.strategy import Chance
from game.engine.thinking import finish
from game.match import Setup
from game.rules.grid import Grid
from game.rules.notation import Game
from game.rules.vanishing import NO_HISTORY

# On 4x4:4 these moves leave no line for either side. Version 1.0 played on to a full board.
DEAD_DRAW = "a2 a3 c4 d2 c3 c1 b1 b2 d1 a4"
PLAYED_OUT = f"{DEAD_DRAW} a1 b3 b4 c2 d3 d4"


@cache
def falling_board():
    """The board that the architecture page adds, made from the page's own row."""
    page = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text(encoding="utf-8")
    (row,) = re.findall(r"```python\n(Board.*?)```", page, re.DOTALL)
    return eval(row, {"Board": Board, "Grid": Grid, "Falling": Falling})


@cache
def example_board():
    """A solved board, with a game tree."""
    return replace(
        BOARDS["misere"],
        name="squares",
        title="Squares",
        rules="Three in a row wins, and so does a square of four.",
        empty=Squares(grid=Grid(width=5, height=2, run=3)),
        adviser=Adviser(),
    )


def position(board, moves="", first="X"):
    return board_named(board).game(moves, first).position


def analysis(board, moves="", first="X"):
    return finish(board_named(board).analyse(position(board, moves, first), seconds=0.02))


def seating(board="classic", opponent=None, mark="X", first="X", given="", seed=0):
    rules = board_named(board)
    opening = rules.game(given, first)
    return Setup.against(
        rules, rules.opponent(opponent), mark, opening, chance=Chance(Random(seed))
    )


@cache
def random_game(board, seed, first="X"):
    rng, moves = Random(seed), []
    here = start = position(board, first=first)
    while not here.outcome:
        moves.append(rng.choice(here.moves()))
        here = here.play(moves[-1])
    return Game(start, tuple(moves))


@cache
def reachable(board, first="X"):
    """Every position of Classic or Misère."""
    level, found = [position(board, first=first)], []
    while level:
        found += level
        level = list(dict.fromkeys(child for here in level for child in here.children()))
    return found


def unfinished(board):
    """Every position of Classic or Misère that has a move, whichever mark started."""
    return [here for first in "XO" for here in reachable(board, first) if not here.outcome]


def without_past(here):
    """A position of Vanishing as if it had come up for the first time."""
    return replace(here, earlier=NO_HISTORY)


class _Recorder:
    """Stands in for Random, and keeps what it was asked to choose from."""

    def choice(self, options):
        self.options = list(options)
        return self.options[0]


def choices(board, opponent, here):
    """Every move that an opponent might make here, whatever its luck."""
    rng = _Recorder()
    finish(board_named(board).opponent(opponent).strategy(here, Chance(rng)))
    return rng.options


@cache
def repeating_game(seed, length=60):
    """A game of Vanishing whose players like to return to a position, and put off any ending."""
    rng, moves, here, seen = Random(seed), [], position("vanishing"), set()
    while not here.outcome and len(moves) < length:
        seen.add(here.stamp)
        going_on = [move for move in here.moves() if not here.after(move).outcome]
        safe = [move for move in going_on if not here.after(move).winning_moves()]
        again = [move for move in going_on if here.after(move).stamp in seen]
        # Taking the cell that was taken eight moves ago goes round in a circle.
        circling = [move for move in going_on if moves[-8:-7] == [move] and rng.random() < 0.8]
        moves.append(rng.choice(again or circling or safe or going_on or here.moves()))
        here = here.play(moves[-1])
    return Game(position("vanishing"), tuple(moves))
