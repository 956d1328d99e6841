"""What the finished games add up to. It is saved, so that a start need not read every game."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any
from zlib import crc32

from game.engine.analysis import Value
from game.seats import BOT, YOU
from game.storage.facts import Fact
from game.storage.saved import Record
from game.storage.saved_game import SavedGame

Fields = dict[str, Any]


@dataclass(frozen=True)
class Summary:
    """It holds nothing that the games do not, and is worked out again whenever they differ."""

    checksum: str = "0"  # of the games that it sums up
    records: dict[str, Record] = field(default_factory=dict)  # by keys such as "classic/perfect"
    unaided: dict[str, Record] = field(default_factory=dict)  # the part of those that had no help


def checksum_of(games: Iterable[Fact]) -> str:
    """A sum, so that the order in which the games arrived does not matter."""
    return f"{sum([crc32(game.body.encode()) for game in games]):x}"


def summarise(games: Iterable[Fields], checksum: str) -> Summary:
    """Add up the finished games that count."""
    alike = Counter(
        (
            game.get("board", SavedGame.board),
            game.get("X", SavedGame.X),
            game.get("O", SavedGame.O),
            game.get("result"),
            game.get("unaided"),
        )
        for game in games
        if not (game.get("practice") or game.get("arcade"))
    )
    summary = Summary(checksum)
    for (board, x, o, result, unaided), count in alike.items():
        side, opponent = ("O", x) if o == YOU.id else ("X", o)
        if result and opponent != BOT.id:
            key, value = f"{board}/{opponent}", value_for(side, result)
            for records in [summary.records, summary.unaided] if unaided else [summary.records]:
                records[key] = records.get(key, Record()).plus(value, count)
    return summary


def value_for(side: str, result: str) -> Value:
    """What a saved result, such as "X" or "draw", is to one side."""
    return "draw" if result == "draw" else "win" if result == side else "loss"
