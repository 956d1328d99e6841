"""The font files."""

import re
from pathlib import Path

from pygame.font import Font

from game.rules.errors import GameError
from game.window.drawing.painter import Face

_FILES = {
    "regular": "Exo2-Medium.ttf",
    "bold": "Exo2-Bold.ttf",
    "neon": "TiltNeon-Regular.ttf",
    "code": "Inconsolata-Medium.ttf",
}
_PACKAGE = Path(__file__).resolve().parents[2]
# A wheel has the assets inside the package, and a checkout has them beside it.
_ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"


def open_font(face: Face, size: int) -> Font:
    """A face at a size in pixels."""
    path = _ASSETS / "fonts" / _FILES[face]
    try:
        return Font(str(path), size)
    except OSError:
        raise GameError(f"the font {path} cannot be read; install the game again") from None


def spaced(line: str, face: Face) -> str:
    """The line with wider spaces, since narrow ones let small words run together."""
    if face == "code":
        return line
    return re.sub(r"\s", " \N{HAIR SPACE}", line)
