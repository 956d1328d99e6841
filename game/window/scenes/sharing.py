"""Handing a link, a text or a file to another person, and opening what comes back."""

from collections.abc import Callable
from datetime import date

from game.free_play import latest_saved
from game.links import Link
from game.match import Setup
from game.records.sgf_writer import as_sgf
from game.rules.errors import GameError, capitalised
from game.rules.notation import Game
from game.rules.position import Outcome
from game.storage.saved_game import SavedGame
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


def sgf_button(
    session: Session, setup: Setup, game: Game, outcome: Outcome | None
) -> list[Control]:
    """A button that saves a game as SGF, or none on a board that SGF cannot describe."""

    def save() -> None:
        name = f"game-{date.today()}.sgf"
        try:
            place = session.platform.download(name, as_sgf(setup, game, outcome))
        except OSError as error:
            show_dialog(session, "Not saved", f"The file cannot be written: {error.strerror}.")
            return
        if place:
            show_dialog(session, "Saved", f"The game is in {place}")

    if game.start.grid.numbered:
        return []
    return [Control("Save SGF", save if game.moves else None)]


def open_link(session: Session, read: Callable[[], Link]) -> None:
    """Leave everything for where a link leads, or stay and say why it leads nowhere."""
    try:
        scene = session.scene_for(read())
    except GameError as error:
        show_dialog(session, "This link does not work", f"{capitalised(str(error))}.")
        return
    session.scenes.pop_to_title()
    session.scenes.push(scene)


def continue_game(session: Session, saved: SavedGame) -> None:
    """Go on with an unfinished game, unless another window has ended it."""
    try:
        if latest := latest_saved(session.store, saved):
            session.scenes.push(session.scene_for(latest))
    except GameError as error:
        show_dialog(session, "This game cannot go on", f"{capitalised(str(error))}.")
