"""pygame's events as the window's commands."""

import sys
from string import ascii_uppercase, digits

import pygame
from pygame.event import Event

from game.platforms.keys import meaning_of
from game.window.commands import Command, Direction, Hover, LookAway, LookBack, Press, Scroll, Typed

# SDL's numbers for keys, with the names that `meaning_of` takes.
_SYMBOLS = {
    **{getattr(pygame, f"K_{way.name}"): f"Arrow{way.name.title()}" for way in Direction},
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Escape",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_TAB: "Tab",
    pygame.K_F1: "F1",
    pygame.K_F11: "F11",
}
_KEYPAD = {getattr(pygame, f"K_KP_{digit}"): f"Numpad{digit}" for digit in digits}
_PLACES = {
    **{getattr(pygame, f"KSCAN_{digit}"): f"Digit{digit}" for digit in digits},
    **{getattr(pygame, f"KSCAN_{letter}"): f"Key{letter}" for letter in ascii_uppercase},
}


def command_of(event: Event) -> Command | None:
    """What an event asks for, or None if it means nothing to the game."""
    if event.type == pygame.MOUSEMOTION:
        return Hover(event.pos)
    if event.type == pygame.WINDOWLEAVE:
        return Hover(None)
    if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
        return Press(event.pos)
    if event.type == pygame.MOUSEWHEEL:
        return Scroll(-event.y)
    if event.type == pygame.WINDOWFOCUSLOST:
        return LookAway()
    if event.type == pygame.WINDOWFOCUSGAINED:
        return LookBack()
    if event.type == pygame.TEXTINPUT:
        return Typed(event.text)
    if event.type == pygame.KEYDOWN:
        # A key that types nothing, such as Shift, has a number beyond those of the characters.
        character = chr(event.key) if 0 < event.key <= sys.maxunicode else ""
        return meaning_of(
            _SYMBOLS.get(event.key, character),
            _KEYPAD.get(event.key) or _PLACES.get(event.scancode, ""),
            shift=bool(event.mod & pygame.KMOD_SHIFT),
            control=bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)),
            alt=bool(event.mod & pygame.KMOD_ALT),
        )
    return None
