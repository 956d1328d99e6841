"""Finding each student's file and function in a folder. Files are read here, and never run."""

import ast
import os
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.grading.bot import BotError

_ARGUMENTS = {"choose": 2, "minimax": 1}
_FORMS = "minimax(board) or choose(board, mark)"
_USUAL_NAMES = ("tictactoe", "starter_bot", "bot", "main")
_IGNORED_NAMES = ("__MACOSX", "__pycache__", "venv", "site-packages", "node_modules")
# In a class's folder, a file of these kinds is someone's work, and gets a row even if unreadable.
_WORK_SUFFIXES = (".py", ".zip", ".ipynb", ".java")
_MAX_DEPTH = 4  # folders within a student's folder
_MAX_SOURCE = 10_000_000  # bytes


def submissions_in(path: str) -> list[str]:
    """The paths of the submissions in a class's folder. Any other path is a single submission."""
    with suppress(OSError):  # `locate` meets the same error later, and reports it
        folder = Path(path)
        own = _without_helpers(_candidate_files(folder))
        inner = [entry for entry in _entries(folder) if _holds_submission(entry, _MAX_DEPTH)]
        if not own and len(inner) == 1:  # as when a zip is unpacked into a folder of its own
            nested = submissions_in(os.path.join(path, inner[0].name))
            return nested if len(nested) > 1 else [path]
        if len(inner) > 1 or (len(own) + len(inner) > 1 and not _usual_file(own)):
            helpers = {name for file in own for name in _imports(file)}
            return [
                os.path.join(path, entry.name)
                for entry in _entries(folder)
                if entry in own + inner
                or (entry.stem not in helpers and not _is_test(entry) and _may_be_submission(entry))
            ]
    return [path]


def locate(path: str) -> tuple[Path, str]:
    """A submission's file and the name of its function, or BotError with the cause."""
    try:
        file = _main_file(Path(path)) if os.path.isdir(path) else Path(path)
        return file, _function(file)
    except OSError as error:
        raise _unreadable(f"it cannot be read: {error.strerror}") from None


def _unreadable(cause: str) -> BotError:
    return BotError(cause, "unreadable")


def _main_file(folder: Path, depth: int = _MAX_DEPTH) -> Path:
    candidates = _candidate_files(folder)
    files = _without_helpers([file for file in candidates if _is_usable(file)])
    # The cause of an unusable file is reported when its function is looked for.
    files = files or candidates[:1]
    if files and (file := files[0] if len(files) == 1 else _usual_file(files)):
        return file
    inner = [entry for entry in _entries(folder) if _holds_submission(entry, depth)]
    if not files and len(inner) == 1:
        return _main_file(inner[0], depth - 1)
    if files or inner:
        names = ", ".join(entry.name for entry in (files or inner)[:5])
        raise _unreadable(f"it holds several submissions ({names}); grade this folder by itself")
    for file in _python_files(folder):
        _parse(file)  # a file that Python cannot read may be the one that was meant
    names = ", ".join(entry.name for entry in _entries(folder)[:5]) or "nothing"
    raise _unreadable(f"no Python file in it defines {_FORMS}; it holds {names}")


def _entries(folder: Path) -> list[Path]:
    """What a folder holds, without what editors, archivers and Python itself leave there."""
    entries = sorted(folder.iterdir(), key=lambda entry: (entry.name.casefold(), entry.name))
    return [entry for entry in entries if entry.name[0] != "." and entry.name not in _IGNORED_NAMES]


def _python_files(folder: Path) -> list[Path]:
    return [entry for entry in _entries(folder) if entry.suffix.lower() == ".py"]


def _is_test(entry: Path) -> bool:
    return entry.is_file() and bool(re.search(r"^tests?(_|$)|_tests?$", entry.stem))


def _may_be_submission(entry: Path) -> bool:
    return entry.is_dir() or entry.suffix.lower() in _WORK_SUFFIXES


def _source(file: Path) -> bytes:
    if file.exists() and not file.is_file():
        return b""  # reading a pipe or a device might never end
    with file.open("rb") as stream:
        return stream.read(_MAX_SOURCE + 1)


