"""The few things that a platform must be able to draw.

Every length here is in pixels. In a browser they are CSS pixels, which may each cover several dots.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from game.window.drawing.geometry import Point, Rect, Size
from game.window.drawing.shapes import Shape
from game.window.drawing.theme import Colour, Palette

Face = Literal["regular", "bold", "neon", "code"]

# A flat stroke is plain, and a solid one is filled in. A glow has a halo; a tube adds a white core.
Finish = Literal["flat", "solid", "glow", "tube"]


class Pen(NamedTuple):
    """How the strokes of a shape look."""

    thickness: float
    colour: Colour
    finish: Finish


class Plate(NamedTuple):
    """How a rounded rectangle looks."""

    radius: int
    border: float
    edge: Colour
    fill: Colour | None  # None leaves it hollow
    halo: int  # how far its glow reaches


class Painter(Protocol):
    """Draws one frame after another. What is drawn later lies on top."""

    @property
    def size(self) -> Size:
        """The size of the window."""

    def backdrop(self, palette: Palette, floor: bool) -> None:
        """Begin a frame with the night sky, and with a floor in perspective if asked."""

    def clip(self, box: Rect | None) -> None:
        """Draw only inside this box from now on; everywhere again, for None."""

    def fill(self, box: Rect, colour: Colour) -> None:
        """Draw a plain rectangle."""

    def line(self, start: Point, end: Point, thickness: float, colour: Colour) -> None:
        """Draw a thin straight line."""

    def strokes(self, shape: Shape, boxes: Sequence[Rect], pen: Pen, opacity: float) -> None:
        """Draw a shape, stretched to each of some boxes of one size."""

    def panel(self, box: Rect, plate: Plate, opacity: float) -> None:
        """Draw a rounded rectangle."""

    def text_width(self, text: str, face: Face, size: int) -> int:
        """How wide a line of text would be."""

    def text(self, text: str, face: Face, size: int, box: Rect, colour: Colour, glow: bool) -> None:
        """Draw a line of text in the middle of the box."""

    def keep_frame(self) -> None:
        """Remember what the window shows now."""

    def kept_frame(self, opacity: float) -> None:
        """Draw the remembered frame, to fade it out. An opacity of 0 forgets it."""
