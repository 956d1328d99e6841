"""A puzzle, a chapter of them, and the chapters that come with the game."""

import json
from dataclasses import dataclass
from functools import cache, cached_property

from game.assets import ASSETS
from game.boards import BOARDS, Board
from game.puzzles.prover import Prover, Search
from game.rules.notation import Game
from game.rules.position import Mark, Position, other
from game.storage.saved import Goal

CHAPTERS_FILE = ASSETS / "puzzles.json"


@dataclass(frozen=True)
class Puzzle:
    """A game so far, and what the side to move must achieve from there."""

    name: str  # identifies it in a save; `name_of` gives it
    board: Board
    moves: str  # the game so far; it is read only when it is needed, which keeps start-up quick
    goal: Goal
    plies: int  # how far ahead the goal lies, the solver's move included
    first: Mark = "X"
    own: bool = False  # whether it is a mistake of the player's own

    @cached_property
    def game(self) -> Game:
        """The game so far."""
        return self.board.game(self.moves, self.first)

    @cached_property
    def position(self) -> Position:
        """Where the solver starts."""
        return self.game.position

    @property
    def length(self) -> int:
        """`plies` as players count: the moves of whichever side makes the line."""
        return (self.plies + 1) // 2

    def is_met(self, prover: Prover, after: Position, plies_left: int) -> Search[bool]:
        """Whether the solver's move that led to `after` still lets the goal be met in time."""
        solver = self.position.turn
        if self.goal == "win":
            return (yield from prover.wins_within(after, solver, plies_left))
        return not (yield from prover.wins_within(after, other(solver), plies_left))

    def answers(self, prover: Prover) -> Search[list[int]]:
        """Every first move that meets the goal."""
        answers = []
        for move in self.position.moves():
            if (yield from self.is_met(prover, self.position.after(move), self.plies - 1)):
                answers.append(move)
        return answers


def name_of(board: Board, position: Position) -> str:
    """A puzzle's name. It does not depend on what other puzzles there are."""
    return f"{board.name}:{position.key}"


@dataclass(frozen=True)
class Chapter:
    """Some puzzles under one title, the easiest first."""

    title: str
    board: Board | None  # None for the player's own mistakes, which may be from any board
    puzzles: tuple[Puzzle, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    """The chapters that come with the game, the easiest first."""
    found = []
    for chapter in json.loads(CHAPTERS_FILE.read_bytes()):
        board = BOARDS[chapter["board"]]
        puzzles = tuple(Puzzle(board=board, **entry) for entry in chapter["puzzles"])
        found.append(Chapter(chapter["title"], board, puzzles))
    return tuple(found)
