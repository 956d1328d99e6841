"""Ultimate: nine small boards. A move is `9 * board + cell`, both counted from 0."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.errors import UnreadableError, quote
from game.rules.grid import EMPTY, Grid, draw_row, put
from game.rules.position import Outcome, Position, other
from game.rules.three_by_three import THREE_BY_THREE

DRAWN = "="

_ALL_CELLS = Grid(width=9, height=9, run=3)  # other programs name the cells as on one large grid
_PLACES = (
    *("top left", "top", "top right"),
    *("left", "centre", "right"),
    *("bottom left", "bottom", "bottom right"),
)
_SYMMETRIES = [
    tuple(9 * board + cell for board in symmetry for cell in symmetry)
    for symmetry in THREE_BY_THREE.symmetries
]


def board_in_words(board: int) -> str:
    """A small board by its place, since the window shows no numbers."""
    return f"the {_PLACES[board]} board"


def _draw_boards(boards: Sequence[str]) -> str:
    return "\n\n".join(
        "\n".join(
            "  ".join(draw_row(board[row : row + 3]) for board in boards[band : band + 3])
            for row in (0, 3, 6)
        )
        for band in (0, 3, 6)
    )


@dataclass(frozen=True)
class Ultimate(Position):
    """A position of 81 cells. Its 3 by 3 `grid` serves both a small board and the big one."""

    cells: str = EMPTY * 81
    boards: str = EMPTY * 9  # for each small board: its winner, DRAWN, or EMPTY while it is open
    target: int | None = None  # the board that must be played; None for any open one

    @property
    def outcome(self) -> Outcome | None:
        """A line of won boards wins; with every board closed and no line, it is a draw."""
        mover = other(self.turn)
        if line := self.grid.line_of(self.boards, mover):
            return Outcome(mover, f"{mover} won three boards in a row", line)
        if EMPTY not in self.boards:
            return Outcome(None, "Every board is closed, with no line", obvious=False)
        return None

    def small(self, board: int) -> str:
        """The nine cells of one small board."""
        return self.cells[9 * board : 9 * board + 9]

    def playable_boards(self) -> list[int]:
        """The small boards in which the next mark may go."""
        if self.outcome:
            return []
        if self.target is not None:
            return [self.target]
        return [board for board, state in enumerate(self.boards) if state == EMPTY]

    def moves(self) -> list[int]:
        """The free cells of the playable boards."""
        return [
            move
            for board in self.playable_boards()
            for move in range(9 * board, 9 * board + 9)
            if self.cells[move] == EMPTY
        ]

    def _is_legal(self, move: int) -> bool:
        return self.cells[move] == EMPTY and move // 9 in self.playable_boards()

    def after(self, move: int) -> "Ultimate":
        """The cell is marked, and its place picks the board that the rival plays in."""
        board, cell = divmod(move, 9)
        small, boards = put(self.small(board), cell, self.turn), self.boards
        if self.grid.line_of(small, self.turn):
            boards = put(boards, board, self.turn)
        elif EMPTY not in small:
            boards = put(boards, board, DRAWN)
        target = cell if boards[cell] == EMPTY else None
        return Ultimate(other(self.turn), put(self.cells, move, self.turn), boards, target)

    @property
    def key(self) -> str:
        """Mirror images have different keys here."""
        return f"{self.turn}{self.cells}{self.target}"

    @property
    def symmetries(self) -> Sequence[tuple[int, ...]]:
        """The boards turn, and the cells turn in the same way within each."""
        return _SYMMETRIES

    def row_and_column(self, move: int) -> tuple[int, int]:
        """The place among all 9 by 9 cells."""
        board, cell = divmod(move, 9)
        return 3 * (board // 3) + cell // 3, 3 * (board % 3) + cell % 3

    def _where_to_play(self) -> str:
        names = [str(board + 1) for board in self.playable_boards()]
        if len(names) == 1:
            return f"{self.turn} must play in board {names[0]}"
        return f"{self.turn} may play in any open board: {', '.join(names)}"

    def why_illegal(self, move: int) -> str:
        """Why the cell cannot be played, and where to play instead."""
        board = move // 9
        if self.boards[board] != EMPTY:
            return f"board {board + 1} is closed; {self._where_to_play()}"
        if board not in self.playable_boards():
            return f"{self._where_to_play()}, not in board {board + 1}"
        return f"{super().why_illegal(move)}; {self._where_to_play()}"

    def move_name(self, move: int) -> str:
        """The board and the cell, as in `5.1`."""
        return f"{move // 9 + 1}.{move % 9 + 1}"

    def read_move(self, text: str) -> int:
        """The move written as in `5.1`, or as in `d6` with `a1` at the bottom left."""
        if re.fullmatch("[a-zA-Z][0-9]+", text):
            row, column = _ALL_CELLS.row_and_column(_ALL_CELLS.read_cell(text))
            return 9 * (3 * (row // 3) + column // 3) + 3 * (row % 3) + column % 3
        if not re.fullmatch(r"[1-9]\.[1-9]", text):
            raise UnreadableError(
                f"{quote(text)} is not a move; write a board and a cell, each 1 to 9, as in 5.1"
            )
        return 9 * (int(text[0]) - 1) + int(text[2]) - 1

    def in_words(self, moves: Sequence[int]) -> str:
        """Name the first of the moves by its place, as in "the top left of the centre board"."""
        board, cell = divmod(moves[0], 9)
        return f"the {_PLACES[cell]} of {board_in_words(board)}"

    @property
    def legend(self) -> str:
        """The nine boards with each cell's digit in it."""
        boards = _draw_boards(["123456789"] * 9)
        return f"{boards}\nBoards are numbered like cells: 5.1 is board 5, cell 1"

    def __str__(self) -> str:
        lines = [_draw_boards([self.small(board) for board in range(9)])]
        for state, title in (("X", "won by X"), ("O", "won by O"), (DRAWN, "drawn")):
            if closed := [str(board + 1) for board in range(9) if self.boards[board] == state]:
                lines.append(f"Boards {title}: {', '.join(closed)}")
        if not self.outcome:
            lines.append(self._where_to_play())
        return "\n".join(lines)
