"""What the page's scripts offer to Python. Each of these is the module of that name in `web/`.

JavaScript's `undefined` arrives here as None.
"""

from collections.abc import Sequence
from typing import Protocol


class Screen(Protocol):
    """The canvas."""

    def width(self) -> int:
        """The width that is clear of notches, in CSS pixels."""

    def height(self) -> int:
        """The height that is clear of notches."""

    def measure(self, text: str, face: str, size: int) -> float:
        """How wide a line of text would be."""

    def show(self, frame: str) -> None:
        """Paint a frame, given as `CanvasPainter` describes it."""

    def keep(self) -> None:
        """Remember what the canvas shows now."""


class Sound(Protocol):
    """Web Audio."""

    def play(self, samples: bytes, volume: float) -> None:
        """Play samples once."""

    def loop(self, samples: bytearray) -> None:
        """Keep samples to play over and over."""

    def mix(self, volumes: Sequence[float]) -> None:
        """Give each loop its volume."""


class Outcome(Protocol):
    """What came of a use of the storage."""

    @property
    def text(self) -> str | None:
        """What was read, if there was anything."""

    @property
    def error(self) -> str | None:
        """The name of the browser's exception, if it failed."""


class Storage(Protocol):
    """Texts by name, in the browser's local storage."""

    def read(self, name: str) -> Outcome:
        """Read a text."""

    def write(self, name: str, text: str) -> Outcome:
        """Write a text, whole or not at all."""

    def remove(self, name: str) -> Outcome:
        """Remove a text."""

    def offer(self) -> None:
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

    def name(self, title: str) -> None:
        """Name the tab."""

    def point(self, cursor: str) -> None:
        """Choose the pointer, by its name in CSS."""

    def fullscreen(self, wanted: bool) -> bool:
        """Ask to fill the screen, or stop. False if this browser never allows it."""

    def copy(self, text: str) -> bool:
        """Put text on the clipboard. Without one, show it and return False."""

    def download(self, name: str, data: bytes) -> None:
        """Give the player a file."""

    def choose(self, limit: int) -> None:
        """Let the player pick a file. Its first bytes go to `Loop.file_chosen`."""


class Scripts(Protocol):
    """All of them together."""

    screen: Screen
    sound: Sound
    storage: Storage
    tab: Tab


class Buffer(Protocol):
    """Bytes on JavaScript's side."""

    def to_bytes(self) -> bytes:
        """Copy them to Python."""
