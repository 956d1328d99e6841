"""Where the fonts and the data files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel has the assets inside the package, and a checkout has them beside it.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"

# The file of each face. In each, the letter O cannot be taken for a zero.
FONTS = {
    "regular": ASSETS / "fonts" / "Lexend-Regular.ttf",
    "bold": ASSETS / "fonts" / "Lexend-SemiBold.ttf",
    "neon": ASSETS / "fonts" / "TiltNeon-Regular.ttf",
    "code": ASSETS / "fonts" / "Inconsolata-Medium.ttf",
}
