"""The frame that most screens share: a heading, a body and a row of buttons."""

from typing import NamedTuple

from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour
from game.window.scenes.scene import CORNER_WIDTH


class Page(NamedTuple):
    heading: Area
    body: Area
    buttons: Area


def is_roomy(stage: Area) -> bool:
    """False in a low window, which gets tighter spacing."""
    return stage.h >= 760


def page(stage: Area) -> Page:
    roomy = is_roomy(stage)
    heading, rest = stage.inset(20, 0).cut_top(104 if roomy else 74)
    buttons, body = rest.cut_bottom(22 if roomy else 12)[1].cut_bottom(
        52 if roomy else 46, 14 if roomy else 8
    )
    return Page(heading.middle(stage.w - 2 * CORNER_WIDTH - 20, 62), body, buttons)


def draw_heading(canvas: Canvas, text: str, colour: Colour | None = None) -> None:
    canvas.text(text, page(canvas.stage).heading, 52, colour or canvas.palette.grid, "neon")
