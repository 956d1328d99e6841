"""The `Platform` of a browser."""

import sys
from collections.abc import Callable

from game.platforms.browser.files import StoredFile
from game.platforms.browser.painter import CanvasPainter
from game.platforms.browser.scripts import Scripts, Tab
from game.window.drawing.geometry import Size


class Page:
    """Does what `WebPage` describes."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self.address = tab.address
        self.take_file: Callable[[bytes], None] | None = None  # the callback for the chosen file

    def download(self, name: str, data: bytes) -> None:
        self._tab.download(name, data)

    def choose_file(self, limit: int, then: Callable[[bytes], None]) -> None:
        self.take_file = then
        self._tab.chooseFile(limit)


class Browser:
    """Does what `Platform` describes, through the page's scripts."""

    normal_size = None

    def __init__(self, scripts: Scripts) -> None:
        self._tab = scripts.tab
        self.painter = CanvasPainter(scripts.screen)
        self.speaker = scripts.sound
        self.save_file = StoredFile(scripts.storage)
        self.page = Page(scripts.tab)
        self.touch_screen = scripts.tab.touch
        self.mac_keyboard = scripts.tab.mac

    def show_window(self, size: Size | None) -> None:
        self._tab.setFullscreen(False)

    def show_fullscreen(self) -> bool:
        return self._tab.setFullscreen(True)

    def set_caption(self, caption: str) -> None:
        self._tab.setTitle(caption)

    def set_pointer(self, hand: bool) -> None:
        self._tab.setCursor("pointer" if hand else "default")

    def copy(self, text: str) -> bool:
        return self._tab.copy(text)

    def report(self, error: str) -> None:
        print(f"error: {error}", file=sys.stderr)  # which is the browser's console
