"""All that the window needs from the computer that it runs on.

A platform provides this, runs the loop, and gives `App` the player's commands.
"""

from typing import Protocol

from game.online.network import Network
from game.storage.store import Database
from game.window.drawing.geometry import Size
from game.window.drawing.painter import Painter
from game.window.sound.speaker import Speaker

NAME = "Tic-Tac-Toe Arcade"


class WebPage(Protocol):
    """What a game in a browser can do besides: hand out links, and ask for a file."""

    @property
    def address(self) -> str:
        """The address of the page, without any ? or #."""

    @property
    def has_server(self) -> bool:
        """Whether the page came from the game's own server, and not from a static host."""

    @property
    def can_share(self) -> bool:
        """Whether the browser has a way to hand a link to another app."""

    def share(self, link: str) -> None:
        """Let the player pick an app to send a link with."""

    def choose_file(self) -> None:
        """Let the player pick a file. If they do, it arrives as the command `OpenFile`."""


class Host(Protocol):
    """What a game on a desktop can do besides: be the server for its network."""

    @property
    def hosting_at(self) -> str:
        """The address for other devices to open; empty while it is not hosting."""

    def start_hosting(self) -> str:
        """Start the server if need be. Return the address to use from here, or raise GameError."""

    def stop_hosting(self) -> None:
        """Stop the server. Its games go on when it is started again."""

    @property
    def site_trouble(self) -> str:
        """Why browsers cannot join it just now; empty if they can."""


class Platform(Protocol):
    """A screen, a speaker, a clipboard and a place for the saved progress."""

    @property
    def painter(self) -> Painter:
        """What draws on the screen."""

    @property
    def speaker(self) -> Speaker:
        """What plays the sound."""

    @property
    def database(self) -> Database:
        """Where progress is kept."""

    @property
    def page(self) -> WebPage | None:
        """The page that the game is on; None outside a browser."""

    @property
    def host(self) -> Host | None:
        """This computer as a server of live games; None in a browser."""

    def network(self) -> Network:
        """The way to a server, or GameError. Nothing is loaded for it before the first call."""

    @property
    def touch_screen(self) -> bool:
        """Whether a finger is the main pointer, so that any size needs the phone's layout."""

    @property
    def mac_keyboard(self) -> bool:
        """Whether the keys are called Cmd and Option, in place of Ctrl and Alt."""

    @property
    def can_fill_screen(self) -> bool:
        """Whether there is a full screen to offer. An iPhone has none."""

    @property
    def normal_size(self) -> Size | None:
        """The size of the window, or None while it is maximised or fills the screen."""

    def show_window(self, size: Size | None) -> None:
        """Open the window, or leave full screen. With no size, choose one that suits the screen."""

    def show_fullscreen(self) -> bool:
        """Fill the screen; False if the system refuses."""

    def set_caption(self, caption: str) -> None:
        """Name the window."""

    def set_pointer(self, hand: bool) -> None:
        """Show the pointer as a hand, or as an arrow."""

    def set_typing(self, on: bool) -> None:
        """Say whether a text is being asked for. Only then need `Typed` commands come."""

    def copy(self, text: str) -> bool:
        """Put text on the clipboard. Without one, print it in the terminal and return False."""

    def paste(self) -> str:
        """The text on the clipboard. A browser asks the player for it."""

    def download(self, name: str, data: bytes) -> str:
        """Give the player a file, or raise OSError. Return its path; a browser has none."""

    def report(self, error: str) -> None:
        """Tell whoever started the game from a terminal that something failed."""
