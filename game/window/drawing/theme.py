"""The colours."""

from dataclasses import dataclass

from game.boards import Hue
from game.engine.analysis import Value
from game.rules.position import Mark, other

Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)

_HUES: dict[Hue, Colour] = {
    "violet": (132, 104, 255),
    "red": (255, 92, 72),
    "silver": (176, 190, 214),
    "blue": (72, 132, 255),
    "green": (60, 224, 140),
    "orange": (255, 148, 54),
}


def mix(start: Colour, end: Colour, share: float) -> Colour:
    """The colour that lies this share of the way from `start` to `end`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


@dataclass(frozen=True)
class Palette:
    """The colours of one theme, and whether things glow in it."""

    night: Colour  # the background at its edge
    dusk: Colour  # and at its centre
    panel: Colour
    edge: Colour
    x: Colour
    o: Colour
    grid: Colour
    gold: Colour
    text: Colour
    quiet: Colour
    disabled: Colour
    draws: Colour  # in a bar, never as text
    halos: bool

    def of(self, side: Mark | None) -> Colour:
        """A side's colour, or the quiet one for nobody."""
        return self.quiet if side is None else self.x if side == "X" else self.o

    def of_hue(self, hue: Hue) -> Colour:
        """The colour of a board's grid. With no halos to help, it is paler."""
        return _HUES[hue] if self.halos else mix(_HUES[hue], WHITE, 0.5)

    def of_value(self, value: Value, side: Mark) -> Colour:
        """The colour of whoever wins, given the value for `side`."""
        return self.of(None if value == "draw" else side if value == "win" else other(side))


NEON = Palette(
    night=(11, 8, 30),
    dusk=(32, 20, 74),
    panel=(22, 18, 50),
    edge=(58, 50, 112),
    x=(46, 230, 255),
    o=(255, 79, 163),
    grid=(132, 104, 255),
    gold=(255, 200, 87),
    text=(236, 238, 255),
    quiet=(160, 163, 204),
    disabled=(132, 134, 176),
    draws=(122, 126, 168),
    halos=True,
)

HIGH_CONTRAST = Palette(
    night=(0, 0, 0),
    dusk=(0, 0, 0),
    panel=(0, 0, 0),
    edge=(200, 200, 200),
    x=(90, 240, 255),
    o=(255, 150, 205),
    grid=(255, 255, 255),
    gold=(255, 230, 60),
    text=(255, 255, 255),
    quiet=(228, 228, 228),
    disabled=(150, 150, 150),
    draws=(130, 130, 130),
    halos=False,
)
