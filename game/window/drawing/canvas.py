"""Drawing in layout units on a window of one size, from sprites that are made once for it."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager

from pygame import Rect, Surface

from game.platforms.desktop import sprites
from game.platforms.desktop.layers import Picture
from game.window.drawing.geometry import Area, Point
from game.window.drawing.shapes import Shape
from game.window.drawing.theme import WHITE, Colour, Palette, mix
from game.window.drawing.typesetter import Face, Line, Typesetter, spaced

SMALLEST_TEXT = 14
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_OPACITIES = 12  # the steps from clear to solid
_LEAST_SCALE = 0.3  # a smaller window shows the middle of the layout


def _scale(width: int, height: int) -> float:
    if height > width:
        return min(width / 720, height / 1040)
    # A low window gets a tighter layout, which keeps its text larger.
    return max(min(width / 880, height / 800), min(width / 880, height / 660, 0.85))


class Canvas:
    def __init__(self, size: tuple[int, int], palette: Palette) -> None:
        self.picture = Picture()
        self.palette = palette
        self.size = width, height = size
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

    def _stamp(
        self, key: Hashable, make: Callable[[], Surface], rect: Rect, opacity: float = 1
    ) -> None:
        """Centre a sprite on `rect`. A faint copy is kept too, since that is quicker to draw."""
        sprite = full = self._sprite(key, lambda: sprites.trimmed(make()))
        if (level := round(opacity * _OPACITIES)) < _OPACITIES:
            sprite = self._sprite((key, level), lambda: sprites.faded(full, level / _OPACITIES))
        width, height = sprite.get_size()
        self.picture.sprite(
            sprite, (rect.x + (rect.w - width) // 2, rect.y + (rect.h - height) // 2)
        )

    @contextmanager
    def only_in(self, area: Area) -> Iterator[None]:
        self.picture.clip = self.rect(area)
        yield
        self.picture.clip = None

    def backdrop(self, floor: bool) -> None:
        sprite = self._sprite(floor, lambda: sprites.backdrop(self.size, self.palette, floor))
        self.picture.sprite(sprite, (0, 0))

    def fill(self, area: Area, colour: Colour) -> None:
        self.picture.fill(self.rect(area), colour)

    def shape(
        self,
        figure: Shape,
        area: Area,
        thickness: float,
        colour: Colour,
        finish: sprites.Finish = "flat",
        opacity: float = 1,
    ) -> None:
        if not self.palette.halos and finish != "solid":
            finish = "flat"
        if finish == "tube" and opacity < 1:
            # A tube that dims goes out: its white core would only turn it grey.
            self.shape(figure, area, thickness, colour, "flat", opacity)
            opacity = 2 * opacity - 1
            if opacity <= 0:
                return
        rect = self.rect(area)
        recipe = (figure, rect.size, max(1.0, round(thickness * self.scale, 1)), colour, finish)
        self._stamp(recipe, lambda: sprites.strokes(*recipe), rect, opacity)

    def line(self, start: Point, end: Point, thickness: float, colour: Colour) -> None:
        """A thin line, which needs no sprite."""
        self.picture.line(self.pixel(start), self.pixel(end), thickness * self.scale, colour)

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
        self._stamp(recipe, lambda: sprites.panel(*recipe), rect, opacity)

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
        sizes = (self._pixels(min(size, area.h / 1.15)), self._pixels(SMALLEST_TEXT))
        for line in self._typesetter.set(text, face, sizes, tuple(self.rect(area)), align, drop):
            self.letters(line, colour or self.palette.text, face)

    def letters(self, line: Line, colour: Colour, face: Face) -> None:
        def render() -> Surface:
            font = self._typesetter.font(face, line.size)
            if face != "neon" or not self.palette.halos:
                return font.render(spaced(line.text), True, colour)
            bright = font.render(spaced(line.text), True, mix(colour, WHITE, 0.5))
            return sprites.glowing(bright, colour, 4 + line.size * 0.17, 0.85)

        self._stamp((line.text, line.size, colour, face), render, line.place)
