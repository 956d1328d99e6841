"""The `Painter` of pygame. Glow is slow to make, so each picture is made once and kept."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache

import pygame
from pygame import Surface
from pygame.font import Font

from game.assets import FONTS
from game.platforms.desktop import sprites
from game.platforms.desktop.layers import Layers
from game.rules.errors import GameError
from game.window.drawing.geometry import Point, Rect, Size
from game.window.drawing.painter import Face, Pen, Plate
from game.window.drawing.shapes import Shape
from game.window.drawing.theme import WHITE, Colour, Palette, mix

_OPACITY_STEPS = 12  # from transparent to opaque; each step in use is a cached sprite


def _window() -> Surface:
    surface = pygame.display.get_surface()
    assert surface is not None
    return surface


def _open_font(face: Face, size: int) -> Font:
    path = FONTS[face]
    try:
        return Font(str(path), size)
    except OSError:
        raise GameError(f"the font {path} cannot be read; install the game again") from None


class SpritePainter:
    """Does what `Painter` describes. Nothing reaches the window before `finish_frame`."""

    def __init__(self) -> None:
        self._layers = Layers()
        # The cache is this painter's own, since a font must not outlive the pygame that opened it.
        self._font = lru_cache(maxsize=48)(_open_font)
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()  # least recently used first
        self._sprites_size = (0, 0)  # the size of window that they were made for
        self._spare_pixels = 0  # the room that is left in the cache of sprites
        self._kept: Surface | None = None  # the last frame of the scene that is fading out

    @property
    def size(self) -> Size:
        return _window().get_size()

    def backdrop(self, palette: Palette, floor: bool) -> None:
        size = self.size
        if size != self._sprites_size:
            self._sprites.clear()
            self._sprites_size, self._spare_pixels = size, 4 * size[0] * size[1] + 1_000_000
        sprite = self._cached_sprite(
            (palette, floor), lambda: sprites.backdrop(size, palette, floor)
        )
        self._layers.sprite(sprite, (0, 0))

    def clip(self, box: Rect | None) -> None:
        self._layers.clip = pygame.Rect(box) if box else None

    def fill(self, box: Rect, colour: Colour) -> None:
        self._layers.fill(pygame.Rect(box), colour)

    def line(self, start: Point, end: Point, thickness: float, colour: Colour) -> None:
        self._layers.line(start, end, thickness, colour)

    def strokes(self, shape: Shape, boxes: Sequence[Rect], pen: Pen, opacity: float) -> None:
        size = (boxes[0].w, boxes[0].h)
        self._place_sprite(
            (shape, size, pen), lambda: sprites.strokes(shape, size, *pen), boxes, opacity
        )

    def panel(self, box: Rect, plate: Plate, opacity: float) -> None:
        size = (box.w, box.h)
        self._place_sprite((size, plate), lambda: sprites.panel(size, *plate), [box], opacity)

    def text_width(self, text: str, face: Face, size: int) -> int:
        return self._font(face, size).size(text)[0]

    def text(self, text: str, face: Face, size: int, box: Rect, colour: Colour, glow: bool) -> None:
        def render() -> Surface:
            font = self._font(face, size)
            if not glow:
                return font.render(text, True, colour)
            bright = font.render(text, True, mix(colour, WHITE, 0.5))
            return sprites.glowing(bright, colour, 4 + size * 0.17, 0.85)

        self._place_sprite((text, face, size, colour, glow), render, [box])

    def keep_frame(self) -> None:
        self._kept = _window().copy()

    def kept_frame(self, opacity: float) -> None:
        if self._kept and opacity > 0 and self._kept.get_size() == self.size:
            self._layers.overlay(self._kept, opacity)
        else:
            self._kept = None

    def finish_frame(self) -> None:
        """Paint the window wherever this frame differs from the last."""
        self._layers.paint(_window())

    def repaint_all(self) -> None:
        """Paint all of the next frame, since the window may have lost what it showed."""
        self._layers.repaint_all()

    def _place_sprite(
        self, key: Hashable, make: Callable[[], Surface], boxes: Sequence[Rect], opacity: float = 1
    ) -> None:
        """Centre a sprite on each box. A faded copy is cached too, as that is quicker to draw."""
        sprite = full = self._cached_sprite(key, lambda: sprites.trimmed(make()))
        if (level := round(opacity * _OPACITY_STEPS)) < _OPACITY_STEPS:
            sprite = self._cached_sprite(
                (key, level), lambda: sprites.faded(full, level / _OPACITY_STEPS)
            )
        width, height = sprite.get_size()
        for x, y, w, h in boxes:
            self._layers.sprite(sprite, (x + (w - width) // 2, y + (h - height) // 2))

    def _cached_sprite(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self._sprites:
            self._sprites.move_to_end(key)
            return self._sprites[key]
        sprite = self._sprites[key] = make()
        self._spare_pixels -= sprite.get_width() * sprite.get_height()
        while self._spare_pixels < 0:
            _, oldest = self._sprites.popitem(last=False)
            self._spare_pixels += oldest.get_width() * oldest.get_height()
        return sprite
