"""The mountain of the puzzle map: its slopes, the trail up it, and the camps on the trail.

Places are shares of the map's width and height. A wide window and a tall one each have their own,
and so has a phone either way up.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import dist
from random import Random
from typing import NamedTuple

from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point, around
from game.window.drawing.shapes import Shape, Stroke, path
from game.window.drawing.theme import Colour, Palette, mix


class Mountain(NamedTuple):
    """Where everything is."""

    terraces: tuple[Stroke, ...]  # the camps from the foot up; the trail turns after each terrace
    left: Stroke  # the ridge on one side, from the peak down
    right: Stroke
    far_peaks: Shape
    moon: Point
    camp_width: float
    bends: tuple[float, ...] = (0.135,) * 4  # how far the trail swings out at each turn

    @property
    def camps(self) -> list[Point]:
        """The camps in the order of the climb."""
        return [camp for terrace in self.terraces for camp in terrace]


WIDE = Mountain(
    (
        path(0.14, 0.85, 0.31, 0.835, 0.48, 0.85, 0.65, 0.835, 0.82, 0.82),
        path(0.735, 0.585, 0.575, 0.6, 0.415, 0.605, 0.255, 0.585),
        path(0.415, 0.365, 0.585, 0.355),
        path(0.5, 0.115),
    ),
    path(0.5, 0.03, 0.43, 0.12, 0.39, 0.14, 0.33, 0.26, 0.27, 0.29, 0.2, 0.42, 0.15, 0.45)
    + path(0.1, 0.62, 0.06, 0.68, 0.03, 0.86, 0, 1),
    path(0.5, 0.03, 0.56, 0.09, 0.6, 0.11, 0.68, 0.21, 0.72, 0.33, 0.78, 0.38, 0.83, 0.49)
    + path(0.9, 0.57, 0.95, 0.73, 0.97, 0.9, 1, 1),
    (
        path(0, 0.6, 0.04, 0.5, 0.06, 0.53, 0.115, 0.36, 0.16, 0.444),
        path(0.805, 0.435, 0.84, 0.36, 0.87, 0.42, 0.92, 0.33, 0.96, 0.47, 1, 0.55),
    ),
    (0.885, 0.085),
    0.155,
)
TALL = Mountain(
    (
        path(0.2, 0.895, 0.49, 0.885, 0.78, 0.87),
        path(0.76, 0.69, 0.5, 0.695, 0.24, 0.68),
        path(0.275, 0.505, 0.5, 0.51, 0.725, 0.495),
        path(0.615, 0.32, 0.385, 0.31),
        path(0.5, 0.115),
    ),
    path(0.5, 0.05, 0.41, 0.11, 0.36, 0.13, 0.27, 0.2, 0.21, 0.3, 0.18, 0.39, 0.12, 0.44)
    + path(0.06, 0.56, 0.04, 0.7, 0.01, 0.8, 0, 1),
    path(0.5, 0.05, 0.58, 0.1, 0.65, 0.17, 0.7, 0.24, 0.79, 0.29, 0.88, 0.39, 0.9, 0.52)
    + path(0.95, 0.62, 0.98, 0.76, 0.99, 0.9, 1, 1),
    (
        path(0, 0.4, 0.04, 0.33, 0.07, 0.35, 0.13, 0.26, 0.195, 0.345),
        path(0.817, 0.32, 0.88, 0.24, 0.92, 0.3, 0.95, 0.28, 1, 0.37),
    ),
    (0.86, 0.06),
    0.215,
)
# A phone needs its whole width for the camps, so the slopes run off its sides.
PHONE_TALL = Mountain(
    (
        path(0.167, 0.878, 0.5, 0.878, 0.833, 0.878),
        path(0.833, 0.69, 0.5, 0.69, 0.167, 0.69),
        path(0.167, 0.502, 0.5, 0.502, 0.833, 0.502),
        path(0.667, 0.314, 0.333, 0.314),
        path(0.5, 0.115),
    ),
    path(0.5, 0.045, 0.42, 0.075, 0.38, 0.115, 0.335, 0.15, 0.3, 0.22, 0.16, 0.26, 0.09, 0.325)
    + path(0.02, 0.355, -0.06, 0.46, -0.1, 0.72, -0.2, 1),
    path(0.5, 0.045, 0.58, 0.07, 0.63, 0.125, 0.68, 0.17, 0.74, 0.21, 0.85, 0.255, 0.91, 0.325)
    + path(0.98, 0.36, 1.06, 0.46, 1.1, 0.72, 1.2, 1),
    (
        path(-0.03, 0.32, 0.02, 0.265, 0.05, 0.285, 0.09, 0.25, 0.13, 0.288),
        path(0.875, 0.284, 0.93, 0.225, 0.965, 0.265, 0.985, 0.25, 1.03, 0.3),
    ),
    (0.845, 0.055),
    0.333,
    (0.235, 0.235, 0.235, 0.16),
)
PHONE_WIDE = Mountain(
    (
        path(0.11, 0.822, 0.305, 0.822, 0.5, 0.822, 0.695, 0.822, 0.89, 0.822),
        path(0.785, 0.597, 0.595, 0.597, 0.405, 0.597, 0.215, 0.597),
        path(0.405, 0.372, 0.595, 0.372),
        path(0.5, 0.147),
    ),
    path(0.5, 0.06, 0.45, 0.09, 0.41, 0.15, 0.34, 0.2, 0.29, 0.3, 0.22, 0.37, 0.18, 0.46)
    + path(0.11, 0.53, 0.06, 0.66, 0, 0.76, -0.06, 1),
    path(0.5, 0.06, 0.55, 0.1, 0.59, 0.15, 0.68, 0.21, 0.73, 0.32, 0.79, 0.38, 0.83, 0.46)
    + path(0.91, 0.53, 0.96, 0.64, 1.01, 0.74, 1.06, 1),
    (
        path(-0.01, 0.64, 0.02, 0.56, 0.04, 0.59, 0.065, 0.53, 0.09, 0.582),
        path(0.92, 0.552, 0.945, 0.49, 0.965, 0.54, 0.98, 0.51, 1.01, 0.6),
    ),
    (0.9, 0.25),
    0.188,
    (0.17, 0.135, 0.15),
)

MOON: Shape = (
    shapes.closed(shapes.arc(0.5, 0.5, 0.5, 10, 260) + shapes.arc(0.7, 0.3, 0.4, 45, 225)[::-1]),
)

_SPINE = path(0.5, 0, 0.5, 0.1, 0.47, 0.28, 0.52, 0.42, 0.48, 0.55, 0.55, 0.74, 0.57, 1)
_BANDS = 200  # the slopes are filled with thin level bands, as a sprite so large is slow to make
_STARS = 90
_DOT_SPACING = 13
_CURVE_PIECES = 60
_FLAG: Shape = (path(0, 0, 1, 0.28, 0, 0.56, 0, 0), path(0, 0, 0, 1))


def _ridge_at(ridge: Stroke, height: float) -> float:
    """How far across a ridge is at a height. Above the peak, the peak's own place."""
    for (x, y), (next_x, next_y) in pairwise(ridge):
        if y <= height <= next_y:
            return x + (next_x - x) * (height - y) / (next_y - y)
    return ridge[0][0]


