"""Where the arrow keys and Tab take the focus."""

from collections.abc import Sequence
from math import inf

from game.window.commands import Direction, Key, Shortcut
from game.window.widgets.controls import Control


def neighbour(focused: Control, key: Key, controls: Sequence[Control], main: Control) -> Control:
    """The control that has the focus after an arrow key, Tab or Shift+Tab."""
    if isinstance(key, Direction):
        nearest = _nearest_toward(focused, key, controls)
        # A control that uses left and right itself must not trap the focus at the foot of a screen.
        if not (nearest is focused and focused.step and key is Direction.DOWN):
            return nearest
    # Tab stops only once on a board: at the focused cell, or else at the main one.
    board = focused if focused.look == "cell" else main
    stops = [control for control in controls if control.look != "cell" or control is board]
    step = -1 if key is Shortcut.FOCUS_PREVIOUS else 1
    return stops[(stops.index(focused) + step) % len(stops)]


def _nearest_toward(origin: Control, direction: Direction, controls: Sequence[Control]) -> Control:
    """The closest control that way, preferring one straight ahead; `origin` if there is none."""
    level = direction in (Direction.LEFT, Direction.RIGHT)
    forward = direction in (Direction.RIGHT, Direction.DOWN)

    def edges(control: Control) -> tuple[float, float, float, float]:
        """Where it begins and ends along the direction, and then across it."""
        x, y, w, h = control.area
        return (x, x + w, y, y + h) if level else (y, y + h, x, x + w)

    own_start, own_end, own_low, own_high = edges(origin)
    nearest, least = origin, inf
    for control in controls:
        start, end, low, high = edges(control)
        gap = start - own_end if forward else own_start - end
        if gap <= -1:
            continue
        aside = max(0, low - own_high + 1, own_low - high + 1)
        if control.look == origin.look == "icon" and level and not aside:
            distance = gap / 100  # a phone's two icons are a whole heading apart
        else:
            off_centre = abs(low + high - own_low - own_high)
            distance = gap + 3 * aside + off_centre / 50
        if distance < least:
            nearest, least = control, distance
    return nearest
