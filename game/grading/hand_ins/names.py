"""What the name of a file or a folder says about it."""

import re
from collections.abc import Iterable

USUAL_NAMES = ("tictactoe", "starter_bot", "bot", "main")
_CLUTTER = ("__MACOSX", "__pycache__", "venv", "site-packages", "node_modules", "Thumbs.db")
_COPY = r"(?:[ _-]+(?:old|orig|original|copy|backup|bak)| ?\(\d+\))+\d*"
_BACKUPS = r"old|backups?|bak|archive|tests?"
_PROJECT_FOLDERS = (
    rf"{_BACKUPS}|src|source|lib|bin|out|build|target|docs?|data|assets|images?|img|screenshots"
    r"|resources|nbproject"
)


def is_python(name: str) -> bool:
    """Whether it is a Python file or a notebook. Some systems add `.txt` to an upload."""
    return _matches(r".+\.(py(\.txt)?|ipynb)", name)


def is_java(name: str) -> bool:
    """Whether it is a Java source file."""
    return _matches(r".+\.java(\.txt)?", name)


def is_zip(name: str) -> bool:
    """Whether it is a zip."""
    return _matches(r".+\.zip", name)


def is_code(name: str) -> bool:
    """Whether it is a program or an archive, even of a kind that cannot be graded."""
    others = r".+\.(c|cc|cpp|cs|js|ts|go|rs|rb|kt|jar|rar|7z|tar|t?gz)"
    return is_python(name) or is_java(name) or is_zip(name) or _matches(others, name)


def is_document(name: str) -> bool:
    """Whether it is what a student might hand in instead of a program."""
    return _matches(r".+\.(pdf|docx?|odt|rtf|pages)", name)


def is_picture(name: str) -> bool:
    """Whether it is a picture or a film."""
    return _matches(r".+\.(png|jpe?g|gif|heic|mp4|mov)", name)


def is_clutter(name: str) -> bool:
    """Whether an editor, an archiver or Python itself left it there."""
    return name in _CLUTTER or (name.startswith(".") and name != "..")


def is_project_folder(name: str) -> bool:
    """Whether a folder is named as a part of one project, and not for a student."""
    return _matches(_PROJECT_FOLDERS, name)


def is_section(name: str) -> bool:
    """Whether a folder is named for a group of students."""
    return _matches(r"(late|period|section|class|submissions)[\W_]*\w?\d*", name)


def is_version(name: str) -> bool:
    """Whether a folder is named for one of a student's versions, or a part of an assignment."""
    words = r"v|version|part|task|step|stage|attempt|final|new|easy|hard|tic.?tac.?toe"
    return _matches(rf"({words})([\W_\d].*)?", name)


def without_suffix(name: str) -> str:
    """A file's name as a student's: `j.smith` for `j.smith.py`."""
    return re.sub(r"(?i)\.\w+?(\.txt)?$", "", name)


def is_backup(folders: Iterable[str]) -> bool:
    """Whether one of these folders is named as a place for old versions or for tests."""
    return any(_matches(_BACKUPS, folder) for folder in folders)


def is_copy(name: str, neighbours: Iterable[str]) -> bool:
    """Whether it is named as an old copy of a neighbour, as `bot_old.py` is of `bot.py`."""
    return (original := re.sub(rf"(?i){_COPY}(?=\.)", "", name)) != name and original in neighbours


def _matches(pattern: str, name: str) -> bool:
    return bool(re.fullmatch(pattern, name, re.IGNORECASE))
