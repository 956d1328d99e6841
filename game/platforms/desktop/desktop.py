"""The `Platform` of a desktop computer."""

import os
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs
import pygame

from game.platforms.desktop import display
from game.platforms.desktop.database import SqliteDatabase, home
from game.platforms.desktop.painter import SpritePainter
from game.platforms.desktop.speaker import MixerSpeaker
from game.rules.errors import GameError
from game.window.drawing.geometry import Size

if TYPE_CHECKING:
    from game.platforms.desktop.network import ThreadNetwork
    from game.server.serving import Addresses


class Desktop:
    """Starts pygame, and does what `Platform` and `Host` describe."""

    page = None
    touch_screen = False
    can_fill_screen = True

    def __init__(self) -> None:
        display.start()
        self.painter = SpritePainter()
        self.speaker = MixerSpeaker()
        self.database = SqliteDatabase(home())
        self.failed = False  # whether an error was reported
        self.maximised = False  # pygame cannot be asked, so the loop follows the events
        self.host = self
        self._hand = self._typing = False
        self._network: ThreadNetwork | None = None
        self._hosting: Addresses | None = None

    @property
    def mac_keyboard(self) -> bool:
        return sys.platform == "darwin"

    @property
    def normal_size(self) -> Size | None:
        size = self.painter.size
        # The system's own full screen, such as macOS's green button, sends no event.
        if self.maximised or size in pygame.display.get_desktop_sizes():
            return None
        return size

    def show_window(self, size: Size | None) -> None:
        display.show_window(size)
        self.maximised = False
        self.painter.repaint_all()

    def show_fullscreen(self) -> bool:
        self.painter.repaint_all()
        return display.show_fullscreen()

    def set_caption(self, caption: str) -> None:
        if caption != pygame.display.get_caption()[0]:
            pygame.display.set_caption(caption)

    def set_pointer(self, hand: bool) -> None:
        if hand != self._hand:
            self._hand = hand
            cursor = pygame.SYSTEM_CURSOR_HAND if hand else pygame.SYSTEM_CURSOR_ARROW
            with suppress(pygame.error):  # some drivers have no pointer
                pygame.mouse.set_cursor(cursor)

    def set_typing(self, on: bool) -> None:
        if on:  # each time, since a change to full screen stops it
            pygame.key.start_text_input()
        elif self._typing:
            pygame.key.stop_text_input()
        self._typing = on

    def copy(self, text: str) -> bool:
        try:
            if put_text := getattr(pygame.scrap, "put_text", None):  # only pygame-ce has it
                put_text(text)
            else:
                pygame.scrap.put(_start_clipboard(), text.encode())
        except (pygame.error, NotImplementedError):
            print(text)
            return False
        return True

    def paste(self) -> str:
        try:
            if get_text := getattr(pygame.scrap, "get_text", None):  # only pygame-ce has it
                return str(get_text())
            data = pygame.scrap.get(_start_clipboard()) or b""
        except (pygame.error, NotImplementedError):
            return ""
        return data.decode(errors="replace").rstrip("\0")

    def network(self) -> "ThreadNetwork":
        if self._network is None:
            try:  # aiohttp takes longer to import than all the rest of the game
                from game.platforms.desktop.network import ThreadNetwork
            except ModuleNotFoundError as error:
                raise GameError(
                    f"live games need {error.name}: set up as README.md shows"
                ) from None
            self._network = ThreadNetwork()
        return self._network

    @property
    def hosting_at(self) -> str:
        return (self._hosting.public or self._hosting.here) if self._hosting else ""

    def start_hosting(self) -> str:
        if self._hosting is None:
            self._hosting = self.network().start_server(home() / "server")
        return self._hosting.here

    def stop_hosting(self) -> None:
        self.network().stop_server()
        self._hosting = None

    @property
    def site_trouble(self) -> str:
        return self._hosting.site.why_missing if self._hosting else ""

    def close(self) -> None:
        """Stop any server, and leave any other."""
        if self._network:
            self._network.close()

    def download(self, name: str, data: bytes) -> str:
        downloads = platformdirs.user_downloads_path()
        folder = downloads if downloads.is_dir() else Path.home()
        paths = (
            folder / name.replace(".", f"-{number}." if number > 1 else ".") for number in count(1)
        )
        path = next(path for path in paths if not path.exists())
        path.write_bytes(data)
        return str(path)

    def report(self, error: str) -> None:
        print(f"error: {error}", file=sys.stderr)
        self.failed = True


def _start_clipboard() -> str:
    """Return pygame's name for text."""
    # Start it only once: SDL counts starts in one byte, and an overflow stops video.
    if not pygame.scrap.get_init():
        pygame.scrap.init()
    return pygame.SCRAP_TEXT if os.name == "nt" else "text/plain;charset=utf-8"