def draw_mountain(canvas: Canvas, mountain: Mountain, area: Area, words: Sequence[Area]) -> None:
    """Draw the sky and the slopes. No star falls among the `words`."""
    palette, rng = canvas.palette, Random(7)
    for _ in range(_STARS):
        x, y, light = rng.random(), 0.32 * rng.random(), rng.uniform(0.25, 0.8)
        in_sky = not _ridge_at(mountain.left, y) - 0.02 < x < _ridge_at(mountain.right, y) + 0.02
        if in_sky and not any(each.contains(area.at(x, y)) for each in words):
            canvas.fill(around(area.at(x, y), 2, 2), mix(palette.night, palette.text, light))
    for peaks in mountain.far_peaks:
        for start, end in pairwise(peaks):
            canvas.line(area.at(*start), area.at(*end), 1.4, mix(palette.night, palette.grid, 0.5))
    if palette.halos:
        for strip, colour in _slopes(mountain, area, palette):
            canvas.fill(strip, colour)
    for ridge in (mountain.left, mountain.right):
        for start, end in pairwise(ridge):
            colour = mix(palette.o, palette.grid, min(1, 2 * start[1]))
            colour = mix(colour, palette.night, max(0, 2 * start[1] - 1))
            canvas.stroke(area.at(*start), area.at(*end), 2.6, colour, "glow")


