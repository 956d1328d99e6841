"""Where things go on the title screen."""

from functools import lru_cache
from typing import NamedTuple

from game.window.drawing.geometry import Area
from game.window.widgets.layout import PHONE_GAP, THUMB, is_phone, is_roomy, page

_PHONE_PLAY_CARD = 240  # its least height: a heading, three choices and a button


class TitleCard(NamedTuple):
    """The places within the Arcade card, or the Play card."""

    whole: Area
    heading: Area
    body: Area
    record: Area
    buttons: Area


class TitleLayout(NamedTuple):
    """The parts of the title screen."""

    logo: Area
    arcade: TitleCard
    play: TitleCard
    demo: Area | None  # a phone has no room for it
    choices: list[Area]
    tiles: list[Area]  # one row or two


@lru_cache(maxsize=2)
def title_layout(viewport: Area) -> TitleLayout:
    """Lay out the logo, the two cards and the tiles under them."""
    if is_phone(viewport):
        return _on_a_phone(viewport)
    if viewport.h > viewport.w:
        whole = viewport.middle(viewport.w - 40, min(viewport.h - 30, 1120))
        logo, rest = whole.cut_top(40)[1].cut_top(130)
        tiles, rest = rest.cut_bottom(84, 16)
        cards, logo = rest.rows(2, 16), logo.middle(viewport.w - 60)
    else:
        roomy = is_roomy(viewport)
        whole = viewport.middle(min(1080, viewport.w - 36), 720 if roomy else 636)
        logo, rest = whole.cut_top(180 if roomy else 140, 10 if roomy else 4)
        tiles, rest = rest.cut_bottom(96 if roomy else 80, 24 if roomy else 14)
        cards, logo = rest.columns(2, 20 if roomy else 14), logo.middle(viewport.w - 310)
    arcade, play = map(_card, cards)
    body = play.body.middle(play.body.w, min(play.body.h, 184))
    demo, choices = body.cut_left(min(body.h, body.w * 0.36), 14)
    return TitleLayout(logo, arcade, play, demo.square(), choices.rows(3, 8), [tiles])


def _card(area: Area) -> TitleCard:
    heading, rest = area.inset(20 if area.w < 480 else 28, 16).cut_top(min(64, area.h / 6), 4)
    buttons, rest = rest.cut_bottom(56, 4)
    record, body = rest.cut_bottom(40, 2)
    return TitleCard(area, heading, body, record, buttons)


def _on_a_phone(viewport: Area) -> TitleLayout:
    logo, body, foot = page(viewport)
    rest = body._replace(h=foot.bottom - body.y)
    if viewport.h > viewport.w:
        spare = viewport.h - 640
        if spare > 100:  # enough for the logo to have a row of its own
            logo, rest = rest.cut_top(0.45 * spare, 6)
        rows, rest = rest.cut_bottom(112 + 0.06 * spare, 10)
        lower, upper = rest.cut_bottom(_PHONE_PLAY_CARD + 12 + 0.15 * spare, 10)
        arcade, play, tiles = upper, lower, rows.rows(2, PHONE_GAP)
    else:
        row, rest = rest.cut_bottom(50, PHONE_GAP)
        (arcade, play), tiles = rest.columns((4, 5), 10), [row]
    card = _small_card(play, 62)
    choices = card.body.middle(card.body.w, min(card.body.h, 176)).rows(3, 4)
    return TitleLayout(logo, _small_card(arcade, 104), card, None, choices, tiles)


def _small_card(area: Area, heading_width: float) -> TitleCard:
    """Its record stands beside its heading."""
    top, rest = area.inset(10, 8).cut_top(32, 4)
    buttons, body = rest.cut_bottom(THUMB, PHONE_GAP)
    heading, record = top.inset(4, 0).cut_left(heading_width, 4)
    return TitleCard(area, heading, body, record, buttons)
