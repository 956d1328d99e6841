"""A fact is one saved thing, such as a game or a setting. Two sets of facts merge by union.

Of two facts with the same kind and id, the greater is kept: the one with the higher revision or, if
those are equal, the one whose body comes later in the alphabet. That rule does not depend on the
order in which facts arrive, so every window and every device ends with the same set.
"""

import json
from datetime import datetime, timedelta, timezone
from time import time_ns
from typing import Any, NamedTuple

from game.storage.fields import fields_of

FINAL = 2**52  # a game or a run that has ended has a revision from here up, above any time
GONE = "{}"  # the body of a deleted thing. At equal revisions it beats any other body
UNDATED = 10**6  # what came from before version 3 has a revision below this, and no time

_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_MICROSECOND = timedelta(microseconds=1)
_last_time = 0


class Fact(NamedTuple):
    """Facts compare as tuples, so `max` gives the one to keep."""

    kind: str
    id: str
    revision: int
    body: str  # a JSON object, in ASCII and with sorted keys, so all platforms order it alike

    @staticmethod
    def of(kind: str, id: str, revision: int, fields: Any) -> "Fact":
        """The fact whose body is this dict or dataclass."""
        body = json.dumps(fields, sort_keys=True, separators=(",", ":"), default=fields_of)
        return Fact(kind, id, revision, body)

    def deleted(self) -> "Fact":
        """The fact that deletes this one and all earlier copies, but not a later copy."""
        return Fact(self.kind, self.id, max(self.revision, UNDATED), GONE)

    @property
    def fields(self) -> dict[str, Any]:
        """The body as a dict; empty if it is damaged."""
        try:
            fields = json.loads(self.body)
        except ValueError:
            return {}
        return fields if isinstance(fields, dict) else {}


def now() -> int:
    """Microseconds since 1970. Each call gives more than the last, whatever the clock does."""
    global _last_time
    _last_time = max(_last_time + 1, time_ns() // 1000)
    return _last_time


def time_as_text(time: int) -> str:
    """Such as 2026-03-01T18:04:05.000000Z. Such texts sort in the order of time."""
    return f"{_EPOCH + time * _MICROSECOND:%Y-%m-%dT%H:%M:%S.%fZ}"


def read_time(text: str) -> int | None:
    """The time in an ISO text, as `now` counts it; None if no game can have been played then."""
    try:
        moment = datetime.fromisoformat(text.replace("Z", "+00:00"))
    except ValueError:
        return None
    time = (moment.replace(tzinfo=moment.tzinfo or timezone.utc) - _EPOCH) // _MICROSECOND
    return time if 0 < time < FINAL else None
