"""The game's sounds: short soft tunes, synthesised from their notes."""

from array import array
from functools import cache
from math import exp, sin, tau
from typing import Literal

Cue = Literal[
    "hover", "press", "X", "O", "refuse", "undo", "win", "loss", "draw", "tick",
    "fork", "count", "multiplier", "reward", "life lost", "stage", "victory", "game over",
]  # fmt: skip

SAMPLE_RATE = 22_050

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
    "fork": (0.4, 0.06, (0, 7, 0, 7)),
    "count": (0.15, 0.015, (12,)),
    "multiplier": (0.35, 0.05, (0, 7, 12)),
    "reward": (0.35, 0.06, (7, 10, 15, 19)),
    "life lost": (0.4, 0.1, (0, -5, -12)),
    "stage": (0.35, 0.09, (-12, -5, 0)),
    "victory": (0.4, 0.11, (-2, 3, 7, 10, 15, 19)),
    "game over": (0.4, 0.18, (0, -2, -4, -5, -12)),
}


@cache
def synthesise(cue: Cue) -> bytes:
    """The sound as one channel of signed 16-bit samples."""
    loudness, beat, notes = _TUNES[cue]
    samples = array("h")
    for number, note in enumerate(notes, start=1):
        length = round(SAMPLE_RATE * beat * (3 if number == len(notes) else 1))
        step = tau * 440 * 2 ** (note / 12) / SAMPLE_RATE
        for index in range(length):
            # Each note rises from nothing and returns to it, or it would click.
            envelope = min(1, index / 80, (length - index) / 160) * exp(-2.5 * index / length)
            wave = 0.8 * sin(step * index) + 0.2 * sin(2 * step * index)
            samples.append(round(32_000 * loudness * envelope * wave))
    return samples.tobytes()
