"""An invitation to a live game or a class: a QR code, the code, and where to type it."""

import re

from game.online.live import Subscription
from game.rules.errors import capitalised
from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Rect
from game.window.drawing.theme import WHITE
from game.window.scenes.friends.servers import hosting_line, without_scheme
from game.window.scenes.menus.dialog import show_dialog
from game.window.scenes.sharing import copy
from game.window.session import Session
from game.window.widgets.controls import Control

_QUIET_ZONE = 4  # modules of white around a QR code, which a camera needs


def invitation_buttons(session: Session, subscription: Subscription) -> list[Control]:
    """Copy link and, where there is a way, Share."""
    invitation, page = subscription.invitation, session.platform.page
    if invitation is None or subscription.failure:
        return []

    def copy_link() -> None:
        show_dialog(session, "Link", copy(session, invitation.link, "Paste it in a message."))

    share = (
        [Control("Share", lambda: page.share(invitation.link))] if page and page.can_share else []
    )
    return [*share, Control("Copy link", copy_link, lit=True)]


def trouble_with(subscription: Subscription) -> str:
    """Why there is nothing to show yet, or any more; empty if all is well."""
    if subscription.failure:
        return f"{capitalised(subscription.failure)}."
    if subscription.connection.is_broken:
        server = without_scheme(subscription.connection.server)
        return f"No game server answers at {server}. Still trying."
    return ""


def draw_invitation(
    canvas: Canvas, session: Session, subscription: Subscription, qr: Area, words: Area
) -> None:
    """Draw the code and, once the server has sent them, the QR code and the address."""
    palette, font = canvas.palette, canvas.layout.font
    invitation, host = subscription.invitation, session.platform.host
    where, code, note = words.rows((3, 4, 4))
    canvas.text(subscription.code, code, 96, palette.gold, "code")
    if invitation:
        _draw_qr(canvas, invitation.qr, qr)
        canvas.text(
            f"At {without_scheme(invitation.link)}, choose Friend and Join", where, font(22)
        )
    warning = "Only this computer can open it. See Help." if invitation and invitation.local else ""
    warning = trouble_with(subscription) or warning or (host.site_trouble if host else "")
    hosting = "This computer is hosting the game." if hosting_line(session) else ""
    canvas.text(
        f"{hosting} {warning}".strip(), note, font(18), palette.gold if warning else palette.quiet
    )


def _draw_qr(canvas: Canvas, rows: list[str], area: Area) -> None:
    """Each module is a whole number of pixels, so that its edges are sharp."""
    box, modules = canvas.rect(area.square()), len(rows) + 2 * _QUIET_ZONE
    size = max(1, box.w // modules)
    x, y = (start + (box.w - size * modules) // 2 for start in (box.x, box.y))
    canvas.fill_pixels(Rect(x, y, size * modules, size * modules), WHITE)
    for down, row in enumerate(rows, start=_QUIET_ZONE):
        for run in re.finditer("1+", row):
            across = _QUIET_ZONE + run.start()
            canvas.fill_pixels(
                Rect(x + size * across, y + size * down, size * len(run[0]), size), (0, 0, 0)
            )
