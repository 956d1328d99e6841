"""The loop. Sixty times a second, `Loop.step` does three things:

1. It turns pygame's events into commands, such as "a click here", for the current scene.
2. It lets time pass: marks are drawn in, and the computer thinks for a few milliseconds.
3. It draws the scene, if anything has changed.

Nothing else ever waits, so the window always answers. `App` passes the commands, the time and the
drawing on to the current scene, which the scene manager keeps.
"""

import gc
from pathlib import Path

import pygame

from game.links import Link
from game.platforms.desktop.database import read_file
from game.platforms.desktop.desktop import Desktop
from game.platforms.desktop.events import command_of
from game.window.app import App
from game.window.commands import OpenFile

FPS = 60
_IDLE_FPS = 20  # saves power on a still screen
_IDLE_AFTER = 1.5  # seconds
_LONGEST_FRAME = 0.1  # seconds; dragging the window can stop the loop for any time

# After these events, the system may have thrown away what the window showed.
_UNCOVERED = (pygame.VIDEORESIZE, pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED)


class Loop:
    """The game in a desktop window. Its `with` block saves and closes, however it ends."""

    def __init__(
        self, start: Link | None = None, fullscreen: bool = False, mute: bool = False
    ) -> None:
        self.desktop = Desktop()
        self.app = App(self.desktop, start, fullscreen, mute)
        self._running = True
        self._still_for = 0.0

    def __enter__(self) -> "Loop":
        return self

    def __exit__(self, *exception: object) -> None:
        self.app.close()
        self.desktop.close()
        pygame.quit()

    def run(self) -> int:
        """Play until the window closes, and return the exit status."""
        gc.freeze()  # otherwise collecting garbage walks every module, and delays a frame
        clock, dt = pygame.time.Clock(), 0.0
        while self._running:
            self.step(dt)
            awake = self._still_for < _IDLE_AFTER or self.app.session.audio.busy
            rate = FPS if awake else _IDLE_FPS
            dt = min(_LONGEST_FRAME, clock.tick(rate) / 1000)
        return 2 if self.desktop.failed else 0

    def step(self, dt: float) -> None:
        """One frame, `dt` seconds after the last."""
        self._still_for += dt
        self.take_events()
        self.app.update(dt)
        if self.app.needs_drawing:
            self._still_for = 0
            self.draw()
            pygame.display.flip()

    def take_events(self) -> None:
        """Give the game a command for each event that has come."""
        for event in pygame.event.get():
            self._still_for = 0
            if event.type == pygame.QUIT:
                self._running = False
            elif event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
                self.desktop.maximised = event.type == pygame.WINDOWMAXIMIZED
            elif event.type in _UNCOVERED:
                self.desktop.painter.repaint_all()
                self.app.needs_drawing = True
            elif event.type == pygame.DROPFILE:
                self._open(Path(event.file))
            elif command := command_of(event):
                self.app.handle(command)

    def _open(self, path: Path) -> None:
        try:
            self.app.handle(OpenFile(read_file(path)))
        except OSError as error:
            self.app.session.store.notices.append(f"That file cannot be read: {error.strerror}.")

    def draw(self) -> None:
        """Paint a frame on the window's surface."""
        self.app.draw()
        self.desktop.painter.finish_frame()
