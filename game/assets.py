"""Where the fonts and the data files are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel has the assets inside the package, and a checkout has them beside it.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent / "assets"
