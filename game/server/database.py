"""The server's SQLite file, with a row for each room and each class."""

import asyncio
import json
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from time import time
from typing import Any, TypeVar

from game.rules.errors import GameError
from game.server import limits
from game.server.limits import RefusalError

T = TypeVar("T")

_GATHERING = 0.005  # seconds for which a write waits for more rows
_SET_UP = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
BEGIN EXCLUSIVE;
CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, changed REAL NOT NULL, body TEXT NOT NULL);
COMMIT;
"""


class Database:
    """All work on the file is done in one other thread, so that no call waits behind the disk.

    Waiting for the disk takes as long for a hundred rows as for one. So the rows that arrive at
    about the same time are written together.
    """

    def __init__(self, folder: Path) -> None:
        """GameError if the file cannot be used."""
        path = folder / "games.sqlite3"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._file = sqlite3.connect(path, timeout=1, check_same_thread=False)
            self._file.executescript(_SET_UP)
        except (OSError, sqlite3.Error) as error:
            cause = "another server is using it" if "locked" in str(error) else error
            raise GameError(f"{path} cannot be used: {getattr(cause, 'strerror', cause)}") from None
        self._thread = ThreadPoolExecutor(1)
        self._turn = asyncio.Lock()
        self._batch: list[tuple[str, float, str]] = []
        self._batch_written: asyncio.Task[None] | None = None

    async def load(self, code: str) -> dict[str, Any] | None:
        """What was saved under a code, unless it has been idle for too long."""
        query = "SELECT body FROM rooms WHERE code = ? AND changed > ?"
        oldest = time() - limits.KEPT_FOR
        rows = await self._run(lambda: self._file.execute(query, [code, oldest]).fetchall())
        return json.loads(rows[0][0]) if rows else None

    async def save(self, code: str, fields: dict[str, Any]) -> None:
        """It returns once the row is on the disk."""
        self._batch.append((code, time(), json.dumps(fields)))
        self._batch_written = self._batch_written or asyncio.create_task(self._write_batch())
        await asyncio.shield(self._batch_written)

    async def delete_idle(self) -> None:
        """Remove the rows that `load` no longer gives."""
        oldest = time() - limits.KEPT_FOR
        await self._run(
            lambda: self._file.execute("DELETE FROM rooms WHERE changed <= ?", [oldest])
        )

    def close(self) -> None:
        """Finish any write, and let another server have the file."""
        self._thread.shutdown()
        self._file.close()

    async def _write_batch(self) -> None:
        async with self._turn:
            await asyncio.sleep(_GATHERING)
            rows, self._batch, self._batch_written = self._batch, [], None
            await self._run(
                lambda: self._file.executemany("REPLACE INTO rooms VALUES (?, ?, ?)", rows)
            )

    async def _run(self, work: Callable[[], T]) -> T:
        def as_one_transaction() -> T:
            with self._file:
                return work()

        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, as_one_transaction
            )
        except sqlite3.Error as error:
            raise RefusalError(503, f"the server cannot use its disk: {error}") from None
