"""How hard a puzzle is, and when two look alike. The search and the tests share these."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeVar

from game.puzzles.prover import Search
from game.puzzles.puzzle import Puzzle
from game.rules.grid import EMPTY

T = TypeVar("T")
Place = tuple[int, int]  # a row and a column, counted from some cell

_SWAP_SIDES = str.maketrans("XO", "OX")
_REACH = 2  # the pattern round an answer is 5 by 5 cells, which covers all of a 3 by 3 board
_LEAST_DIFFERENCE, _LEAST_DIFFERENCE_ON_3_BY_3 = 6, 3  # cells of that pattern


class OutOfBudgetError(Exception):
    """A search needed more slices than it was given."""


def run(search: Search[T], slices: int = 10**9) -> T:
    """The answer of a search, or OutOfBudgetError."""
    try:
        for _ in range(slices):
            next(search)
    except StopIteration as end:
        answer: T = end.value
        return answer
    raise OutOfBudgetError


class Solution(NamedTuple):
    """A puzzle with all its right first moves and, if it is a win, best play to the end."""

    puzzle: Puzzle
    answers: list[int]
    line: list[int]

    @staticmethod
    def of(puzzle: Puzzle, slices: int = 10**9) -> "Solution":
        """Solve a puzzle, with so many slices for its answers and as many for its line."""
        prover, position = puzzle.board.new_prover(), puzzle.position
        answers, line = run(puzzle.answers(prover), slices), []
        if puzzle.goal == "win":
            line = run(prover.main_line(position, position.turn, puzzle.plies), slices)
        return Solution(puzzle, answers, line)

    @property
    def difficulty(self) -> tuple[int, float]:
        """To sort by: the plies to look ahead, and then the legal moves for each right one."""
        return self.puzzle.plies, len(self.puzzle.position.moves()) / len(self.answers)


def look_alike(one: Solution, another: Solution) -> bool:
    """Whether they have the same marks, nearly the same round the answer, or the same solution.

    Marks count as the solver's or the rival's, and every rotation and reflection is tried.
    """
    here, there = one.puzzle.position, another.puzzle.position
    if (here.grid, len(here.cells)) != (there.grid, len(there.cells)):
        return False
    same_marks = _outline(one.puzzle) == _outline(another.puzzle)
    if same_marks or one.puzzle.board != another.puzzle.board:
        return same_marks
    if one.line and another.line and _shape(one) == _shape(another):
        return True
    least = _LEAST_DIFFERENCE_ON_3_BY_3 if len(here.cells) == 9 else _LEAST_DIFFERENCE
    for answer, other_answer in product(one.answers, another.answers):
        pattern = next(_patterns(one.puzzle, answer))
        for image in _patterns(another.puzzle, other_answer):
            if sum(a != b for a, b in zip(pattern, image, strict=True)) < least:
                return True
    return False


def _outline(puzzle: Puzzle) -> str:
    """What a player sees first: the marks without their ages or, on Ultimate, the won boards."""
    position, view = puzzle.position, puzzle.board.view
    if view == "larger":
        return position.key
    cells = position.boards if view == "ultimate" else position.cells
    swapped = cells.translate(_SWAP_SIDES)
    return min(position.grid.canonical(cells), position.grid.canonical(swapped))


def _images(places: list[Place]) -> Iterator[list[Place]]:
    """The eight rotations and reflections, the first of which changes nothing."""
    for down, across in product((1, -1), repeat=2):
        yield [(down * row, across * column) for row, column in places]
        yield [(across * column, down * row) for row, column in places]


def _patterns(puzzle: Puzzle, centre: int) -> Iterator[str]:
    """What is round a cell, in each orientation. Beyond the edge, a larger grid counts as empty."""
    position = puzzle.position
    cells = position.cells if position.turn == "X" else position.cells.translate(_SWAP_SIDES)
    held = {position.row_and_column(move): mark for move, mark in enumerate(cells)}
    outside = EMPTY if puzzle.board.view == "larger" else " "
    row, column = position.row_and_column(centre)
    steps = range(-_REACH, _REACH + 1)
    for image in _images(list(product(steps, steps))):
        yield "".join(held.get((row + down, column + across), outside) for down, across in image)


def _shape(solution: Solution) -> list[Place]:
    """The path of best play, whatever its orientation and wherever on the board it lies."""
    places = [solution.puzzle.position.row_and_column(move) for move in solution.line]
    top, left = places[0]
    return min(_images([(row - top, column - left) for row, column in places]))