def _candidate_files(folder: Path) -> list[Path]:
    """The files that seem to define one of the functions, even if Python cannot read them."""
    definition = rb"(?m)^(\xef\xbb\xbf)?(def\s+(minimax|choose)\b|(minimax|choose)\s*=)"
    files = [file for file in _python_files(folder) if file.is_file()]
    found = [file for file in files if re.search(definition, _source(file))]
    return [file for file in found if not _is_test(file)] or found


def _holds_submission(entry: Path, depth: int) -> bool:
    if depth == 0 or not entry.is_dir():
        return False
    try:
        return bool(_candidate_files(entry)) or any(
            _holds_submission(e, depth - 1) for e in _entries(entry)
        )
    except OSError:
        return False


def _imports(file: Path) -> set[str]:
    """Every word of the file's import lines."""
    text = _source(file).decode("utf-8-sig", errors="replace")
    lines = re.findall(r"(?m)^[ \t]*(?:from (\S+) import|import ([\w., ]+))", text)
    return {word for line in lines for word in re.findall(r"\w+", " ".join(line))}


def _without_helpers(files: list[Path]) -> list[Path]:
    """The files that none of the others imports."""
    imported = {name for file in files for name in _imports(file) - {file.stem}}
    return [file for file in files if file.stem not in imported] or files


def _usual_file(files: list[Path]) -> Path | None:
    """The file with an exercise's usual name, if the others are copies such as `bot_old.py`."""
    for file in files:
        is_original = all(file.stem in other.stem for other in files)
        is_cs50 = file.stem == "tictactoe" and file.with_name("runner.py").exists()
        if is_cs50 or (file.stem in _USUAL_NAMES and is_original):
            return file
    return None


def _is_usable(file: Path) -> bool:
    """Whether the file has a function of the right form, or a syntax error that may hide one."""
    try:
        module = _parse(file)
    except BotError:
        return True
    return any(_has_right_arguments(node) for node in _definitions(module).values())


def _parse(file: Path) -> ast.Module:
    source = _source(file)
    if len(source) > _MAX_SOURCE:
        raise _unreadable(f"{file.name} is larger than {_MAX_SOURCE:,} bytes")
    if b"\0" in source:
        raise _unreadable(f"{file.name} is not UTF-8 text; unpack it, or save it as UTF-8")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source)
    except SyntaxError as error:
        cause = f"{type(error).__name__}: {error.msg} ({file.name}, line {error.lineno or 1})"
        raise _unreadable(cause) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise _unreadable(f"Python cannot read {file.name}: {error}") from None


def _top_level(node: ast.AST) -> Iterator[ast.AST]:
    for child in ast.iter_child_nodes(node):
        yield child
        if isinstance(child, ast.If | ast.Try | ast.Assign | ast.ImportFrom):
            yield from _top_level(child)


def _definitions(module: ast.Module) -> dict[str, ast.AST]:
    """The last `def`, import or assignment of `choose`, and that of `minimax`."""
    found: dict[str, ast.AST] = {}
    for node in _top_level(module):
        if isinstance(node, ast.FunctionDef):
            found[node.name] = node
        elif isinstance(node, ast.alias):
            found[node.asname or node.name] = node
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found[node.id] = node
    return {name: found[name] for name in _ARGUMENTS if name in found}


def _has_right_arguments(node: ast.AST) -> bool:
    """Whether a definition takes the right number of arguments. Only a `def` can be checked."""
    if not isinstance(node, ast.FunctionDef):
        return True
    most = len(node.args.posonlyargs + node.args.args)
    given = _ARGUMENTS[node.name]
    return most - len(node.args.defaults) <= given and (given <= most or bool(node.args.vararg))


def _function(file: Path) -> str:
    definitions = _definitions(_parse(file))
    fitting = {name: node for name, node in definitions.items() if _has_right_arguments(node)}
    if len(fitting) == 2:  # one of them is the other's helper
        used = {node.id for node in ast.walk(fitting["minimax"]) if isinstance(node, ast.Name)}
        return "minimax" if "choose" in used else "choose"
    if fitting:
        return next(iter(fitting))
    for node in definitions.values():
        assert isinstance(node, ast.FunctionDef)
        found = f"{node.name}({ast.unparse(node.args)})"
        raise _unreadable(f"it defines {found}, not {_FORMS} ({file.name}, line {node.lineno})")
    raise _unreadable(f"{file.name} does not define {_FORMS}")
