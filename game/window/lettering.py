"""The fonts, and fitting text into a space."""

from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from pygame.font import Font

from game.rules.errors import GameError

Face = Literal["regular", "bold", "neon"]
LINE_HEIGHT = 1.25

_FILES = {"regular": "Exo2-Medium.ttf", "bold": "Exo2-Bold.ttf", "neon": "TiltNeon-Regular.ttf"}
_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel has the assets inside the package, and a checkout has them beside it.
_ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"


class Block(NamedTuple):
    lines: tuple[str, ...]
    size: int  # pixels
    whole: bool  # False where the end had to be cut


class Typesetter:
    """Its caches are its own, since a font must not outlive the pygame that opened it."""

    def __init__(self) -> None:
        self.font = lru_cache(maxsize=48)(_open_font)
        self._blocks: dict[tuple[object, ...], Block] = {}

    def fit(self, text: str, face: Face, sizes: tuple[int, int], space: tuple[int, int]) -> Block:
        """Wrap text at the greatest of the sizes, from first to last, at which it fits."""
        key = (text, face, sizes, space)
        if key not in self._blocks:
            if len(self._blocks) > 2000:
                self._blocks.clear()
            self._blocks[key] = self._fit(text, face, *sizes, *space)
        return self._blocks[key]

    def _fit(self, text: str, face: Face, size: int, least: int, width: int, height: int) -> Block:
        while True:
            font = self.font(face, size)
            lines = [line for part in text.split("\n") for line in _wrap(part, font, width)]
            room = max(1, int(height / (size * LINE_HEIGHT)))
            if len(lines) <= room and all(font.size(line)[0] <= width for line in lines):
                return Block(tuple(lines), size, whole=True)
            if size <= least:
                lines[room - 1 :] = [" ".join(lines[room - 1 :])]
                return Block(tuple(_cut(line, font, width) for line in lines), size, whole=False)
            size = max(least, size - 1 - size // 24)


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
        if font.size(f"{lines[-1]} {word}")[0] <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _cut(line: str, font: Font, width: int) -> str:
    if font.size(line)[0] <= width:
        return line
    while line and font.size(f"{line}…")[0] > width:
        line = line[: -1 - len(line) // 20]
    return f"{line}…"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
