"""What the finished games add up to. It is saved, so that a start need not read every game."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from zlib import crc32

from game.engine.analysis import Value
from game.ladder.glicko import RatedGame, Rating, first_rating, ratings_after
from game.ladder.opponent_ratings import opponent_ratings, rating_of
from game.match import USUAL_SERIES
from game.seats import BOT, YOU
from game.storage.facts import Fact, read_time
from game.storage.saved import Forfeit, Record
from game.storage.saved_game import SavedGame

Fields = dict[str, Any]

_SCORES: dict[Value, float] = {"win": 1, "draw": 0.5, "loss": 0}
_DAY = 24 * 60 * 60 * 10**6  # in microseconds


@dataclass(frozen=True)
class Summary:
    """It holds nothing that the games do not, and is worked out again whenever they differ."""

    checksum: str = "0"  # of the facts that it sums up
    records: dict[str, Record] = field(default_factory=dict)  # by keys such as "classic/perfect"
    unaided: dict[str, Record] = field(default_factory=dict)  # the part of those that had no help
    helped: dict[str, Record] = field(default_factory=dict)  # the part that is known to have had it
    ratings: dict[str, Rating] = field(default_factory=dict)  # by board, once it has a rated game


class Result(NamedTuple):
    """A game that counts, as the player sees it. Between two people, that is X."""

    when: str
    origin: str
    board: str
    opponent: str
    value: Value
    unaided: bool
    first_to: int = USUAL_SERIES


def checksum_of(facts: Iterable[Fact]) -> str:
    """A sum, so that the facts' order does not matter. New ratings of opponents change it too."""
    ratings = crc32(repr(opponent_ratings()).encode())
    return f"{sum([crc32(fact.body.encode(), ratings) for fact in facts]):x}"


def results_of(games: dict[str, Fields]) -> list[Result]:
    """Given the finished games by their origins, the results of those that count."""
    results = []
    for origin, game in games.items():
        x, o = game.get("X", SavedGame.X), game.get("O", SavedGame.O)
        side, opponent = ("O", x) if o == YOU.id else ("X", o)
        if game.get("result") and not (
            game.get("practice") or game.get("arcade") or opponent == BOT.id
        ):
            when, board = game.get("when", ""), game.get("board", SavedGame.board)
            value, unaided = _value(game["result"], side), bool(game.get("unaided"))
            results.append(
                Result(
                    when,
                    origin,
                    board,
                    opponent,
                    value,
                    unaided,
                    game.get("first_to") or USUAL_SERIES,
                )
            )
    return results


def rating_histories(
    results: Iterable[Result], forfeits: dict[str, Forfeit]
) -> dict[str, dict[str, Rating]]:
    """For each board, the rating after each rated game by its origin, the oldest first."""
    rated = {
        origin: Result(each.when, origin, each.board, each.opponent, "loss", unaided=True)
        for origin, each in forfeits.items()
    }
    rated |= {result.origin: result for result in results if result.unaided}
    games: dict[str, dict[str, RatedGame]] = defaultdict(dict)
    for result in sorted(rated.values()):
        if opponent := rating_of(result.board, result.opponent):
            day = (read_time(result.when) or 0) / _DAY
            games[result.board][result.origin] = RatedGame(day, opponent, _SCORES[result.value])
    return {
        board: dict(zip(own, ratings_after(first_rating(board), own.values())[1:], strict=True))
        for board, own in games.items()
    }


def records_of(results: Iterable[Result]) -> dict[str, Record]:
    """The results against each opponent on each board."""
    records: dict[str, Record] = {}
    alike = Counter((each.board, each.opponent, each.value) for each in results)
    for (board, opponent, value), count in alike.items():
        key = f"{board}/{opponent}"
        records[key] = records.get(key, Record()).plus(value, count)
    return records


def _value(result: str, side: str) -> Value:
    return "draw" if result == "draw" else "win" if result == side else "loss"
