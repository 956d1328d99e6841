"""Plays the game's sounds. With no audio device it is silent."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.window.sounds import SAMPLE_RATE, Cue, synthesise


@contextmanager
def _no_complaints() -> Iterator[None]:
    """With no sound card, ALSA writes a screenful to standard error that reads like a crash."""
    terminal = os.dup(2)
    try:
        with open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)


class Speaker:
    """Opens the audio device, and makes each sound, when it is first needed."""

    def __init__(self) -> None:
        self._sounds: dict[Cue, pygame.mixer.Sound] = {}
        self._working: bool | None = None  # None until the device is first wanted

    def play(self, cue: Cue, volume: float) -> None:
        """Start a sound, at a volume from 0 to 1."""
        if self._working is None:
            try:
                with _no_complaints():
                    pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
                self._working = True
            except (pygame.error, OSError, NotImplementedError):  # no device, or no mixer
                self._working = False
        if self._working:
            if cue not in self._sounds:
                self._sounds[cue] = pygame.mixer.Sound(buffer=synthesise(cue))
            self._sounds[cue].set_volume(volume)
            self._sounds[cue].play()
