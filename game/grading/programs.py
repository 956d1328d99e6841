"""Finding the programs among one student's files. Files are read here, and never run."""

from pathlib import Path
from typing import NamedTuple

from game.grading import java, python_source
from game.grading.bot import BotError
from game.grading.hand_ins.names import is_backup, is_code, is_copy, is_document, is_java, is_python
from game.grading.notebook import turn_into_python
from game.grading.python_source import FORMS, imports, is_test, reads_input

_MAX_PROGRAMS = 6  # of each kind


class Programs(NamedTuple):
    """The files of a submission that may be graded, the likeliest first."""

    functions: list[Path]  # each seems to define `choose` or `minimax`
    games: list[Path]  # each reads input, in Python or in Java
    passed_over: list[Path]  # old copies, documents, and programs in other languages
    code: list[Path]  # all its Python and Java


def find_programs(folder: Path) -> Programs:
    """What the folder holds. Its notebooks become Python on the way. BotError if it has no code."""
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    python = [file for file in files if is_python(file.name)]
    if len(files) == 1 and not files[0].suffix:
        python = files
    for file in [file for file in python if file.suffix.lower() == ".ipynb"]:
        try:
            turn_into_python(file)
        except BotError:
            if not any(is_code(other.name) for other in files if other != file):
                raise
            python.remove(file)
    sources = {file: file.read_bytes() for file in python}
    code = python + [file for file in files if is_java(file.name)]
    if not code:
        names = ", ".join(file.name for file in files[:5]) or "nothing"
        raise BotError(f"it has no Python or Java; it holds {names}", "unreadable", blameless=True)

    real = [file for file in python if not is_test(file.name, sources[file])] or python
    functions = [file for file in real if python_source.may_have_function(sources[file])]
    functions = [file for file in functions if python_source.is_usable(file)]
    games = [file for file in real if _converses([sources[each] for each in _used(file, sources)])]
    mains = [file for file in code if is_java(file.name) and java.has_main(file.read_bytes())]
    programs = _not_imported(functions, sources), _not_imported(games, sources) + mains
    functions, games = (_likeliest(each, folder) for each in programs)
    foreign = [file for file in files if is_code(file.name) or is_document(file.name)]
    passed_over = [file for each in programs for file in each if file not in functions + games]
    return Programs(
        functions, games, passed_over + [file for file in foreign if file not in code], code
    )


def why_nothing_runs(programs: Programs) -> BotError:
    """The cause, for a submission with code but no program."""
    files = programs.code
    if any(python_source.opens_a_window(file.read_bytes()) for file in files):
        return BotError("it is played in a window, not a console", "unreadable", blameless=True)
    if all(is_java(file.name) for file in files):
        return BotError("no Java class in it has a main method", "unreadable", blameless=True)
    for file in files:
        try:
            if is_python(file.name) or len(files) == 1:
                python_source.function_in(file)
        except BotError as error:
            return error
    return BotError(f"no file defines {FORMS} in a way that can be called", "unreadable")


def mentions_a_search(file: Path) -> bool:
    """Whether a file looks like the one with a student's best opponent in it."""
    source = file.read_bytes().lower().replace(b"_", b"")
    return any(word in source for word in (b"minimax", b"minmax", b"negamax", b"alphabeta"))


def _converses(sources: list[bytes]) -> bool:
    """Whether this code both reads and prints, as a game or a bot must."""
    prints = any(b"print" in source or b"write" in source for source in sources)
    return prints and any(map(reads_input, sources))


def _used(file: Path, sources: dict[Path, bytes]) -> list[Path]:
    """The file, and those that it imports, directly or not."""
    used = [file]
    for each in used:
        names = imports(sources[each])
        used += [other for other in sources if other.stem in names and other not in used]
    return used


def _not_imported(files: list[Path], sources: dict[Path, bytes]) -> list[Path]:
    imported = {name for file in files for name in imports(sources[file]) - {file.stem}}
    return [file for file in files if file.stem not in imported] or files


def _likeliest(files: list[Path], folder: Path) -> list[Path]:
    """Without old copies, unless there is nothing else."""
    names = [file.name for file in files]
    current = [
        file
        for file in files
        if not (is_copy(file.name, names) or is_backup(file.relative_to(folder).parts[:-1]))
    ]
    return sorted(current or files, key=lambda file: not mentions_a_search(file))[:_MAX_PROGRAMS]
