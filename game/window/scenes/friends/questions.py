"""What the screens for a distant friend may need to ask: the player's name, and an address."""

from collections.abc import Callable
from string import ascii_lowercase, digits

from game.links import read_address
from game.seats import LONGEST_NAME
from game.window.scenes.menus.text_entry import TextEntryScene
from game.window.session import Session
from game.window.widgets.controls import Control

_ADDRESS_KEYS = ascii_lowercase + digits + ".:/-"
_LONGEST_ADDRESS = 2000  # a whole link may be pasted


def name_button(session: Session) -> Control:
    """The button with which the player gives the name that a friend sees."""

    def keep(name: str) -> None:
        session.adjust(name=name)

    def ask() -> None:
        session.scenes.push(
            TextEntryScene(session, "Your name", session.settings.name, LONGEST_NAME, keep)
        )

    return Control(
        "Your name", ask, label="Change name" if session.settings.name else "Add your name"
    )


def ask_for_address(
    session: Session,
    heading: str,
    address: str,
    accept: Callable[[str], None],
    optional: bool = False,
) -> None:
    """Ask for the address of a site or a server. If it is `optional`, the answer may be empty."""

    def read(text: str) -> str:
        return "" if optional and not text else read_address(text)

    session.scenes.push(
        TextEntryScene(session, heading, address, _LONGEST_ADDRESS, accept, _ADDRESS_KEYS, read)
    )
