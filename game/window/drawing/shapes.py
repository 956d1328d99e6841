"""Line drawings in a unit square: the marks and the icons."""

from functools import cache
from itertools import pairwise
from math import cos, dist, radians, sin

from game.window.drawing.geometry import Point

Stroke = tuple[Point, ...]  # a single point is a dot
Shape = tuple[Stroke, ...]


def arc(x: float, y: float, radius: float, start: int = -90, end: int = 270) -> Stroke:
    """Part of a circle, clockwise between two angles in degrees; all of it by default."""
    angles = map(radians, range(start, end + 1, 5))
    return tuple((x + radius * cos(angle), y + radius * sin(angle)) for angle in angles)


def path(*coordinates: float) -> Stroke:
    """Straight lines through points that are given as x, y, x, y and so on."""
    return tuple(zip(coordinates[::2], coordinates[1::2], strict=True))


def closed(stroke: Stroke) -> Stroke:
    """The stroke, continued to its start."""
    return (*stroke, stroke[0])


def mirrored(stroke: Stroke) -> Stroke:
    """The stroke, with left and right swapped."""
    return tuple((1 - x, y) for x, y in stroke)


def box(left: float, top: float, right: float, bottom: float, radius: float) -> Stroke:
    """A rectangle with round corners."""
    return closed(
        arc(left + radius, top + radius, radius, 180, 270)
        + arc(right - radius, top + radius, radius, 270, 360)
        + arc(right - radius, bottom - radius, radius, 0, 90)
        + arc(left + radius, bottom - radius, radius, 90, 180)
    )


@cache
def hatching(count: int) -> Shape:
    """So many slanting strokes side by side."""
    return tuple(path(n / count, 1, (n + 0.8) / count, 0) for n in range(count))


def partly_drawn(shape: Shape, share: float) -> Shape:
    """As much of a shape as a pen has drawn after this share of its way."""
    ink = share * sum(dist(a, b) for stroke in shape for a, b in pairwise(stroke))
    strokes: list[Stroke] = []
    for stroke in shape:
        for count, (a, b) in enumerate(pairwise(stroke), start=1):
            if (length := dist(a, b)) >= ink:
                tip = (a[0] + (b[0] - a[0]) * ink / length, a[1] + (b[1] - a[1]) * ink / length)
                return (*strokes, (*stroke[:count], tip))
            ink -= length
        strokes.append(stroke)
    return shape


MARKS: dict[str, Shape] = {
    "X": (path(0.08, 0.08, 0.92, 0.92), path(0.92, 0.08, 0.08, 0.92)),
    "O": (arc(0.5, 0.5, 0.48),),
}

DOT: Shape = (path(0.5, 0.5),)
ACROSS: Shape = (path(0, 0.5, 1, 0.5),)
DOWN: Shape = (path(0.5, 0, 0.5, 1),)
LETTER_W: Shape = (path(0, 0, 0.22, 1, 0.5, 0.3, 0.78, 1, 1, 0),)
EQUALS: Shape = (path(0.1, 0.35, 0.9, 0.35), path(0.1, 0.65, 0.9, 0.65))

LEFT: Shape = (path(0.75, 0, 0.25, 0.5, 0.75, 1),)
RIGHT: Shape = (mirrored(LEFT[0]),)
UP: Shape = (path(0, 0.75, 0.5, 0.25, 1, 0.75),)
BELOW: Shape = (path(0, 0.25, 0.5, 0.75, 1, 0.25),)
TICK: Shape = (path(0, 0.55, 0.35, 0.9, 1, 0.15),)
HEART: Shape = (
    closed((*arc(0.27, 0.32, 0.25, 140, 335), *arc(0.73, 0.32, 0.25, 205, 400), (0.5, 0.95))),
)
STAR: Shape = (
    closed(
        tuple(
            (0.5 + reach * sin(radians(36 * n)), 0.54 - reach * cos(radians(36 * n)))
            for n, reach in enumerate((0.52, 0.22) * 5)
        )
    ),
)
STOPWATCH: Shape = (
    arc(0.5, 0.59, 0.41),
    path(0.5, 0.38, 0.5, 0.59, 0.65, 0.68),
    path(0.36, 0, 0.64, 0),
    path(0.5, 0, 0.5, 0.18),
)

_SPEAKER = closed(path(0, 0.35, 0.18, 0.35, 0.45, 0.1, 0.45, 0.9, 0.18, 0.65, 0, 0.65))
SOUND: Shape = (_SPEAKER, arc(0.5, 0.5, 0.24, -45, 45), arc(0.5, 0.5, 0.5, -45, 45))
SILENCE: Shape = (_SPEAKER, path(0.7, 0.35, 1, 0.65), path(1, 0.35, 0.7, 0.65))
_CORNERS = (path(0.05, 0.35, 0.05, 0.05, 0.35, 0.05), path(0.05, 0.65, 0.05, 0.95, 0.35, 0.95))
EXPAND: Shape = (*_CORNERS, *map(mirrored, _CORNERS))
QUESTION: Shape = ((*arc(0.5, 0.27, 0.26, 180, 420), (0.5, 0.6), (0.5, 0.68)), path(0.5, 0.97))
_BRACKETS = (path(0, 0.14, 0, 0, 0.14, 0), path(0, 0.86, 0, 1, 0.14, 1))
BRACKETS: Shape = (*_BRACKETS, *map(mirrored, _BRACKETS))
COPY: Shape = (box(0.3, 0.3, 1, 1, 0.1), path(0.7, 0, 0, 0, 0, 0.7))
BIN: Shape = (
    path(0, 0.2, 1, 0.2),
    path(0.35, 0.2, 0.35, 0, 0.65, 0, 0.65, 0.2),
    path(0.14, 0.2, 0.22, 1, 0.78, 1, 0.86, 0.2),
)
_HANDLE = arc(0.2, 0.24, 0.16, 80, 270)
CUP: Shape = (
    closed(((0.2, 0), (0.8, 0), *arc(0.5, 0.32, 0.3, 0, 180))),
    _HANDLE,
    mirrored(_HANDLE),
    path(0.5, 0.62, 0.5, 0.84),
    box(0.28, 0.84, 0.72, 0.98, 0.04),
)
