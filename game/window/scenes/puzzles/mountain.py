"""The mountain of the puzzle map: its slopes, the trail up it, and the camps on the trail."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import dist
from random import Random

from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point, around
from game.window.drawing.shapes import Shape, Stroke, path
from game.window.drawing.theme import Colour, Palette, mix
from game.window.layout.places import Mountain

MOON: Shape = (
    shapes.closed(shapes.arc(0.5, 0.5, 0.5, 10, 260) + shapes.arc(0.7, 0.3, 0.4, 45, 225)[::-1]),
)

_SPINE = path(0.5, 0, 0.5, 0.1, 0.47, 0.28, 0.52, 0.42, 0.48, 0.55, 0.55, 0.74, 0.57, 1)
_BANDS = 200  # the slopes are filled with thin level bands, as a sprite so large is slow to make
_MOST_ARCS = 20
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
    if len(solved) > _MOST_ARCS:  # then the arcs show the share that is solved
        solved = [arc < _MOST_ARCS * sum(solved) // len(solved) for arc in range(_MOST_ARCS)]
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
    size = canvas.layout.font(16)
    tag = around(centre, 5 * size - 22, 2 * size - 8)
    canvas.panel(tag, palette.gold, palette.gold, True, 12)
    canvas.text("Next", tag.inset(6, 2), size, palette.night, "bold")
