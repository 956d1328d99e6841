"""Runs on Pyodide during a build. It compiles the game, and the part of Python that the game uses.

A browser would otherwise download all of the standard library, and compile it at every start.
"""

import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from zipfile import ZipFile, ZipInfo

FOLDER = Path("/arcade")  # the same path as in web/scripts/python.js

# Python imports these only when they are first needed, so loading the game does not reveal them.
LATE_IMPORTS = (
    "_ast_unparse",  # to show a traceback
    "_pylong",  # for a number with thousands of digits
    "_strptime",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
    # A file that is imported may have any encoding that JSON allows.
    "encodings.utf_8_sig",
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_be", "_le")),
    # An SGF record in one of these would be misread without it.
    *(f"encodings.{name}" for name in ("big5", "gb18030", "gbk", "shift_jis")),
)


def byte_code(source: bytes, name: str, optimize: int) -> bytes:
    """A .pyc file, with the flag that tells Python not to compare it with its source."""
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return header + marshal.dumps(
        compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    )


def compile_game() -> None:
    """The sources stay, because Step through shows them. So the byte code needs no docstrings."""
    for source in sorted(FOLDER.glob("**/*.py")):
        compiled = Path(cache_from_source(str(source)))
        compiled.parent.mkdir(exist_ok=True)
        compiled.write_bytes(byte_code(source.read_bytes(), str(source), optimize=2))


def compile_library() -> None:
    """Import all of the game, and pack the modules of the standard library that this loads."""
    sys.path.insert(0, str(FOLDER))
    for source in sorted(FOLDER.glob("game/**/*.py")):
        parts = source.relative_to(FOLDER).with_suffix("").parts
        import_module(".".join(parts).removesuffix(".__init__"))
    for name in LATE_IMPORTS:
        import_module(name)
    whole = next(path for path in sys.path if path.endswith(".zip"))
    files = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    with ZipFile(whole) as library, ZipFile(FOLDER / "library.zip", "w") as kept:
        for name in library.namelist():
            if f"{whole}/{name}" in files:
                # Pyodide reads its own docstrings. The others are a fifth of the library.
                optimize = 0 if "pyodide" in name else 2
                kept.writestr(ZipInfo(f"{name}c"), byte_code(library.read(name), name, optimize))


compile_game()
compile_library()
