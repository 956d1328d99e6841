"""What keys mean, on any platform and any keyboard layout.

A key has a symbol, which is what it types, and a place, which is where it is on an American
keyboard. Both have the names that browsers give them in `KeyboardEvent.key` and `.code`.
"""

import unicodedata
from string import ascii_lowercase, digits

from game.window.commands import Direction, Key, Shortcut, Text

_BY_SYMBOL: dict[str, Key] = {
    **{character: Text(character) for character in ascii_lowercase + digits},
    **{f"arrow{direction.name.lower()}": direction for direction in Direction},
    "enter": Shortcut.CONFIRM,
    " ": Shortcut.SPACE,
    "escape": Shortcut.BACK,
    "backspace": Shortcut.ERASE,
    "tab": Shortcut.FOCUS_NEXT,
    "f1": Shortcut.HELP,
    "f11": Shortcut.FULL_SCREEN,
}
_KEYPAD = {f"Numpad{digit}": Text(digit, keypad=True) for digit in digits}
_DIGITS_BY_PLACE = {f"Digit{digit}": Text(digit) for digit in digits}
_LETTERS_BY_PLACE = {f"Key{letter.upper()}": Text(letter) for letter in ascii_lowercase}
_WITH_CONTROL: dict[Key | None, Shortcut] = {
    Text("z"): Shortcut.UNDO,
    Text("y"): Shortcut.REDO,
    Text("c"): Shortcut.COPY,
    Text("v"): Shortcut.PASTE,
}


def meaning_of(symbol: str, place: str, *, shift: bool, control: bool, alt: bool) -> Key | None:
    """What a key asks for, or None if it means nothing to the game. Cmd counts as `control`."""
    if alt and symbol == "Enter":
        return Shortcut.FULL_SCREEN  # macOS keeps F11 for itself
    key = _without_modifiers(symbol, place)
    if control:
        shortcut = _WITH_CONTROL.get(key)
        return Shortcut.REDO if shift and shortcut is Shortcut.UNDO else shortcut
    if alt:
        return None
    return Shortcut.FOCUS_PREVIOUS if shift and key is Shortcut.FOCUS_NEXT else key


def _without_modifiers(symbol: str, place: str) -> Key | None:
    # The keypad comes first, since without Num Lock its symbols are arrows.
    # A French top row has its digits under Shift, so they are known by their place.
    if key := _KEYPAD.get(place) or _BY_SYMBOL.get(symbol.lower()) or _DIGITS_BY_PLACE.get(place):
        return key
    # A Russian keyboard has no M, so the letter in its place counts as M. A French one has a comma
    # there and its M elsewhere, so that comma means nothing.
    if len(symbol) == 1 and _is_non_latin_letter(symbol):
        return _LETTERS_BY_PLACE.get(place)
    return None


def _is_non_latin_letter(character: str) -> bool:
    # Thai and Hindi write their vowels as marks (M), which Unicode tells from letters (L).
    is_letter = unicodedata.category(character).startswith(("L", "M"))
    return is_letter and not unicodedata.name(character, "").startswith("LATIN")
