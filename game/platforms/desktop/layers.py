"""A frame as a list of layers. Only the parts that differ from the last frame are painted."""

from collections.abc import Callable, Hashable, Iterable
from math import ceil, dist
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.window.drawing.geometry import Point
from game.window.drawing.theme import Colour

# A patch is a rectangle of the window that has changed, and must be painted again.
_MAX_PATCHES = 30  # with more, it is quicker to paint one patch that covers them all

_Box = tuple[int, ...]  # x, y, width and height; unlike a Rect, it can go in a set


class _Layer(NamedTuple):
    box: _Box  # it paints nothing outside this
    paint: Callable[..., object]
    arguments: tuple[Hashable, ...]


def _blend(surface: Surface, overlay: Surface, alpha: int) -> None:
    overlay.set_alpha(alpha)
    surface.blit(overlay, (0, 0))


def _line(surface: Surface, start: Point, end: Point, thickness: float, colour: Colour) -> None:
    """pygame smooths only lines one pixel wide, so a thicker one is several side by side."""
    (ax, ay), (bx, by) = start, end
    count = max(1, ceil(2 * thickness) - 1)
    for strand in range(count):
        shift = (strand - (count - 1) / 2) / 2 / dist(start, end)
        dx, dy = (ay - by) * shift, (bx - ax) * shift
        pygame.draw.aaline(surface, colour, (ax + dx, ay + dy), (bx + dx, by + dy))


def _merged(boxes: Iterable[_Box]) -> list[Rect]:
    """Patches that cover the boxes. Boxes that overlap share one patch."""
    patches: list[Rect] = []
    for box in boxes:
        patch = Rect(*box)
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        patches.append(patch)
    return patches if len(patches) <= _MAX_PATCHES else [patches[0].unionall(patches)]


class Layers:
    """The layers of the frame that is being drawn, and those of the frame on screen."""

    def __init__(self) -> None:
        self.clip: Rect | None = None  # limits the layers that are added while it is set
        self._layers: list[_Layer] = []
        self._shown: set[_Layer] = set()

    def _add(self, box: _Box, paint: Callable[..., object], *arguments: Hashable) -> None:
        if self.clip:
            box = tuple(self.clip.clip(*box))
        self._layers.append(_Layer(box, paint, arguments))

    def sprite(self, sprite: Surface, corner: tuple[int, int]) -> None:
        """Add a picture, by its top left corner."""
        self._add((*corner, *sprite.get_size()), Surface.blit, sprite, corner)

    def fill(self, box: Rect, colour: Colour) -> None:
        """Add a plain rectangle."""
        self._add(tuple(box), Surface.fill, colour)

    def line(self, start: Point, end: Point, thickness: float, colour: Colour) -> None:
        """Add a thin line."""
        if start != end:
            box = Rect(start, (1, 1)).union(Rect(end, (1, 1)))
            box.inflate_ip(thickness + 8, thickness + 8)
            self._add(tuple(box), _line, start, end, thickness, colour)

    def overlay(self, overlay: Surface, opacity: float) -> None:
        """Add a translucent picture over the whole window."""
        self._add(tuple(overlay.get_rect()), _blend, overlay, round(255 * opacity))

    def repaint_all(self) -> None:
        """The window may have lost what it showed, so the next frame is painted whole."""
        self._shown = set()

    def paint(self, surface: Surface) -> None:
        """Paint the layers that were added since the last call."""
        layers, self._layers = self._layers, []
        before, self._shown = self._shown, set(layers)
        changed = [layer.box for layer in before ^ self._shown]
        if changed:
            # A line that is cut off takes slightly other pixels, so lines are painted whole.
            changed += [layer.box for layer in layers if layer.paint is _line]
        boxes = [Rect(*layer.box) for layer in layers]
        for patch in _merged(changed):
            for index in patch.collidelistall(boxes):
                surface.set_clip(patch.clip(boxes[index]))
                layers[index].paint(surface, *layers[index].arguments)
        surface.set_clip(None)
