"""pygame's events as the window's commands, on any keyboard layout."""

import sys
from string import ascii_lowercase, digits

import pygame
from pygame.event import Event

from game.platforms.keys import is_non_latin_letter, with_modifiers
from game.window.commands import (
    Command,
    Direction,
    Hover,
    Key,
    LookAway,
    LookBack,
    Press,
    Shortcut,
    Text,
)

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
# By where the key is on an American keyboard.
_DIGITS_BY_PLACE = {getattr(pygame, f"KSCAN_{digit}"): Text(digit) for digit in digits}
_LETTERS_BY_PLACE = {
    getattr(pygame, f"KSCAN_{letter.upper()}"): Text(letter) for letter in ascii_lowercase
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
    if event.type == pygame.WINDOWFOCUSGAINED:
        return LookBack()
    if event.type == pygame.KEYDOWN:
        if event.mod & pygame.KMOD_ALT and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            return Shortcut.FULL_SCREEN  # macOS keeps F11 for itself
        return with_modifiers(
            _key_of(event),
            shift=bool(event.mod & pygame.KMOD_SHIFT),
            control=bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
            alt=bool(event.mod & pygame.KMOD_ALT),
        )
    return None


def _key_of(event: Event) -> Key | None:
    if event.key in _BY_SYMBOL:
        return _BY_SYMBOL[event.key]
    # A French top row has its digits under Shift, so they are known by their place.
    if event.scancode in _DIGITS_BY_PLACE:
        return _DIGITS_BY_PLACE[event.scancode]
    # A key that types nothing, such as Shift, has a number beyond those of the characters.
    if 0 < event.key <= sys.maxunicode and is_non_latin_letter(chr(event.key)):
        return _LETTERS_BY_PLACE.get(event.scancode)
    return None
