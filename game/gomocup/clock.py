"""Our engine's clock: the limits that a manager sets, and how long they leave for a move."""

from math import inf

_USUAL_TURN = 1.0  # seconds, if the manager sets no limit
_MOVES_TO_COME = 20  # a move may use one part in this many of the match's remaining time

# A busy machine can pause us at any moment, so some of a move's time is never used.
_SHARE_USED = 0.9
_RESERVE = 0.05  # seconds


class Clock:
    """All its times are in seconds."""

    def __init__(self) -> None:
        self.turn = _USUAL_TURN  # the limit for one move
        self.left = inf  # of the limit for the match
        self._match = inf

    def limit_match(self, seconds: float) -> None:
        """Set the time for all our moves of a game; 0 is no limit."""
        self._match = seconds or inf
        self.left = min(self.left, self._match)

    def restart(self) -> None:
        """Begin a new game."""
        self.left = self._match

    def time_to_think(self) -> float:
        """How long the next move's search may take. It is 0 or less if there is no time for one."""
        limit = min(self.turn, self.left / _MOVES_TO_COME)
        return max(_SHARE_USED * limit - _RESERVE, limit / 2)
