"""The music: a piece in A minor, as layers that loop in step and come in as the tension rises.

A layer plays one sound after another, so it is made by joining clips, most of them many times.
"""

from collections.abc import Generator
from typing import NamedTuple

from game.window.sound.synthesiser import (
    BLOCK_SECONDS,
    Instrument,
    Note,
    Sound,
    frequency_of,
    synthesise,
)

PEAK = 0.5  # of full scale; the layers together stay within it
_STEP = 35 * BLOCK_SECONDS  # a sixteenth note, at 98 beats a minute; a bar has 16


class _Chord(NamedTuple):
    root: str  # for the bass
    pitches: tuple[str, str, str]  # each is close to its place in the other chords


_CHORDS = {
    "Am": _Chord("A2", ("A3", "C4", "E4")),
    "C": _Chord("C3", ("G3", "C4", "E4")),
    "Dm": _Chord("D3", ("A3", "D4", "F4")),
    "Em": _Chord("E2", ("G3", "B3", "E4")),
    "F": _Chord("F2", ("A3", "C4", "F4")),
    "G": _Chord("G2", ("G3", "B3", "D4")),
}

# One chord for each bar.
_PROGRESSION = """
    Am  F   C   G
    Am  F   Dm  Em
    F   G   Em  Am
    Dm  Em  F   G
"""

# Each word is a pitch, or "-" for a rest, and its length in steps. A line is four bars. The tune
# goes through the progression twice, and has more rests the second time.
_MELODY = """
    E5:6 D5:2 C5:4 B4:4   A4:12 C5:4            G4:6 C5:2 E5:8        D5:12 -:4
    E5:6 D5:2 C5:4 E5:4   A5:6 G5:2 E5:4 C5:4   D5:6 E5:2 A4:8        B4:12 -:4
    A4:4 C5:4 F5:6 E5:2   D5:12 B4:4            G4:4 B4:4 E5:6 D5:2   C5:12 -:4
    F5:6 E5:2 D5:8        G5:6 E5:2 B4:8        A4:4 C5:4 E5:8        D5:12 -:4
    A4:12 -:4             -:16                  -:16                  -:8 G4:4 B4:4
    C5:12 -:4             -:8 A4:4 C5:4         D5:12 -:4             -:8 B4:4 G4:4
    A4:12 -:4             -:4 B4:4 D5:8         G5:6 E5:2 B4:8        C5:4 B4:4 A4:8
    -:4 A4:4 D5:8         -:4 B4:4 E5:8         A5:6 G5:2 E5:4 C5:4   B4:12 -:4
"""

_PAD = Instrument(ratio=2.004, depth=0.8, decay=5, attack=0.35, release=0.3)
_BASS = Instrument(ratio=1, depth=1.7, decay=0.8, attack=0.012, release=0.08)
_LEAD = Instrument(ratio=1, depth=1.5, decay=0.3, attack=0.012, release=0.1, echo=0.35)
_ARPEGGIO = Instrument(ratio=2, depth=1.4, decay=0.11)
_PULSE = Instrument(ratio=1, depth=3.4, decay=0.1, release=0.03)
_KICK = Instrument(ratio=1, depth=0.9, decay=0.07, bend=2.5)
# A deep modulation at an odd ratio scatters the overtones so widely that they are heard as noise.
_SNARE = Instrument(ratio=3.37, depth=14, decay=0.05)
_HAT = Instrument(ratio=1.41, depth=6, decay=0.018)


class Layer(NamedTuple):
    """A loop. As the tension rises through `tensions`, its volume moves through `volumes`."""

    sounds: list[Sound]
    tensions: tuple[float, float] = (0, 1)
    volumes: tuple[float, float] = (0, 1)

    def volume_at(self, tension: float) -> float:
        """How loud the layer is, from 0 to 1."""
        (low, high), (calm, tense) = self.tensions, self.volumes
        share = min(1, max(0, (tension - low) / (high - low)))
        return calm + share * (tense - calm)

    def record(self) -> Generator[None, None, bytearray]:
        """Make the loop's samples, and yield often so that frames can be drawn."""
        samples = bytearray()
        for sound in self.sounds:
            clip = yield from synthesise(sound)
            samples += clip.samples
            yield
        return samples


def _note(instrument: Instrument, pitch: str, level: float, steps: int, octaves: int = 0) -> Sound:
    return (Note(instrument, frequency_of(pitch) * 2**octaves, level, steps * _STEP),)


def _pad(chord: _Chord) -> list[Sound]:
    return [tuple(Note(_PAD, frequency_of(pitch), 0.036, 16 * _STEP) for pitch in chord.pitches)]


def _bass(chord: _Chord) -> list[Sound]:
    return [_note(_BASS, chord.root, 0.085, steps) for steps in (6, 6, 4)]


def _arpeggio(chord: _Chord) -> list[Sound]:
    order = (0, 1, 2, 1, 0, 2, 1, 2)
    return [_note(_ARPEGGIO, chord.pitches[place], 0.06, 2, octaves=1) for place in order]


def _pulse(chord: _Chord) -> list[Sound]:
    """Two notes after each beat, which leaves the beat itself to the drums."""
    return [_rest(2), *[_note(_PULSE, chord.root, 0.11, 1, octaves=1)] * 2] * 4


def _melody() -> list[Sound]:
    words = (word.split(":") for word in _MELODY.split())
    return [
        _rest(int(steps)) if pitch == "-" else _note(_LEAD, pitch, 0.11, int(steps))
        for pitch, steps in words
    ]


def _drums() -> list[Sound]:
    kick, hat = _note(_KICK, "A1", 0.14, 2), _note(_HAT, "A7", 0.045, 2)
    snare = _note(_KICK, "A1", 0.075, 2) + _note(_SNARE, "A3", 0.08, 2)
    return [kick, hat, snare, hat]


def _alarm() -> list[Sound]:
    """Four quick notes that repeat unchanged, whatever the chord."""
    return [
        _note(_PULSE, pitch, 0.075, 1) + _note(_HAT, "A7", 0.025, 1)
        for pitch in ("A5", "E5", "B5", "E5")
    ]


def _rest(steps: int) -> Sound:
    return _note(_LEAD, "A4", 0, steps)


def introduction() -> Layer:
    """Four bars that are quick to make. They play by themselves until the piece is ready."""
    bars = [_CHORDS[name] for name in _PROGRESSION.split()[:4]]
    return Layer([sound for chord in bars for sound in _arpeggio(chord)], volumes=(1, 1))


def compose() -> list[Layer]:
    """The layers of the piece. The length of each divides that of the melody."""
    bars = [_CHORDS[name] for name in _PROGRESSION.split()]
    pad, bass, arpeggio, pulse = (
        [sound for chord in bars for sound in part(chord)]
        for part in (_pad, _bass, _arpeggio, _pulse)
    )
    return [
        Layer(pad, volumes=(1, 0.7)),
        Layer(bass, volumes=(1, 1)),
        Layer(_melody(), tensions=(0.6, 1), volumes=(1, 0.5)),
        Layer(arpeggio, tensions=(0, 0.25)),
        Layer(_drums(), tensions=(0.25, 0.6)),
        Layer(pulse, tensions=(0.3, 0.7)),
        Layer(_alarm(), tensions=(0.6, 1)),
    ]
