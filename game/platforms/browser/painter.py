"""The `Painter` of a browser. A call to JavaScript is slow, so a frame is sent in one call.

A frame is a JSON list of layers. A layer is a picture, its opacity, the box that clips it, and the
places where it goes. A picture is itself JSON text, so that the page can use it as a key for the
sprite that it makes.
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from game.platforms.browser.scripts import Screen
from game.window.drawing.geometry import Point, Rect, Size
from game.window.drawing.painter import Face, Pen, Plate
from game.window.drawing.shapes import Shape
from game.window.drawing.theme import Colour, Palette


@lru_cache(maxsize=1024)
def _picture(*description: object) -> str:
    return json.dumps(description)


@lru_cache(maxsize=512)
def _strokes(shape: Shape, w: int, h: int, pen: Pen) -> str:
    """The shape goes as an SVG path. A canvas would skip a dot, so each stroke is lengthened."""
    path = "".join(
        "M" + " ".join(f"{x * w:.2f},{y * h:.2f}" for x, y in stroke) + "h0.01" for stroke in shape
    )
    return json.dumps(("strokes", w, h, path, *pen))


class CanvasPainter:
    """Does what `Painter` describes. Nothing reaches the canvas before `finish_frame`."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._layers: list[tuple[str, float, Rect | None, Sequence[Sequence[float]]]] = []
        self._clip: Rect | None = None
        self._measure = lru_cache(maxsize=4096)(screen.measureText)
        self.refit()

    def refit(self) -> None:
        """Follow a change in the size of the page."""
        self.size: Size = (self._screen.width(), self._screen.height())

    def backdrop(self, palette: Palette, floor: bool) -> None:
        grid = palette.grid if floor and palette.halos else None
        self._add(_picture("backdrop", palette.night, palette.dusk, grid), [(0, 0)])

    def clip(self, box: Rect | None) -> None:
        self._clip = box

    def fill(self, box: Rect, colour: Colour) -> None:
        self._add(_picture("fill", box.w, box.h, colour), [box])

    def line(self, start: Point, end: Point, thickness: float, colour: Colour) -> None:
        # No two sparks are alike, so a cache would not help. An f-string is faster than `json`.
        across, down = end[0] - start[0], end[1] - start[1]
        self._add(f'["line",{across:.2f},{down:.2f},{thickness:.2f},{list(colour)}]', [start])

    def strokes(self, shape: Shape, boxes: Sequence[Rect], pen: Pen, opacity: float) -> None:
        self._add(_strokes(shape, boxes[0].w, boxes[0].h, pen), boxes, opacity)

    def panel(self, box: Rect, plate: Plate, opacity: float) -> None:
        self._add(_picture("panel", box.w, box.h, *plate), [box], opacity)

    def text_width(self, text: str, face: Face, size: int) -> int:
        return ceil(self._measure(text, face, size))

    def text(self, text: str, face: Face, size: int, box: Rect, colour: Colour, glow: bool) -> None:
        self._add(_picture("text", box.w, box.h, text, face, size, colour, glow), [box])

    def keep_frame(self) -> None:
        self._screen.keepFrame()

    def kept_frame(self, opacity: float) -> None:
        if opacity > 0:
            self._add(_picture("kept"), [(0, 0)], opacity)

    def finish_frame(self) -> None:
        """Paint the layers that were added since the last call."""
        layers, self._layers = self._layers, []
        self._screen.showFrame(json.dumps(layers, check_circular=False))

    def _add(self, picture: str, places: Sequence[Sequence[float]], opacity: float = 1) -> None:
        self._layers.append((picture, opacity, self._clip, places))
