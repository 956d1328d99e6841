"""The arcade's clock: a bar on the player's side and, at the last, a fuse around the board."""

from itertools import pairwise
from math import ceil

from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import RIGHT, Area, around

_FUSE = 5  # its thickness
_ICON, _MOST_ICONS = 26, 3  # the room for a stopwatch; no route pays more of them


def last_seconds(whole: float) -> float:
    """The last seconds of a clock of this length, in which it ticks."""
    return min(5, whole / 2)


def draw_clock(canvas: Canvas, area: Area, left: float, whole: float, spare: int) -> None:
    """Draw the seconds that are left, and a stopwatch for each spare clock."""
    palette, area = canvas.palette, area.inset(4, 0)
    if spare:
        icons, area = area.cut_right(_ICON * min(spare, _MOST_ICONS), 6)
        for place in icons.middle(icons.w, _ICON).columns(min(spare, _MOST_ICONS)):
            canvas.shape(shapes.STOPWATCH, place.square(0.8), 2, palette.gold)
    seconds, bar = area.cut_right(62, 6)
    colour = palette.gold if left <= last_seconds(whole) else palette.x
    canvas.panel(bar.middle(bar.w, 12), palette.edge, palette.edge)
    canvas.bar(bar.middle(bar.w, 12), [(left / whole, colour)])
    text = f"{ceil(left)} s"
    canvas.text(text, seconds.middle(seconds.w, min(34, area.h)), 28, colour, "bold", RIGHT)


def draw_fuse(canvas: Canvas, board: Area, left: float, whole: float) -> None:
    """Draw a line around the board that burns down to a number at its top."""
    palette, edge = canvas.palette, board.inset(-5)
    corners = [edge.at(*at) for at in ((0.5, 0), (1, 0), (1, 1), (0, 1), (0, 0), (0.5, 0))]
    length = 2 * (edge.w + edge.h) * left / last_seconds(whole)
    for (ax, ay), (bx, by) in pairwise(corners):
        side = abs(bx - ax) + abs(by - ay)
        if length > 0:
            share = min(1, length / side)
            across, down = (bx - ax) * share, (by - ay) * share
            middle = (ax + across / 2, ay + down / 2)
            canvas.fill(around(middle, abs(across) + _FUSE, abs(down) + _FUSE), palette.gold)
        length -= side
    badge = around((corners[0][0], corners[0][1] + 12), 36, 36)
    canvas.panel(badge, palette.gold, palette.night, True, 18)
    canvas.text(str(ceil(left)), badge, 26, palette.gold, "bold")
