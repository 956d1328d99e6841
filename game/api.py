"""The game tree of Classic as objects to walk through: the package's public API."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from game.engine import solver
from game.engine.analysis import OutcomeCounts
from game.engine.textbook.leaf_count import count_leaves
from game.rules.classic import Classic
from game.rules.grid import EMPTY
from game.rules.notation import Game, game_reaching, read_cells
from game.rules.position import Mark
from game.rules.three_by_three import THREE_BY_THREE


class Box(Enum):
    """What a cell holds."""

    X = "X"
    O = "O"  # noqa: E741
    EMPTY = "."


def _mark(box: Box, role: str) -> Mark:
    """The mark in a box. `role` says what the box stands for, in the error for a wrong one."""
    if box is Box.X:
        return "X"
    if box is Box.O:
        return "O"
    raise ValueError(f"{role} must be Box.X or Box.O, not {box!r}")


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
    """A board and the side to move. It works out its children and shares when asked.

    Nodes compare by identity. To recognise a position that is reached twice, compare `board`.
    """

    def __init__(self, board: GameBoard, current_turn: Box) -> None:
        """ValueError for `Box.EMPTY`, and for a board and turn that no game reaches."""
        if not isinstance(board, GameBoard):
            raise TypeError(f"the board must be a GameBoard, not {board!r}")
        turn = _mark(current_turn, "the side to move")
        self._board = board
        self._position = game_reaching(board._cells, Classic(turn), suggest_flag=False).position
        if self._position.turn != turn:
            raise ValueError(f"{turn} has more marks on this board, so it cannot be {turn}'s turn")

    @property
    def board(self) -> GameBoard:
        """The marks of this position."""
        return self._board

    @property
    def current_turn(self) -> Box:
        """The side to move."""
        return Box(self._position.turn)

    @property
    def is_end(self) -> bool:
        """Whether the game is over, which makes this node a leaf."""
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

    @cached_property
    def _games(self) -> OutcomeCounts:
        return count_leaves(self._position)

    def set_probabilities(self) -> None:
        """Work out the three shares now. Otherwise that happens when one is first read."""
        self._games = count_leaves(self._position)

    @property
    def win_prob(self) -> float:
        """The share of the games below this node that X wins."""
        return self._games.x / self._games.total

    @property
    def draw_prob(self) -> float:
        """The share of the games below this node that are drawn."""
        return self._games.draw / self._games.total

    @property
    def lose_prob(self) -> float:
        """The share of the games below this node that X loses."""
        return self._games.o / self._games.total

    def weighted_sum(self, player: Box, weight: int = solver.FIRST_WEIGHT) -> int:
        """Every ending below this node added up for `player`.

        A leaf is worth `weight` if `player` won, `-weight` if it lost and 0 for a draw. Any other
        node is worth the sum of its children, each taken with `weight // 10`.
        """
        mark = _mark(player, "the player")
        if not isinstance(weight, int) or weight < 0:
            raise ValueError(f"the weight must be an int of 0 or more, not {weight!r}")
        return solver.weighted_sum(self._position, mark, weight)

    def __str__(self) -> str:
        return str(self._board)

    def __repr__(self) -> str:
        return f"GameBoardNode({self._board!r}, {self.current_turn})"


def _require_node(node: GameBoardNode) -> None:
    if not isinstance(node, GameBoardNode):
        raise TypeError(f"the node must be a GameBoardNode, such as tree.cursor, not {node!r}")


class GameTree:
    """The tree of the empty board, with a cursor that follows a game."""

    def __init__(self, first: Box = Box.X) -> None:
        """`first` is the side that starts; ValueError unless it is `Box.X` or `Box.O`."""
        self._first = _mark(first, "the side that starts")
        self._root = GameBoardNode(GameBoard(), first)
        self._moves: list[int] = []  # the path from the root to the cursor

    @staticmethod
    def build_tree(node: GameBoardNode, turn: Box) -> GameBoardNode:
        """The root of a new tree from the node's board, with `turn` to move."""
        _require_node(node)
        return GameBoardNode(node.board, turn)

    @staticmethod
    def check_win(node: GameBoardNode) -> Box | None:
        """The winner at a leaf, `Box.EMPTY` for a draw, and None if the node is no leaf."""
        _require_node(node)
        return node.winner

    @property
    def root(self) -> GameBoardNode:
        """The node of the empty board."""
        return self._root

    @property
    def cursor(self) -> GameBoardNode:
        """The node that the game has reached."""
        node = self._root
        for move in self._moves:
            child = node.config[move]
            assert child is not None, "only legal moves are recorded"
            node = child
        return node

    def make_move(self, position: int) -> None:
        """Play cell 0-8; ValueError if it is out of range or taken, or the game is over."""
        if not isinstance(position, int) or not 0 <= position <= 8:
            raise ValueError(f"a move is an index from 0 to 8, not {position!r}")
        if self.cursor.is_end:
            raise ValueError("the game is over")
        if self.cursor.config[position] is None:
            raise ValueError(f"index {position} is taken")
        self._moves.append(position)

    def undo(self) -> None:
        """Go to the grandparent; ValueError if there is none or the game is over."""
        if self.cursor.is_end:
            raise ValueError("a finished game cannot be undone")
        if len(self._moves) < 2:
            raise ValueError("there is no move and reply to take back")
        del self._moves[-2:]

    def cursor_probability(self) -> float:
        """X's share of wins among the games below the cursor."""
        return self.cursor.win_prob


def play_game(tree: GameTree) -> None:
    """Play X against Perfect in the console, from the tree's cursor, which follows the play."""
    if not isinstance(tree, GameTree):
        raise TypeError(f"play_game takes a GameTree, as in play_game(GameTree()), not {tree!r}")
    # Imported here, so that `import game` does not load every board and opponent.
    from game.boards import BOARDS
    from game.cli.console import play
    from game.engine.strategy import Chance
    from game.match import Setup

    def move_cursor(game: Game) -> None:
        tree._moves = list(game.moves)

    board = BOARDS["classic"]
    opening = Game(Classic(tree._first), tuple(tree._moves))
    play(
        Setup.against(board, board.opponent("perfect"), "X", opening, chance=Chance(vary=False)),
        move_cursor,
    )
