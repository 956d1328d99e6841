"""Keys on other layouts and other systems."""

import sys
from unittest.mock import patch

import pygame
import pytest

from game.platforms.desktop.events import command_of
from game.window.commands import Shortcut, Text


def pressed(symbol, place, mod=0):
    """The command of the key that types `symbol`, where an American keyboard has `place`."""
    scancode = getattr(pygame, f"KSCAN_{place}")
    key = ord(symbol) if isinstance(symbol, str) else symbol
    return command_of(pygame.event.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod))


@pytest.mark.parametrize(
    ("symbols", "places", "typed"),
    [
        pytest.param("&é\"'(-è_çà", "1234567890", "1234567890", id="French top row"),
        pytest.param("+ěščřžýáíé", "1234567890", "1234567890", id="Czech top row"),
        pytest.param("azqw", "QWAZ", "azqw", id="French letters"),
        pytest.param("ьгкт", "MURN", "murn", id="Russian"),
        pytest.param("μθ", "MU", "mu", id="Greek"),
        pytest.param("\u0e17\u0e35", "MU", "mu", id="Thai"),
    ],
)
def test_a_key_is_known_by_its_symbol_or_else_by_its_place(symbols, places, typed):
    assert list(map(pressed, symbols, places)) == list(map(Text, typed))


@pytest.mark.parametrize(
    ("symbols", "places"),
    [
        pytest.param(",", "M", id="French"),
        pytest.param("',.;", "QWEZ", id="Dvorak"),
        pytest.param("éèà.'", "WTZVN", id="Bepo"),
        pytest.param([pygame.K_CAPSLOCK, 0], ["ESCAPE", "M"], id="remapped"),
    ],
)
@pytest.mark.parametrize("mod", [0, pygame.KMOD_LCTRL])
def test_other_symbols_in_a_letters_place_do_nothing(symbols, places, mod):
    for symbol, place in zip(symbols, places, strict=True):
        assert pressed(symbol, place, mod) is None


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_undo_takes_ctrl_or_cmd_in_any_alphabet(mod):
    assert pressed("z", "W", mod) is pressed("я", "Z", mod) is Shortcut.UNDO


def test_alt_and_space_is_left_to_the_system():
    assert pressed(" ", "SPACE", pygame.KMOD_LALT) is None


@pytest.mark.parametrize(
    ("system", "names"), [("darwin", ["Cmd+Z", "Option+Enter"]), ("win32", ["Ctrl+Z", "Alt+Enter"])]
)
def test_help_calls_the_keys_what_this_keyboard_does(launch, system, names):
    window = launch("--opponent", "human")
    with patch.object(sys, "platform", system):
        window.key("F1")
    assert [word for word in window.text.split() if "+" in word] == names


def test_text_input_is_stopped_in_a_window_and_in_full_screen(launch):
    # pygame cannot be asked whether text input is on.
    with patch.object(pygame.key, "stop_text_input", wraps=pygame.key.stop_text_input) as stop:
        window = launch()
        assert stop.called
        stop.reset_mock()
        window.key("F11")
        assert stop.called
