"""The list of a finished game's moves, with its slips marked."""

from dataclasses import dataclass
from math import ceil

from game.coach.review import Review
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, RIGHT, Area
from game.window.drawing.theme import mix


@dataclass(frozen=True)
class Listed:
    """The value of a move in the list."""

    count: int  # of the moves made, this one included


def moves_in_view(review: Review, rows: list[list[Area]], current: int) -> dict[Listed, Area]:
    """The moves around the current one, with their places. One row scrolls a move at a time."""
    places, step = [place for row in rows for place in row], len(rows[0]) if rows[1:] else 1
    total, reached = len(review.game.moves) - review.first, current - review.first
    skipped = step * max(
        0, min((reached - len(places) // 2) // step, ceil((total - len(places)) / step))
    )
    counts = range(review.first + skipped + 1, len(review.game.moves) + 1)
    return dict(zip(map(Listed, counts), places, strict=False))


def draw_move(
    canvas: Canvas, review: Review, move: Listed, area: Area, lit: bool, hovered: bool
) -> None:
    """Draw a move's number and name. A slip gets a question mark, as in chess."""
    palette, ply, size = canvas.palette, move.count - 1, canvas.layout.font(19)
    before, slipped = review.positions[ply], ply in review.marked
    colour = palette.gold if slipped else palette.of(before.turn)
    edge = colour if lit or slipped else palette.grid if hovered else None
    canvas.panel(area, edge, mix(palette.panel, colour, 0.2 * lit), lit, 8)
    inside = area.inset(canvas.layout.space(12), 2)
    canvas.text(f"{move.count}.", inside, size - 4 if size > 18 else 14, palette.quiet, align=LEFT)
    played, room = review.game.moves[ply], inside.cut_left(9 * len(f"{move.count}."))[1]
    name = before.move_name(played)
    if name.isdigit() and room.w >= 100:  # a digit beside the move's number is hard to read
        name, size = before.in_words([played]).removeprefix("the "), 16
    canvas.text(name + "?" * slipped, room, size, colour, "bold", RIGHT)
