"""A browser's key events as the window's commands, on any keyboard layout."""

from string import ascii_lowercase, digits
from typing import Protocol

from game.platforms.keys import is_non_latin_letter, with_modifiers
from game.window.commands import Direction, Key, Shortcut, Text

# By the event's `key`, in lower case.
_BY_SYMBOL: dict[str, Key] = {
    **{character: Text(character) for character in ascii_lowercase + digits},
    **{f"arrow{direction.name.lower()}": direction for direction in Direction},
    "enter": Shortcut.CONFIRM,
    " ": Shortcut.CONFIRM,
    "escape": Shortcut.BACK,
    "backspace": Shortcut.ERASE,
    "tab": Shortcut.FOCUS_NEXT,
    "f1": Shortcut.HELP,
    "f11": Shortcut.FULL_SCREEN,
}
# By the event's `code`, which is where the key is on an American keyboard.
_KEYPAD = {f"Numpad{digit}": Text(digit, keypad=True) for digit in digits}
_DIGITS_BY_PLACE = {f"Digit{digit}": Text(digit) for digit in digits}
_LETTERS_BY_PLACE = {f"Key{letter.upper()}": Text(letter) for letter in ascii_lowercase}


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
    if event.altKey and event.key == "Enter":
        return Shortcut.FULL_SCREEN
    return with_modifiers(
        _plain_key(event.key, event.code),
        shift=event.shiftKey,
        control=event.ctrlKey or event.metaKey,
        alt=event.altKey,
    )


def _plain_key(symbol: str, place: str) -> Key | None:
    # The keypad comes first, since without Num Lock its symbols are arrows.
    if key := _KEYPAD.get(place) or _BY_SYMBOL.get(symbol.lower()) or _DIGITS_BY_PLACE.get(place):
        return key
    if len(symbol) == 1 and is_non_latin_letter(symbol):
        return _LETTERS_BY_PLACE.get(place)
    return None
