"""A running function's source, and its call stack."""

from typing import Any

from game.engine.analysis import Games
from game.engine.stepper import Recursion, Stepper
from game.modes.narration import signed
from game.rules.position import other
from game.window.drawing import shapes
from game.window.drawing.canvas import LEFT, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import mix
from game.window.widgets.wording import counted, short_sum

_CHARACTER_WIDTH = 0.53  # of the text's size, with a little to spare for rounding to pixels
_STACK_ROW = 33

_WATCHED: dict[Recursion, tuple[str, ...]] = {
    "minimax": ("values",),
    "alpha_beta": ("alpha", "beta"),
    "count_leaves": ("total",),
    "weighted_sum": ("weight", "total"),
}


def draw_source(canvas: Canvas, stepper: Stepper, area: Area) -> None:
    """Draw the source as large as it fits, with the current line lit."""
    palette, lines = canvas.palette, stepper.listing
    canvas.panel(area)
    rows = area.inset(2, 8).rows(len(lines))
    longest = max(map(len, lines.values()))
    size = min(rows[0].h / 1.15, (area.w - 28) / longest / _CHARACTER_WIDTH)
    for (number, text), row in zip(lines.items(), rows, strict=True):
        current = number == stepper.frame.step.line
        if current:
            canvas.fill(row, mix(palette.panel, palette.gold, 0.2))
            canvas.fill(row.cut_left(5)[0], palette.gold)
        colour = palette.gold if current else palette.text
        canvas.text(text, row.inset(12, 0), size, colour, "code", LEFT)


def _shown(value: Any) -> str:
    if isinstance(value, Games):
        return f"{value.x:,} / {value.draw:,} / {value.o:,}"
    if isinstance(value, list):
        return f"[{', '.join(map(signed, value))}]"
    return short_sum(value) if 1000 <= abs(value) < float("inf") else signed(value)


def draw_stack(canvas: Canvas, stepper: Stepper, area: Area) -> None:
    """Draw as many of the innermost calls as fit, each with its variables."""
    palette, names = canvas.palette, _WATCHED[stepper.recursion]
    canvas.panel(area)
    inside = area.inset(8, 6)
    heading, *rows = inside.rows(max(2, int(inside.h / _STACK_ROW)))
    weights = [3.6, 1, 1] if len(names) == 2 else [3.2, 2.8]

    title, *columns = heading.inset(8, 0).columns(weights)
    progress = f"Stack of {len(stepper.stack)} · {counted(stepper.calls_so_far, 'call')} so far"
    canvas.text(progress, title, 24, palette.quiet, align=LEFT)
    for name, column in zip(names, columns, strict=True):
        canvas.text(name, column.inset(5, 0), 25, palette.quiet, "code")

    for frame, row in zip(stepper.stack[-len(rows) :], rows, strict=False):
        position, innermost = frame.call.position, frame is stepper.frame
        if innermost:
            canvas.panel(row, palette.gold, radius=9)
        words, *columns = row.inset(8, 1).columns(weights)
        mark, words = words.cut_left(22, 10)
        # The mark is drawn, since a letter O beside these numbers would read as a zero.
        side, text = position.turn, "to move at the start"
        if frame.move is not None:
            side, text = other(side), f"took {position.move_name(frame.move)}"
        canvas.shape(shapes.MARKS[side], mark.square(0.85), 2.6, palette.of(side))
        canvas.text(text, words, 25, face="bold", align=LEFT)
        for name, column in zip(names, columns, strict=True):
            if name in frame.step.variables:
                colour = palette.gold if innermost else palette.text
                canvas.text(_shown(frame.step.variables[name]), column, 25, colour, "bold")
