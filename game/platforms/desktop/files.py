"""The `SaveFile` of a desktop: a file that is written whole or not at all."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from game.storage.format import FILE_NAME, names_for_damaged_files

_LOCK_TIMEOUT = 1.0  # seconds
_RETRY_PAUSES = (0.01, 0.02, 0.04, 0.08, 0.16)  # seconds


def home() -> Path:
    """The folder for the player's progress."""
    if chosen := os.environ.get("TICTACTOE_HOME"):
        return Path(os.path.expanduser(chosen))
    return user_data_path("tictactoe-arcade", appauthor=False)


def _move(source: Path, target: Path) -> None:
    """Rename a file. Windows refuses while a virus scanner has either one open, so try again."""
    for pause in _RETRY_PAUSES:
        try:
            os.replace(source, target)
            return
        except PermissionError:
            time.sleep(pause)
    os.replace(source, target)


class ProgressFile:
    """Does what `SaveFile` describes, with `progress.json` in a folder."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / FILE_NAME

    def read(self, limit: int) -> bytes | None:
        try:
            with self._path.open("rb") as file:
                return file.read(limit)
        except FileNotFoundError:
            return None

    @contextmanager
    def locked(self) -> Iterator[None]:
        # Imported on first use, because it would delay the window's first frame.
        from filelock import FileLock, Timeout

        self._folder.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self._folder / "progress.lock").acquire(_LOCK_TIMEOUT, 0.002):
                yield
        except Timeout:
            raise TimeoutError("another window is holding the file") from None

    def write(self, data: bytes) -> None:
        target = self._path.resolve()  # write through a symbolic link, and do not replace it
        draft = target.with_suffix(".tmp")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            _move(draft, target)
        finally:
            draft.unlink(missing_ok=True)

    def keep_copy(self) -> str:
        return shutil.copyfile(self._path, self._unused_path()).name

    def set_aside(self) -> str:
        aside = self._unused_path()
        _move(self._path, aside)
        return aside.name

    def _unused_path(self) -> Path:
        paths = (self._folder / name for name in names_for_damaged_files())
        return next(path for path in paths if not os.path.lexists(path))
