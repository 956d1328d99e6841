"""Things to click or focus, and how they look. A scene lists them afresh from its state."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeVar

from game.window.commands import Key, Shortcut, Text
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area, Point
from game.window.drawing.shapes import Shape
from game.window.drawing.theme import Colour, mix
from game.window.drawing.typesetter import SMALLEST_TEXT
from game.window.layout.places import THUMB, TIGHT_GAP

T = TypeVar("T")
Action = Callable[[], None]
_NOWHERE = Area(0, 0, 0, 0)
_ARROW_WIDTH = 48
_HEAVY = 1.5  # a control of this weight or more is heavy


@dataclass
class Control:
    """Something that a click or a key can use."""

    # What it stands for, unique in its scene: a button's name, or a typed value such as a cell.
    value: Hashable
    action: Action | None  # None while it cannot be used
    letter: str = ""  # typing it does the action
    shortcut: Shortcut | None = None  # and so does this
    area: Area = _NOWHERE
    # The scene itself draws a cell or a card. A choice shows its label between two arrows.
    look: Literal["button", "icon", "choice", "cell", "card"] = "button"
    label: str = ""  # a button shows its value, unless it has a label
    detail: str = ""  # a button's second line; a choice shows it in place of its value's name
    tint: Colour | None = None  # for a button that leads a part of the screen
    lit: bool = False  # for the main button of a scene, or a switch that is on
    icon: Shape = ()
    step: Callable[[int], None] | None = None  # takes -1 for the left arrow and 1 for the right
    press_at: Callable[[Area, Point], None] | None = None  # takes a click, in place of `action`
    weight: float = 1  # its share of a row
    shows_letter: bool = False
    silent: bool = False  # for an action that has a sound of its own

    @property
    def text(self) -> str:
        """What a button says."""
        return self.label or str(self.value)

    def answers_to(self, key: Key) -> bool:
        """Whether this key does the action, wherever the focus is."""
        return key.character == self.letter if isinstance(key, Text) else key is self.shortcut


def choice(
    name: str, label: str, step: Callable[[int], None], action: Action | None = None
) -> Control:
    """A setting between two arrows. Enter does `action`, or else what the right arrow does."""

    def press_at(area: Area, point: Point) -> None:
        _, back_arrow, _, _ = _choice_parts(area)
        step(-1 if point[0] < back_arrow.right + back_arrow.w / 2 else 1)

    action = action or (lambda: step(1))
    return Control(name, action, look="choice", label=label, step=step, press_at=press_at)


def turned(options: Sequence[T], current: T, step: int) -> T:
    """The option that a choice shows after its arrow is pressed; after the last comes the first."""
    return options[(options.index(current) + step) % len(options)]


def in_row(area: Area, controls: Sequence[Control], widest: float = 170) -> list[Control]:
    """Place controls side by side, centred in `area`."""
    weights = [control.weight for control in controls]
    row, gap = area.middle(min(area.w, widest * sum(weights))), 10
    needs = [_least_width(control) for control in controls]
    if any(
        need > place.w - 12 for need, place in zip(needs, row.columns(weights, gap), strict=True)
    ):
        # In a tight row each gets what its words need, and its share of what is left.
        gap = TIGHT_GAP
        spare = max(0, row.w - gap * (len(controls) - 1) - sum(needs)) / sum(weights)
        weights = [need + spare * weight for need, weight in zip(needs, weights, strict=True)]
    for control, place in zip(controls, row.columns(weights, gap), strict=True):
        control.area = place
    return _with_letters(controls)


def _least_width(control: Control) -> float:
    """About what a button needs for the smallest text, on two lines if it has several words."""
    if control.look == "icon":
        return THUMB
    return _width_for(control.text, control.detail)


@lru_cache(maxsize=256)  # every frame asks about the same few labels
def _width_for(text: str, detail: str) -> float:
    if detail:
        return 12 + max(_estimated_width(text), 0.88 * _estimated_width(detail))
    words = text.split()
    splits = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(len(words))]
    return max(THUMB, 12 + min(max(map(_estimated_width, pair)) for pair in splits))


def _estimated_width(text: str) -> float:
    return sum(10.6 if letter.isupper() else 7.8 for letter in text)


def in_block(area: Area, controls: Sequence[Control]) -> list[Control]:
    """Place controls in pairs at the foot of `area`, which holds three rows. A fourth goes above.

    A heavy control has a row to itself.
    """
    rows: list[list[Control]] = []
    for control in controls:
        if rows and len(rows[-1]) == 1 and max(rows[-1][0].weight, control.weight) < _HEAVY:
            rows[-1].append(control)
        else:
            rows.append([control])
    step = (area.h + 8) / 3
    places = area.cut_bottom(step * len(rows) - 8)[0].rows(len(rows), 8)
    for row, place in zip(rows, places, strict=True):
        for control, column in zip(row, place.columns(len(row), 8), strict=True):
            control.area = column
    return _with_letters(controls)


def _with_letters(controls: Sequence[Control]) -> list[Control]:
    """Buttons show their letters only if there is room on all of them."""
    keyed = [control for control in controls if control.letter]
    roomy = all(each.area.w > 10 * len(each.text) + 58 for each in keyed)
    for control in keyed:
        control.shows_letter = roomy
    return list(controls)


def _choice_parts(area: Area) -> tuple[Area, Area, Area, Area]:
    name, rest = area.cut_left(
        min(area.w * 0.3 + 10, 210) if area.w > 540 else max(70, area.w * 0.26)
    )
    arrow = min(_ARROW_WIDTH, area.w * 0.13)
    back, rest = rest.cut_left(arrow)
    forward, value = rest.cut_right(arrow)
    return name.cut_left(min(20, area.w * 0.04))[1], back, value, forward


def draw_control(canvas: Canvas, control: Control, hovered: bool, focused: bool) -> None:
    """Draw a control, with a ring if it has the focus."""
    palette, area = canvas.palette, control.area
    usable = control.action is not None
    ink = palette.text if usable else palette.disabled
    if control.look in ("button", "icon", "choice"):
        _draw_plate(canvas, control, hovered and usable)
    if control.look == "icon":
        canvas.shape(
            control.icon, area.middle(18, 18), 2, ink if hovered or not usable else palette.quiet
        )
    elif control.look == "choice":
        name, back, value, forward = _choice_parts(area)
        canvas.text(
            control.detail or str(control.value),
            name,
            min(20, area.w / 19),
            palette.quiet,
            align=LEFT,
        )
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
    elif control.lit or control.tint:
        tint = control.tint or palette.x
        canvas.panel(area, tint, mix(palette.panel, tint, 0.26 if hovered else 0.16), True)
    elif hovered:
        canvas.panel(area, palette.grid, mix(palette.panel, palette.grid, 0.18), True)
    else:
        canvas.panel(area)


def _draw_label(canvas: Canvas, control: Control, ink: Colour) -> None:
    label, area, layout = control.text, control.area, canvas.layout
    if control.detail:
        larger = 1.3 if area.h > 110 else 1
        height = min(56 * larger, area.h - layout.space(12))
        name, detail = area.middle(area.w - layout.space(14), height).rows((4, 3))
        canvas.text(label, name, layout.font(23 * larger), ink, "bold")
        canvas.text(control.detail, detail, layout.font(16 * larger), canvas.palette.quiet)
        return
    room, size = layout.button_label(area, label)
    if control.shows_letter and layout.HAS_KEYBOARD:
        cap, room = room.cut_right(28)
        draw_keycap(canvas, control.letter.upper(), cap.middle(24, 24))
    if " " in label and canvas.height_of(label, room.w, SMALLEST_TEXT, "bold") > 2 * SMALLEST_TEXT:
        room, size = room.middle(room.w, area.h - 6), min(16, size)  # it takes two lines
    canvas.text(label, room, size, ink, "bold")


def draw_keycap(canvas: Canvas, text: str, area: Area) -> None:
    """Draw the name of a key on a small plate."""
    canvas.panel(area, fill=canvas.palette.night, radius=6)
    canvas.text(text, area.inset(2), 15, canvas.palette.quiet, "bold")
