"""What keys mean, on any platform and any keyboard layout."""

import unicodedata

from game.window.commands import Key, Shortcut, Text

_WITH_CONTROL: dict[Key | None, Shortcut] = {
    Text("z"): Shortcut.UNDO,
    Text("y"): Shortcut.REDO,
    Text("c"): Shortcut.COPY,
}


def is_non_latin_letter(character: str) -> bool:
    """Whether the Latin letter in this key's place should stand for it.

    A Russian keyboard has no M, so the letter in its place will do. A French one has a comma there
    and its M elsewhere, so that comma means nothing.
    """
    # Thai and Hindi write their vowels as marks (M), which Unicode tells from letters (L).
    is_letter = unicodedata.category(character).startswith(("L", "M"))
    return is_letter and not unicodedata.name(character, "").startswith("LATIN")


def with_modifiers(key: Key | None, *, shift: bool, control: bool, alt: bool) -> Key | None:
    """What a key means while others are held. Cmd counts as `control`."""
    if control:
        shortcut = _WITH_CONTROL.get(key)
        return Shortcut.REDO if shift and shortcut is Shortcut.UNDO else shortcut
    if alt:
        return None
    return Shortcut.FOCUS_PREVIOUS if shift and key is Shortcut.FOCUS_NEXT else key
