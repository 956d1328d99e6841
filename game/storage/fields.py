"""Dataclasses as JSON objects, and back. A saved field is declared once, in its dataclass."""

from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

from game.rules.errors import quote

UNKNOWN_KEY = "it has an unknown key"
_MAX_NUMBER = 10**9


class _WrongValueError(Exception):
    """A value is not of the type that its field has."""


@cache
def field_types(kind: type) -> dict[str, Any]:
    """The type of each field of a dataclass, by its name."""
    return {field.name: field.type for field in fields(kind)}


def fields_of(part: Any) -> dict[str, Any]:
    """A dataclass's fields. `dataclasses.asdict` would make a deep copy, which is slow."""
    return {name: getattr(part, name) for name in field_types(part.__class__)}


def read_as(kind: Any, value: Any, faults: list[str], name: str = "") -> Any:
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
    if origin in (UnionType, Union):
        return None if value is None else read_as(parts[0], value, faults, name)
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        kinds = field_types(kind)
        faults += [f"{UNKNOWN_KEY}, {quote(key)}" for key in value if key not in kinds]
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
            good[key] = read_as(kind, value, faults, name)
        except _WrongValueError:
            faults.append(f"{quote(name)} has a wrong value")
    return good
