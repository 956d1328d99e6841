"""A running function's source, and its call stack."""

import re
from typing import Any

from game.engine.analysis import OutcomeCounts
from game.engine.textbook import Recursion
from game.learn.narration import signed
from game.learn.stepper import Stepper
from game.rules.position import other
from game.window.drawing import shapes
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import LEFT, Area
from game.window.drawing.theme import mix
from game.window.drawing.typesetter import SMALLEST_TEXT
from game.window.widgets.wording import short_sum

_CHARACTER_WIDTH = 0.53  # of the text's size, with a little to spare for rounding to pixels
_SMALL_CHARACTER_WIDTH = 0.56  # small letters lose more to that rounding
_ROOMY = 520  # a narrower panel breaks long lines, and uses small letters
_STACK_ROW, _SMALL_ROW = 33, 21
_BREAK = re.compile(r"(?<=,) | (?=else )| (?=\S+$)")  # after a comma, before else, or at the end

_WATCHED: dict[Recursion, tuple[str, ...]] = {
    "minimax": ("values",),
    "alpha_beta": ("alpha", "beta"),
    "count_leaves": ("total",),
    "weighted_sum": ("weight", "total"),
}


def _narrowed(canvas: Canvas, line: str, width: float) -> list[str]:
    """A line with half its indent. What is still too long goes on a second row."""
    text = line.lstrip()
    indent = " " * ((len(line) - len(text)) // 2)
    if canvas.height_of(indent + text, width, SMALLEST_TEXT, "code") < 2 * SMALLEST_TEXT:
        return [indent + text]
    first, *rest = _BREAK.split(text, maxsplit=1)
    return [indent + first, *(f"{indent}    {each}" for each in rest)]


def draw_source(canvas: Canvas, stepper: Stepper, area: Area) -> None:
    """Draw the source as large as it fits, with the current line lit."""
    palette, lines = canvas.palette, list(stepper.listing.items())
    canvas.panel(area)
    inside, margin, marker, per_character = area.inset(2, 8), 12, 5, _CHARACTER_WIDTH
    if area.w < _ROOMY:
        inside, margin, marker, per_character = area.inset(2, 6), 7, 3, _SMALL_CHARACTER_WIDTH
        width = inside.w - 2 * margin
        lines = [(number, row) for number, line in lines for row in _narrowed(canvas, line, width)]
        inside = inside.middle(inside.w, min(inside.h, len(lines) * _STACK_ROW))
    rows = inside.rows(len(lines))
    longest = max(len(text) for _, text in lines)
    size = min(rows[0].h / 1.15, (inside.w - 2 * margin) / longest / per_character)
    for (number, text), row in zip(lines, rows, strict=True):
        current = number == stepper.frame.step.line
        if current:
            canvas.fill(row, mix(palette.panel, palette.gold, 0.2))
            canvas.fill(row.cut_left(marker)[0], palette.gold)
        colour = palette.gold if current else palette.text
        canvas.text(text, row.inset(margin, 0), size, colour, "code", LEFT)


def _shown(value: Any) -> str:
    if isinstance(value, OutcomeCounts):
        return f"{value.x:,} / {value.draw:,} / {value.o:,}"
    if isinstance(value, list):
        return f"[{', '.join(map(signed, value))}]"
    return short_sum(value) if 1000 <= abs(value) < float("inf") else signed(value)


def draw_stack(canvas: Canvas, stepper: Stepper, area: Area) -> None:
    """Draw as many of the innermost calls as fit, each with its variables."""
    palette, names = canvas.palette, _WATCHED[stepper.recursion]
    canvas.panel(area)
    inside, margin, size, icon = area.inset(8, 6), 8, 25, (22, 10)
    weights = [3.6, 1, 1] if len(names) == 2 else [3.2, 2.8]
    progress = f"Call {stepper.calls_so_far:,} of {stepper.stack[0].call.size:,}"
    if area.w < _ROOMY:
        # The progress has a row of its own, above the names of the variables.
        inside, margin, size, icon = area.inset(4, 5), 4, SMALLEST_TEXT, (13, 5)
        title, inside = inside.cut_top(20)
        heading, inside = inside.cut_top(18, 1)
        title, rows = title.inset(margin, 0), inside.rows(max(1, int(inside.h / _SMALL_ROW)))
        weights = [1.5, 1, 1] if len(names) == 2 else [68, inside.w - 76]
        columns = heading.inset(margin, 0).columns(weights)[1:]
    else:
        heading, *rows = inside.rows(max(2, int(inside.h / _STACK_ROW)))
        title, *columns = heading.inset(margin, 0).columns(weights)
    canvas.text(progress, title, size - 1, palette.quiet, align=LEFT)
    for name, column in zip(names, columns, strict=True):
        canvas.text(name, column.inset(5, 0), size, palette.quiet, "code")

    for frame, row in zip(stepper.stack[-len(rows) :], rows, strict=False):
        position, innermost = frame.call.position, frame is stepper.frame
        if innermost:
            canvas.panel(row, palette.gold, radius=9)
        words, *columns = row.inset(margin, 1).columns(weights)
        mark, words = words.cut_left(*icon)
        # The mark is drawn, since a letter O beside these numbers would read as a zero.
        side, text = position.turn, "first" if area.w < _ROOMY else "to move at the start"
        if frame.move is not None:
            side, text = other(side), f"took {position.move_name(frame.move)}"
        canvas.shape(shapes.MARKS[side], mark.square(0.85), 2.6, palette.of(side))
        canvas.text(text, words, size, face="bold", align=LEFT)
        for name, column in zip(names, columns, strict=True):
            if name in frame.step.variables:
                colour = palette.gold if innermost else palette.text
                value = _shown(frame.step.variables[name])
                if canvas.height_of(value, column.w, SMALLEST_TEXT, "bold") > 2 * SMALLEST_TEXT:
                    value = value.replace(" ", "")
                canvas.text(value, column, size, colour, "bold")
