"""Rectangles for laying out a screen. A unit is one pixel of the default window."""

from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def inset(self, across: float, down: float | None = None) -> "Area":
        return self.middle(self.w - 2 * across, self.h - 2 * (across if down is None else down))

    def middle(self, w: float, h: float | None = None) -> "Area":
        """An area of this size with the same centre; as high as this one unless told."""
        return around(self.centre, w, self.h if h is None else h)

    def square(self, share: float = 1) -> "Area":
        side = min(self.w, self.h) * share
        return self.middle(side, side)

    def cut_top(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        """A strip, and the rest; so for the other three sides."""
        return self._replace(h=h), Area(self.x, self.y + h + gap, self.w, self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest, strip = self.cut_top(self.h - h - gap, gap)
        return strip, rest

    def cut_left(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        return self._replace(w=w), Area(self.x + w + gap, self.y, self.w - w - gap, self.h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest, strip = self.cut_left(self.w - w - gap, gap)
        return strip, rest

    def columns(self, weights: int | Sequence[float], gap: float = 0) -> list["Area"]:
        """Split into so many equal parts, or into parts in these proportions."""
        return [Area(x, self.y, w, self.h) for x, w in _split(self.x, self.w, weights, gap)]

    def rows(self, weights: int | Sequence[float], gap: float = 0) -> list["Area"]:
        return [Area(self.x, y, self.w, h) for y, h in _split(self.y, self.h, weights, gap)]

    def ninth(self, index: int) -> "Area":
        """A cell of a three-by-three grid, in reading order."""
        return Area(*self.at(index % 3 / 3, index // 3 / 3), self.w / 3, self.h / 3)


def around(centre: Point, w: float, h: float) -> Area:
    return Area(centre[0] - w / 2, centre[1] - h / 2, w, h)


def _split(start: float, length: float, weights: int | Sequence[float], gap: float) -> list[Point]:
    shares = [1.0] * weights if isinstance(weights, int) else weights
    parts = []
    for share in shares:
        size = (length - gap * (len(shares) - 1)) * share / sum(shares)
        parts.append((start, size))
        start += size + gap
    return parts