@lru_cache(maxsize=1)
def _slopes(mountain: Mountain, area: Area, palette: Palette) -> list[tuple[Area, Colour]]:
    """The face on the moon's side of the spine is the lighter, and both darken toward the foot."""
    peak, strips = mountain.left[0][1], []
    foot, height = mix(palette.night, palette.dusk, 0.5), (1 - peak) / _BANDS
    for band in range(_BANDS):
        y = peak + band * height
        edges = [
            _ridge_at(each, y + height / 2) for each in (mountain.left, _SPINE, mountain.right)
        ]
        for (left, right), light in zip(pairwise(edges), (0.17, 0.28), strict=True):
            strip = Area(*area.at(left, y), area.w * (right - left) + 1, area.h * height + 1.5)
            strips.append((strip, mix(foot, palette.grid, light * (1 - y) ** 1.2)))
    return strips


def draw_flag(canvas: Canvas, foot: Point, colour: Colour, flying: bool) -> None:
    """Draw the flag on the summit, which is hollow until it has been earned."""
    place = Area(foot[0], foot[1] - 28, 24, 28)
    canvas.shape(_FLAG, place, 2.2, colour, "solid" if flying else "glow")


@lru_cache(maxsize=2)
def legs(mountain: Mountain, area: Area) -> list[Stroke]:
    """The trail from each camp to the next, as cubic Bézier curves that are level at both ends."""
    headed = [
        (complex(*area.at(*camp)), -1 if number % 2 else 1)
        for number, terrace in enumerate(mountain.terraces)
        for camp in terrace
    ]
    found, bends = [], iter(mountain.bends)
    for (start, heading), (end, next_heading) in pairwise(headed):
        reach = abs(end - start) / 2 if heading == next_heading else next(bends) * area.w
        second, third = start + heading * reach, end - next_heading * reach
        curve = (
            (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * second + t * third) + t**3 * end
            for t in (piece / _CURVE_PIECES for piece in range(_CURVE_PIECES + 1))
        )
        found.append(tuple((point.real, point.imag) for point in curve))
    return found


def draw_trail(canvas: Canvas, leg: Stroke, climbed: bool) -> None:
    """Draw a part of a trail: dotted, or a line of light once it has been climbed."""
    palette = canvas.palette
    if climbed:
        xs, ys = zip(*leg, strict=True)
        span = Area(min(xs), min(ys), max(1, max(xs) - min(xs)), max(1, max(ys) - min(ys)))
        line = tuple(((x - span.x) / span.w, (y - span.y) / span.h) for x, y in leg)
        canvas.shape((line,), span, 3.5, palette.gold, "glow")
        return
    dots, walked = [], _DOT_SPACING / 2
    for (x, y), (next_x, next_y) in pairwise(leg):
        length = dist((x, y), (next_x, next_y))
        while walked < length:
            share = walked / length
            dots.append(around((x + (next_x - x) * share, y + (next_y - y) * share), 1, 1))
            walked += _DOT_SPACING
        walked -= length
    canvas.copies(shapes.DOT, dots, 4, palette.quiet, "flat", 1)


@cache
def _segments(solved: tuple[bool, ...], lit: bool) -> Shape:
    """Those arcs of a ring, one for each puzzle, that are lit or else those that are not."""
    step = 360 / len(solved)
    return tuple(
        shapes.arc(
            0.5, 0.5, 0.5, round(step * (index + 0.2)) - 90, round(step * (index + 0.85)) - 90
        )
        for index, each in enumerate(solved)
        if each == lit
    )


def draw_camp(canvas: Canvas, disc: Area, hue: Colour, solved: Sequence[bool], lit: bool) -> None:
    """Draw a disc inside a ring, which has a thick arc for each solved puzzle."""
    palette, done = canvas.palette, bool(solved) and all(solved)
    canvas.panel(disc.square(1.08), palette.night, palette.night, radius=disc.w)
    fill = mix(palette.panel, hue, 0.32 if done else 0.2 if lit else 0.06)
    canvas.panel(disc.square(0.76), hue, fill, lit or done, disc.w)
    if any(solved):
        canvas.shape(_segments(tuple(solved), True), disc, 5, hue, "glow")
    if not all(solved):
        dim = mix(palette.night, hue, 0.6)
        canvas.shape(_segments(tuple(solved), False), disc, 1.6, dim)


def draw_next_tag(canvas: Canvas, centre: Point) -> None:
    """Draw the tag that shows where to go on."""
    palette = canvas.palette
    tag, size = (around(centre, 48, 20), 14) if canvas.phone else (around(centre, 58, 24), 16)
    canvas.panel(tag, palette.gold, palette.gold, True, 12)
    canvas.text("Next", tag.inset(6, 2), size, palette.night, "bold")
