"""The operating system's side of the window: opening it, and full screen."""

import os
import warnings

import pygame

from game.platforms.desktop import sprites
from game.rules.errors import GameError
from game.window.drawing.shapes import MARKS
from game.window.drawing.theme import NEON
from game.window.platform import NAME

_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_SMALLEST = (640, 480)
_FRAME = 64  # pixels left for the title bar and a task bar


def start() -> None:
    """Start pygame's video, or say why nobody would see it."""
    advice = "To play in the terminal, use the `console` command."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise GameError(f"there is no display to open a window on ({error}). {advice}") from None
    # With no display, SDL falls back on a driver that runs unseen for ever.
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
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


def show(size: tuple[int, int], fullscreen: bool) -> None:
    """Open the window or change it. `toggle_fullscreen` would forget the window's size."""
    desktop = pygame.display.get_desktop_sizes()[0]
    width, height = (
        max(1, min(max(wanted, least), room - frame))
        for wanted, least, room, frame in zip(size, _SMALLEST, desktop, (0, _FRAME), strict=True)
    )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # pygame-ce warns if the system picks another size
            if fullscreen:
                pygame.display.set_mode(desktop, pygame.FULLSCREEN)
                return
            if pygame.display.get_surface():
                # Leaving full screen undoes a change of size that is made with it.
                pygame.display.set_mode(desktop, pygame.RESIZABLE)
                pygame.event.pump()
            pygame.display.set_mode((width, height), pygame.RESIZABLE)
    except pygame.error as error:
        raise GameError(f"the window cannot be opened: {error}") from None
