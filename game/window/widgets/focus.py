"""Where the arrow keys and Tab take the focus."""

from collections.abc import Sequence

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
    along, across = (0, 1) if direction in (Direction.LEFT, Direction.RIGHT) else (1, 0)

    def span(control: Control, axis: int) -> tuple[float, float]:
        area = control.area
        return (area.x, area.right) if axis == 0 else (area.y, area.bottom)

    def gap(control: Control) -> float:
        (start, end), (own_start, own_end) = span(control, along), span(origin, along)
        return start - own_end if direction.value[along] > 0 else own_start - end

    def distance(control: Control) -> float:
        (start, end), (own_start, own_end) = span(control, across), span(origin, across)
        aside = max(0, start - own_end + 1, own_start - end + 1)
        if control.look == origin.look == "icon" and along == 0 and not aside:
            return gap(control) / 100  # a phone's two icons are a whole heading apart
        off_centre = abs(start + end - own_start - own_end)
        return gap(control) + 3 * aside + off_centre / 50

    return min((each for each in controls if gap(each) > -1), key=distance, default=origin)
