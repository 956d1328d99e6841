"""pygame's events as the window's commands, on any keyboard layout."""

from string import ascii_lowercase, digits

import pygame
from pygame.event import Event

from game.window.commands import Command, Direction, Hover, Key, LookAway, Press, Shortcut, Text

# By SDL's name for each key.
_KEYS: dict[str, Key] = {
    **{character: Text(character) for character in ascii_lowercase + digits},
    **{f"KP_{digit}": Text(digit, keypad=True) for digit in digits},
    **{direction.name: direction for direction in Direction},
    "RETURN": Shortcut.CONFIRM,
    "KP_ENTER": Shortcut.CONFIRM,
    "SPACE": Shortcut.CONFIRM,
    "ESCAPE": Shortcut.BACK,
    "BACKSPACE": Shortcut.ERASE,
    "TAB": Shortcut.FOCUS_NEXT,
    "F1": Shortcut.HELP,
    "F11": Shortcut.FULL_SCREEN,
}
_BY_SYMBOL = {getattr(pygame, f"K_{name}"): key for name, key in _KEYS.items()}
_BY_PLACE = {getattr(pygame, f"KSCAN_{name.upper()}"): key for name, key in _KEYS.items()}

_WITH_CONTROL: dict[Key | None, Shortcut] = {
    Text("z"): Shortcut.UNDO,
    Text("y"): Shortcut.REDO,
    Text("c"): Shortcut.COPY,
}


def command_of(event: Event) -> Command | None:
    """What an event asks for, or None if it means nothing to the game."""
    if event.type == pygame.MOUSEMOTION:
        return Hover(event.pos)
    if event.type == pygame.WINDOWLEAVE:
        return Hover(None)
    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
        return Press(event.pos)
    if event.type == pygame.WINDOWFOCUSLOST:
        return LookAway()
    if event.type == pygame.KEYDOWN:
        return _with_modifiers(_key_of(event), event.mod)
    return None


def _key_of(event: Event) -> Key | None:
    # A French top row or a Cyrillic letter is known only by its place on the keyboard.
    return _BY_SYMBOL.get(event.key) or _BY_PLACE.get(event.scancode)


def _with_modifiers(key: Key | None, modifiers: int) -> Key | None:
    shift = modifiers & pygame.KMOD_SHIFT
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        shortcut = _WITH_CONTROL.get(key)
        return Shortcut.REDO if shift and shortcut is Shortcut.UNDO else shortcut
    if modifiers & pygame.KMOD_ALT:
        return None
    return Shortcut.FOCUS_PREVIOUS if shift and key is Shortcut.FOCUS_NEXT else key
