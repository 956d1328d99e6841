"""What a key press means, on any keyboard layout."""

from string import ascii_lowercase

import pygame
from pygame.event import Event

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

# SDL's name for each key, and ours. The keypad takes cells by their place on the pad.
_NAMES = {
    **{character: character for character in ascii_lowercase + "0123456789"},
    **{f"KP_{digit}": str(cell) for cell, digit in enumerate("789456123", start=1)},
    **{name.upper(): name for name in (*ARROWS, "tab", "space", "backspace", "f1", "f11")},
    **{"RETURN": "enter", "KP_ENTER": "enter", "ESCAPE": "esc"},
}
_BY_KEY = {getattr(pygame, f"K_{sdl}"): name for sdl, name in _NAMES.items()}
_BY_SCANCODE = {getattr(pygame, f"KSCAN_{sdl.upper()}"): name for sdl, name in _NAMES.items()}


def key_name(event: Event) -> str:
    """Such as "5", "u" or "enter"; empty for a press that means nothing here."""
    # A French top row or a Cyrillic letter is known only by its place on the keyboard.
    name = _BY_KEY.get(event.key) or _BY_SCANCODE.get(getattr(event, "scancode", 0), "")
    modifiers = getattr(event, "mod", 0)
    shift = modifiers & pygame.KMOD_SHIFT
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return {"z": "r" if shift else "u", "y": "r", "c": "copy"}.get(name, "")
    if modifiers & pygame.KMOD_ALT:
        return ""
    return "backtab" if name == "tab" and shift else name
