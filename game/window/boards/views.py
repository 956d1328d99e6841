"""The table of which view shows which board."""

from game.rules.position import Position
from game.rules.ultimate import Ultimate
from game.window.boards.grid_view import GridView
from game.window.boards.ultimate_view import UltimateView

# A board that is one grid, of any size, needs no row.
_VIEWS: dict[type[Position], type[GridView]] = {Ultimate: UltimateView}


def view_of(position: Position, last_move: int | None = None) -> GridView:
    """A new view that shows this position."""
    return _VIEWS.get(type(position), GridView)(position, last_move)
