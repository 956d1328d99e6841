"""The fonts, and fitting text into a space."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from pygame import Rect
from pygame.font import Font

from game.rules.errors import GameError

Face = Literal["regular", "bold", "neon"]
LINE_HEIGHT = 1.25

_FILES = {"regular": "Exo2-Medium.ttf", "bold": "Exo2-Bold.ttf", "neon": "TiltNeon-Regular.ttf"}
_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel has the assets inside the package, and a checkout has them beside it.
_ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"


class Line(NamedTuple):
    text: str
    size: int  # pixels
    place: Rect


class Typesetter:
    """Its caches are its own, since a font must not outlive the pygame that opened it."""

    def __init__(self) -> None:
        self.font = lru_cache(maxsize=48)(_open_font)
        self.set = lru_cache(maxsize=1000)(self._set)

    def _set(
        self,
        text: str,
        face: Face,
        sizes: tuple[int, int],
        box: tuple[int, ...],
        align: float,
        drop: float,
    ) -> list[Line]:
        """Place text in a box, at the greatest of the sizes, from first to last, that fits."""
        x, y, width, height = box
        lines, size = self._fit(text, face, max(sizes), sizes[1], width, height)
        step = size * LINE_HEIGHT
        top = y + (height - step * len(lines)) * (drop if height > step else 0.5)
        widths = [width_of(line, self.font(face, size)) for line in lines]
        return [
            Line(line, size, Rect(x + (width - used) * align, top + number * step, used, step))
            for number, (line, used) in enumerate(zip(lines, widths, strict=True))
            if line.strip()
        ]

    def _fit(
        self, text: str, face: Face, size: int, least: int, width: int, height: int
    ) -> tuple[list[str], int]:
        while True:
            font = self.font(face, size)
            lines = [line for part in text.split("\n") for line in _wrap(part, font, width)]
            room = max(1, int(height / (size * LINE_HEIGHT)))
            if len(lines) <= room and all(width_of(line, font) <= width for line in lines):
                return _evened(text, lines, font, width), size
            if size <= least:
                lines[room - 1 :] = [" ".join(lines[room - 1 :])]
                return [_cut(line, font, width) for line in lines], size
            size = max(least, size - 1 - size // 24)


def spaced(line: str) -> str:
    """These fonts' spaces are so narrow that small words run together, so each gets a hair more."""
    return re.sub(r"\s", " \N{HAIR SPACE}", line)


def width_of(line: str, font: Font) -> int:
    return font.size(spaced(line))[0]


def _open_font(face: Face, size: int) -> Font:
    path = _ASSETS / "fonts" / _FILES[face]
    try:
        return Font(str(path), size)
    except OSError:
        raise GameError(f"the font {path} cannot be read; install the game again") from None


def _wrap(text: str, font: Font, width: int) -> list[str]:
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        if width_of(f"{lines[-1]} {word}", font) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _evened(text: str, lines: list[str], font: Font, width: int) -> list[str]:
    """The same number of lines, as narrow as they go, so that no word is left alone."""
    while "\n" not in text and len(lines) > 1 and width > 20:
        width = width * 19 // 20
        if len(narrower := _wrap(text, font, width)) > len(lines):
            break
        lines = narrower
    return lines


def _cut(line: str, font: Font, width: int) -> str:
    if width_of(line, font) <= width:
        return line
    while line and width_of(f"{line}…", font) > width:
        line = line[: -1 - len(line) // 20]
    return f"{line}…"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
