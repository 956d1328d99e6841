"""The class of each view that a board can name."""

from game.boards import Board, View
from game.rules.position import Position
from game.window.boards.grid_view import GridView
from game.window.boards.larger_view import LargerView
from game.window.boards.ultimate_view import UltimateView

_VIEWS: dict[View, type[GridView]] = {
    "grid": GridView,
    "larger": LargerView,
    "ultimate": UltimateView,
}


def view_of(board: Board, position: Position, last_move: int | None = None) -> GridView:
    """A new view that shows a position of this board."""
    return _VIEWS[board.view](position, last_move, board.hue)
