"""What the player asks for, whatever the device. A platform turns its events into these."""

from dataclasses import dataclass
from enum import Enum, auto

from game.window.drawing.geometry import Point


@dataclass(frozen=True)
class Hover:
    """The pointer moved to a pixel of the window, or left the window."""

    at: Point | None


@dataclass(frozen=True)
class Press:
    """A click or a tap on a pixel of the window."""

    at: Point
    touch: bool = False  # a finger cannot hover, and is too broad for a small cell


@dataclass(frozen=True)
class Scroll:
    """The mouse's wheel was turned, or a finger was drawn up or down."""

    rows: int  # above 0 to see what lies further down


@dataclass(frozen=True)
class OpenFile:
    """The player chose a file, or dropped one on the window."""

    data: bytes


@dataclass(frozen=True)
class LookAway:
    """The player turned to another program."""


@dataclass(frozen=True)
class LookBack:
    """The player came back from another program."""


@dataclass(frozen=True)
class Text:
    """A digit or a lower-case Latin letter was typed."""

    character: str
    keypad: bool = False  # a keypad's digits are laid out like a board


@dataclass(frozen=True)
class Typed:
    """Characters as they were typed, in any script. A key that types one also comes as a `Key`."""

    text: str


@dataclass(frozen=True)
class Pasted:
    """A browser has handed over the clipboard's text. A desktop sends `Shortcut.PASTE`."""

    text: str


class Direction(Enum):
    """An arrow key. Its value is a step across and a step down."""

    LEFT = (-1, 0)
    RIGHT = (1, 0)
    UP = (0, -1)
    DOWN = (0, 1)


class Shortcut(Enum):
    """A key, or a combination of keys, with a meaning of its own."""

    CONFIRM = auto()
    SPACE = auto()  # it confirms too, except in a text
    BACK = auto()
    ERASE = auto()
    FOCUS_NEXT = auto()
    FOCUS_PREVIOUS = auto()
    UNDO = auto()
    REDO = auto()
    COPY = auto()
    PASTE = auto()
    HELP = auto()
    FULL_SCREEN = auto()


Key = Text | Direction | Shortcut
Command = Hover | Press | Scroll | OpenFile | LookAway | LookBack | Typed | Pasted | Key
