"""The kinds of stage that the arcade has, and how a candidate of each kind is drawn."""

from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple

from benchmarks.arcade_players import Player, computer, novice
from game.arcade.catalogue import Twist
from game.arcade.stage import Stage
from game.boards import Board, board_named
from game.rules.grid import number_in_words
from game.rules.position import Mark, Position

Opening = Callable[[Board, Random], list[int]]

_REACH = 3  # a blocked cell that is further from the centre would seldom matter


def _self_play(board: Board, player: Player, plies: int, rng: Random) -> list[int]:
    position, moves = board.empty, []
    while len(moves) < plies and not position.outcome:
        moves.append(player(board, position, rng))
        position = position.after(moves[-1])
    return moves


def _careless_planner(board: Board, position: Position, rng: Random) -> int:
    """Planner, with a guess now and then, so that its games differ and still look like games."""
    return (novice if rng.random() < 0.2 else computer("planner"))(board, position, rng)


def _begun(player: Player, fewest: int, most: int) -> Opening:
    """The first few plies of a game."""
    return lambda board, rng: _self_play(board, player, rng.randint(fewest, most), rng)


def _unfinished(fewest: int, most: int) -> Opening:
    """A game without its winner's last few moves."""

    def opening(board: Board, rng: Random) -> list[int]:
        moves = _self_play(board, _careless_planner, len(board.empty.cells), rng)
        return moves[: 1 - 2 * rng.randint(fewest, most)]

    return opening


def _scattered(fewest: int, most: int) -> Opening:
    return _begun(computer("random"), fewest, most)


_NO_MOVES = _scattered(0, 0)


class Aim(NamedTuple):
    """The least and the greatest risk of a recipe's stages, for each simulated player."""

    novice: tuple[float, float]
    thinker: tuple[float, float]


_EARLY = Aim((0.03, 0.4), (0, 0.1))
_MIDDLE = Aim((0.3, 0.75), (0, 0.25))
# These three are rare: the thinker often fails, and yet a guess may succeed.
_LATE = Aim((0.35, 0.7), (0.12, 0.7))
_LATEST = Aim((0.3, 0.75), (0.3, 0.75))
_LAST = Aim((0.35, 0.85), (0.3, 0.8))
_HARD = Aim((0.7, 1), (0.15, 0.8))


class Recipe(NamedTuple):
    """A kind of stage, and how many of it the catalogue has at most."""

    count: int
    aim: Aim
    boards: str  # one of these is drawn
    levels: tuple[int, int] | None  # the lowest and the highest that may be drawn; None for Master
    kind: Twist
    opening: Opening
    # The fewest of the player's moves that a proven win may take. None if the goal needs no proof.
    depth: int | None
    blocked: tuple[int, ...] = (0,)  # how many cells may be blocked
    goal: Literal["win", "draw"] = "win"

    def draw(self, rng: Random) -> Stage:
        """A candidate, with the player to move. It has no tip yet, and may be no good."""
        board = _with_blocks(rng.choice(self.boards.split()), rng.choice(self.blocked), rng)
        moves = self.opening(board, rng)
        first: Mark = "O" if len(moves) % 2 else "X"
        opening = " ".join(map(board.empty.move_name, moves))
        clock = _clock(board, short=self.kind == "clock")
        twist = _twist(self.kind, board, len(moves), clock)
        opponent = f"level{rng.randint(*self.levels)}" if self.levels else "master"
        return Stage(board.name, opponent, self.goal, first, opening, clock, twist)


