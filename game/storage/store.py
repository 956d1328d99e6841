"""The file that holds progress: written whole or not at all, and shared between windows."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from game.storage.format import MAX_BYTES, DamagedError, NewerError, decode, encode
from game.storage.progress import Progress, merge

_LOCK_PATIENCE = 1.0  # seconds


def home() -> Path:
    if chosen := os.environ.get("TICTACTOE_HOME"):
        return Path(os.path.expanduser(chosen))
    return user_data_path("tictactoe-arcade", appauthor=False)


class Store:
    """Change `progress`, then `save`. Trouble never raises: it adds to `notices`, once."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "progress.json"
        self.progress = Progress()
        self.notices: list[str] = []
        self._lock = folder / "progress.lock"
        self._base = Progress()  # what was last read or written
        self._warned = False
        try:
            self._adopt(self._load() or Progress())
        except (OSError, NewerError) as error:
            self._warn(error)

    def save(self) -> None:
        """Write the changes since the last save, keeping those of other windows."""
        if self.progress == self._base:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with _locked(self._lock):
                merged = merge(self._base, self.progress, self._read_or_set_aside() or self._base)
                data = encode(merged)
                decode(data)  # one bad value must not get the whole file set aside later
                self._write(data)
        except (OSError, NewerError, DamagedError) as error:
            self._warn(error)  # the changes stay pending, and the next save tries again
        else:
            self._adopt(merged)

    def _adopt(self, progress: Progress) -> None:
        self._base = deepcopy(progress)
        # In place, so that whoever holds `progress` or its settings still changes what is saved.
        vars(self.progress.settings).update(vars(progress.settings))
        vars(self.progress).update(vars(progress), settings=self.progress.settings)

    def _load(self) -> Progress | None:
        try:
            return self._read()  # needs no lock, which a read-only folder could not give
        except DamagedError:
            with _locked(self._lock):  # another window may be replacing the file right now
                return self._read_or_set_aside()

    def _read(self) -> Progress | None:
        try:
            with self.path.open("rb") as file:
                return decode(file.read(MAX_BYTES + 1))
        except FileNotFoundError:
            return None

    def _read_or_set_aside(self) -> Progress | None:
        try:
            return self._read()
        except DamagedError as error:
            names = (self.path.with_name(f"progress.damaged-{n}.json") for n in count(1))
            aside = next(name for name in names if not os.path.lexists(name))
            self.path.rename(aside)
            self.notices.append(
                f"Your saved progress could not be read: {error}. It is kept as {aside.name}."
            )
            return None

    def _write(self, data: bytes) -> None:
        target = self.path.resolve()  # a link to a synced folder stays a link
        draft = target.with_suffix(".tmp")
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)

    def _warn(self, error: OSError | NewerError | DamagedError) -> None:
        if self._warned:
            return
        self._warned = True
        if isinstance(error, NewerError):
            cause = "a newer version of the game wrote the file, so it is left as it is"
        elif isinstance(error, OSError):
            cause = (error.strerror or str(error)).lower()
        else:
            cause = str(error)
        self.notices.append(f"Progress is not being saved: {cause}. You can play on.")


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Hold a lock that the system frees when the file closes, even if the process is killed."""
    with path.open("ab") as file:
        deadline = time.monotonic() + _LOCK_PATIENCE
        while not _try_lock(file.fileno()):
            if time.monotonic() > deadline:
                raise TimeoutError("another window is holding the file")
            time.sleep(0.002)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
