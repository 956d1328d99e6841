"""Keeps progress saved, while other windows may be saving theirs to the same file.

A window never writes its own copy over the file. It locks the file, reads it, makes its change to
what it finds there, and writes that back. So the changes of all windows add up.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from copy import copy, deepcopy
from typing import Any, Protocol

from game.storage.format import (
    MAX_BYTES,
    DamagedError,
    NewerError,
    check_size,
    decode,
    encode,
    summary,
)
from game.storage.merging import merge
from game.storage.progress import Progress

Change = Callable[[Progress], None]


class SaveFile(Protocol):
    """Where a platform keeps the saved bytes. Any method may raise OSError."""

    def read(self, limit: int) -> bytes | None:
        """Up to `limit` of the saved bytes, or None if nothing is saved."""

    def locked(self) -> AbstractContextManager[None]:
        """Keep other windows from writing during a `with` block."""

    def write(self, data: bytes) -> None:
        """Replace what is saved, whole or not at all."""

    def keep_copy(self) -> str:
        """Copy what is saved to a new name, and return that name."""

    def set_aside(self) -> str:
        """Move what is saved to a new name, and return that name."""


class Store:
    """Read `progress`, and alter it only by `change`. A failure to save adds to `notices`."""

    def __init__(self, file: SaveFile) -> None:
        self.progress = Progress()
        self.notices: list[str] = []
        self._file = file
        self._file_bytes: bytes | None = None  # what the file held when last read or written
        self._validated_fields: dict[str, Any] = {}  # each field's last value known to be valid
        self._unsaved_changes: list[Change] = []
        self._warning: str | None = None  # the notice that saving fails, until it works again
        self.refresh()

    def refresh(self) -> None:
        """Load what other windows have saved."""
        try:
            data = self._file.read(MAX_BYTES + 1)  # unlocked, so a read-only folder works
            if self._load(data):
                self._save_under_lock()
        except DamagedError:
            self._save_under_lock()
        except (OSError, NewerError) as error:
            self._warn(error)

    def change(self, *changes: Change) -> None:
        """Apply changes and save them, on top of whatever another window has saved."""
        for change in changes:
            change(self.progress)
        self._unsaved_changes += changes
        self.save()

    def add_file(self, data: bytes) -> list[str]:
        """Add the progress that was saved elsewhere, and return the faults of any parts left out.

        Raises DamagedError or NewerError, and changes nothing, if none of it can be added.
        """
        other, faults = decode(data)
        if faults and other == Progress():
            raise DamagedError("it holds no progress of this game")
        self.refresh()
        merge(together := deepcopy(self.progress), other)
        if len(encode(together)) > MAX_BYTES:
            raise DamagedError(f"with your own progress it is larger than {MAX_BYTES:,} bytes")
        self.change(lambda progress: merge(progress, other))
        return faults

    def save(self) -> None:
        """Write the changes that are not yet saved. If that fails, the next call tries again."""
        if self._unsaved_changes:
            self._save_under_lock()

    def _save_under_lock(self) -> None:
        try:
            with self._file.locked():
                self._load_and_back_up_damage()
                self._write()
        except (OSError, NewerError, DamagedError) as error:
            self._warn(error)
        else:
            if self._warning in self.notices:
                self.notices.remove(self._warning)
            self._warning = None

    def _load(self, data: bytes | None) -> list[str]:
        """Make `progress` the saved data plus the unsaved changes, and return the data's faults."""
        if data is None or data == self._file_bytes:
            self._file_bytes = data
            return []
        self.progress, faults = decode(data)
        self._validated_fields = {name: copy(value) for name, value in vars(self.progress).items()}
        for change in self._unsaved_changes:
            change(self.progress)
        # Damaged data is not remembered, so the next load finds the faults again and backs it up.
        self._file_bytes = None if faults else data
        return faults

    def _load_and_back_up_damage(self) -> None:
        data = self._file.read(MAX_BYTES + 1)
        try:
            faults = self._load(data)
        except DamagedError as error:
            name, self._file_bytes = self._file.set_aside(), None
            self.notices.append(
                f"Your saved progress could not be read: {error}. It is kept as {name}."
            )
            return
        if faults:
            name, self._file_bytes = self._file.keep_copy(), data
            self.notices.append(
                f"A part of your saved progress was left out: {summary(faults)}. "
                f"The original is kept as {name}."
            )

    def _write(self) -> None:
        data = encode(self.progress)
        if data != self._file_bytes:
            check_size(data)
            self._validate_changed_fields()
            self._file.write(data)
        self._file_bytes, self._unsaved_changes = data, []

    def _validate_changed_fields(self) -> None:
        """Raise DamagedError rather than write something that the next start could not read.

        Unchanged fields are skipped: every move is saved, and checking them all would drop frames.
        """
        fields = vars(self.progress).items()
        changed = {
            name: copy(value) for name, value in fields if value != self._validated_fields.get(name)
        }
        if faults := decode(encode(Progress(**changed), indent=None)).faults:
            raise DamagedError(faults[0])
        self._validated_fields |= changed

    def _warn(self, error: OSError | NewerError | DamagedError) -> None:
        if self._warning:
            return
        if isinstance(error, NewerError):
            cause = "a newer version of the game wrote the file, so it is left as it is"
        elif isinstance(error, OSError):
            cause = (error.strerror or str(error)).lower()
        else:
            cause = str(error)
        self._warning = f"Progress is not being saved: {cause}. You can play on."
        self.notices.append(self._warning)
