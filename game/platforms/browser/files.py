"""The `SaveFile` of a browser: the text of the desktop's file, in local storage."""

from contextlib import AbstractContextManager, nullcontext
from itertools import count

from game.platforms.browser.scripts import Outcome, Storage
from game.storage.format import FILE_NAME


class StoredFile:
    """Does what `SaveFile` describes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.failing = False  # whether some progress may be held in memory alone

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
        names = (f"progress.damaged-{number}.json" for number in count(1))
        name = next(name for name in names if self._text(name) is None)
        self._checked(self._storage.write(name, self._text(FILE_NAME) or ""))
        self._storage.offer()  # there is no folder in which the player could look for it
        return name

    def set_aside(self) -> str:
        name = self.keep_copy()
        self._checked(self._storage.remove(FILE_NAME))
        return name

    def _text(self, name: str) -> str | None:
        return self._checked(self._storage.read(name)).text

    def _checked(self, outcome: Outcome) -> Outcome:
        if not outcome.error:
            return outcome
        self.failing = True
        if outcome.error == "QuotaExceededError":
            raise OSError("the browser's storage is full")
        raise OSError("the browser does not let this page store anything")
