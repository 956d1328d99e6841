"""What the page's scripts offer to Python. Each is the module of that name in `web/scripts/`.

JavaScript's `undefined` arrives here as None.
"""

from typing import Protocol

from game.online.network import Network
from game.window.sound.speaker import Speaker


class Screen(Protocol):
    """The canvas."""

    def width(self) -> int:
        """The width of the safe area, which no notch of a phone covers, in CSS pixels."""

    def height(self) -> int:
        """The height of the safe area."""

    def measureText(self, text: str, face: str, size: int) -> float:
        """How wide a line of text would be."""

    def showFrame(self, frame: str) -> None:
        """Paint a frame, given as `CanvasPainter` describes it."""

    def keepFrame(self) -> None:
        """Remember what the canvas shows now."""


class FactStore(Protocol):
    """The facts in IndexedDB. An error is the name of the browser's exception."""

    def takeNews(self) -> "Buffer":
        """The parts of each fact that is new since the last call, with a NUL between them."""

    def takeReadError(self) -> str | None:
        """The error of a read that has failed since the last call."""

    def add(self, change: str) -> None:
        """Begin to store a change, with any that failed before. It is a JSON object."""

    def isSaved(self) -> bool:
        """Whether every change is stored."""

    def writeError(self) -> str | None:
        """The error of the last write, if it failed."""

    def oldSave(self) -> str | None:
        """The text that releases before version 3 kept in local storage."""


class Tab(Protocol):
    """The browser's tab around the canvas."""

    @property
    def touch(self) -> bool:
        """Whether the main pointer is a finger."""

    @property
    def mac(self) -> bool:
        """Whether the keyboard is Apple's."""

    @property
    def address(self) -> str:
        """The address of the page, without any ? or #."""

    @property
    def canFillScreen(self) -> bool:
        """Whether this browser has a full screen."""

    @property
    def hasServer(self) -> bool:
        """Whether the game's own server sent the page."""

    @property
    def canShare(self) -> bool:
        """Whether this browser can hand a link to another app."""

    def share(self, link: str) -> None:
        """Hand a link to another app."""

    def askForText(self) -> str:
        """Let the player paste a text into a box of the browser's own."""

    def setTitle(self, title: str) -> None:
        """Set the title of the tab."""

    def setCursor(self, cursor: str) -> None:
        """Choose the pointer, by its name in CSS."""

    def setFullscreen(self, wanted: bool) -> bool:
        """Ask to fill the screen, or stop. False if this browser never allows it."""

    def copy(self, text: str) -> bool:
        """Put text on the clipboard. Without one, show it and return False."""

    def download(self, name: str, data: bytes) -> None:
        """Give the player a file."""

    def chooseFile(self) -> None:
        """Let the player pick a file. It goes to `Loop.open_file`."""


class Scripts(Protocol):
    """The modules that `main.js` hands to the loop."""

    database: FactStore
    network: Network
    screen: Screen
    sound: Speaker
    tab: Tab


class Buffer(Protocol):
    """Bytes on JavaScript's side."""

    def to_bytes(self) -> bytes:
        """Copy them to Python."""
