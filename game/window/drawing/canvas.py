"""What scenes draw on. They use layout units, and the canvas scales those to the window."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from math import copysign

from game.window.drawing.geometry import Area, Point, Rect
from game.window.drawing.painter import Face, Finish, Painter, Pen, Plate
from game.window.drawing.shapes import Shape, hatching, path
from game.window.drawing.theme import Colour, Palette
from game.window.drawing.typesetter import LINE_HEIGHT, Typesetter

SMALLEST_TEXT = 14
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
PHONE_SIDE = 480  # a window with a side shorter than this gets the phone's layout

_LEAST_SCALE = 0.3  # a smaller window shows the middle of the layout
_FOOTER = 68

# The least and the most that a viewport measures: for a phone or not, and tall or not.
_VIEWPORTS = {
    (False, False): ((880, 660), (1400, 860)),
    (False, True): ((720, 1040), (800, 1200)),
    (True, False): ((640, 360), (860, PHONE_SIDE)),
    (True, True): ((360, 640), (PHONE_SIDE, 860)),
}


def _scale(width: int, height: int, phone: bool, portrait: bool) -> float:
    (least_width, least_height), _ = _VIEWPORTS[phone, portrait]
    fitting = min(width / least_width, height / least_height)
    if phone or portrait:
        return fitting
    # A low window gets a tighter layout, which keeps its text larger.
    return max(min(width / least_width, height / 800), min(fitting, 0.85))


class Canvas:
    """A window of one size, in one palette. A change of either needs a new canvas."""

    def __init__(self, painter: Painter, palette: Palette, touch: bool, footer: bool) -> None:
        """With a `footer`, the viewport leaves a strip free at the bottom, except on a phone.

        `touch` asks for the phone's layout at any size.
        """
        self.palette = palette
        self.size = width, height = painter.size
        self.portrait = height > width
        self.phone = touch or min(width, height) < PHONE_SIDE
        kind, footer = (self.phone, self.portrait), footer and not self.phone
        footer_pixels = round(_FOOTER * _scale(width, height, *kind)) if footer else 0
        height -= footer_pixels
        self.scale = max(_LEAST_SCALE, _scale(width, height, *kind))
        least, most = _VIEWPORTS[kind]
        w, h = (min(max((width, height)[i] / self.scale, least[i]), most[i]) for i in (0, 1))
        self.viewport = Area(0, 0, w, h)  # what a scene may use, centred in the window
        self._origin = ((width - w * self.scale) / 2, (height - h * self.scale) / 2)
        self.footer: Area | None = None
        if footer:
            self.footer = Area(0, self.point((0, height))[1], w, footer_pixels / self.scale)
        self._painter = painter
        self._typesetter = Typesetter(painter)
        # A full large board asks for the same few hundred areas in every frame.
        self.rect = lru_cache(maxsize=2048)(self._rect)

    def pixel(self, point: Point) -> Point:
        """Where a point of the layout is in the window."""
        return self._origin[0] + point[0] * self.scale, self._origin[1] + point[1] * self.scale

    def point(self, pixel: Point) -> Point:
        """Where a pixel of the window is in the layout."""
        return (pixel[0] - self._origin[0]) / self.scale, (pixel[1] - self._origin[1]) / self.scale

    def _rect(self, area: Area) -> Rect:
        """The pixels that an area covers."""
        x, y = self.pixel((area.x, area.y))
        return Rect(round(x), round(y), self._pixels(area.w), self._pixels(area.h))

    def _pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    @contextmanager
    def only_in(self, area: Area) -> Iterator[None]:
        """Cut off whatever the `with` block draws outside this area."""
        self._painter.clip(self.rect(area))
        yield
        self._painter.clip(None)

    def backdrop(self, floor: bool) -> None:
        """Begin a frame."""
        self._painter.backdrop(self.palette, floor)

    def fill(self, area: Area, colour: Colour) -> None:
        """Draw a plain rectangle."""
        self._painter.fill(self.rect(area), colour)

    def line(self, start: Point, end: Point, thickness: float, colour: Colour) -> None:
        """Draw a thin straight line."""
        self._painter.line(self.pixel(start), self.pixel(end), thickness * self.scale, colour)

    def shape(
        self,
        shape: Shape,
        area: Area,
        thickness: float,
        colour: Colour,
        finish: Finish = "flat",
        opacity: float = 1,
    ) -> None:
        """Draw a shape, stretched to the area."""
        self.copies(shape, [area], thickness, colour, finish, opacity)

    def copies(
        self,
        shape: Shape,
        areas: Sequence[Area],
        thickness: float,
        colour: Colour,
        finish: Finish,
        opacity: float,
    ) -> None:
        """Draw one shape in many areas of one size, which is quicker than one by one."""
        if not self.palette.halos and finish != "solid":
            finish = "flat"
        if finish == "tube" and opacity < 1:
            # A faded white core looks grey, so the glow fades first and leaves a flat stroke.
            self.copies(shape, areas, thickness, colour, "flat", opacity)
            opacity = 2 * opacity - 1
            if opacity <= 0:
                return
        pen = Pen(max(1.0, round(thickness * self.scale, 1)), colour, finish)
        self._painter.strokes(shape, [*map(self.rect, areas)], pen, opacity)

    def stroke(
        self,
        start: Point,
        end: Point,
        thickness: float,
        colour: Colour,
        finish: Finish = "flat",
        opacity: float = 1,
    ) -> None:
        """Draw a thick straight line with round ends."""
        across, down = end[0] - start[0], end[1] - start[1]
        span = Area(min(start[0], end[0]), min(start[1], end[1]), abs(across), abs(down))
        x, y = (copysign(0.5, way) if abs(way) > 0.01 else 0 for way in (across, down))
        line = path(0.5 - x, 0.5 - y, 0.5 + x, 0.5 + y)
        self.shape((line,), span, thickness, colour, finish, opacity)

    def panel(
        self,
        area: Area,
        edge: Colour | None = None,
        fill: Colour | None = None,
        lit: bool = False,
        radius: float = 14,
        opacity: float = 1,
    ) -> None:
        """Draw a filled, rounded rectangle. A lit one glows."""
        edge, fill = edge or self.palette.edge, fill or self.palette.panel
        self._rounded(area, radius, 2 if lit else 1.4, edge, fill, lit, opacity)

    def ring(self, area: Area, colour: Colour, radius: float = 14, lit: bool = True) -> None:
        """Draw the outline of a rounded rectangle."""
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
        halo = self._pixels(12) if lit and self.palette.halos else 0
        plate = Plate(corner, max(1.0, border * self.scale), edge, fill, halo)
        self._painter.panel(rect, plate, opacity)

    def bar(self, area: Area, parts: Sequence[tuple[float, Colour]], hollow: int = 0) -> None:
        """Draw a pill split into shares that add up to 1. The first `hollow` are only hatched."""
        done = 0.0
        for index, (share, colour) in enumerate(parts):
            gap = 2 if done > 0.002 else 0
            if share * area.w > gap + 0.5:
                part = Area(area.x + done * area.w + gap, area.y, share * area.w - gap, area.h)
                with self.only_in(part):
                    fill = self.palette.night if index < hollow else colour
                    self.panel(area, colour, fill, radius=area.h)
                    if index < hollow:
                        inside = area.inset(area.h * 0.4, area.h * 0.2)
                        self.shape(hatching(round(area.w / 12)), inside, 1.6, colour)
            done += share

    def height_of(self, text: str, width: float, size: float, face: Face = "regular") -> float:
        """How high an area of this width must be for text to keep its size."""
        pixels, box = self._pixels(size), Rect(0, 0, self._pixels(width), self.size[1])
        lines = self._typesetter.set(text, face, (pixels, pixels), box, LEFT, 0)
        return (len(lines) * pixels * LINE_HEIGHT + 1) / self.scale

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
        """Draw text that wraps, and then shrinks, to stay inside `area`.

        `align` places it from the left (0) to the right (1), and `drop` from the top to the bottom.
        """
        sizes = (self._pixels(min(size, area.h / 1.15)), self._pixels(SMALLEST_TEXT))
        glow = face == "neon" and self.palette.halos
        for line in self._typesetter.set(text, face, sizes, self.rect(area), align, drop):
            self._painter.text(
                line.text, face, line.size, line.box, colour or self.palette.text, glow
            )
