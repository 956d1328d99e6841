"""Things to click or focus, and how they look. A scene lists them afresh from its state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from game.window.drawing import shapes
from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area, Point
from game.window.drawing.shapes import Shape
from game.window.drawing.theme import Colour, mix

Action = Callable[[], None]
_NOWHERE = Area(0, 0, 0, 0)
_ARROW_WIDTH = 48


@dataclass
class Control:
    name: str  # unique in its scene
    action: Action | None  # None while it cannot be used
    key: str = ""
    area: Area = _NOWHERE
    # The scene itself draws a cell or a card. A choice is a value between two arrows.
    look: Literal["button", "icon", "choice", "cell", "card"] = "button"
    label: str = ""  # what a button says, where that is not its name; a choice's value
    lit: bool = False  # the main button of a scene, or a switch that is on
    icon: Shape = ()
    step: Callable[[int], None] | None = None  # turns a choice back or forward
    weight: float = 1  # its share of a row
    shows_key: bool = False
    silent: bool = False  # for an action that has a sound of its own

    def step_at(self, point: Point) -> int:
        """Which way a click turns a choice."""
        return -1 if point[0] < _choice_parts(self.area)[1].right + _ARROW_WIDTH / 2 else 1


def choice(
    name: str, value: str, step: Callable[[int], None], action: Action | None = None
) -> Control:
    """Enter does `action`, or else turns the choice forward."""
    return Control(name, action or (lambda: step(1)), look="choice", label=value, step=step)


def in_row(area: Area, controls: Sequence[Control], widest: float = 170) -> list[Control]:
    """Place controls side by side, centred in `area`."""
    weights = [control.weight for control in controls]
    row = area.middle(min(area.w, widest * sum(weights)))
    for control, place in zip(controls, row.columns(weights, 10), strict=True):
        control.area = place
    # Buttons show their keys only if there is room on all of them.
    keyed = [control for control in controls if len(control.key) == 1]
    roomy = all(each.area.w > 10 * len(each.label or each.name) + 58 for each in keyed)
    for control in keyed:
        control.shows_key = roomy
    return list(controls)


def nearest_toward(origin: Control, way: tuple[int, int], controls: Sequence[Control]) -> Control:
    """Where an arrow key takes the focus; `origin` if nothing lies that way."""
    along = 0 if way[0] else 1

    def span(control: Control, axis: int) -> tuple[float, float]:
        return control.area[axis], control.area[axis] + control.area[axis + 2]

    def gap(control: Control) -> float:
        (start, end), (own_start, own_end) = span(control, along), span(origin, along)
        return start - own_end if way[along] > 0 else own_start - end

    def effort(control: Control) -> float:
        (start, end), (own_start, own_end) = span(control, 1 - along), span(origin, 1 - along)
        aside = max(0, start - own_end + 1, own_start - end + 1)
        return gap(control) + 3 * aside + abs(start + end - own_start - own_end) / 50

    return min((each for each in controls if gap(each) > -1), key=effort, default=origin)


def _choice_parts(area: Area) -> tuple[Area, Area, Area, Area]:
    name, rest = area.cut_left(min(area.w * 0.3 + 10, 210) if area.w > 540 else area.w * 0.26)
    back, rest = rest.cut_left(_ARROW_WIDTH)
    forward, value = rest.cut_right(_ARROW_WIDTH)
    return name.cut_left(20)[1], back, value, forward


def draw_control(canvas: Canvas, control: Control, hovered: bool, focused: bool) -> None:
    palette, area = canvas.palette, control.area
    usable = control.action is not None
    ink = palette.text if usable else palette.disabled
    if control.look in ("button", "icon", "choice"):
        _draw_plate(canvas, control, hovered and usable)
    if control.look == "icon":
        canvas.shape(control.icon, area.middle(18, 18), 2, ink if hovered else palette.quiet)
    elif control.look == "choice":
        name, back, value, forward = _choice_parts(area)
        canvas.text(control.name, name, 20, palette.quiet, align=LEFT)
        canvas.text(control.label, value.inset(0, (value.h - 28) / 2), 21, face="bold")
        for arrow, place in ((shapes.LEFT, back), (shapes.RIGHT, forward)):
            canvas.shape(arrow, place.middle(18, 18), 2.8, palette.x)
    elif control.look == "button":
        _draw_label(canvas, control, ink)
    if focused:
        outside = area.inset(min(7, area.w / 20) if control.look == "cell" else -5)
        canvas.ring(outside, palette.gold, min(19, area.h / 4 + 7), lit=False)


def _draw_plate(canvas: Canvas, control: Control, hovered: bool) -> None:
    palette, area = canvas.palette, control.area
    if control.action is None:
        canvas.panel(area, mix(palette.night, palette.edge, 0.55), palette.night)
    elif control.lit:
        canvas.panel(
            area, palette.x, mix(palette.panel, palette.x, 0.26 if hovered else 0.16), True
        )
    elif hovered:
        canvas.panel(area, palette.grid, mix(palette.panel, palette.grid, 0.18), True)
    else:
        canvas.panel(area)


def _draw_label(canvas: Canvas, control: Control, ink: Colour) -> None:
    label, area = control.label or control.name, control.area
    room = area.middle(area.w - 20, min(area.h - 8, area.h * 0.52))
    if control.shows_key:
        cap, room = room.cut_right(28)
        draw_keycap(canvas, control.key.upper(), cap.middle(24, 24))
    canvas.text(label, room, 32 if area.h > 60 else 20, ink, "bold")


def draw_keycap(canvas: Canvas, text: str, area: Area) -> None:
    canvas.panel(area, fill=canvas.palette.night, radius=6)
    canvas.text(text, area.inset(2), 15, canvas.palette.quiet, "bold")
