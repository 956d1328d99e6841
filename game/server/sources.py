"""What the site's build and the server must agree on. It needs none of the server's packages."""

from hashlib import sha256
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]

BUILD = _ROOT / "web" / "build.py"  # an installed game has none
LISTING = "built-files.txt"  # in a site, it names the files that the build made
BUILT_FROM = "built-from.txt"  # and this holds the digest of their sources


def sources_digest() -> str:
    """A checksum of all that a site is built from."""
    digest = sha256()
    for pattern in ("game/**/*.py", "assets/**/*.*", "web/*.*", "web/page/*", "web/scripts/*"):
        for path in sorted(_ROOT.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()
