"""Turns notes into samples by frequency modulation (FM), as arcade cabinets did.

One sine wave bends the phase of another. The deeper the bend, the more overtones there are. Here
the depth follows the loudness, so a note grows mellow as it dies away, like a plucked string.
"""

from array import array
from collections.abc import Generator
from itertools import count
from math import exp, floor, sin, tau
from struct import pack
from typing import NamedTuple

SAMPLE_RATE = 22_050
_FULL_SCALE = 32_767

# Loudness and pitch are worked out once for each block of samples, and interpolated in between.
_BLOCK = 96
BLOCK_SECONDS = _BLOCK / SAMPLE_RATE

_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_ECHO_DELAY = 105 * BLOCK_SECONDS  # three sixteenth notes of the music
_BEND_SECONDS = 0.03


class Instrument(NamedTuple):
    """A timbre, and how its notes rise and fall. Times are in seconds."""

    ratio: float  # of the two waves' frequencies: 1 is brassy, 2 is hollow, a fraction is metallic
    depth: float  # of the modulation, in radians
    decay: float
    attack: float = BLOCK_SECONDS
    release: float = 0.04
    bend: float = 0.0  # a note starts too high by this share of its frequency, and slides down
    echo: float = 0.0  # the level of each echo, as a share of the one before


class Note(NamedTuple):
    """One note. Times are in seconds, and a level of 1 is full scale."""

    instrument: Instrument
    frequency: float
    level: float
    length: float
    start: float = 0.0


Sound = tuple[Note, ...]


class Clip(NamedTuple):
    """A sound, ready to play."""

    samples: bytes  # one channel, signed 16-bit, in the machine's byte order
    peaks: "array[float]"  # for each block, an upper bound on the level of its samples


_clips: dict[Sound, Clip] = {}


def frequency_of(pitch: str) -> float:
    """The frequency of a pitch such as "A4". The game's key, A minor, has no sharps or flats."""
    letter, octave = pitch[0], int(pitch[1])
    return 440 * 2 ** (octave - 4 + _SEMITONES_FROM_A[letter] / 12)


def synthesise(sound: Sound) -> Generator[None, None, Clip]:
    """Make a sound's clip, and yield after each block. Clips are cached."""
    if sound not in _clips:
        samples, peaks = bytearray(), array("f")
        seconds = max(note.start + note.length for note in sound)
        for number in range(round(seconds / BLOCK_SECONDS)):
            block, peak = _block(sound, number)
            samples += pack(f"{_BLOCK}h", *map(floor, block))
            peaks.append(peak)
            yield
        _clips[sound] = Clip(bytes(samples), peaks)
    return _clips[sound]


def _block(sound: Sound, number: int) -> tuple[list[float], float]:
    """The sum of the notes in one block, and an upper bound on its level."""
    block, peak = [0.0] * _BLOCK, 0.0
    for note in sound:
        begin = (number - round(note.start / BLOCK_SECONDS)) * BLOCK_SECONDS
        if not (0 <= begin < note.length and note.level):
            continue
        end = begin + BLOCK_SECONDS
        first, last = _envelope(note, begin), _envelope(note, end)
        peak += note.level * max(first, last)
        envelopes = count(first, (last - first) / _BLOCK)
        first_phase = _phase(note, begin)
        phases = count(first_phase, (_phase(note, end) - first_phase) / _BLOCK)
        scale, ratio, depth = note.level * _FULL_SCALE, note.instrument.ratio, note.instrument.depth
        block = [
            sample + scale * envelope * sin(phase + depth * envelope * sin(ratio * phase))
            for sample, envelope, phase in zip(block, envelopes, phases, strict=False)
        ]
    return block, peak


def _envelope(note: Note, time: float) -> float:
    """How loud a note is, from 0 to 1. It starts and ends at 0, or it would click."""
    instrument = note.instrument
    left = note.length - BLOCK_SECONDS - time
    if time <= 0 or left <= 0:
        return 0.0
    loudness, strength = 0.0, 1.0
    while time > 0 and strength > 0:  # the note itself, and then each echo so far
        loudness += strength * min(1, time / instrument.attack) * exp(-time / instrument.decay)
        time -= _ECHO_DELAY
        strength *= instrument.echo
    return loudness * min(1, left / instrument.release)


def _phase(note: Note, time: float) -> float:
    gained = note.instrument.bend * _BEND_SECONDS * (1 - exp(-time / _BEND_SECONDS))
    return tau * note.frequency * (time + gained)
