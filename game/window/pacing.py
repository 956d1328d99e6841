"""How much of a frame the computer may think for, and when it makes its move."""

from game.match import Match

# Seconds of thinking in a frame, which lasts 0.017.
SLICE = 0.007
_SLICE_WHEN_STILL = 0.012  # with nothing to draw, there is more time
LONG_SLICE = 0.02  # for a screen that has nothing to show until it has thought
PAUSE = 0.5  # seconds before the computer moves, so that the player sees their own move land
_QUICK_PAUSE = 0.22


class Pace:
    """Times the computer's turns in one game."""

    def __init__(self) -> None:
        self._since_change = 0.0
        self._busy_frame = False

    def restart(self, match: Match) -> None:
        """Note that the position has changed."""
        self._since_change = 0.0
        # The frame of a move also saves the game and makes new pictures, so a search starts in the
        # next. A board that has a game tree is analysed at once, or the bar's words would blink.
        self._busy_frame = not match.setup.board.recursions

    def reply_is_due(self, match: Match, dt: float) -> bool:
        """Let time pass. True once the computer has found its move, and has paused long enough."""
        self._since_change += dt
        pause = _QUICK_PAUSE if match.quick_turn else PAUSE
        return match.reply_ready and self._since_change >= pause

    def seconds_to_think(self, animating: bool) -> float:
        """This frame's time for thinking."""
        busy, self._busy_frame = self._busy_frame, False
        return 0 if busy else SLICE if animating else _SLICE_WHEN_STILL
