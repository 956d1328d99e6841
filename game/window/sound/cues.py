"""The short sounds that mark what happens, all in the music's key."""

from typing import Literal

from game.window.sound.synthesiser import Instrument, Note, Sound, frequency_of

Cue = Literal[
    "hover",
    "press",
    "X",
    "O",
    "refuse",
    "undo",
    "tick",
    "count",
    "fork",
    "multiplier",
    "reward",
    "stage",
    "win",
    "draw",
    "loss",
    "life lost",
    "victory",
    "game over",
]

_BLIP = Instrument(ratio=2, depth=0.9, decay=0.03, release=0.015)
_PLUCK = Instrument(ratio=1, depth=3.0, decay=0.09)
_BUBBLE = Instrument(ratio=3, depth=1.3, decay=0.14, attack=0.012, bend=-0.2)
_THUMP = Instrument(ratio=1, depth=1.2, decay=0.07, bend=0.8)
_BUZZ = Instrument(ratio=1, depth=4.5, decay=0.15, release=0.02)
_BELL = Instrument(ratio=3, depth=1.1, decay=0.2, release=0.15)
_BRASS = Instrument(ratio=1, depth=2.4, decay=0.6, attack=0.02, release=0.2)
_REED = Instrument(ratio=2.004, depth=1.3, decay=0.4, attack=0.015, release=0.15)


def _notes(
    instrument: Instrument,
    pitches: str,
    level: float,
    length: float,
    apart: float = 0.0,
    start: float = 0.0,
) -> Sound:
    """Notes that start `apart` seconds from each other. With no time between, they are a chord."""
    return tuple(
        Note(instrument, frequency_of(pitch), level, length, start + number * apart)
        for number, pitch in enumerate(pitches.split())
    )


def _x_move(pitches: str) -> Sound:
    """Two sharp strokes that rise, like the mark's two lines."""
    return _notes(_PLUCK, pitches, 0.21, 0.22, apart=0.055) + _notes(_THUMP, "A2", 0.17, 0.18)


def _o_move(pitch: str) -> Sound:
    """One round note, lower than X's."""
    return _notes(_BUBBLE, pitch, 0.25, 0.3) + _notes(_THUMP, "E2", 0.14, 0.18)


# A cue with several sounds plays them in turn. The moves keep to the pentatonic scale, which
# suits every chord of the music, and X has five sounds to O's four, so that the pairs vary.
CUES: dict[Cue, list[Sound]] = {
    "hover": [_notes(_BLIP, "E5", 0.07, 0.05)],
    "press": [_notes(_BLIP, "A4", 0.2, 0.09) + _notes(_THUMP, "A3", 0.09, 0.09)],
    "X": [_x_move(pitches) for pitches in ("A4 E5", "C5 G5", "G4 D5", "D5 A5", "A4 D5")],
    "O": [_o_move(pitch) for pitch in ("G4", "E4", "A4", "D4")],
    "refuse": [_notes(_BUZZ, "C3 B2", 0.26, 0.11, apart=0.11)],
    "undo": [_notes(_BUBBLE, "E5 C5 A4 E4", 0.17, 0.1, apart=0.045)],
    "tick": [
        _notes(_BLIP, pitch, 0.21, 0.08) + _notes(_THUMP, "A3", 0.12, 0.08)
        for pitch in ("A5", "E5")
    ],
    "count": [
        _notes(_BLIP, pitches, 0.09, 0.06) for pitches in ("C4 C5", "E4 E5", "G4 G5", "E4 E5")
    ],
    "fork": [
        _notes(_PLUCK, "D5 G5", 0.13, 0.2)
        + _notes(_BRASS, "E5 A5", 0.1, 0.45, start=0.12)
        + _notes(_BRASS, "A2", 0.13, 0.45, start=0.12)
    ],
    "multiplier": [
        _notes(_PLUCK, "A4 D5 E5 A5", 0.16, 0.22, apart=0.05) + _notes(_REED, "A3", 0.1, 0.35)
    ],
    "reward": [
        _notes(_BELL, "G4 C5 E5 G5 C6", 0.13, 0.45, apart=0.07) + _notes(_REED, "C3", 0.13, 0.7)
    ],
    "stage": [
        _notes(_THUMP, "A2 A2 A2", 0.16, 0.15, apart=0.15)
        + _notes(_PLUCK, "A3 E4", 0.21, 0.2, apart=0.15)
        + _notes(_BRASS, "A3 E4 A4", 0.1, 0.65, start=0.3)
    ],
    "win": [
        _notes(_PLUCK, "C4 E4 G4 C5", 0.22, 0.2, apart=0.075)
        + _notes(_BRASS, "C3 G4 C5 E5", 0.1, 0.8, start=0.3)
    ],
    "draw": [_notes(_REED, "A4 D5 A4", 0.16, 0.35, apart=0.14) + _notes(_REED, "D3", 0.12, 0.7)],
    "loss": [
        _notes(_REED, "E5 C5 A4", 0.17, 0.3, apart=0.15)
        + _notes(_BRASS, "A2 C4 E4", 0.11, 0.7, start=0.45)
    ],
    "life lost": [
        _notes(_THUMP, "E2", 0.21, 0.25)
        + _notes(_BUZZ, "F4 E4 B3 F3", 0.18, 0.16, apart=0.09)
        + _notes(_BRASS, "E2 E3", 0.16, 0.55, start=0.36)
    ],
    "victory": [
        _notes(_PLUCK, "C4 E4 G4 C5", 0.22, 0.2, apart=0.075)
        + _notes(_BRASS, "F3 A4 C5 F5", 0.1, 0.45, start=0.3)
        + _notes(_BRASS, "G3 B4 D5 G5", 0.1, 0.45, start=0.75)
        + _notes(_BRASS, "C3 G4 E5 C6", 0.11, 1.4, start=1.2)
        + _notes(_BELL, "C5 E5 G5 C6 E6", 0.07, 0.4, apart=0.11, start=1.5)
    ],
    "game over": [
        _notes(_REED, "D3 F4 D5", 0.11, 0.5)
        + _notes(_REED, "E3 E4 B4", 0.11, 0.5, start=0.45)
        + _notes(_BRASS, "A2 C4 E4 A4", 0.1, 1.4, start=0.9)
    ],
}
