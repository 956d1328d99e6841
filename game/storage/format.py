"""Progress as versioned JSON, and back."""

import json
import re
from dataclasses import asdict, fields, is_dataclass
from types import UnionType
from typing import Any, Literal, get_args, get_origin

from game.ladder import LADDER, LIVES
from game.rules.errors import GameError, quote
from game.storage.progress import Progress, top_scores

VERSION = 1
MAX_BYTES = 1_000_000
_MAX_NUMBER = 10**9


class DamagedError(GameError):
    """The data is not progress that any release wrote."""


class NewerError(GameError):
    """A later release wrote the data."""


def encode(progress: Progress) -> bytes:
    """The bytes to save."""
    return (json.dumps({"version": VERSION, **asdict(progress)}, indent=2) + "\n").encode()


def decode(data: bytes) -> Progress:
    """The progress in saved bytes. Raises DamagedError or NewerError."""
    if len(data) > MAX_BYTES:
        raise DamagedError(f"it is larger than {MAX_BYTES:,} bytes")
    try:
        # Given bytes, it allows for a byte-order mark.
        document = json.loads(data, parse_float=_number)
    except RecursionError:
        raise DamagedError("it is nested too deeply") from None
    except json.JSONDecodeError as error:
        raise DamagedError(f"it is not valid JSON at line {error.lineno}") from None
    except ValueError:
        raise DamagedError("it is not JSON text") from None
    version = document.pop("version", None) if isinstance(document, dict) else None
    if type(version) is not int or version < 1:
        raise DamagedError("it has no version number that can be read")
    if version > VERSION:
        raise NewerError("a newer version of the game wrote it")
    progress: Progress = _read(Progress, document, "the file")
    try:
        _check(progress)
    except GameError as error:
        raise DamagedError(str(error)) from None
    progress.scores = top_scores(progress.scores)
    return progress


def _number(text: str) -> float:
    """Some tools write 70 as 70.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _read(kind: Any, value: Any, name: str) -> Any:
    """`value` as the annotated type `kind`. A missing field takes its default."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if value is None else _read(parts[0], value, name)
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        kinds = {field.name: field.type for field in fields(kind)}
        # A garbled key would otherwise lose all that is under it at the next save.
        if unknown := value.keys() - kinds.keys():
            raise DamagedError(f"it has an unknown key, {quote(min(unknown))}")
        return kind(**{key: _read(kinds[key], item, quote(key)) for key, item in value.items()})
    if origin is dict and isinstance(value, dict):
        return {key: _read(parts[1], item, name) for key, item in value.items()}
    if origin is list and isinstance(value, list):
        return [_read(parts[0], item, name) for item in value]
    if origin is Literal and value in parts:
        return value
    if kind in (int, float) and type(value) in (int, kind) and 0 <= value <= _MAX_NUMBER:
        return value
    if type(value) is kind and (kind is bool or (kind is str and value.isprintable())):
        return value
    raise DamagedError(f"{name} has a wrong value")


def _check(progress: Progress) -> None:
    """Refuse what is well typed and still cannot be played."""
    progress.choices.setup()
    if progress.settings.volume > 100:
        raise GameError("the volume is above 100")
    for score in progress.scores:
        if not re.fullmatch("[A-Z0-9]{3}", score.initials) or score.stages > len(LADDER):
            raise GameError(f"the score of {quote(score.initials)} is not one that a run can get")
    for game in filter(None, (progress.game, progress.practice_game)):
        game.match()
    if run := progress.run:
        if run.stage > len(LADDER) or run.lives > LIVES:
            raise GameError("the arcade run is off the ladder")
        if not run.over:
            run.match()
