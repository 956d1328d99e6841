"""A browser's key events as the window's commands."""

from typing import Protocol

from game.platforms.keys import meaning_of
from game.window.commands import Key, Shortcut


class KeyboardEvent(Protocol):
    """The part of the browser's event that the game reads, under the browser's names."""

    key: str
    code: str
    shiftKey: bool
    ctrlKey: bool
    metaKey: bool
    altKey: bool


def key_of(event: KeyboardEvent) -> Key | None:
    """What a key asks for, or None if it is left to the browser."""
    control = event.ctrlKey or event.metaKey
    key = meaning_of(event.key, event.code, shift=event.shiftKey, control=control, alt=event.altKey)
    return None if key is Shortcut.PASTE else key  # the browser then sends the text itself
