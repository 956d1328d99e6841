"""Drawing in layout units on a window of one size, from sprites that are made once for it."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from math import ceil, dist

import pygame
from pygame import Rect, Surface

from game.window import neon
from game.window.figures import Figure
from game.window.geometry import Area, Point
from game.window.lettering import LINE_HEIGHT, Face, Typesetter, spaced, width_of
from game.window.theme import WHITE, Colour, Palette, mix

SMALLEST_TEXT = 14
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_LEAST_SCALE = 0.3  # a smaller window shows the middle of the layout


def _scale(width: int, height: int) -> float:
    if height > width:
        return min(width / 720, height / 1040)
    # A low window gets a tighter layout, which keeps its text larger.
    return max(min(width / 880, height / 800), min(width / 880, height / 660, 0.85))


class Canvas:
    def __init__(self, surface: Surface, palette: Palette) -> None:
        self.surface = surface
        self.palette = palette
        self.size = width, height = surface.get_size()
        self.portrait = height > width
        self.scale = max(_LEAST_SCALE, _scale(width, height))
        least, most = ((720, 1040), (800, 1200)) if self.portrait else ((880, 660), (1400, 860))
        w, h = (min(max(self.size[i] / self.scale, least[i]), most[i]) for i in (0, 1))
        self.stage = Area(0, 0, w, h)  # what a scene may use, centred in the window
        self._origin = ((width - w * self.scale) / 2, (height - h * self.scale) / 2)
        self._typesetter = Typesetter()
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self._spare_pixels = 4 * width * height + 1_000_000

    def pixel(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self.scale, self._origin[1] + point[1] * self.scale

    def point(self, pixel: Point) -> Point:
        return (pixel[0] - self._origin[0]) / self.scale, (pixel[1] - self._origin[1]) / self.scale

    def rect(self, area: Area) -> Rect:
        x, y = self.pixel((area.x, area.y))
        return Rect(round(x), round(y), self._pixels(area.w), self._pixels(area.h))

    def _pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def _sprite(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self._sprites:
            self._sprites.move_to_end(key)
            return self._sprites[key]
        sprite = self._sprites[key] = make()
        self._spare_pixels -= sprite.get_width() * sprite.get_height()
        while self._spare_pixels < 0:
            _, oldest = self._sprites.popitem(last=False)
            self._spare_pixels += oldest.get_width() * oldest.get_height()
        return sprite

    def _stamp(self, sprite: Surface, rect: Rect, opacity: float = 1) -> None:
        sprite.set_alpha(round(255 * opacity))
        x, y = (
            rect.x + (rect.w - sprite.get_width()) // 2,
            rect.y + (rect.h - sprite.get_height()) // 2,
        )
        self.surface.blit(sprite, (x, y))

    @contextmanager
    def only_in(self, area: Area) -> Iterator[None]:
        self.surface.set_clip(self.rect(area))
        yield
        self.surface.set_clip(None)

    def backdrop(self, floor: bool) -> None:
        sprite = self._sprite(floor, lambda: neon.backdrop(self.size, self.palette, floor))
        self.surface.blit(sprite, (0, 0))

    def fill(self, area: Area, colour: Colour) -> None:
        self.surface.fill(colour, self.rect(area).clip(self.surface.get_rect()))

    def figure(
        self,
        figure: Figure,
        area: Area,
        thickness: float,
        colour: Colour,
        finish: neon.Finish = "flat",
        opacity: float = 1,
    ) -> None:
        if not self.palette.halos and finish != "solid":
            finish = "flat"
        if finish == "tube" and opacity < 1:
            # A tube that dims goes out: its white core would only turn it grey.
            self.figure(figure, area, thickness, colour, "flat", opacity)
            opacity = 2 * opacity - 1
            if opacity <= 0:
                return
        rect = self.rect(area)
        recipe = (figure, rect.size, max(1.0, round(thickness * self.scale, 1)), colour, finish)
        self._stamp(self._sprite(recipe, lambda: neon.strokes(*recipe)), rect, opacity)

    def line(self, start: Point, end: Point, thickness: float, colour: Colour) -> None:
        """A thin line that needs no sprite: smooth hairlines side by side."""
        (ax, ay), (bx, by) = self.pixel(start), self.pixel(end)
        if length := dist((ax, ay), (bx, by)):
            count = max(1, ceil(2 * thickness * self.scale) - 1)
            for strand in range(count):
                shift = (strand - (count - 1) / 2) / 2 / length
                dx, dy = (ay - by) * shift, (bx - ax) * shift
                pygame.draw.aaline(self.surface, colour, (ax + dx, ay + dy), (bx + dx, by + dy))

    def panel(
        self,
        area: Area,
        edge: Colour | None = None,
        fill: Colour | None = None,
        lit: bool = False,
        radius: float = 14,
        opacity: float = 1,
    ) -> None:
        edge, fill = edge or self.palette.edge, fill or self.palette.panel
        self._rounded(area, radius, 2 if lit else 1.4, edge, fill, lit, opacity)

    def ring(self, area: Area, colour: Colour, radius: float = 14, lit: bool = True) -> None:
        self._rounded(area, radius, 2.6, colour, None, lit, 1)

    def _rounded(
        self,
        area: Area,
        radius: float,
        border: float,
        edge: Colour,
        fill: Colour | None,
        lit: bool,
        opacity: float,
    ) -> None:
        rect = self.rect(area)
        corner = min(self._pixels(radius), rect.w // 2, rect.h // 2)
        reach = self._pixels(12) if lit and self.palette.halos else 0
        recipe = (rect.size, corner, max(1.0, border * self.scale), edge, fill, reach)
        self._stamp(self._sprite(recipe, lambda: neon.panel(*recipe)), rect, opacity)

    def bar(self, area: Area, parts: Sequence[tuple[float, Colour]]) -> None:
        """A pill split into shares that add up to 1, with a dark gap between neighbours."""
        done = 0.0
        for share, colour in parts:
            gap = 2 if done > 0.002 else 0
            if share * area.w > gap + 0.5:
                with self.only_in(
                    Area(area.x + done * area.w + gap, area.y, share * area.w - gap, area.h)
                ):
                    self.panel(area, colour, colour, radius=area.h)
            done += share

    def text(
        self,
        text: str,
        area: Area,
        size: float,
        colour: Colour | None = None,
        face: Face = "regular",
        align: float = CENTRE,
        drop: float = CENTRE,
    ) -> None:
        """Text that wraps and then shrinks to stay inside `area`. `drop` places it downward."""
        rect = self.rect(area)
        sizes = (
            self._pixels(max(SMALLEST_TEXT, min(size, area.h / 1.15))),
            self._pixels(SMALLEST_TEXT),
        )
        block = self._typesetter.fit(text, face, sizes, rect.size)
        step = block.size * LINE_HEIGHT
        top = rect.y + (rect.h - step * len(block.lines)) * (drop if rect.h > step else CENTRE)
        for number, line in enumerate(block.lines):
            if line.strip():
                width = width_of(line, self._typesetter.font(face, block.size))
                place = Rect(rect.x + (rect.w - width) * align, top + number * step, width, step)
                self.letters(line, place, block.size, colour or self.palette.text, face)

    def letters(self, line: str, place: Rect, size: int, colour: Colour, face: Face) -> None:
        """One line, already fitted, in pixels."""

        def render() -> Surface:
            font = self._typesetter.font(face, size)
            if face != "neon" or not self.palette.halos:
                return font.render(spaced(line), True, colour)
            bright = font.render(spaced(line), True, mix(colour, WHITE, 0.5))
            return neon.glowing(bright, colour, 4 + size * 0.17, 0.85)

        self._stamp(self._sprite((line, size, colour, face), render), place)
