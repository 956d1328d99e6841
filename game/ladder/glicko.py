"""The player's rating on one board, by Mark Glickman's Glicko system.

Each game is a rating period of its own. The deviation, which sets the size of each step, shrinks
less than in Glicko: not during a streak of wins, or of losses, against opponents of about the
player's rating. Such a streak does not show where a player's strength ends, and a strong newcomer
would need dozens of games to climb a long ladder.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import hypot, log, pi, sqrt
from typing import NamedTuple

from game.ladder.opponent_ratings import opponent_ratings

# Q and G are Glickman's names. Q turns rating points into log odds, and G discounts a result for
# the doubt about the opponent's rating.
_Q = log(10) / 400
_OPPONENT_DEVIATION = 40  # about how well our opponents' ratings are measured
_G = 1 / sqrt(1 + 3 * (_Q * _OPPONENT_DEVIATION / pi) ** 2)
_FIRST_DEVIATION = 350  # or a share of the ladder's height, if that is less
_LADDER_SHARE = 0.4
_LOWEST = 100
_EVEN = 0.3  # an opponent is of about the same rating if the expected score is this near a half
_LEAST_DEVIATION = 60  # so that the rating goes on moving as the player improves
_DRIFT = 10  # for each root of a day away; after three years the rating is as unknown as at first


@dataclass(frozen=True)
class Rating:
    """An estimate of the player's strength, after so many rated games."""

    value: float = 0
    deviation: float = 0
    games: int = 0

    @property
    def points(self) -> int:
        """The value as it is shown."""
        return round(self.value)

    @property
    def margin(self) -> int:
        """The true strength lies within this of the value, about 19 times in 20."""
        return round(2 * self.deviation)


class RatedGame(NamedTuple):
    """All that the rating needs to know of a game."""

    day: float  # counted from any fixed day
    opponent: int  # its rating
    score: float  # 1 for a win, a half for a draw and 0 for a loss


def first_rating(board: str) -> Rating:
    """Where a new player starts on a rated board: at its second level."""
    ratings = opponent_ratings()[board]
    height = max(ratings.values()) - ratings["level1"]
    return Rating(ratings["level2"], min(_FIRST_DEVIATION, _LADDER_SHARE * height))


def expected_score(difference: float) -> float:
    """The mean score of a player whose rating is higher than its rival's by this much."""
    return float(1 / (1 + 10 ** (-difference / 400)))


def ratings_after(first: Rating, games: Iterable[RatedGame]) -> list[Rating]:
    """The first rating, and then the rating after each game. The games come oldest first."""
    ratings, value, deviation = [first], first.value, first.deviation
    last_day = last_score = last_decided = None
    for day, opponent, score in games:
        days_away = 0 if last_day is None else max(0, day - last_day)
        deviation = min(first.deviation, hypot(deviation, _DRIFT * sqrt(days_away)))
        expected = expected_score(_G * (value - opponent))
        # A single draw does not end a streak.
        in_a_streak = last_score != 0.5 if score == 0.5 else last_decided in (None, score)
        if not (in_a_streak and abs(expected - 0.5) < _EVEN):
            information = (_Q * _G) ** 2 * expected * (1 - expected)
            deviation = max(_LEAST_DEVIATION, 1 / sqrt(1 / deviation**2 + information))
        value = max(_LOWEST, value + _Q * deviation**2 * _G * (score - expected))
        ratings.append(Rating(value, deviation, len(ratings)))
        last_day, last_score = day, score
        last_decided = last_decided if score == 0.5 else score
    return ratings
