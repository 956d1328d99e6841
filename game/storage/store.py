"""Keeps the progress saved, while other windows may be saving theirs to the same database.

A window only adds facts, and the database keeps the union. So nothing that one window saves can
undo what another has.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Protocol
from zlib import crc32

from game.rules.errors import counted
from game.storage import kinds
from game.storage.export import FILE_NAME, DamagedError, NewerError, decode, encode, summary
from game.storage.facts import FINAL, GONE, Fact, now
from game.storage.fields import field_types
from game.storage.progress import Progress

_ERASED = "erased"  # the id of the local fact whose revision is the time of the last reset


class SetAsideError(Exception):
    """The database was damaged. It is kept under the name in the message, and a new one begun."""


class Database(Protocol):
    """Where a platform keeps the facts. It may raise OSError, NewerError or SetAsideError."""

    def read_new(self) -> list[Fact]:
        """All the facts at the first call, and afterwards those that have been added since."""

    def add(self, facts: Sequence[Fact], erase: bool) -> None:
        """Add all of these or none. With `erase`, first remove all kinds but `NOT_ERASED`."""

    def is_settled(self) -> bool:
        """Whether all that was added is stored by now. A browser stores it a moment later.

        If that has failed it raises OSError, and the next `add` tries those facts again.
        """

    def old_save(self) -> bytes | None:
        """The file that releases before version 3 saved, if there is one. It is never changed."""


class Imported(NamedTuple):
    """What a file has added, and what was wrong with any parts that were left out."""

    news: list[Fact]
    faults: list[str]

    def __str__(self) -> str:
        names = {
            "games": "game",
            "runs": "run",
            "puzzles": "puzzle",
            "mistakes": "mistake",
            "totals": "earlier record sheet",
            "settings": "setting",
        }
        added = [f.kind for f in self.news if f.body != GONE and not f.fields.get("deleted")]
        counts = [counted(added.count(kind), name) for kind, name in names.items() if kind in added]
        said = f"Added {', '.join(counts)}." if counts else "It added nothing new."
        return said + (f" A part was left out: {summary(self.faults)}." if self.faults else "")


class Store:
    """Read `progress`, and change it by `keep`. A failure goes to `notices`, and never raises."""

    def __init__(self, database: Database) -> None:
        self.progress = Progress()
        self.notices: list[str] = []
        self.failure = ""  # why progress is not being saved, for as long as it is not
        self._database = database
        self._unsaved: list[Fact] = []
        self._must_erase = False
        self._awaiting = False  # whether the database has taken facts, and not yet confirmed them
        self.refresh()
        self.unreadable = bool(self.failure)  # then `progress` lacks what is saved
        self._migrate()

    def refresh(self) -> None:
        """Take in what other windows have saved."""
        try:
            self._take(self._database.read_new())
        except (OSError, NewerError) as error:
            self._fail(error)
        except SetAsideError as error:
            self._start_anew(str(error))

    def keep(self, *facts: Fact) -> None:
        """Add some facts, and save them together."""
        self._unsaved += self.progress.add(map(self.with_unknown_fields, facts))
        self.save()

    def with_unknown_fields(self, fact: Fact, old: Fact | None = None) -> Fact:
        """A fact with any fields that a later release gave to `old`, or to the one it replaces."""
        old = old or self.progress.fact(fact.kind, fact.id)
        if old is None or fact.body == GONE:
            return fact
        known = {name for each in kinds.KINDS.get(fact.kind, ()) for name in field_types(each)}
        unknown = {name: value for name, value in old.fields.items() if name not in known}
        return Fact.of(*fact[:3], unknown | fact.fields) if unknown else fact

    def adjust(self, **settings: Any) -> None:
        """Change some settings, as in `adjust(volume=50)`, or the title screen's `choices`."""
        self.keep(
            *(
                kinds.setting(name, value, self.next_revision("settings", name))
                for name, value in settings.items()
            )
        )

    def next_revision(self, kind: str, id: str) -> int:
        """The time now or, if a clock that was ahead wrote this fact, just after that."""
        old = self.progress.fact(kind, id)
        return max(now(), old.revision + 1 if old and old.revision < FINAL else 0)

    def erase(self) -> None:
        """Forget all that was played, but not the settings. An earlier export can bring it back."""
        erased = Fact(kinds.LOCAL, _ERASED, self.next_revision(kinds.LOCAL, _ERASED), GONE)
        self._unsaved = [fact for fact in self._unsaved if fact.kind in kinds.NOT_ERASED]
        self._take([erased])
        self._unsaved.append(erased)
        self._must_erase = True
        self.save()

    def export(self) -> bytes:
        """A file that holds everything."""
        self.refresh()
        return encode(self.progress.facts())

    def add_file(self, data: bytes) -> Imported:
        """Add a file of any release. On DamagedError or NewerError, nothing has changed."""
        self.refresh()
        facts, faults = decode(data, lambda fact: self.progress.fact(*fact[:2]) == fact)
        news = self.progress.add(facts)
        self._unsaved += news
        self.save()
        return Imported(news, faults)

    def save(self) -> None:
        """Write the facts that are not yet saved. If that fails, the next call tries again."""
        if not self._unsaved:
            return
        if self.progress.summary.checksum != self.progress.saved_summary.checksum:
            revision = self.next_revision(kinds.LOCAL, kinds.SUMMARY)
            fact = Fact.of(kinds.LOCAL, kinds.SUMMARY, revision, self.progress.summary)
            self._unsaved += self.progress.add([fact])
        try:
            self._database.add(self._unsaved, self._must_erase)
        except (OSError, NewerError) as error:
            self._fail(error)
        except SetAsideError as error:
            self._start_anew(str(error))
        else:
            self._unsaved, self._must_erase, self._awaiting = [], False, True
            self.is_saving()

    def is_saving(self) -> bool:
        """Whether a browser is still writing. Once it is not, `failure` says how that went."""
        try:
            if self._awaiting and self._database.is_settled():
                with suppress(ValueError):
                    self.notices.remove(self.warning)
                self._awaiting, self.failure = False, ""
        except OSError as error:
            self._awaiting = False
            self._fail(error)
        return self._awaiting

    def _take(self, facts: list[Fact]) -> None:
        known = self.progress.fact(kinds.LOCAL, _ERASED)
        if any(
            fact.id == _ERASED and fact.kind == kinds.LOCAL and (not known or fact > known)
            for fact in facts
        ):
            kept = [fact for fact in self.progress.facts() if fact.kind in kinds.NOT_ERASED]
            self.progress = Progress()
            self.progress.add([*kept, *self._unsaved])
        self.progress.add(facts)

    def _migrate(self) -> None:
        """Add the save of an earlier release. It is read again only if that release changes it."""
        try:
            data = self._database.old_save()
        except OSError as error:
            self.notices.append(f"Your earlier {FILE_NAME} could not be read: {_cause(error)}.")
            return
        if data is None:
            return
        read = Fact(kinds.LOCAL, f"{FILE_NAME} {len(data)} {crc32(data):08x}", 0, GONE)
        if self.progress.fact(*read[:2]):
            return
        if self.progress.fact(kinds.LOCAL, _ERASED):
            self.notices.append(f"{FILE_NAME} has changed since your reset, so it is read again.")
        facts: list[Fact] = []
        try:
            facts, faults = decode(data)
            trouble = (
                f"A part of your {FILE_NAME} was left out: {summary(faults)}." if faults else ""
            )
        except (DamagedError, NewerError) as error:
            trouble = f"Your {FILE_NAME} could not be read: {error}."
        if trouble:
            self.notices.append(f"{trouble} The file is left as it is.")
        # The settings are the player's own, so an import must not replace them.
        self.keep(read, *(f._replace(revision=1) if f.kind == "settings" else f for f in facts))

    def _start_anew(self, name: str) -> None:
        """The new database has what could be rescued, and gets all that this window knows."""
        self.notices.append(
            "Your saved progress was damaged. All that could be read is here, "
            f"and the file is kept as {name}."
        )
        self._unsaved = list(self.progress.facts())
        self.refresh()
        self.save()

    @property
    def warning(self) -> str:
        """The notice that is shown for as long as there is a `failure`."""
        return f"Progress is not being saved: {self.failure}. You can play on."

    def _fail(self, error: OSError | NewerError) -> None:
        if not self.failure:
            self.failure = _cause(error)
            self.notices.append(self.warning)


def _cause(error: OSError | NewerError) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()
