"""All that the window needs from the computer that it runs on.

A platform provides this, runs the loop, and gives `App` the player's commands.
"""

from typing import Protocol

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

    def choose_file(self) -> None:
        """Let the player pick a file. If they do, it arrives as the command `OpenFile`."""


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

    def download(self, name: str, data: bytes) -> str:
        """Give the player a file, or raise OSError. Return its path; a browser has none."""

    def report(self, error: str) -> None:
        """Tell whoever started the game from a terminal that something failed."""
