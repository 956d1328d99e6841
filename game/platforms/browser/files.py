"""The `SaveFile` of a browser: the text of the desktop's file, in local storage."""

from contextlib import AbstractContextManager, nullcontext

from game.platforms.browser.scripts import Storage, StorageResult
from game.storage.export import FILE_NAME, names_for_damaged_files


class StoredFile:
    """Does what `SaveFile` describes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.failing = False  # True from a failure until the next successful write

    def read(self, limit: int) -> bytes | None:
        text = self._text(FILE_NAME)
        return None if text is None else text.encode(errors="replace")[:limit]

    def locked(self) -> AbstractContextManager[None]:
        # Local storage has no lock. A change is read and written within one event of one tab.
        return nullcontext()

    def write(self, data: bytes) -> None:
        self._checked(self._storage.write(FILE_NAME, data.decode()))
        self.failing = False

    def keep_copy(self) -> str:
        name = next(name for name in names_for_damaged_files() if self._text(name) is None)
        self._checked(self._storage.write(name, self._text(FILE_NAME) or ""))
        self._storage.showFiles()  # there is no folder in which the player could look for it
        return name

    def set_aside(self) -> str:
        name = self.keep_copy()
        self._checked(self._storage.remove(FILE_NAME))
        return name

    def _text(self, name: str) -> str | None:
        return self._checked(self._storage.read(name)).text

    def _checked(self, result: StorageResult) -> StorageResult:
        if not result.error:
            return result
        self.failing = True
        if result.error == "QuotaExceededError":
            raise OSError("the browser's storage is full")
        raise OSError("the browser does not let this page store anything")
