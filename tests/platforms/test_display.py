"""The window's size, and full screen."""

import sys
from ctypes import CDLL, c_void_p

import pygame
import pytest

from game.platforms.desktop.loop import Loop

FULLSCREEN_DESKTOP = 0x1001  # SDL's flags; pygame does not tell its two full screens apart


def size_at_start(monkeypatch, desktop=(1920, 1080)):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    with Loop():
        return pygame.display.get_surface().get_size()


@pytest.mark.parametrize(
    ("desktop", "size"),
    [
        ((1024, 768), (1024, 704)),
        ((1366, 768), (1280, 704)),
        ((1920, 1080), (1280, 800)),
        ((3840, 2160), (2560, 1600)),
        ((5120, 1440), (1707, 1067)),
        ((2160, 3840), (1440, 900)),
    ],
)
def test_the_first_size_suits_the_desktop(monkeypatch, desktop, size):
    assert size_at_start(monkeypatch, desktop) == size


def test_a_size_from_version_1_is_kept_on_a_large_desktop(monkeypatch, home):
    home.mkdir()
    (home / "progress.json").write_text('{"version": 1, "settings": {"width": 900, "height": 700}}')
    assert size_at_start(monkeypatch, (3840, 2160)) == (900, 700)


@pytest.fixture
def resized(launch):
    window = launch()
    window.resize((900, 700))
    window.wait()
    return window


@pytest.mark.parametrize("event_first", [True, False])
def test_maximising_keeps_the_normal_size(resized, launch, monkeypatch, event_first):
    if event_first:
        resized.post(pygame.WINDOWMAXIMIZED)
    resized.resize((1920, 1050))
    if not event_first:
        resized.post(pygame.WINDOWMAXIMIZED)
    resized.wait()
    launch.close()
    assert size_at_start(monkeypatch) == (900, 700)


def test_a_size_chosen_after_restoring_is_kept(resized, launch, monkeypatch):
    resized.post(pygame.WINDOWMAXIMIZED)
    resized.post(pygame.WINDOWRESTORED)
    resized.resize((800, 600))
    launch.close()
    assert size_at_start(monkeypatch) == (800, 600)


def test_the_systems_own_full_screen_keeps_the_normal_size(resized, launch, monkeypatch):
    resized.resize(pygame.display.get_desktop_sizes()[0])
    launch.close()
    assert size_at_start(monkeypatch) == (900, 700)


@pytest.mark.parametrize(
    ("key", "mod"), [("F11", 0), ("RETURN", pygame.KMOD_LALT), ("KP_ENTER", pygame.KMOD_RALT)]
)
def test_full_screen_takes_the_desktop_as_it_is_and_gives_the_size_back(resized, key, mod):
    resized.key(key, mod=mod)
    assert pygame.display.is_fullscreen()
    assert pygame.display.get_surface().get_size() == pygame.display.get_desktop_sizes()[0]
    resized.wait()
    resized.key(key, mod=mod)
    assert not pygame.display.is_fullscreen()
    assert (pygame.display.get_surface().get_size(), resized.headline) == ((900, 700), "")


@pytest.mark.skipif(sys.platform != "linux", reason="finds SDL through /proc")
def test_full_screen_is_not_exclusive(resized):
    resized.key("F11")
    with open("/proc/self/maps") as loaded:
        sdl = CDLL(next(line.split()[-1] for line in loaded if "libSDL2-2" in line))
    sdl.SDL_GetWindowFromID.restype = c_void_p
    window = next(filter(None, map(sdl.SDL_GetWindowFromID, range(1, 100))))
    assert sdl.SDL_GetWindowFlags(c_void_p(window)) & FULLSCREEN_DESKTOP == FULLSCREEN_DESKTOP


@pytest.mark.parametrize("asked_by", ["key", "flag", "setting"])
def test_a_refusal_of_full_screen_leaves_a_window_and_says_so(launch, monkeypatch, asked_by):
    set_mode = pygame.display.set_mode

    def refuse(size, flags):
        if flags & pygame.FULLSCREEN:
            raise pygame.error("no such mode")
        return set_mode(size, flags)

    if asked_by == "setting":
        launch().key("F11")
    monkeypatch.setattr(pygame.display, "set_mode", refuse)
    window = launch("--fullscreen") if asked_by == "flag" else launch()
    if asked_by == "key":
        window.key("F11")
    assert "refused full screen" in window.text
    assert not window.app.session.fullscreen
    window = launch()
    assert not window.progress.settings.fullscreen
    assert "refused" not in window.text
