"""Making students' hand-ins, and grading them."""

import io
import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from terminal import ROOT, GameCommand, program_with, run

from game.grading.confinement.sandbox import can_confine

EXAMPLES = ROOT / "examples"
WITHOUT_WORKERS = GameCommand([sys.executable, str(ROOT / "tests/support/without_workers.py")])
CHOOSE = "def choose(board, mark):\n    "
FIRST_FREE = CHOOSE + "return board.index('.')\n"
# A quick failure that tells which file was taken.
NAMES_ITSELF = CHOOSE + "raise KeyError\n"

TRUST = [] if can_confine() else ["--trust"]
HAS_JDK = bool(shutil.which("javac")) and not subprocess.run(["javac", "-version"]).returncode
needs_confinement = pytest.mark.skipif(bool(TRUST), reason="this system cannot confine a program")
needs_java = pytest.mark.skipif(not HAS_JDK, reason="there is no JDK")


def hand_in(folder, files):
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(source if isinstance(source, bytes) else source.encode())
    return folder


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, source in files.items():
            archive.writestr(name, source)
    return data.getvalue()


def says(words):
    """A function that fails at once, with these words in its row."""
    return CHOOSE + f"raise KeyError({words!r})\n"


def grade(*arguments, workers=0):
    program = program_with("game.grading.workers", _CORES=workers) if workers else WITHOUT_WORKERS
    return run("grade", *map(str, arguments), *TRUST, program=program)


def rows_of(*arguments, workers=0):
    done = grade(*arguments, "--json", workers=workers)
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == any(row["status"] != "unbeaten" for row in rows), done.stderr
    return rows


def graded(*arguments, workers=0):
    """The rows, each under the last part of its path."""
    return {os.path.basename(row["path"]): row for row in rows_of(*arguments, workers=workers)}
