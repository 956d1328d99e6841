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


class Recipe(NamedTuple):
    """A kind of stage, and how many of it the catalogue has at most."""

    count: int
    boards: str  # one of these is drawn, and one of the opponents
    opponents: str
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
        opponent = rng.choice(self.opponents.split())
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
_FIVES = "9x9:5 11x9:5 13x8:5"

RECIPES = (
    # The small boards.
    Recipe(12, "classic", "random naive blocker weighted odds", "placed", _scattered(1, 4), 3),
    Recipe(4, "classic", "weighted odds perfect", "clock", _scattered(1, 3), 3),
    Recipe(5, "classic", "weighted odds perfect", "placed", _scattered(1, 3), 0, goal="draw"),
    Recipe(3, "classic", "odds perfect", "clock", _scattered(1, 1), 0, goal="draw"),
    Recipe(10, "misere", "random random blocker", "placed", _scattered(1, 3), 3),
    Recipe(6, "misere", "blocker perfect", "placed", _scattered(1, 2), 3),
    Recipe(4, "misere", "blocker perfect", "placed", _scattered(1, 3), 0, goal="draw"),
    Recipe(4, "misere", "blocker perfect", "clock", _scattered(1, 3), 0, goal="draw"),
    Recipe(1, "vanishing", "blocker", "none", _NO_MOVES, 3),
    Recipe(6, "vanishing", "random", "halfway", _begun(novice, 6, 9), 3),
    Recipe(8, "vanishing", "blocker", "placed", _scattered(2, 5), 3),
    Recipe(16, "vanishing", "perfect", "halfway", _begun(novice, 6, 10), 4),
    Recipe(4, "vanishing", "blocker", "clock", _scattered(2, 5), 4),
    # Odd grids.
    Recipe(5, _THREES, "blocker", "grid", _scattered(0, 2), 3),
    Recipe(12, _THREES, "blocker", "blocked", _NO_MOVES, 3, (2, 3, 4)),
    Recipe(10, _THREES, "planner", "blocked", _scattered(0, 1), 4, (1, 2, 3, 4)),
    Recipe(6, _FOURS, "blocker", "grid", _scattered(0, 2), None),
    Recipe(12, _FOURS, "planner", "grid", _scattered(0, 3), 5),
    Recipe(6, _FIVES, "planner", "grid", _begun(novice, 2, 4), None),
    Recipe(5, "5x4:4 5x5:4", "planner", "halfway", _begun(novice, 7, 11), 0, goal="draw"),
    Recipe(4, _FOURS, "master", "grid", _scattered(2, 6), 5),
    # Four.
    Recipe(6, "four", "blocker", "blocked", _scattered(0, 2), 4, (2, 4)),
    Recipe(6, "four", "blocker", "halfway", _unfinished(3, 5), 3),
    Recipe(12, "four", "planner", "blocked", _scattered(0, 2), 5, (2, 3, 4)),
    Recipe(6, "four", "planner", "placed", _scattered(3, 6), 5),
    Recipe(10, "four", "planner", "clock", _scattered(0, 3), 4),
    Recipe(8, "four", "master", "blocked", _scattered(0, 4), 5, (2, 4)),
    # Five.
    Recipe(8, "five", "blocker", "halfway", _unfinished(4, 6), 4),
    Recipe(10, "five", "planner", "halfway", _unfinished(5, 8), 5),
    Recipe(16, "five", "planner", "placed", _begun(novice, 4, 8), None),
    Recipe(5, "five", "planner", "blocked", _begun(novice, 2, 4), None, (6, 8)),
    Recipe(4, "five", "planner", "clock", _begun(novice, 4, 8), None),
    Recipe(12, "five", "master", "halfway", _unfinished(5, 8), 5),
    # Ultimate.
    Recipe(6, "ultimate", "random", "halfway", _begun(novice, 30, 38), None),
    Recipe(10, "ultimate", "blocker", "halfway", _begun(_careless_planner, 28, 38), None),
    Recipe(4, "ultimate", "blocker", "clock", _begun(_careless_planner, 28, 36), None),
    Recipe(24, "ultimate", "planner", "halfway", _begun(_careless_planner, 24, 36), None),
    Recipe(12, "ultimate", "master", "halfway", _unfinished(5, 8), 5),
    Recipe(6, "ultimate", "planner", "halfway", _begun(_careless_planner, 46, 52), 0, goal="draw"),
    Recipe(6, "vanishing", "perfect", "clock", _scattered(2, 5), 3),
    Recipe(8, _FOURS, "planner", "clock", _scattered(0, 1), 4),
    Recipe(4, "four", "planner", "halfway", _begun(novice, 6, 10), None),
)
