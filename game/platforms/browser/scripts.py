"""What the page's scripts offer to Python. Each is the module of that name in `web/scripts/`.

JavaScript's `undefined` arrives here as None.
"""

from typing import Protocol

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


class StorageResult(Protocol):
    """The result of a call to `Storage`."""

    @property
    def text(self) -> str | None:
        """What was read, if there was anything."""

    @property
    def error(self) -> str | None:
        """The name of the browser's exception, if it failed."""


class Storage(Protocol):
    """Texts by name, in the browser's local storage."""

    def read(self, name: str) -> StorageResult:
        """Read a text."""

    def write(self, name: str, text: str) -> StorageResult:
        """Write a text, whole or not at all."""

    def remove(self, name: str) -> StorageResult:
        """Remove a text."""

    def showFiles(self) -> None:
        """Show the player all the texts, as files to download."""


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
        """The address of the page, up to any #."""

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

    def chooseFile(self, limit: int) -> None:
        """Let the player pick a file. Its first bytes go to `Loop.file_chosen`."""


class Scripts(Protocol):
    """The modules that `main.js` hands to the loop."""

    screen: Screen
    sound: Speaker
    storage: Storage
    tab: Tab


class Buffer(Protocol):
    """Bytes on JavaScript's side."""

    def to_bytes(self) -> bytes:
        """Copy them to Python."""
