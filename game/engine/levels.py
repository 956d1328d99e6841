"""The levels: opponents that fall short in the ways that people do.

Every level on every board chooses its move by `play`, and differs only in its `Skill`:

1. It looks at the board, and may overlook some lines. Of each such line, one mark goes unnoticed.
2. It looks a few plies ahead, on the board as it has seen it.
3. Among the moves that are not seen to win or lose, its judgement is a little off.

So it never knows a good move and plays a bad one. Each mistake has a cause that a player can find.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from game.engine.strategy import Chance
from game.engine.thinking import Thinking
from game.rules.grid import EMPTY, Line
from game.rules.k_in_a_row import KInARow
from game.rules.position import MARKS, Position

_HARDER = 3  # each thing that hides a line multiplies the odds of overlooking it by this
_NEAR = 2  # cells; a line whose marks are all further than this from the last move is far


class Skill(NamedTuple):
    """The numbers of one level."""

    depth: float  # how many plies it looks ahead; 2.3 means 3 on three turns in ten, or else 2
    oversight: float  # the odds that it overlooks a plain line
    noise: float  # how far off its judgement is; at 1, by about the worth of a good move
    misses_wins: bool = False  # whether it can overlook even a win on the spot


class Outlook(NamedTuple):
    """How a level sees one turn."""

    unnoticed: set[int]  # the cells whose marks it has not noticed
    depth: int
    errors: dict[int, float]  # for each legal move, by how much it overrates that move


LookAhead = Callable[[Position, Outlook], Thinking[int]]  # each kind of board has one


def play(look_ahead: LookAhead, skill: Skill, position: Position, chance: Chance) -> Thinking[int]:
    """The move of a level that has this skill."""
    rng = chance.rng
    if not skill.misses_wins and (wins := position.winning_moves()):
        yield rng.choice(wins)
        return
    outlook = Outlook(
        unnoticed=set(_unnoticed_marks(position, skill.oversight, rng)),
        depth=int(skill.depth + rng.random()),
        errors={move: rng.gauss(0, skill.noise) for move in position.moves()},
    )
    yield from look_ahead(position, outlook)


def as_seen(cells: str, unnoticed: set[int], instead: str) -> str:
    """The cells with something else in place of each unnoticed mark."""
    return "".join([instead if index in unnoticed else held for index, held in enumerate(cells)])


def _unnoticed_marks(position: Position, oversight: float, rng: Random) -> Iterator[int]:
    """A mark of each line that is overlooked. The mark just made is always noticed."""
    grid = position.grid
    last_move = position.last_move if isinstance(position, KInARow) else None
    for marks, step in _promising_lines(position).items():
        diagonal = step not in (1, grid.width)
        broken = marks[-1] - marks[0] > step * (len(marks) - 1)
        far = last_move is not None and min(grid.distance(at, last_move) for at in marks) > _NEAR
        odds = oversight * _HARDER ** (diagonal + broken + far)
        if rng.random() < odds / (1 + odds):
            yield rng.choice([cell for cell in marks if cell != last_move])


def _promising_lines(position: Position) -> dict[Line, int]:
    """The marks of each line that one side has nearly made, with the step from cell to cell."""
    cells, grid, found = position.cells, position.grid, {}
    for start in range(0, len(cells), grid.size):  # Ultimate has nine grids
        for line in grid.lines:
            step = line[1] - line[0]
            held = cells[start + line[0] : start + line[-1] + 1 : step].replace(EMPTY, "")
            if len(held) >= max(2, grid.run - 2) and held[0] in MARKS and len(set(held)) == 1:
                found[tuple(start + at for at in line if cells[start + at] != EMPTY)] = step
    # Four marks in a row are one line to a person, and not also two lines of three.
    return {
        marks: step
        for marks, step in found.items()
        if not any(set(marks) < set(longer) for longer in found)
    }
