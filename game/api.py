"""The game tree of Classic as objects to walk through: the package's public API."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from game.engine.solver import count_leaves
from game.rules.classic import Classic
from game.rules.grid import EMPTY
from game.rules.notation import game_reaching, read_cells
from game.rules.position import Mark
from game.rules.three_by_three import THREE_BY_THREE


class Box(Enum):
    """What a cell holds."""

    X = "X"
    O = "O"  # noqa: E741
    EMPTY = "."


@dataclass(frozen=True, init=False, repr=False)
class GameBoard:
    """Nine boxes, indexed 0-8 in reading order. A board never changes."""

    _cells: str

    def __init__(self, cells: str = EMPTY * 9) -> None:
        """Read nine of `X`, `O` and `.` or `_`; ValueError for any other text."""
        if not isinstance(cells, str):
            raise TypeError(f"a board is written as text, such as 'X...O....', not {cells!r}")
        object.__setattr__(self, "_cells", read_cells(cells))

    def __getitem__(self, index: int) -> Box:
        return Box(self._cells[index])

    def __iter__(self) -> Iterator[Box]:
        return map(Box, self._cells)

    def __len__(self) -> int:
        return len(self._cells)

    def __str__(self) -> str:
        return THREE_BY_THREE.draw(self._cells)

    def __repr__(self) -> str:
        return f"GameBoard({self._cells!r})"


class GameBoardNode:
    """A board and the side to move. It works out its children and shares when asked."""

    def __init__(self, board: GameBoard, current_turn: Box) -> None:
        """ValueError for `Box.EMPTY`, and for a board and turn that no game reaches."""
        if not isinstance(board, GameBoard):
            raise TypeError(f"the board must be a GameBoard, not {board!r}")
        if current_turn not in (Box.X, Box.O):
            raise ValueError(f"the side to move must be Box.X or Box.O, not {current_turn!r}")
        turn: Mark = "X" if current_turn is Box.X else "O"
        self._board = board
        self._position = game_reaching(board._cells, Classic(turn), suggest_flag=False).position
        if self._position.turn != turn:
            raise ValueError(f"{turn} has more marks on this board, so it cannot be {turn}'s turn")

    @property
    def board(self) -> GameBoard:
        return self._board

    @property
    def current_turn(self) -> Box:
        return Box(self._position.turn)

    @property
    def is_end(self) -> bool:
        return self._position.outcome is not None

    @property
    def winner(self) -> Box | None:
        """None while the game goes on, and `Box.EMPTY` for a draw."""
        outcome = self._position.outcome
        return None if outcome is None else Box(outcome.winner or EMPTY)

    @cached_property
    def config(self) -> tuple["GameBoardNode | None", ...]:
        """Nine children, one for each cell; None where the move is illegal."""
        legal = self._position.moves()
        return tuple(self._child(move) if move in legal else None for move in range(9))

    def _child(self, move: int) -> "GameBoardNode":
        # Skips the constructor's checks, which a legal move cannot fail.
        child = object.__new__(GameBoardNode)
        child._position = self._position.after(move)
        child._board = GameBoard(child._position.cells)
        return child

    @property
    def win_prob(self) -> float:
        """The share of the games below this node that X wins."""
        games = count_leaves(self._position)
        return games.x / games.total

    @property
    def draw_prob(self) -> float:
        """The share of the games below this node that are drawn."""
        games = count_leaves(self._position)
        return games.draw / games.total

    @property
    def lose_prob(self) -> float:
        """The share of the games below this node that X loses."""
        games = count_leaves(self._position)
        return games.o / games.total

    def __str__(self) -> str:
        return str(self._board)

    def __repr__(self) -> str:
        return f"GameBoardNode({self._board!r}, {self.current_turn})"


class GameTree:
    """The tree of the empty board, X to move, with a cursor that follows a game."""

    def __init__(self) -> None:
        self._path = [GameBoardNode(GameBoard(), Box.X)]

    @property
    def root(self) -> GameBoardNode:
        return self._path[0]

    @property
    def cursor(self) -> GameBoardNode:
        return self._path[-1]

    def make_move(self, position: int) -> None:
        """Play cell 0-8; ValueError if it is out of range or taken, or the game is over."""
        if not isinstance(position, int) or not 0 <= position <= 8:
            raise ValueError(f"a move is an index from 0 to 8, not {position!r}")
        child = self.cursor.config[position]
        if child is None:
            cause = "the game is over" if self.cursor.is_end else f"index {position} is taken"
            raise ValueError(cause)
        self._path.append(child)

    def undo(self) -> None:
        """Go to the grandparent; ValueError if there is none or the game is over."""
        if self.cursor.is_end:
            raise ValueError("a finished game cannot be undone")
        if len(self._path) < 3:
            raise ValueError("there is no move and reply to take back")
        del self._path[-2:]

    def cursor_probability(self) -> float:
        """X's share of wins among the games below the cursor."""
        return self.cursor.win_prob
