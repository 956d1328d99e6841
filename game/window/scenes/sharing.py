"""Handing something to another person: a link, or text on the clipboard."""

from game.window.scenes.menus.dialog import show_dialog
from game.window.session import Session
from game.window.widgets.controls import Control


def copy(session: Session, text: str, advice: str) -> str:
    """Put text on the clipboard, and return what to tell the player."""
    if session.platform.copy(text):
        return f"Copied. {advice}"
    if session.platform.page:
        return "There is no clipboard, so it is shown apart, to copy by hand."
    return "There is no clipboard, so it is printed in the terminal."


def address_of(session: Session, link: str) -> str | None:
    """The whole address of a link; None outside a browser."""
    page = session.platform.page
    return f"{page.address}#{link}" if page else None


def link_button(
    session: Session,
    link: str,
) -> list[Control]:
    """A button that copies a link, or none outside a browser."""
    address = address_of(session, link)
    if address is None:
        return []
    advice = "Paste it in a message, and it opens the same for anyone."
    return [
        Control("Copy link", lambda: show_dialog(session, "Link", copy(session, address, advice)))
    ]
