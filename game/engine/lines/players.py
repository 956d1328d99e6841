"""The opponents of the larger grids."""

from dataclasses import replace

from game.engine.budget import until_settled
from game.engine.levels import Outlook, as_seen
from game.engine.lines.evaluation import fitted_evaluation
from game.engine.lines.needs import Lines, Sides, bit_indices, lines_of
from game.engine.lines.patterns import DOUBLE, WIN
from game.engine.lines.search import Search
from game.engine.lines.state import cells_of, state_of
from game.engine.strategy import Chance, best_moves, threats
from game.engine.thinking import Thinking
from game.engine.transposition import table_size_for
from game.rules.grid import BLOCKED, EMPTY, Grid
from game.rules.position import MARKS, Position

_PLANNER_NOISE = 0.3  # Planner raises each cell's worth by a random share, up to this

_PLIES_AT_A_GLANCE = 4
_MOVES_CONSIDERED = 14  # by a level at a glance; so it never plays far from the other marks
_GOOD_SCORE, _GOOD_PRIORITY = 500, 20  # about what a good move adds to each


def play_beside_marks(position: Position, chance: Chance) -> Thinking[int]:
    """A win, else a block, else a cell next to a mark. One next to several is likelier."""
    yield chance.rng.choice(
        position.winning_moves()
        or threats(position)
        or _neighbours_of_marks(position)
        or _most_central(position)
    )


def planner(position: Position, chance: Chance) -> Thinking[int]:
    """A win, a block, a fork, or a move that stops a fork; else a cell in many promising lines.

    It sees no further than a fork, so two open threes at once, or a four and a three, beat it.
    """
    lines = lines_of(position.grid)
    sides = own, rivals, _, free = Sides.of(position)
    cells = (
        lines.winning_cells(own, free)
        or lines.winning_cells(rivals, free)
        or lines.forks(own, free)
        or _fork_stops(lines, sides)
    )
    moves = list(bit_indices(cells)) or _neighbours_of_marks(position) or _most_central(position)
    yield None

    def worth(move: int) -> float:
        # Its own lines count twice, so that it would rather build than block.
        urgency = lines.urgency(own, rivals, move) + lines.urgency(own, 0, move)
        return urgency * (1 + _PLANNER_NOISE * chance.rng.random())

    yield max(sorted(set(moves)), key=worth)


def _fork_stops(lines: Lines, sides: Sides) -> int:
    """The cells that leave the rival no fork, or else its fork cells. Empty if it has no fork."""
    _, rivals, _, free = sides
    forks, stops = lines.forks(rivals, free), 0
    if forks:
        for cell in bit_indices(lines.cells(lines.needing_at_most(rivals, 2)) & free):
            if not lines.forks(lines.blocked(rivals, cell), free):
                stops |= 1 << cell
    return stops or forks


def _neighbours_of_marks(position: Position) -> list[int]:
    """The free cells that touch a mark, each once for every mark that it touches."""
    grid, cells = position.grid, position.cells
    marked = [cell for cell, held in enumerate(cells) if held in MARKS]
    return [near for cell in marked for near in _around(grid, cell) if cells[near] == EMPTY]


def _around(grid: Grid, cell: int) -> list[int]:
    """A cell and those that touch it."""
    row, column = grid.row_and_column(cell)
    rows = range(max(row - 1, 0), min(row + 2, grid.height))
    columns = range(max(column - 1, 0), min(column + 2, grid.width))
    return [grid.cell_at(down, across) for down in rows for across in columns]


def _most_central(position: Position) -> list[int]:
    grid = position.grid

    def nearness(move: int) -> int:
        row, column = grid.row_and_column(move)
        return -abs(2 * row + 1 - grid.height) - abs(2 * column + 1 - grid.width)

    return best_moves(position.moves(), nearness)


def look_ahead(position: Position, outlook: Outlook) -> Thinking[int]:
    """A level's move. The first four plies are read off the board, and the rest are searched."""
    seen = replace(position, cells=as_seen(position.cells, outlook.unnoticed, BLOCKED))
    errors, grid = outlook.errors, position.grid
    if outlook.depth > _PLIES_AT_A_GLANCE and set(position.cells) != {EMPTY}:
        search = Search(seen, bonuses={move: round(_GOOD_SCORE * errors[move]) for move in errors})
        yield from search.deepen(outlook.depth - _PLIES_AT_A_GLANCE)
        yield search.ranking[0]
        return
    state = yield from state_of(seen)
    doubles = cells_of(state.rival_kinds, DOUBLE)
    urgent = (  # what one more ply shows
        cells_of(state.own_kinds, WIN),
        cells_of(state.rival_kinds, WIN),
        cells_of(state.own_kinds, DOUBLE),
        doubles and (state.stops() or doubles),
    )
    priority = fitted_evaluation().priorities(state)
    centre = grid.cell_at(grid.height // 2, grid.width // 2)
    likely = sorted(errors, key=lambda move: (-priority[move], grid.distance(move, centre)))
    moves = next(filter(None, urgent[: outlook.depth]), likely[:_MOVES_CONSIDERED])
    yield max(moves, key=lambda move: priority[move] + _GOOD_PRIORITY * errors[move])


def master(position: Position, chance: Chance, seconds: float = 0.8) -> Thinking[int]:
    """Searches ever deeper, until it is sure of its move or a budget of `seconds` is spent."""
    search = Search(position, table_size_for(seconds), chance.rng if chance.vary else None)
    yield from search.deepen(0)
    if len(search.ranking) > 1:
        yield from until_settled(seconds, search)
    yield search.ranking[0]
