"""`python web/build.py FOLDER`."""

import os
import re
import shutil
import tarfile

import pytest
from conftest import ROOT

from game.assets import FONTS
from web.bundles import PYODIDE, files_in


def test_everything_by_others_comes_with_its_licence(site):
    guide = (site / "licences" / "README.txt").read_text("utf-8")
    named = set(re.findall(r"[\w-]+\.txt", guide))
    assert named | {"README.txt"} == {path.name for path in (site / "licences").iterdir()}
    assert f"Pyodide {PYODIDE.partition('@')[2]}" in guide
    assert {f"{path.name.partition('-')[0]}-OFL.txt" for path in FONTS.values()} <= named

    # Anything new in a bundle must be looked at here.
    bundled = set()
    for bundle in site.glob("*.bin"):
        with tarfile.open(bundle) as archive:
            bundled |= {
                name for name in archive.getnames() if not name.startswith(("game/", "sgfmill/"))
            }
    assert bundled == {
        *("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "library.zip"),
        *(f"fonts/{face}.ttf" for face in FONTS),
    }


def test_a_second_build_gives_the_same_site_and_removes_only_its_own_files(build, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    mine = {"CNAME": b"games.example", "scripts-old/notes.txt": b"mine"}
    for name, data in {**mine, "scripts-old/main.js": b"", "../outside": b"mine"}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    with (folder / "built-files.txt").open("a") as listed:
        listed.write("scripts-old/main.js\n../outside\n\n")
    checkout = tmp_path / "another checkout"
    for name in ("game", "assets", "web"):
        shutil.copytree(ROOT / name, checkout / name)
    assert build(folder, checkout).returncode == 0
    assert files_in(folder) == files_in(site) | mine
    assert (tmp_path / "outside").exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        (".", "holds other files, such as index.html"),
        ("index.html", "is a file"),
        ("index.html/site", "is a file"),
        ("", "FOLDER is empty"),
    ],
)
def test_a_folder_that_will_not_do_is_refused_and_left_alone(build, tmp_path, name, cause):
    (tmp_path / "index.html").write_bytes(b"mine")
    done = build(name, cwd=tmp_path)
    assert (done.returncode, files_in(tmp_path)) == (2, {"index.html": b"mine"})
    assert cause in done.stderr


def test_without_npm_it_says_what_to_install(build, tmp_path):
    done = build(tmp_path / "site", env=os.environ | {"PATH": ""})
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert done.stderr.startswith("error: npm is not on PATH; install Node.js")
