"""The `SaveFile` of a desktop: a file that is written whole or not at all."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from game.storage.format import FILE_NAME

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
        target = self._path.resolve()  # a link to a synced folder stays a link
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
        return shutil.copyfile(self._path, self._unused_name()).name

    def set_aside(self) -> str:
        aside = self._unused_name()
        _move(self._path, aside)
        return aside.name

    def _unused_name(self) -> Path:
        names = (self._folder / f"progress.damaged-{number}.json" for number in count(1))
        return next(name for name in names if not os.path.lexists(name))
