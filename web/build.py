"""Build the game as a static web site: python web/build.py FOLDER"""

import hashlib
import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

WEB = Path(__file__).resolve().parent
if __name__ == "__main__":
    sys.path[0] = str(WEB.parent)
if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit(f"error: the build needs Python 3.10 or later, and this is {sys.version.split()[0]}")

from game.assets import ASSETS  # noqa: E402
from game.rules.errors import GameError  # noqa: E402
from game.server.sources import BUILT_FROM, sources_digest  # noqa: E402
from game.window.sound.synthesiser import SAMPLE_RATE  # noqa: E402
from web import folder  # noqa: E402
from web.bundles import Files, files_in, make_bundles  # noqa: E402


def _hash(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:12]


def _filled(template: bytes, **values: str) -> bytes:
    return Template(template.decode()).safe_substitute(values).encode()


def _licences() -> Files:
    fonts = {path.name: path.read_bytes() for path in sorted(ASSETS.glob("fonts/*.txt"))}
    return {f"licences/{name}": text for name, text in (files_in(WEB / "licences") | fonts).items()}


def site_of(bundles: Files) -> Files:
    """Every file of the site. The page and the worker are last, since they name the others."""
    # The bundles are named .bin, because some web servers would unpack a .gz on the way.
    hashed = {f"{name}-{_hash(data)}.bin": data for name, data in bundles.items()}
    sizes = [{"name": name, "size": len(data)} for name, data in hashed.items()]
    scripts, page = files_in(WEB / "scripts"), files_in(WEB / "page")
    scripts["built.js"] = (
        f"export const BUNDLES = {json.dumps(sizes)};\nexport const SAMPLE_RATE = {SAMPLE_RATE};\n"
    ).encode()
    version = _hash(*scripts.values(), *page.values())
    hashed |= {f"scripts-{version}/{name}": data for name, data in scripts.items()}
    worker, index = page.pop("worker.js"), page.pop("index.html")
    page["index.html"] = _filled(index, scripts=f"scripts-{version}")
    worker = _filled(
        worker,
        version=version,
        hashed=json.dumps({name: len(data) for name, data in hashed.items()}),
        unhashed=json.dumps(list(page)),
    )
    return (
        _licences()
        | hashed
        | page
        | {BUILT_FROM: sources_digest().encode()}
        | {"worker.js": worker}
    )


def main() -> int:
    """Build the site, and return the exit status."""
    parser = ArgumentParser(description="Build the game as a static web site. It needs Node.js.")
    parser.add_argument(
        "folder", metavar="FOLDER", help="a new folder, or that of an earlier build"
    )
    name = parser.parse_args().folder
    if not name:
        parser.error("FOLDER is empty")
    target = Path(name)
    try:
        folder.check(target)
        with TemporaryDirectory() as work:
            site = site_of(make_bundles(Path(work)))
        folder.write(target, site)
    except GameError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        print(f"error: {error.filename or target}: {error.strerror or error}", file=sys.stderr)
        return 2
    print(f"Built {sum(map(len, site.values())) / 1e6:.1f} MB in {target}. To play it here:")
    print(f'python -m http.server --bind 127.0.0.1 --directory "{target}"')
    return 0


if __name__ == "__main__":
    sys.exit(main())
