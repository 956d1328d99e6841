"""Makes the two large files of the site: Pyodide, and the game with the Python that it uses."""

import base64
import gzip
import hashlib
import io
import json
import shutil
import subprocess
import tarfile
from importlib.util import find_spec
from pathlib import Path

from game.assets import ASSETS, FONTS
from game.rules.errors import GameError

PYODIDE = "pyodide@314.0.8"
_PYODIDE_SHA512 = (
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
)
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")

_WEB = Path(__file__).resolve().parent
_NOT_FOR_A_BROWSER = shutil.ignore_patterns(
    "cli", "gomocup", "grading", "server", "tree_export", "desktop", "__pycache__", ".*"
)

Files = dict[str, bytes]


def make_bundles(work: Path) -> Files:
    """The bundles by name. `work` is an empty folder for temporary files."""
    pyodide = _fetch_pyodide(work / "pyodide")
    return {"pyodide": packed(_runtime(pyodide)), "game": packed(_game(pyodide, work / "arcade"))}


def _run(program: str, *arguments: str, folder: Path) -> None:
    found = shutil.which(program)
    if not found:
        raise GameError(f"{program} is not on PATH; install Node.js 20 or later, which includes it")
    done = subprocess.run(
        [found, *arguments], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise GameError(f"`{program} {' '.join(arguments)}` failed:\n{done.stderr[-2000:].strip()}")


def _fetch_pyodide(folder: Path) -> Path:
    folder.mkdir()
    _run("npm", "pack", "--prefer-offline", "--loglevel=error", PYODIDE, folder=folder)
    (package,) = folder.iterdir()
    if base64.b64encode(hashlib.sha512(package.read_bytes()).digest()).decode() != _PYODIDE_SHA512:
        raise GameError(f"the package that npm gave is not {PYODIDE} as it was published")
    with tarfile.open(package) as archive:
        for name in (*_RUNTIME, "python_stdlib.zip", "pyodide-lock.json"):
            file = archive.extractfile(f"package/{name}")
            assert file
            (folder / name).write_bytes(file.read())
    return folder


def _runtime(pyodide: Path) -> Files:
    # The lock file lists packages that Pyodide could fetch, and the game needs none.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files = {name: (pyodide / name).read_bytes() for name in _RUNTIME}
    return files | {"pyodide-lock.json": json.dumps(lock).encode()}


def _game(pyodide: Path, folder: Path) -> Files:
    shutil.copytree(_WEB.parent / "game", folder / "game", ignore=_NOT_FOR_A_BROWSER)
    shutil.copytree(ASSETS, folder / "game/_assets", ignore=shutil.ignore_patterns("fonts", ".*"))
    _copy_sgfmill(folder / "sgfmill")
    _run("node", str(_WEB / "compile.mjs"), str(pyodide), str(folder), folder=folder)
    fonts = {f"fonts/{face}.ttf": path.read_bytes() for face, path in FONTS.items()}
    return files_in(folder) | fonts


def _copy_sgfmill(folder: Path) -> None:
    """The game uses only its grammar, which is plain Python."""
    installed = find_spec("sgfmill")
    if not (installed and installed.origin):
        raise GameError("the site needs sgfmill: set up as README.md shows")
    folder.mkdir()
    for name in ("__init__.py", "sgf_grammar.py"):
        shutil.copyfile(Path(installed.origin).with_name(name), folder / name)


def files_in(folder: Path) -> Files:
    """Every file in a folder and below it, by its path from there."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def packed(files: Files) -> bytes:
    """A compressed tar file with no dates, so that the same files always give the same bytes."""
    tar = io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in files.items():
            assert len(name) <= 100, f"the page reads only 100 letters of a name, and not {name}"
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return gzip.compress(tar.getvalue(), mtime=0)
