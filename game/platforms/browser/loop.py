"""The browser's loop. The page calls `step` for each frame, and another method for each event."""

import gc
import json.scanner

from game.platforms.browser.browser import Browser
from game.platforms.browser.events import KeyboardEvent, key_of
from game.platforms.browser.scripts import Buffer, Scripts
from game.storage.export import MAX_BYTES
from game.window.app import App
from game.window.commands import (
    Hover,
    LookAway,
    LookBack,
    OpenFile,
    Pasted,
    Press,
    Scroll,
    Shortcut,
    Typed,
)

# On a file that is nested very deeply, the JSON reader that is written in C overflows the browser's
# stack, and that ends Pyodide. The one that is written in Python raises RecursionError.
json.scanner.make_scanner = json.scanner.py_make_scanner  # type: ignore[attr-defined, misc]


class Loop:
    """The game on a web page.

    An event is handled at once, and not in the next frame, because a browser opens the clipboard,
    a file or full screen only while it is handling a tap or a key.
    """

    most_bytes = MAX_BYTES + 1  # a file that is too large is cut here, and then refused

    def __init__(self, scripts: Scripts) -> None:
        self._database = scripts.database
        self.browser = Browser(scripts)
        self.app = App(self.browser, None, fullscreen=False, mute=False)
        gc.freeze()  # otherwise collecting garbage walks every module, and delays a frame

    @property
    def at_title(self) -> bool:
        """Whether Back has no scene to leave."""
        return self.app.scenes.at_title

    @property
    def may_reload(self) -> bool:
        """Whether a reload would interrupt nothing and lose nothing."""
        return self.at_title and self._database.isSaved()

    @property
    def link(self) -> str:
        """What the address should have after its #."""
        return self.app.scenes.scene.link

    @property
    def is_live(self) -> bool:
        """Whether a scene follows a server, and so needs frames even while the page is hidden."""
        scenes = self.app.scenes
        return any(scene.subscription for scene in (*scenes.covered, scenes.scene))

    def step(self, dt: float) -> bool:
        """One frame, `dt` seconds after the last. True if it drew, or the sound is changing."""
        self.app.update(dt)
        if not self.app.needs_drawing:
            return self.app.session.audio.busy
        self.app.draw()
        self.browser.painter.finish_frame()
        return True

    def press(self, x: float, y: float, touch: bool) -> None:
        """Take a click or a tap."""
        self.app.handle(Press((x, y), touch))

    def hover(self, x: float, y: float) -> None:
        """Follow the mouse."""
        self.app.handle(Hover((x, y)))

    def scroll(self, rows: int) -> None:
        """Take a turn of the wheel, or a finger's drag."""
        self.app.handle(Scroll(rows))

    def leave(self) -> None:
        """The mouse has left the page."""
        self.app.handle(Hover(None))

    def key(self, event: KeyboardEvent, repeated: bool) -> bool:
        """Take a key, but only once while it is held. False if it is left to the browser."""
        key = key_of(event)
        # AltGr, which types many letters, is reported as Ctrl with Alt.
        is_a_letter = len(event.key) == 1 and not event.metaKey and event.ctrlKey <= event.altKey
        if is_a_letter:
            self.app.handle(Typed(event.key))
        if key and not repeated:
            self.app.handle(key)
        return key is not None

    def paste(self, text: str) -> None:
        """Take what the player has pasted on the page."""
        self.app.handle(Pasted(text))

    def back(self) -> None:
        """Take the browser's Back button, or Android's."""
        keyboard = self.app.session.keyboard
        self.app.handle(Shortcut.BACK)
        self.app.session.keyboard = keyboard  # it was no key, so no focus should appear

    def look(self, here: bool) -> None:
        """The page has gained the focus, or lost it."""
        self.app.handle(LookBack() if here else LookAway())

    def hide(self) -> None:
        """Pause and save. A phone may end a hidden page with no further word."""
        self.look(False)
        self.app.close()

    def resize(self) -> None:
        """The canvas has a new size, and has lost what it showed."""
        self.browser.painter.refit()
        self.app.needs_drawing = True

    def follow_fullscreen(self, fullscreen: bool) -> None:
        """The browser has ways of its own to leave full screen, and may refuse to enter it."""
        if fullscreen != self.app.session.fullscreen:
            self.app.session.toggle_fullscreen()
            self.app.needs_drawing = True

    def open_link(self, fragment: str) -> None:
        """Go where the part of an address after its # says."""
        self.app.open_link(fragment)

    def open_file(self, data: Buffer) -> None:
        """Take a file that the player has picked, or dropped on the page."""
        self.app.handle(OpenFile(data.to_bytes()))
