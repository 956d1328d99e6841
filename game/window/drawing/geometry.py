"""Rectangles for laying out a screen. A layout unit is one pixel of the default window."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.grid import Grid

Point = tuple[float, float]
Size = tuple[int, int]
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0  # where something stands in the room that it has


class Rect(NamedTuple):
    """A rectangle in whole pixels of the window."""

    x: int
    y: int
    w: int
    h: int


class Area(NamedTuple):
    """A rectangle in layout units. Each `cut_` method returns the strip, and then what is left."""

    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        """The x of the right edge."""
        return self.x + self.w

    @property
    def bottom(self) -> float:
        """The y of the bottom edge."""
        return self.y + self.h

    @property
    def centre(self) -> Point:
        """The point in the middle."""
        return self.at(0.5, 0.5)

    @property
    def wide(self) -> bool:
        """Whether what goes in it should stand side by side."""
        return self.w > 2 * self.h

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def contains(self, point: Point) -> bool:
        """Whether the point is inside, or on the edge."""
        x, y, w, h = self
        return x <= point[0] <= x + w and y <= point[1] <= y + h

    def inset(self, across: float, down: float | None = None) -> "Area":
        """This area less a margin, which is the same all round if `down` is left out."""
        return self.middle(self.w - 2 * across, self.h - 2 * (across if down is None else down))

    def middle(self, w: float, h: float | None = None) -> "Area":
        """An area of this size with the same centre. It keeps its height if `h` is left out."""
        return around(self.centre, w, self.h if h is None else h)

    def square(self, share: float = 1) -> "Area":
        """The largest square that fits in the middle, scaled by `share`."""
        side = min(self.w, self.h) * share
        return self.middle(side, side)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        """Cut a strip off the top."""
        x, y, w, whole = self
        return Area(x, y, w, h), Area(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        """Cut a strip off the bottom."""
        rest, strip = self.cut_top(self.h - h - gap, gap)
        return strip, rest

    def cut_left(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        """Cut a strip off the left."""
        x, y, whole, h = self
        return Area(x, y, w, h), Area(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        """Cut a strip off the right."""
        rest, strip = self.cut_left(self.w - w - gap, gap)
        return strip, rest

    def columns(self, weights: int | Sequence[float], gap: float = 0) -> list["Area"]:
        """Split into so many equal columns, or into columns in these proportions."""
        return [Area(x, self.y, w, self.h) for x, w in _split(self.x, self.w, weights, gap)]

    def rows(self, weights: int | Sequence[float], gap: float = 0) -> list["Area"]:
        """Split into so many equal rows, or into rows in these proportions."""
        return [Area(self.x, y, self.w, h) for y, h in _split(self.y, self.h, weights, gap)]

    def zigzag(self, rows: int, columns: int, gap: float) -> list["Area"]:
        """Split into places that climb from the bottom left, turning at the end of each row."""
        places: list[Area] = []
        for number, row in enumerate(reversed(self.rows(rows, gap))):
            places += row.columns(columns, gap)[:: -1 if number % 2 else 1]
        return places

    def fitted(self, grid: Grid) -> "Area":
        """The largest area in the middle on which the grid's cells are square."""
        side = min(self.w / grid.width, self.h / grid.height)
        return self.middle(side * grid.width, side * grid.height)

    def cell(self, grid: Grid, index: int) -> "Area":
        """The part that one cell takes when the grid covers this area."""
        row, column = grid.row_and_column(index)
        w, h = self.w / grid.width, self.h / grid.height
        return Area(self.x + column * w, self.y + row * h, w, h)


def around(centre: Point, w: float, h: float) -> Area:
    """The area of this size with this centre."""
    return Area(centre[0] - w / 2, centre[1] - h / 2, w, h)


def _split(start: float, length: float, weights: int | Sequence[float], gap: float) -> list[Point]:
    shares = [1.0] * weights if isinstance(weights, int) else weights
    room, total = length - gap * (len(shares) - 1), sum(shares)
    parts = []
    for share in shares:
        size = room * share / total
        parts.append((start, size))
        start += size + gap
    return parts
