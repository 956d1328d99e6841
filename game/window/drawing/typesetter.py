"""Fitting text into a box: wrap it, shrink it, and as a last resort cut it short."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from game.window.drawing.geometry import Rect
from game.window.drawing.painter import Face, Painter

LINE_HEIGHT = 1.25
SMALLEST_TEXT = 14  # in layout units; text that would have to be smaller is cut short

_Measure = Callable[[str], int]  # the width of a line in one face and size


class Line(NamedTuple):
    """A line of text, with its size and its place in pixels."""

    text: str
    size: int
    box: Rect


class Typesetter:
    """Lays text out with one painter's fonts. `set` remembers its answers from frame to frame."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self.set = lru_cache(maxsize=1000)(self._set)

    def _set(
        self, text: str, face: Face, sizes: tuple[int, int], box: Rect, align: float, valign: float
    ) -> list[Line]:
        """Place text at the greatest size that fits, from `sizes[0]` down to `sizes[1]`."""
        texts, size = self._fit(text, face, max(sizes), sizes[1], box, align)
        step = size * LINE_HEIGHT
        top = box.y + (box.h - step * len(texts)) * (valign if box.h > step else 0.5)
        lines = []
        for number, line in enumerate(texts):
            # A name may be all of marks that take no room, which pygame refuses to draw.
            if line.strip() and (width := self._painter.text_width(line, face, size)):
                x, y = box.x + (box.w - width) * align, top + number * step
                lines.append(Line(line, size, Rect(int(x), int(y), width, int(step))))
        return lines

    def _fit(
        self, text: str, face: Face, size: int, least: int, box: Rect, align: float
    ) -> tuple[list[str], int]:
        while True:
            measure = partial(self._painter.text_width, face=face, size=size)
            lines = [line for part in text.split("\n") for line in _wrap(part, measure, box.w)]
            room = max(1, int(box.h / (size * LINE_HEIGHT)))
            if len(lines) <= room and all(measure(line) <= box.w for line in lines):
                if align == 0 and " " in lines[-1]:  # a paragraph, which fills its lines
                    return lines, size
                return _balanced(text, lines, measure, box.w), size
            if size <= least:
                lines[room - 1 :] = [" ".join(lines[room - 1 :])]
                return [_truncated(line, measure, box.w) for line in lines], size
            size = max(least, size - 1 - size // 24)


def _wrap(text: str, measure: _Measure, width: int) -> list[str]:
    first, *words = text.split(" ")
    lines = [first]
    for word in words:
        if measure(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _balanced(text: str, lines: list[str], measure: _Measure, width: int) -> list[str]:
    """The same number of lines, as narrow as they go, so that no word is left alone."""
    while "\n" not in text and len(lines) > 1 and width > 20:
        width = width * 19 // 20
        if len(narrower := _wrap(text, measure, width)) > len(lines):
            break
        lines = narrower
    return lines


def _truncated(line: str, measure: _Measure, width: int) -> str:
    if measure(line) <= width:
        return line
    while line and measure(f"{line}…") > width:
        line = line[: -1 - len(line) // 20]
    return f"{line}…"
