"""The `Database` of a browser. Facts go to and from `database.js` as text."""

import json
from collections.abc import Sequence

from game.platforms.browser.scripts import FactStore
from game.storage.export import NewerError
from game.storage.facts import Fact
from game.storage.kinds import NOT_ERASED

_NEWER = "VersionError"
_CAUSES = {  # by the name of the browser's exception
    _NEWER: "a newer version of the game wrote it, so it is left as it is",
    "QuotaExceededError": "the browser's storage is full",
    "SecurityError": "the browser does not let this page store anything",
}


def _cause(error: str) -> str:
    return _CAUSES.get(error, "the browser's storage does not work")


class IndexedDatabase:
    """No call waits for the browser, so a write that fails shows only later, in `is_settled`."""

    def __init__(self, store: FactStore) -> None:
        self._store = store

    def read_new(self) -> list[Fact]:
        if error := self._store.takeReadError():
            raise (NewerError if error == _NEWER else OSError)(_cause(error))
        parts = self._store.takeNews().to_bytes().decode().split("\0")
        return [*map(Fact, parts[0::4], parts[1::4], map(int, parts[2::4]), parts[3::4])]

    def add(self, facts: Sequence[Fact], erase: bool) -> None:
        self._store.add(json.dumps({"facts": facts, "eraseAllBut": NOT_ERASED if erase else None}))

    def is_settled(self) -> bool:
        if error := self._store.writeError():
            raise OSError(_cause(error))
        return self._store.isSaved()

    def old_save(self) -> bytes | None:
        text = self._store.oldSave()
        return None if text is None else text.encode(errors="replace")
