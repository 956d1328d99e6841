"""What outlasts every scene: the canvas, the sound, the saved progress and the tallies."""

import pygame

from game.platforms.desktop import display
from game.platforms.desktop.speaker import Audio, Cue
from game.storage.progress import Progress, Record, Settings
from game.storage.store import Store
from game.window.drawing.canvas import Canvas
from game.window.drawing.theme import HIGH_CONTRAST, NEON, Palette

_RESIZE_SETTLES = 0.4  # seconds; a drag would otherwise write the file on every frame


class Session:
    def __init__(self, store: Store, fullscreen: bool, mute: bool) -> None:
        """The two flags hold for this run only, so they are kept apart from the settings."""
        self.store = store
        self.fullscreen = fullscreen or self.settings.fullscreen
        self.muted = mute or self.settings.muted
        self.keyboard = False  # whether the last input was a key, so that the focus shows
        self.tallies: dict[str, Record] = {}  # since the window opened, by `record_key`
        self.missed_puzzles: set[str] = set()  # these no longer add to the streak
        self.exit_status = 0
        self._audio = Audio()
        self._save_size_in = 0.0
        self._show()
        self.canvas = Canvas(self.surface.get_size(), self._palette)

    @property
    def progress(self) -> Progress:
        return self.store.progress

    @property
    def settings(self) -> Settings:
        return self.progress.settings

    @property
    def _palette(self) -> Palette:
        return HIGH_CONTRAST if self.settings.high_contrast else NEON

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def motion(self, dt: float) -> float:
        """How far animations go in this frame: all the way, under reduced motion."""
        return 1000.0 if self.settings.reduced_motion else dt

    def sound(self, cue: Cue) -> None:
        if self.settings.volume and not self.muted:
            self._audio.play(cue, self.settings.volume / 100)

    def toggle_mute(self) -> None:
        self.muted = self.settings.muted = not self.muted
        self.store.save()

    def toggle_fullscreen(self) -> None:
        self.fullscreen = self.settings.fullscreen = not self.fullscreen
        self.store.save()
        self._show()
        self.canvas.picture.forget()

    def _show(self) -> None:
        display.show((self.settings.width, self.settings.height), self.fullscreen)

    def refit(self) -> bool:
        """Follow the window's size and the theme; True if the canvas is new."""
        size = self.surface.get_size()
        if (size, self._palette) == (self.canvas.size, self.canvas.palette):
            return False
        if size != self.canvas.size and not self.fullscreen:
            self.settings.width, self.settings.height = size
            self._save_size_in = _RESIZE_SETTLES
        self.canvas = Canvas(size, self._palette)
        return True

    def update(self, dt: float) -> None:
        if self._save_size_in > 0:
            self._save_size_in -= dt
            if self._save_size_in <= 0:
                self.store.save()
