"""What scenes draw on. They use layout units, and the canvas scales those to the window."""

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from math import copysign

from game.window.drawing.geometry import CENTRE, LEFT, Area, Point, Rect
from game.window.drawing.painter import Face, Finish, Painter, Pen, Plate
from game.window.drawing.shapes import Shape, hatching, path
from game.window.drawing.theme import Colour, Palette, mix
from game.window.drawing.typesetter import LINE_HEIGHT, SMALLEST_TEXT, Typesetter
from game.window.layout.phone import layout_for

_LEAST_SCALE = 0.3  # a smaller window shows the middle of the layout


class Canvas:
    """A window of one size, in one palette. A change of either needs a new canvas."""

    def __init__(self, painter: Painter, palette: Palette, touch: bool, has_notices: bool) -> None:
        """If it `has_notices`, and the layout has room, a footer is kept free for them."""
        self.palette, self.has_notices = palette, has_notices
        self.size = width, height = painter.size
        layout, portrait = layout_for(width, height, touch), height > width
        footer = round(layout.FOOTER * layout.scale(width, height, portrait)) if has_notices else 0
        height -= footer
        self.scale = max(_LEAST_SCALE, layout.scale(width, height, portrait))
        least, most = layout.TALL if portrait else layout.WIDE
        w, h = (min(max((width, height)[i] / self.scale, least[i]), most[i]) for i in (0, 1))
        self.layout = layout(Area(0, 0, w, h))  # its viewport is centred in the window
        self._origin = ((width - w * self.scale) / 2, (height - h * self.scale) / 2)
        self.footer = (
            Area(0, self.point((0, height))[1], w, footer / self.scale) if footer else None
        )
        # Tags that stick out of a card. They are drawn last, so that no focus ring crosses them.
        self.on_top: list[Callable[[], None]] = []
        self._painter = painter
        self._typesetter = Typesetter(painter)
        # A large board converts the same few hundred areas to pixels in every frame.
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

    def fill_pixels(self, box: Rect, colour: Colour) -> None:
        """The same in pixels, for a picture that must not be scaled."""
        self._painter.fill(box, colour)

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

    def bar(
        self, area: Area, parts: Sequence[tuple[float, Colour]], striped: Container[int] = ()
    ) -> None:
        """Draw a bar of shares that add up to 1. Those whose index is in `striped` are hollow."""
        done, night = 0.0, self.palette.night
        for index, (share, colour) in enumerate(parts):
            gap = 2 if done > 0.002 else 0
            if share * area.w > gap + 0.5:
                part = Area(area.x + done * area.w + gap, area.y, share * area.w - gap, area.h)
                with self.only_in(part):
                    self.panel(area, colour, night if index in striped else colour, radius=10)
                    if index in striped:
                        stripes, inside = hatching(round(area.w / 12)), area.inset(5, area.h * 0.15)
                        self.shape(stripes, inside, 1.6, mix(night, colour, 0.6))
            done += share

    def width_of(self, text: str, size: float, face: Face = "regular") -> float:
        """How wide the longest line of a text is."""
        widths = (
            self._painter.text_width(line, face, self._pixels(size)) for line in text.split("\n")
        )
        return max(widths) / self.scale

    def height_of(self, text: str, width: float, size: float, face: Face = "regular") -> float:
        """How high an area of this width must be for text to keep its size."""
        pixels, box = self._pixels(size), Rect(0, 0, self._pixels(width), self.size[1])
        lines = self._typesetter.set(text, face, (pixels, pixels), box, LEFT, 0)
        return (len(lines) * pixels * LINE_HEIGHT + 1) / self.scale

    def first_that_fits(self, area: Area, size: float, *texts: str) -> str:
        """Of some wordings, the first that keeps this size in the area; or else the last."""
        fitting = (text for text in texts if self.height_of(text, area.w, size) <= area.h)
        return next(fitting, texts[-1])

    def text(
        self,
        text: str,
        area: Area,
        size: float,
        colour: Colour | None = None,
        face: Face = "regular",
        align: float = CENTRE,
        valign: float = CENTRE,
    ) -> None:
        """Draw text that wraps, and then shrinks, to stay inside `area`.

        `align` places it from the left (0) to the right (1), and `valign` from top to bottom.
        """
        sizes = (self._pixels(min(size, area.h / 1.15)), self._pixels(SMALLEST_TEXT))
        glow = face == "neon" and self.palette.halos
        for line in self._typesetter.set(text, face, sizes, self.rect(area), align, valign):
            self._painter.text(
                line.text, face, line.size, line.box, colour or self.palette.text, glow
            )


Picture = Callable[[Canvas, Area], None]  # draws something in an area
