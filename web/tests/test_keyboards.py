"""Keys on other layouts, as a browser reports them."""

from types import SimpleNamespace

import pytest

from game.platforms.browser.events import key_of
from game.window.commands import Direction, Shortcut, Text


@pytest.mark.parametrize(
    ("symbol", "place", "held", "meaning"),
    [
        ("é", "Digit2", "", Text("2")),
        ("a", "KeyQ", "", Text("a")),
        ("M", "KeyM", "shift", Text("m")),
        ("ь", "KeyM", "", Text("m")),
        (",", "KeyM", "", None),
        ("Dead", "KeyE", "", None),
        ("ArrowUp", "Numpad8", "", Text("8", keypad=True)),
        ("ArrowUp", "ArrowUp", "", Direction.UP),
        ("я", "KeyZ", "meta", Shortcut.UNDO),
        ("Tab", "Tab", "shift", Shortcut.FOCUS_PREVIOUS),
        # These are the browser's own.
        ("r", "KeyR", "ctrl", None),
        ("Tab", "Tab", "ctrl", None),
        ("ArrowLeft", "ArrowLeft", "alt", None),
        ("F5", "F5", "", None),
    ],
)
def test_a_key_is_known_by_its_symbol_or_else_by_its_place(symbol, place, held, meaning):
    modifiers = {f"{name}Key": name == held for name in ("shift", "ctrl", "meta", "alt")}
    assert key_of(SimpleNamespace(key=symbol, code=place, **modifiers)) == meaning
