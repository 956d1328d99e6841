"""pygame's events as the window's commands, on any keyboard layout."""

import sys
import unicodedata
from string import ascii_lowercase, digits

import pygame
from pygame.event import Event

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
    if event.type == pygame.WINDOWFOCUSGAINED:
        return LookBack()
    if event.type == pygame.KEYDOWN:
        if event.mod & pygame.KMOD_ALT and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            return Shortcut.FULL_SCREEN  # macOS keeps F11 for itself
        return _with_modifiers(_key_of(event), event.mod)
    return None


def _key_of(event: Event) -> Key | None:
    if event.key in _BY_SYMBOL:
        return _BY_SYMBOL[event.key]
    # A French top row has its digits under Shift, so they are known by their place.
    if event.scancode in _DIGITS_BY_PLACE:
        return _DIGITS_BY_PLACE[event.scancode]
    # A Russian keyboard has no M, so the letter in its place stands for it. A French one has a
    # comma there and its M elsewhere, so that comma means nothing.
    if _is_non_latin_letter(event.key):
        return _LETTERS_BY_PLACE.get(event.scancode)
    return None


def _is_non_latin_letter(symbol: int) -> bool:
    if not 0 < symbol <= sys.maxunicode:  # a key such as Shift, which types nothing
        return False
    character = chr(symbol)
    # Thai and Hindi write their vowels as marks (M), which Unicode tells from letters (L).
    is_letter = unicodedata.category(character).startswith(("L", "M"))
    return is_letter and not unicodedata.name(character, "").startswith("LATIN")


def _with_modifiers(key: Key | None, modifiers: int) -> Key | None:
    shift = modifiers & pygame.KMOD_SHIFT
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        shortcut = _WITH_CONTROL.get(key)
        return Shortcut.REDO if shift and shortcut is Shortcut.UNDO else shortcut
    if modifiers & pygame.KMOD_ALT:
        return None
    return Shortcut.FOCUS_PREVIOUS if shift and key is Shortcut.FOCUS_NEXT else key
