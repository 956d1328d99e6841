"""How hard a puzzle is, and when two look alike. The search and the tests share these."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeVar

from game.puzzles.prover import Search, prover_for
from game.puzzles.puzzle import Puzzle
from game.rules.grid import EMPTY
from game.rules.k_in_a_row import KInARow
from game.rules.position import Position
from game.rules.ultimate import Ultimate

T = TypeVar("T")
Place = tuple[int, int]  # a row and a column, counted from some cell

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
        prover, position = prover_for(puzzle.board), puzzle.position
        answers, line = run(puzzle.answers(prover), slices), []
        if puzzle.goal == "win":
            line = run(prover.main_line(position, position.turn, puzzle.plies), slices)
        return Solution(puzzle, answers, line)

    @property
    def difficulty(self) -> tuple[int, float]:
        """The plies to look ahead; where those are equal, the legal moves to each right one."""
        return self.puzzle.plies, len(self.puzzle.position.moves()) / len(self.answers)


def look_alike(one: Solution, another: Solution) -> bool:
    """Whether they have the same marks, nearly the same round the answer, or the same solution.

    Marks count as the solver's or the rival's, and every rotation and reflection is tried.
    """
    here, there = one.puzzle.position, another.puzzle.position
    if (here.grid, len(here.cells)) != (there.grid, len(there.cells)):
        return False
    if isinstance(here, KInARow):
        same_marks = here.key == there.key
    else:
        same_marks = _outline(here) == _outline(there)
    if same_marks or one.puzzle.board != another.puzzle.board:
        return same_marks
    if one.line and another.line and _shape(one) == _shape(another):
        return True
    least = _LEAST_DIFFERENCE_ON_3_BY_3 if len(here.cells) == 9 else _LEAST_DIFFERENCE
    for answer, other_answer in product(one.answers, another.answers):
        pattern = next(_patterns(here, answer))
        for image in _patterns(there, other_answer):
            if sum(a != b for a, b in zip(pattern, image, strict=True)) < least:
                return True
    return False


def _by_side(position: Position, cells: str) -> str:
    """The cells with X for the side to move, whichever that is."""
    return cells if position.turn == "X" else cells.translate(str.maketrans("XO", "OX"))


def _outline(position: Position) -> str:
    """What a glance takes in: the marks without their ages or, on Ultimate, the won boards."""
    cells = position.boards if isinstance(position, Ultimate) else position.cells
    swapped = cells.translate(str.maketrans("XO", "OX"))
    return min(position.grid.canonical(cells), position.grid.canonical(swapped))


def _place(position: Position, move: int) -> Place:
    if isinstance(position, Ultimate):
        board, cell = divmod(move, 9)
        return 3 * (board // 3) + cell // 3, 3 * (board % 3) + cell % 3
    return position.grid.row_and_column(move)


def _images(places: list[Place]) -> Iterator[list[Place]]:
    """The eight rotations and reflections, the first of which changes nothing."""
    for down, across in product((1, -1), repeat=2):
        yield [(down * row, across * column) for row, column in places]
        yield [(across * column, down * row) for row, column in places]


def _patterns(position: Position, centre: int) -> Iterator[str]:
    """What is round a cell, in each orientation. Beyond the edge, a larger grid counts as empty."""
    cells = _by_side(position, position.cells)
    held = {_place(position, move): mark for move, mark in enumerate(cells)}
    outside = EMPTY if isinstance(position, KInARow) else " "
    row, column = _place(position, centre)
    steps = range(-_REACH, _REACH + 1)
    for image in _images(list(product(steps, steps))):
        yield "".join(held.get((row + down, column + across), outside) for down, across in image)


def _shape(solution: Solution) -> list[Place]:
    """The path of best play, whatever its orientation and wherever on the board it lies."""
    places = [_place(solution.puzzle.position, move) for move in solution.line]
    top, left = places[0]
    return min(_images([(row - top, column - left) for row, column in places]))
