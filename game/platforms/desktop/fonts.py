"""The font files."""

from pygame.font import Font

from game.assets import ASSETS
from game.rules.errors import GameError
from game.window.drawing.painter import Face

# In each, the letter O cannot be taken for a zero.
_FILES = {
    "regular": "Lexend-Regular.ttf",
    "bold": "Lexend-SemiBold.ttf",
    "neon": "TiltNeon-Regular.ttf",
    "code": "Inconsolata-Medium.ttf",
}


def open_font(face: Face, size: int) -> Font:
    """A face at a size in pixels."""
    path = ASSETS / "fonts" / _FILES[face]
    try:
        return Font(str(path), size)
    except OSError:
        raise GameError(f"the font {path} cannot be read; install the game again") from None