def _with_blocks(name: str, count: int, rng: Random) -> Board:
    """Cells are blocked in opposite pairs, which looks designed. An odd one goes anywhere."""
    empty = board_named(name).empty
    grid, size = empty.grid, len(empty.cells)

    def is_in_play(cell: int) -> bool:
        row, column = grid.row_and_column(cell)
        return max(abs(row - grid.height // 2), abs(column - grid.width // 2)) <= _REACH

    cells = rng.sample([cell for cell in range(size // 2) if is_in_play(cell)], count // 2)
    cells += [size - 1 - cell for cell in cells]
    cells += rng.sample([cell for cell in range(size) if cell not in cells], count % 2)
    return board_named("-".join([name, *map(empty.move_name, cells)]))


def _clock(board: Board, short: bool) -> int:
    cells = len(board.empty.cells)
    if cells == 9:
        return 4 if short else 20
    if cells < 81:
        return 6 if short else 30
    return 8 if short else 45


def _twist(kind: Twist, board: Board, plies: int, clock: int) -> str:
    grid, blocked = board.empty.grid, board.name.count("-")
    if kind == "clock":
        return f"Only {clock} seconds a move"
    if kind == "blocked":
        return f"{_counted(blocked, 'cell')} blocked"
    if kind == "grid":
        return f"An odd grid, {grid.width} by {grid.height}"
    if kind == "halfway":
        return f"You take over after {plies} moves"
    if kind == "placed":
        return f"{_counted(plies, 'mark')} placed"
    return ""


def _counted(count: int, noun: str) -> str:
    """Such as "One cell is" or "Two cells are"."""
    return f"One {noun} is" if count == 1 else f"{number_in_words(count).title()} {noun}s are"


_THREES = "4x3:3 5x3:3 4x4:3 5x4:3 6x3:3"
_FOURS = "7x5:4 8x5:4 9x4:4 6x5:4 7x6:4 5x7:4"
_TIGHT_THREES = "4x3:3 5x3:3 4x4:3"
_TIGHT_FOURS = "4x4:4 5x4:4"

RECIPES = (
    # Against Master. The slowest recipes come first, so that no core is idle at the end.
    Recipe(10, _LAST, "ultimate", None, "halfway", _unfinished(4, 6), 4),
    Recipe(5, _LATE, _TIGHT_THREES, None, "clock", _scattered(1, 3), 0, (0, 2, 3, 4), "draw"),
    Recipe(6, _HARD, "four", None, "blocked", _scattered(0, 4), 5, (2, 4)),
    Recipe(5, _HARD, "five", None, "halfway", _unfinished(5, 8), 5),
    # The richer offers of the late steps.
    Recipe(8, _HARD, _FOURS, (7, 9), "grid", _scattered(0, 3), None),
    Recipe(10, _HARD, "four", (7, 9), "blocked", _scattered(0, 2), None, (2, 3, 4)),
    Recipe(8, _HARD, "four", (6, 9), "clock", _scattered(0, 3), None),
    Recipe(6, _HARD, "five", (7, 9), "placed", _begun(novice, 4, 8), None),
    Recipe(3, _HARD, "five", (6, 8), "clock", _begun(novice, 4, 8), None),
    Recipe(5, _HARD, "ultimate", (7, 9), "halfway", _begun(_careless_planner, 28, 38), None),
    Recipe(8, _HARD, "vanishing", (8, 12), "placed", _scattered(2, 5), 4),
    # The safer offers of the late steps.
    Recipe(7, _LATE, "ultimate", (5, 8), "halfway", _begun(_careless_planner, 34, 44), None),
    Recipe(3, _LATE, "misere", (3, 6), "clock", _scattered(1, 3), 3),
    Recipe(8, _LATE, "vanishing", (4, 6), "placed", _scattered(2, 5), 4),
    Recipe(5, _LATE, _THREES, (7, 12), "clock", _scattered(1, 3), 3),
    Recipe(8, _LATE, "vanishing", (5, 7), "halfway", _begun(novice, 6, 10), 4),
    Recipe(10, _LATEST, "vanishing", (4, 7), "clock", _scattered(2, 5), 4),
    Recipe(4, _LATE, "vanishing", (5, 8), "placed", _scattered(1, 5), 0, goal="draw"),
    Recipe(4, _LATE, "misere", (2, 4), "clock", _scattered(1, 4), 0, goal="draw"),
    Recipe(18, _LATEST, _TIGHT_THREES, (7, 12), "blocked", _scattered(1, 2), 0, (2, 3, 4), "draw"),
    Recipe(3, _LATE, _TIGHT_FOURS, (7, 10), "clock", _begun(novice, 6, 11), 0, goal="draw"),
    # The middle steps.
    Recipe(5, _MIDDLE, "classic", (4, 5), "clock", _scattered(1, 3), 3),
    Recipe(8, _MIDDLE, "misere", (2, 4), "placed", _scattered(1, 3), 3),
    Recipe(8, _MIDDLE, "vanishing", (4, 6), "placed", _scattered(2, 5), 3),
    Recipe(8, _MIDDLE, _THREES, (5, 8), "blocked", _scattered(0, 1), 4, (1, 2, 3, 4)),
    Recipe(6, _MIDDLE, _FOURS, (3, 4), "clock", _scattered(0, 2), None),
    Recipe(8, _MIDDLE, "four", (3, 5), "blocked", _scattered(0, 2), None, (2, 3, 4)),
    Recipe(6, _MIDDLE, "four", (3, 5), "clock", _scattered(0, 3), None),
    Recipe(5, _MIDDLE, "five", (2, 4), "halfway", _unfinished(4, 6), 4),
    Recipe(6, _MIDDLE, "ultimate", (4, 6), "halfway", _begun(_careless_planner, 32, 42), None),
    Recipe(5, _MIDDLE, "classic", (3, 5), "placed", _scattered(1, 3), 3),
    Recipe(6, _MIDDLE, _THREES, (5, 7), "grid", _scattered(0, 2), 3),
    Recipe(5, _MIDDLE, "four", (3, 3), "placed", _scattered(1, 3), None),
    # The first steps.
    Recipe(14, _EARLY, "classic", (1, 3), "placed", _scattered(1, 3), 3),
    Recipe(14, _EARLY, _THREES, (1, 4), "grid", _scattered(0, 2), 3),
    Recipe(8, _EARLY, _FOURS, (1, 2), "grid", _scattered(0, 2), None),
    Recipe(2, _EARLY, "four", (1, 2), "none", _NO_MOVES, None),
    Recipe(10, _EARLY, "four", (1, 2), "placed", _scattered(1, 3), None),
    Recipe(3, _EARLY, "five", (1, 1), "placed", _begun(novice, 2, 3), None),
    Recipe(6, _EARLY, _THREES, (2, 5), "blocked", _NO_MOVES, 3, (2, 3, 4)),
    Recipe(8, _EARLY, "misere", (1, 2), "placed", _scattered(1, 3), 3),
    Recipe(8, _EARLY, "vanishing", (2, 4), "placed", _scattered(2, 5), 3),
    Recipe(5, _EARLY, "ultimate", (2, 4), "halfway", _begun(_careless_planner, 30, 40), None),
)
