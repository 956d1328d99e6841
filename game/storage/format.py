"""Progress as versioned JSON, and back. A bad field gets its default, and the rest is kept."""

import json
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import count
from types import UnionType
from typing import Any, Literal, NamedTuple, get_args, get_origin

from game.arcade.run import MOST_MULTIPLIER
from game.rules.errors import GameError, quote
from game.storage.progress import Progress
from game.storage.repair import repair

VERSION = 2
FILE_NAME = "progress.json"
MAX_BYTES = 1_000_000
_MAX_NUMBER = 10**9


class DamagedError(GameError):
    """None of the data can be read as progress."""


class NewerError(GameError):
    """A later release wrote the data."""


class _WrongValueError(Exception):
    """A value is not of the type that its field has."""


class Decoded(NamedTuple):
    """The progress in some saved bytes, and what was wrong with any parts that were left out."""

    progress: Progress
    faults: list[str]


def summary(faults: list[str]) -> str:
    """The first fault, and how many more there are."""
    return f"{faults[0]}, and {len(faults) - 1:,} more" if len(faults) > 1 else faults[0]


def names_for_damaged_files() -> Iterator[str]:
    """The names under which damaged saves are kept, in the order to try them."""
    return (f"progress.damaged-{number}.json" for number in count(1))


def encode(progress: Progress, indent: int | None = 2) -> bytes:
    """The bytes to save. With no indent, `json` is several times faster."""
    document = {"version": VERSION, **_as_dict(progress)}
    return (json.dumps(document, indent=indent, default=_as_dict) + "\n").encode()


def _as_dict(part: Any) -> dict[str, Any]:
    """A dataclass's fields. `dataclasses.asdict` would make a deep copy, which is slow."""
    return {name: getattr(part, name) for name in _field_types(part.__class__)}


@cache
def _field_types(kind: type) -> dict[str, Any]:
    return {field.name: field.type for field in fields(kind)}


def decode(data: bytes) -> Decoded:
    """Read what any release saved. Raises DamagedError or NewerError if nothing can be read."""
    document = _parse(data)
    version = document.pop("version", None)
    if type(version) is int and version > VERSION:
        raise NewerError("a newer version of the game wrote it")
    faults = []
    if type(version) is not int or version < 1:
        faults.append("it has no version number that can be read")
    # The migration looks at the keys, not at the version, which may be the damaged part.
    _migrate_from_version_1(document)
    progress: Progress = _read(Progress, document, "", faults)
    repair(progress, faults)
    return Decoded(progress, faults)


def check_size(data: bytes) -> None:
    """Raise DamagedError if the data is over the size limit."""
    if len(data) > MAX_BYTES:
        raise DamagedError(f"it is larger than {MAX_BYTES:,} bytes")


def _parse(data: bytes) -> dict[str, Any]:
    check_size(data)
    try:
        # Given bytes, `loads` detects the encoding and skips a byte order mark.
        document = json.loads(data, parse_float=_number)
    except RecursionError:
        raise DamagedError("it is nested too deeply") from None
    except json.JSONDecodeError as error:
        raise DamagedError(f"it is not valid JSON at line {error.lineno}") from None
    except ValueError:
        raise DamagedError("it is not JSON text") from None
    if not isinstance(document, dict):
        raise DamagedError("it is not a JSON object")
    return document


def _number(text: str) -> float:
    """Some tools write 70 as 70.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _migrate_from_version_1(document: dict[str, Any]) -> None:
    """Version 1 had room for one game, one practice game and one run, where now there are lists."""
    for old, new in (("game", "games"), ("practice_game", "games"), ("run", "runs")):
        if isinstance(document.get(new, []), list) and (item := document.pop(old, None)):
            if old == "practice_game" and isinstance(item, dict):
                item["practice"] = True
            if old == "run" and isinstance(item, dict) and type(item.get("streak")) is int:
                # Version 1's streak of cleared stages becomes a multiplier, which pays more.
                item["multiplier"] = min(1 + item.pop("streak"), MOST_MULTIPLIER)
            document.setdefault(new, []).append(item)


def _read(kind: Any, value: Any, name: str, faults: list[str]) -> Any:
    """`value` as the annotated type `kind`. A missing or bad field takes its default."""
    if kind in (int, float) and type(value) in (int, kind) and 0 <= value <= _MAX_NUMBER:
        return value
    if kind is bool and type(value) is bool:
        return value
    if kind is str and type(value) is str and "".join(value.split()).isprintable():
        return value
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal and value in parts:
        return value
    if origin is UnionType:
        return None if value is None else _read(parts[0], value, name, faults)
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        kinds = _field_types(kind)
        faults += [f"it has an unknown key, {quote(key)}" for key in value if key not in kinds]
        entries = [(key, kinds[key], value[key], key) for key in value if key in kinds]
        return kind(**_read_each(entries, faults))
    if origin is dict and isinstance(value, dict):
        return _read_each([(key, parts[1], value[key], key) for key in value], faults)
    if origin is list and isinstance(value, list):
        entries = [(index, parts[0], item, name) for index, item in enumerate(value)]
        return list(_read_each(entries, faults).values())
    raise _WrongValueError


def _read_each(entries: list[tuple[Any, Any, Any, str]], faults: list[str]) -> dict[Any, Any]:
    """Read the parts of an object or a list, by key or index, and leave the bad ones out."""
    good = {}
    for key, kind, value, name in entries:
        try:
            good[key] = _read(kind, value, name, faults)
        except _WrongValueError:
            faults.append(f"{quote(name)} has a wrong value")
    return good
