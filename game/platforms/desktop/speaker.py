"""Short soft tones, synthesised when first needed. With no audio device it is silent."""

import os
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from math import exp, sin, tau
from typing import Literal

import pygame

Cue = Literal["hover", "press", "X", "O", "refuse", "undo", "win", "loss", "draw", "tick"]

_RATE = 22_050

# Loudness, seconds from one note to the next, and the notes in semitones above 440 Hz.
_TUNES: dict[Cue, tuple[float, float, tuple[int, ...]]] = {
    "hover": (0.07, 0.012, (19,)),
    "press": (0.25, 0.025, (10,)),
    "X": (0.4, 0.045, (7, 12)),
    "O": (0.4, 0.045, (3, -2)),
    "refuse": (0.45, 0.06, (-14, -15)),
    "undo": (0.3, 0.04, (5, 0, -5)),
    "win": (0.4, 0.09, (3, 7, 10, 15, 19)),
    "loss": (0.4, 0.13, (-2, -6, -9, -14)),
    "draw": (0.35, 0.12, (0, 5, 0)),
    "tick": (0.2, 0.015, (15,)),
}


def _synthesise(cue: Cue) -> bytes:
    loudness, beat, notes = _TUNES[cue]
    samples = array("h")
    for number, note in enumerate(notes, start=1):
        length = round(_RATE * beat * (3 if number == len(notes) else 1))
        step = tau * 440 * 2 ** (note / 12) / _RATE
        for index in range(length):
            # Each note rises from nothing and returns to it, or it would click.
            envelope = min(1, index / 80, (length - index) / 160) * exp(-2.5 * index / length)
            wave = 0.8 * sin(step * index) + 0.2 * sin(2 * step * index)
            samples.append(round(32_000 * loudness * envelope * wave))
    return samples.tobytes()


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


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[Cue, pygame.mixer.Sound] = {}
        self._working: bool | None = None  # None until the device is first wanted

    def play(self, cue: Cue, volume: float) -> None:
        if self._working is None:
            try:
                with _no_complaints():
                    pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
                self._working = True
            except (pygame.error, OSError, NotImplementedError):  # the last: no mixer built in
                self._working = False
        if self._working:
            if cue not in self._sounds:
                self._sounds[cue] = pygame.mixer.Sound(buffer=_synthesise(cue))
            self._sounds[cue].set_volume(volume)
            self._sounds[cue].play()
