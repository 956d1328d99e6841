"""The font files."""

from pygame.font import Font

from game.assets import FONTS
from game.rules.errors import GameError
from game.window.drawing.painter import Face


def open_font(face: Face, size: int) -> Font:
    """A face at a size in pixels."""
    path = FONTS[face]
    try:
        return Font(str(path), size)
    except OSError:
        raise GameError(f"the font {path} cannot be read; install the game again") from None
