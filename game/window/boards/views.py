"""The table of which view shows which board, and in which colour."""

from game.rules.classic import Misere
from game.rules.k_in_a_row import KInARow
from game.rules.position import Position
from game.rules.ultimate import Ultimate
from game.rules.vanishing import Vanishing
from game.window.boards.grid_view import GridView
from game.window.boards.larger_view import LargerView
from game.window.boards.ultimate_view import UltimateView
from game.window.drawing.theme import Hue

# A board that is one small grid needs no row, unless it wants a colour of its own.
_VIEWS: dict[type[Position], type[GridView]] = {Ultimate: UltimateView, KInARow: LargerView}
_HUES: dict[type[Position], Hue] = {Misere: "red", Vanishing: "silver", Ultimate: "blue"}


def hue_of(position: Position) -> Hue:
    """The colour of this board's grid. On the larger grids it tells how long a line must be."""
    if isinstance(position, KInARow):
        return "green" if position.grid.run <= 4 else "orange"
    return _HUES.get(type(position), "violet")


def view_of(position: Position, last_move: int | None = None) -> GridView:
    """A new view that shows this position."""
    return _VIEWS.get(type(position), GridView)(position, last_move, hue_of(position))
