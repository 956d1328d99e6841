"""The `Speaker` of a desktop computer, which is pygame's mixer."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pygame

from game.window.sound.synthesiser import SAMPLE_RATE

_LOOP_CHANNELS = 8
_CUE_CHANNELS = 16


@contextmanager
def _silenced_stderr() -> Iterator[None]:
    """With no sound card, ALSA writes a screenful to standard error that reads like a crash."""
    terminal = os.dup(2)
    try:
        with open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)


class MixerSpeaker:
    """Each loop has a channel of its own, from the first up, and the cues share the rest."""

    def __init__(self) -> None:
        self._working: bool | None = None  # None until the device is first wanted
        self._loops: list[pygame.mixer.Sound] = []

    def open(self) -> bool:
        if self._working is None:
            try:
                with _silenced_stderr():
                    pygame.mixer.init(SAMPLE_RATE, -16, 1, 512, allowedchanges=0)
                pygame.mixer.set_num_channels(_LOOP_CHANNELS + _CUE_CHANNELS)
                pygame.mixer.set_reserved(_LOOP_CHANNELS)
                self._working = True
            except (pygame.error, OSError, NotImplementedError):  # no device, or no mixer
                self._working = False
        return self._working

    def play(self, samples: bytes, volume: float) -> None:
        sound = pygame.mixer.Sound(buffer=samples)
        sound.set_volume(volume)
        sound.play()

    def add_loop(self, samples: bytearray) -> None:
        self._loops.append(pygame.mixer.Sound(buffer=samples))

    def set_loop_volumes(self, volumes: Sequence[float]) -> None:
        for loop, volume in zip(self._loops, volumes, strict=True):
            loop.set_volume(volume)
        for number, loop in enumerate(self._loops):
            channel = pygame.mixer.Channel(number)
            if not any(volumes):
                channel.pause()
            elif channel.get_busy():  # as it is while paused
                channel.unpause()
            else:
                channel.play(loop, loops=-1)
