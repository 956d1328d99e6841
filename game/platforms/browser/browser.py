"""The `Platform` of a browser."""

import sys

from game.online.network import Network
from game.platforms.browser.database import IndexedDatabase
from game.platforms.browser.painter import CanvasPainter
from game.platforms.browser.scripts import Scripts, Tab
from game.window.drawing.geometry import Size


class Page:
    """Does what `WebPage` describes."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self.address = tab.address
        self.has_server = tab.hasServer
        self.can_share = tab.canShare

    def share(self, link: str) -> None:
        self._tab.share(link)

    def choose_file(self) -> None:
        self._tab.chooseFile()


class Browser:
    """Does what `Platform` describes, through the page's scripts."""

    normal_size = host = None

    def __init__(self, scripts: Scripts) -> None:
        self._tab = scripts.tab
        self.painter = CanvasPainter(scripts.screen)
        self.speaker = scripts.sound
        self.database = IndexedDatabase(scripts.database)
        self.page = Page(scripts.tab)
        self._network = scripts.network
        self.touch_screen = scripts.tab.touch
        self.mac_keyboard = scripts.tab.mac
        self.can_fill_screen = scripts.tab.canFillScreen

    def show_window(self, size: Size | None) -> None:
        self._tab.setFullscreen(False)

    def show_fullscreen(self) -> bool:
        return self._tab.setFullscreen(True)

    def set_caption(self, caption: str) -> None:
        self._tab.setTitle(caption)

    def set_pointer(self, hand: bool) -> None:
        self._tab.setCursor("pointer" if hand else "default")

    def set_typing(self, on: bool) -> None:
        """A page hears every letter anyway."""

    def copy(self, text: str) -> bool:
        return self._tab.copy(text)

    def paste(self) -> str:
        return self._tab.askForText()

    def network(self) -> Network:
        return self._network

    def download(self, name: str, data: bytes) -> str:
        self._tab.download(name, data)
        return ""

    def report(self, error: str) -> None:
        print(f"error: {error}", file=sys.stderr)  # which is the browser's console
