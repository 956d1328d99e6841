"""Where things go: on a plain page, and on a screen with a board."""

from functools import lru_cache
from typing import NamedTuple

from game.window.drawing.canvas import PHONE_SIDE, Canvas
from game.window.drawing.geometry import Area
from game.window.drawing.theme import Colour

THUMB = 44  # the least width and height of anything that a finger must hit
PHONE_MARGIN, PHONE_GAP = 8, 6
CORNER_WIDTH = 150  # kept free for the icons at the top right of every scene
_NARROWEST_COLUMN, _WIDEST_COLUMN = 180, 280  # on each side of a board
_PHONE_COLUMN = Area(0, 0, 344, 330)  # the least room for all but the board


class Page(NamedTuple):
    """The frame that most screens share."""

    heading: Area
    body: Area
    buttons: Area


class BoardPage(NamedTuple):
    """The parts of a screen that has a board in the middle."""

    name: Area  # of the board
    headline: Area
    board: Area
    cards: tuple[Area, ...]
    aside: Area  # on the player's side, for the rules, a hint, a refusal or a clock
    speech: Area | None  # on the rival's side, where there is room
    panel: Area  # for the odds, or a few words
    buttons: Area


def is_roomy(viewport: Area) -> bool:
    """False in a low window, which gets tighter spacing."""
    return viewport.h >= 760


def is_phone(viewport: Area) -> bool:
    """Whether this is the viewport of a phone: 360 by 640 at the least, either way up."""
    return min(viewport.w, viewport.h) <= PHONE_SIDE


def corner_icons(viewport: Area) -> list[Area]:
    """The places of the three icons at the top right. A phone has two, which flank the heading."""
    if is_phone(viewport):
        return flanking(page(viewport).heading)
    return Area(viewport.right - CORNER_WIDTH + 4, 16, 130, 38).columns(3, 8)


def flanking(heading: Area) -> list[Area]:
    """The places of a phone's icons, to the right and to the left of a heading."""
    bar = heading.inset(-THUMB - PHONE_GAP, 0)._replace(y=PHONE_GAP, h=THUMB)
    return [bar.cut_right(THUMB)[0], bar.cut_left(THUMB)[0]]


def page(viewport: Area) -> Page:
    """Lay out a heading, a body and a row of buttons."""
    if is_phone(viewport):
        bar, rest = viewport.inset(PHONE_MARGIN, PHONE_GAP).cut_top(THUMB, PHONE_GAP)
        buttons, body = rest.cut_bottom(THUMB, PHONE_GAP)
        return Page(bar.inset(THUMB + PHONE_GAP, 0), body, buttons)
    roomy = is_roomy(viewport)
    heading, rest = viewport.inset(20, 0).cut_top(104 if roomy else 74)
    _, rest = rest.cut_bottom(22 if roomy else 12)
    buttons, body = rest.cut_bottom(52 if roomy else 46, 14 if roomy else 8)
    return Page(heading.middle(viewport.w - 2 * CORNER_WIDTH - 20, 62), body, buttons)


def draw_heading(canvas: Canvas, text: str, colour: Colour | None = None) -> None:
    """Draw the heading of a page."""
    size = 30 if canvas.phone else 52
    canvas.text(text, page(canvas.viewport).heading, size, colour or canvas.palette.grid, "neon")


@lru_cache(maxsize=4)
def board_page(viewport: Area) -> BoardPage:
    """Lay out a screen around as large a board as will fit."""
    if is_phone(viewport):
        return _phone_board_page(viewport)
    roomy = is_roomy(viewport)
    top, rest = viewport.inset(20 if roomy else 10, 0).cut_top(80 if roomy else 68)
    rest = rest.cut_bottom(18 if roomy else 12)[1]
    name = Area(rest.x + 2, 16, CORNER_WIDTH - 10, 38)
    headline = top.middle(viewport.w - 2 * CORNER_WIDTH - 30, 60)
    if viewport.h > viewport.w:
        pair, rest = rest.cut_top(138, 12)
        buttons, rest = rest.cut_bottom(52, 12)
        panel, rest = rest.cut_bottom(124, 6)
        aside, rest = rest.cut_bottom(62, 8)
        return BoardPage(
            name, headline, rest.square(), (*pair.columns(2, 14),), aside, None, panel, buttons
        )
    gap = 22 if roomy else 10
    side = min(rest.h, rest.w - 2 * (_NARROWEST_COLUMN + gap))
    width = min(_WIDEST_COLUMN, (rest.w - side) / 2 - gap)
    whole = rest.middle(side + 2 * (width + gap), min(rest.h, side + 140))
    left, right = whole.cut_left(width)[0], whole.cut_right(width)[0]
    (own_card, left), (rivals_card, right) = (
        column.cut_top(268 if roomy else 236, 12) for column in (left, right)
    )
    buttons, aside = left.cut_bottom(168 if roomy else 152, 10)
    panel, speech = right.cut_bottom(270 if roomy else 250, 6)
    board = rest.middle(side, side)
    return BoardPage(name, headline, board, (own_card, rivals_card), aside, speech, panel, buttons)


def _phone_board_page(viewport: Area) -> BoardPage:
    """One column holds everything. Held sideways, the board steps out of it to the left."""
    column, upright = viewport.inset(PHONE_MARGIN, PHONE_GAP), viewport.h > viewport.w
    if upright:
        room = column.h - _PHONE_COLUMN.h - PHONE_GAP
        side = min(column.w, room)
        spare = room - side
    else:
        side = min(column.h, column.w - _PHONE_COLUMN.w - 10)
        board, column = column.cut_left(side, 10)
        spare = column.h - _PHONE_COLUMN.h
    bar, column = column.cut_top(THUMB, PHONE_GAP)
    pair, column = column.cut_top(46 + min(14, 0.16 * spare), PHONE_GAP)
    buttons, column = column.cut_bottom(THUMB + min(6, 0.07 * spare), PHONE_GAP)
    panel, aside = column.cut_bottom(122 + min(36, 0.3 * spare), 2)
    if upright:
        aside, board = aside.cut_bottom(54 + min(36, 0.25 * spare), PHONE_GAP)
    name, headline = bar.inset(THUMB + PHONE_GAP, -2).cut_top(18)
    cards = (*pair.columns(2, PHONE_GAP),)
    return BoardPage(name, headline, board.square(), cards, aside, None, panel, buttons)
