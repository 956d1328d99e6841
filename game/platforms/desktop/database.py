"""The `Database` of a desktop: one table in an SQLite file. It needs no pygame."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any
from zlib import crc32

from platformdirs import user_data_path

from game.storage.export import FILE_NAME, MAX_BYTES, VERSION, NewerError
from game.storage.facts import Fact
from game.storage.kinds import NOT_ERASED
from game.storage.store import SetAsideError

_DAMAGE = ("no such", "table facts", "unsupported file format", "Could not decode")
_LOCK_TIMEOUT = 2.0  # seconds to wait while another window writes

# `number` rises with every write, so a window can ask for just the rows that are new to it.
# SQLite does not notice damage inside a row, so each has a checksum.
_TABLE = """CREATE TABLE facts (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL, id TEXT NOT NULL, revision INTEGER NOT NULL, body TEXT NOT NULL,
    checksum INTEGER NOT NULL, UNIQUE (kind, id))"""
_READ = "SELECT kind, id, revision, body, checksum FROM facts WHERE number > ?"
_ADD = """INSERT OR REPLACE INTO facts (kind, id, revision, body, checksum)
    SELECT :kind, :id, :revision, :body, :checksum WHERE NOT EXISTS (SELECT 1 FROM facts
        WHERE kind = :kind AND id = :id AND (revision, body) >= (:revision, :body))"""


def home() -> Path:
    """The folder for the player's progress."""
    if chosen := os.environ.get("TICTACTOE_HOME"):
        return Path(os.path.expanduser(chosen))
    return user_data_path("tictactoe-arcade", appauthor=False)


class SqliteDatabase:
    """It opens the file afresh for each use, since another window may have set it aside."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / "progress.sqlite3"
        self._read_up_to = 0, 0  # the file's own random id, and the last row read from that file

    def read_new(self) -> list[Fact]:
        if not self._path.exists():
            return []
        with self._transaction("BEGIN") as database:
            if not _pragma(database, "schema_version"):
                return []
            file_id, (last_id, last_row) = _pragma(database, "application_id"), self._read_up_to
            rows = database.execute(_READ, [last_row if file_id == last_id else 0]).fetchall()
            (newest,) = database.execute("SELECT max(number) FROM facts").fetchone()
            if len(facts := _sound(rows)) < len(rows):
                raise sqlite3.DatabaseError
        self._read_up_to = file_id, newest or 0
        return facts

    def add(self, facts: Sequence[Fact], erase: bool) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        with self._transaction("BEGIN IMMEDIATE") as database:
            if not _pragma(database, "schema_version"):
                database.execute(_TABLE)
                database.execute(f"PRAGMA user_version = {VERSION}")
                database.execute(f"PRAGMA application_id = {int.from_bytes(os.urandom(3), 'big')}")
            if erase:
                database.execute("DELETE FROM facts WHERE kind NOT IN (?, ?)", NOT_ERASED)
            rows = (fact._asdict() | {"checksum": _checksum(*fact)} for fact in facts)
            database.executemany(_ADD, rows)

    def is_settled(self) -> bool:
        return True

    def old_save(self) -> bytes | None:
        path = self._folder / FILE_NAME
        return read_file(path) if path.exists() else None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            with closing(sqlite3.connect(self._path, _LOCK_TIMEOUT)) as database, database:
                database.execute(begin)
                if _pragma(database, "user_version") > VERSION:
                    raise NewerError("a newer version of the game wrote it, so it is left as it is")
                yield database
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            # A full disk or a lock raises an OperationalError, but so do some kinds of damage.
            if type(error) is not sqlite3.OperationalError or str(error).startswith(_DAMAGE):
                raise SetAsideError(self._set_aside()) from None
            raise OSError(str(error)) from None

    def _set_aside(self) -> str:
        """Rename a damaged file, and start a new one with the rows that can still be read."""
        paths = (self._folder / f"progress.damaged-{number}.sqlite3" for number in count(1))
        aside = self._path.rename(next(path for path in paths if not os.path.lexists(path)))
        self.add(_rescued(aside), erase=False)
        return aside.name


def read_file(path: Path) -> bytes:
    """A file of progress. One that is too large is cut just past the limit, so it is refused."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _pragma(database: sqlite3.Connection, name: str) -> int:
    return int(database.execute(f"PRAGMA {name}").fetchone()[0])


def _checksum(kind: str, id: str, revision: int, body: str) -> int:
    return crc32(f"{kind} {id} {revision} {body}".encode())


def _sound(rows: list[tuple[Any, ...]]) -> list[Fact]:
    return [
        Fact(kind, id, revision, body)
        for kind, id, revision, body, checksum in rows
        if checksum == _checksum(kind, id, revision, body)
    ]


def _rescued(path: Path) -> list[Fact]:
    """Each row is read alone, so that a damaged page costs only the rows on it."""
    rows = []
    database = sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)
    with closing(database), suppress(sqlite3.DatabaseError, UnicodeDecodeError):
        database.execute("PRAGMA writable_schema = ON")  # or a file that is cut short is refused
        (last,) = database.execute("SELECT total(seq) FROM sqlite_sequence").fetchone()
        for number in range(1, int(min(last, 10**7)) + 1):
            with suppress(sqlite3.DatabaseError):
                rows += database.execute(_READ.replace(">", "="), [number]).fetchall()
    return _sound(rows)
