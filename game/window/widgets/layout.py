"""Where things go: on a plain page, and on a screen with a board."""

from functools import lru_cache
from typing import NamedTuple

from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour

CORNER_WIDTH = 150  # kept free for the icons at the top right of every scene


class Page(NamedTuple):
    """The frame that most screens share."""

    heading: Area
    body: Area
    buttons: Area


class TabbedPage(NamedTuple):
    """A page with a small heading at its top left, and a row of tabs."""

    heading: Area
    tabs: Area
    body: Area


class BoardPage(NamedTuple):
    """The parts of a screen that has a board in the middle."""

    name: Area  # of the board
    headline: Area
    board: Area
    cards: tuple[Area, ...]
    rules: Area
    aside: Area  # for a hint, a refusal or a clock
    strip: Area  # for the odds, or a few words
    buttons: Area


def is_roomy(stage: Area) -> bool:
    """False in a low window, which gets tighter spacing."""
    return stage.h >= 760


def corner_icons(stage: Area) -> list[Area]:
    """The places of the three icons at the top right."""
    return Area(stage.right - CORNER_WIDTH + 4, 16, 130, 38).columns(3, 8)


def page(stage: Area) -> Page:
    """Lay out a heading, a body and a row of buttons."""
    roomy = is_roomy(stage)
    heading, rest = stage.inset(20, 0).cut_top(104 if roomy else 74)
    _, rest = rest.cut_bottom(22 if roomy else 12)
    buttons, body = rest.cut_bottom(52 if roomy else 46, 14 if roomy else 8)
    return Page(heading.middle(stage.w - 2 * CORNER_WIDTH - 20, 62), body, buttons)


def tabbed_page(stage: Area) -> TabbedPage:
    """Lay out a page with tabs. They go beside the heading or, in a tall window, under it."""
    heading, body = Area(22, 12, min(230, stage.w * 0.21), 48), page(stage).body
    body = Area(body.x, 70, body.w, body.bottom - 74)
    if stage.h > stage.w:
        return TabbedPage(heading._replace(w=230), *body.cut_top(44, 12))
    right = stage.w - CORNER_WIDTH - 10
    width = min(640, right - heading.right - 10)
    return TabbedPage(heading, Area(right - width, 13, width, 44), body)


def draw_heading(canvas: Canvas, text: str, colour: Colour | None = None) -> None:
    """Draw the heading of a page."""
    canvas.text(text, page(canvas.stage).heading, 52, colour or canvas.palette.grid, "neon")


@lru_cache(maxsize=4)
def board_page(stage: Area) -> BoardPage:
    """Lay out a screen with a board, whose middle always covers the centre of the window."""
    roomy = is_roomy(stage)
    headline, rest, buttons = page(stage)
    strip, rest = rest.cut_bottom(96 if roomy else 92, 10 if roomy else 6)
    if stage.h > stage.w:
        pair, rest = rest.cut_top(128, 14)
        notes, rest = rest.cut_bottom(80, 8)
        board, cards = rest.square(), pair.columns(2, 14)
        rules, aside = notes.columns(2, 14)
    else:
        side = min(rest.h - 6, stage.w - 450)
        board = rest.middle(side, side)
        spare = (rest.w - side) / 2 - 20
        margins = (rest.cut_left(spare)[0], rest.cut_right(spare)[0])
        columns = [each.middle(min(280, spare), min(rest.h, 430)) for each in margins]
        if roomy:
            columns = [column._replace(y=column.y + 30) for column in columns]
        cards = [column.cut_top(280 if roomy else 262)[0] for column in columns]
        rules, aside = (column.cut_top(cards[0].h, 14)[1].inset(4, 0) for column in columns)
    name = Area(22, 16, CORNER_WIDTH - 20, 38)
    return BoardPage(
        name, headline, board, (*cards,), rules, aside, strip.middle(min(860, strip.w)), buttons
    )
