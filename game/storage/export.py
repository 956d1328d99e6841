"""Progress as a JSON file: the export, and the reading of any release's file."""

import json
from collections.abc import Callable, Iterable, Iterator
from math import isfinite
from typing import Any, NamedTuple

from game.arcade.run import Run
from game.rules.errors import GameError, IllegalMoveError, UnreadableError, quote
from game.seats import BOT
from game.storage import kinds, repair, version_2
from game.storage.facts import FINAL, GONE, Fact, read_time, time_as_text
from game.storage.fields import UNKNOWN_KEY, read_as
from game.storage.saved import Score
from game.storage.saved_game import SavedGame

VERSION = 3
FILE_NAME = "progress.json"  # of an export, and of the save before version 3
MAX_BYTES = 200_000_000  # enough for about half a million games
_LARGEST_REVISION = 2**53  # JavaScript counts no higher
_OTHER = "other"  # the kind for a key of a later release that is no list of facts


class DamagedError(GameError):
    """None of the data can be read as progress."""


class NewerError(GameError):
    """A later release wrote the data."""


class Decoded(NamedTuple):
    """The facts in a file, and what was wrong with any parts that were left out."""

    facts: list[Fact]
    faults: list[str]


def summary(faults: list[str]) -> str:
    """The first fault, and how many more there are."""
    return f"{faults[0]}, and {len(faults) - 1:,} more" if len(faults) > 1 else faults[0]


def encode(facts: Iterable[Fact]) -> bytes:
    """One JSON object with a list for each kind, and a line for each fact."""
    lists: dict[str, list[str]] = {kind: [] for kind in kinds.KINDS}
    parts = [f'"version": {VERSION}']
    for fact in sorted(facts):
        if fact.kind == _OTHER:
            parts.append(f"{json.dumps(fact.id)}: {json.dumps(fact.fields.get('value'))}")
        elif fact.kind != kinds.LOCAL:
            entry = {"id": fact.id, "revision": fact.revision} | fact.fields
            if fact.kind == "settings":
                del entry["revision"]  # see `_facts_of_kind`
            lists.setdefault(fact.kind, []).append(f"\n  {json.dumps(entry)}")
    parts += [f"{json.dumps(kind)}: [{','.join(entries)}]" for kind, entries in lists.items()]
    return ("{" + ",\n ".join(parts) + "}\n").encode()


def decode(data: bytes, known: Callable[[Fact], bool] = lambda fact: False) -> Decoded:
    """Read any release's file. Raises DamagedError or NewerError if nothing can be read.

    Checking a fact can mean playing a whole game, so those that are `known` are not checked again.
    """
    document, faults = _parse(data), []
    version = document.pop("version", None)
    if type(version) is int and version > VERSION:
        raise NewerError("a newer version of the game wrote it")
    if type(version) is not int or version < 1:
        faults.append("it has no version number that can be read")
    ours = version != VERSION or document.keys() & kinds.KINDS  # other programs have versions too
    if version == VERSION or isinstance(document.get("totals"), list):
        found = (fact for kind in document for fact in _facts_of_kind(kind, document[kind], faults))
        try:
            facts = [fact for fact in found if known(fact) or _is_sound(fact, faults)]
        except RecursionError:
            raise DamagedError("it is nested too deeply") from None
    else:
        facts = version_2.facts_in(document, faults)
    if (faults or not ours) and not any(fact.kind in kinds.KINDS for fact in facts):
        cause = f" ({faults[0]})" if faults else ""
        raise DamagedError(f"it holds no progress of this game{cause}")
    return Decoded(facts, faults)


def _parse(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise DamagedError(f"it is larger than {MAX_BYTES:,} bytes")
    try:
        # Given bytes, `loads` detects the encoding and skips a byte order mark.
        document = json.loads(data, parse_float=_number, parse_constant=_number)
    except RecursionError:
        raise DamagedError("it is nested too deeply") from None
    except json.JSONDecodeError as error:
        raise DamagedError(f"it is not valid JSON at line {error.lineno}") from None
    except ValueError:
        raise DamagedError("it is not JSON text") from None
    if not isinstance(document, dict):
        raise DamagedError("it is not a JSON object")
    return document


def _number(text: str) -> float | str:
    """Some tools write 70 as 70.0. What JSON has no number for stays text."""
    number = float(text)
    if not isfinite(number):
        return text
    return int(number) if number.is_integer() else number


def _is_entry(entry: Any) -> bool:
    if not (isinstance(entry, dict) and type(entry.get("id")) is str and entry["id"].isprintable()):
        return False
    revision = entry.get("revision", 0)
    return type(revision) is int and 0 <= revision < _LARGEST_REVISION


def _facts_of_kind(kind: str, entries: Any, faults: list[str]) -> Iterator[Fact]:
    """What this release does not know is kept as it is, for the release that does."""
    if kind not in kinds.KINDS:
        is_list = isinstance(entries, list) and entries and all(map(_is_entry, entries))
        if not kind.isprintable() or kind in (kinds.LOCAL, _OTHER):
            faults.append(f"{UNKNOWN_KEY}, {quote(kind)}")
            return
        if not is_list:
            yield Fact.of(_OTHER, kind, 0, {"value": entries})
            return
    for entry in entries if isinstance(entries, list) else [entries]:
        if not _is_entry(entry):
            faults.append(f"an entry of {quote(kind)} has no id or revision that can be read")
            continue
        id, revision = entry.pop("id"), entry.pop("revision", 0)
        if kind != "runs" and (time := read_time(str(entry.get("when")))):
            entry["when"] = time_as_text(time)  # some tools rewrite a time in their own zone
        if kind == "settings":
            revision = 0  # so a setting arrives only where the player has not changed their own
        elif kind == "games" and entry:
            revision = (
                FINAL + bool(entry.get("deleted")) if entry.get("result") else revision % FINAL
            )
        yield Fact.of(kind, id, revision, entry)


def _is_sound(fact: Fact, faults: list[str]) -> bool:
    """Whether a fact has no wrong value. Unknown keys, boards and opponents are no fault."""
    classes = kinds.KINDS.get(fact.kind)
    if not classes or fact.body == GONE:
        return True
    found: list[str] = []
    part = read_as(classes[-1 if fact.revision >= FINAL else 0], fact.fields, found)
    found = [fault for fault in found if not fault.startswith(UNKNOWN_KEY)]
    if isinstance(part, Score):
        repair.score(part, found)
    elif isinstance(part, Run) and part.started != fact.id:
        found.append("its id is not the time that it started")
    elif isinstance(part, SavedGame) and not found:
        found += _faults_in_game(part)
    faults += [f"{quote(fact.id)} in {quote(fact.kind)}: {fault}" for fault in found[:1]]
    return not found


def _faults_in_game(game: SavedGame) -> list[str]:
    try:
        match = game.match()
    except (IllegalMoveError, UnreadableError) as error:
        return [str(error)]
    except GameError:
        return []  # a later release may have its board or its opponent
    result = (match.outcome.winner or "draw") if match.outcome else None
    if BOT in (match.setup.x, match.setup.o) and not game.result:
        return ["a game against a bot cannot be continued"]
    if game.given > game.plies:
        return ["it has fewer moves than were given"]
    return (
        []
        if game.result in (result, None) or game.deleted
        else ["its moves do not give its result"]
    )
