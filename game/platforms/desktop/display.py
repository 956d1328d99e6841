"""The operating system's side of the window: opening it, and full screen."""

import os
import warnings

import pygame
from pygame._sdl2.video import Window

from game.platforms.desktop import sprites
from game.rules.errors import GameError
from game.window.drawing.geometry import Size
from game.window.drawing.shapes import MARKS
from game.window.drawing.theme import NEON
from game.window.platform import NAME

_HEADLESS_DRIVERS = ("offscreen", "dummy", "evdev")
_MIN_SIZE = (640, 480)
_DEFAULT_SIZE = (1280, 800)
_TYPICAL_DESKTOP = (1920, 1080)
_BARS_HEIGHT = 64  # pixels left for the title bar and a task bar

# pygame's events point at a `Window` without keeping it alive, so to drop one would crash them.
_windows: list[Window] = []


def start() -> None:
    """Start pygame's video, or raise GameError if there is no display."""
    advice = "To play in the terminal, use the `console` command."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise GameError(f"there is no display to open a window on ({error}). {advice}") from None
    # With no display, SDL falls back on a headless driver, and the game would run invisibly.
    if pygame.display.get_driver() in _HEADLESS_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise GameError(f"there is no display to open a window on. {advice}")
    if pygame.display.get_driver() == "x11":
        # Else SDL shows each frame through OpenGL, which without a graphics card costs about
        # 100 MB and most of the frame. Other drivers may have no other way.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.display.set_caption(NAME)
    pygame.display.set_icon(_icon())


def _icon() -> pygame.Surface:
    icon = sprites.panel((64, 64), 14, 2, NEON.grid, NEON.panel, 0)
    icon.blit(sprites.strokes(MARKS["O"], (26, 26), 6, NEON.o, "flat"), (24, 24))
    icon.blit(sprites.strokes(MARKS["X"], (26, 26), 6, NEON.x, "flat"), (6, 6))
    return icon


def show_fullscreen() -> bool:
    """Fill the screen; False if the system refuses."""
    try:
        # With no size given, the monitor keeps its resolution.
        _set_mode((0, 0), pygame.FULLSCREEN | pygame.RESIZABLE)
        if not getattr(pygame, "IS_CE", False):
            _share_the_screen()
    except pygame.error:
        return False
    return True


def _share_the_screen() -> None:
    """Turn an exclusive full screen, which on macOS blocks Cmd+Tab, into a window of that size.

    pygame-ce does this by itself.
    """
    window = Window.from_display_module()
    _windows.append(window)
    window.set_fullscreen(desktop=True)


def show_window(size: Size | None) -> None:
    """Open the window, or go back to it. `toggle_fullscreen` would forget its size."""
    desktop = pygame.display.get_desktop_sizes()[0]
    wanted = size or _first_size(desktop)
    width, height = (
        max(1, min(max(length, least), room - frame))
        for length, least, room, frame in zip(
            wanted, _MIN_SIZE, desktop, (0, _BARS_HEIGHT), strict=True
        )
    )
    try:
        if pygame.display.get_surface():
            # A size that is set while leaving full screen is lost, so that takes a step of its own.
            _set_mode(desktop, pygame.RESIZABLE)
            pygame.event.pump()
        _set_mode((width, height), pygame.RESIZABLE)
    except pygame.error as error:
        raise GameError(f"the window cannot be opened: {error}") from None


def _first_size(desktop: Size) -> Size:
    """The default size, or more on a desktop with more pixels, where it would look tiny."""
    scale = max(1, min(desktop[0] / _TYPICAL_DESKTOP[0], desktop[1] / _TYPICAL_DESKTOP[1]))
    return round(_DEFAULT_SIZE[0] * scale), round(_DEFAULT_SIZE[1] * scale)


def _set_mode(size: Size, flags: int) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame-ce warns if the system picks another size
        pygame.display.set_mode(size, flags)
    # The game reads key presses, which a Chinese, Japanese or Korean input method would swallow.
    pygame.key.stop_text_input()
