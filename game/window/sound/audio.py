"""Plays the cues and the music, and synthesises them a little in each frame, ahead of need."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from time import perf_counter
from typing import NamedTuple

from game.engine.thinking import Job
from game.window.sound import music
from game.window.sound.cues import CUES, Cue
from game.window.sound.speaker import Speaker
from game.window.sound.synthesiser import BLOCK_SECONDS, Clip, Sound, synthesise

_FIRST_CUES: tuple[Cue, ...] = ("hover", "press", "X", "O")  # made before the music
_SLICE = 0.002  # seconds of synthesis in a frame
_FIRST_FRAMES = 0.1  # seconds that are left to the picture, since a device can be slow to open
_LATENCY = 0.05  # seconds by which the speaker may be behind
_SHARE_OF_HEADROOM = 0.75  # the most that one cue takes, so that the next is still heard

# Seconds for a change from silence to full volume, or back.
_FADE = 0.9  # of the music as a whole
_TIGHTEN = 0.5  # of one layer

_RELAX = 5.0  # seconds in which the music follows the tension from 1 down to 0


class Audio:
    """All that a window plays through its speaker. Volumes are from 0 to 1."""

    def __init__(self, speaker: Speaker) -> None:
        self.busy = False  # whether it is synthesising or fading, which needs frequent frames
        self._speaker = speaker
        self._now = 0.0
        self._turns: Counter[Cue] = Counter()
        self._asked: deque[Job[None]] = deque()
        self._sounding: list[_Sounding] = []
        self._making_first_cues: Job[None] = Job(_make_cues(_FIRST_CUES))
        self._making_all_cues: Job[None] = Job(_make_cues(CUES))
        self._music = _MusicPlayer(speaker)

    def play(self, cue: Cue, volume: float) -> None:
        """Play a cue in this frame or, if it is not yet made, as soon as it is."""
        if self._speaker.open():
            sounds = CUES[cue]
            self._asked.append(Job(self._start(sounds[self._turns[cue] % len(sounds)], volume)))
            self._turns[cue] += 1

    def update(self, dt: float, volume: float, music_share: float, tension: float) -> None:
        """Let `dt` seconds pass. The music plays at its share of the volume."""
        self._now += dt
        self.busy = self._music.update(dt, volume * music_share, tension)
        if self._asked:
            self._play_asked()
        elif volume and self._now > _FIRST_FRAMES and self._speaker.open():
            jobs = [self._making_first_cues, self._music.making, self._making_all_cues]
            if not music_share:
                jobs.remove(self._music.making)
            if job := next((job for job in jobs if not job.done), None):
                job.advance(_SLICE)
                self.busy = True

    def _play_asked(self) -> None:
        deadline = perf_counter() + _SLICE
        while self._asked:
            self._asked[0].advance(deadline - perf_counter())
            if not self._asked[0].done:
                return
            self._asked.popleft()

    def _start(self, sound: Sound, volume: float) -> Iterator[None]:
        """Play a sound, more softly if it could otherwise add up with the rest and clip."""
        clip = yield from synthesise(sound)
        self._sounding = [each for each in self._sounding if each.peak_from(self._now)]
        cues_peak = sum(each.peak_from(self._now) for each in self._sounding)
        # The music may fade in while the cue sounds, so its room is always kept.
        headroom = max(0, 1 - music.PEAK * volume - cues_peak)
        volume = min(volume, _SHARE_OF_HEADROOM * headroom / max(clip.ceilings))
        self._sounding.append(_Sounding(clip, volume, self._now))
        self._speaker.play(clip.samples, volume)


class _Sounding(NamedTuple):
    clip: Clip
    volume: float
    began: float

    def peak_from(self, now: float) -> float:
        """The highest level that the cue can still reach."""
        played = max(0, int((now - self.began - _LATENCY) / BLOCK_SECONDS))
        return self.volume * max(self.clip.ceilings[played:], default=0)


class _MusicPlayer:
    """The speaker loops the layers by itself, so the music goes on even if the frames stop."""

    def __init__(self, speaker: Speaker) -> None:
        self.making: Job[None] = Job(self._make())
        self._speaker = speaker
        self._layers: list[music.Layer] = []
        self._layer_volumes: list[float] = []
        self._volume = 0.0
        self._tension = 0.0  # it rises at once, and falls slowly

    def _make(self) -> Iterator[None]:
        for layer in music.compose():
            self._speaker.add_loop((yield from layer.record()))
            self._layers.append(layer)
            self._layer_volumes.append(layer.volume_at(0))
            yield

    def update(self, dt: float, volume: float, tension: float) -> bool:
        """Move towards this volume and this tension. True if anything has changed."""
        if not self.making.done or volume == self._volume == 0:
            return False
        before = self._volume, self._layer_volumes
        self._volume = _towards(self._volume, volume, dt / _FADE)
        self._tension = max(tension, self._tension - dt / _RELAX)
        self._layer_volumes = [
            _towards(layer_volume, layer.volume_at(self._tension), dt / _TIGHTEN)
            for layer, layer_volume in zip(self._layers, self._layer_volumes, strict=True)
        ]
        if (self._volume, self._layer_volumes) == before:
            return False
        self._speaker.set_loop_volumes([self._volume * each for each in self._layer_volumes])
        return True


def _make_cues(cues: Iterable[Cue]) -> Iterator[None]:
    for cue in cues:
        for sound in CUES[cue]:
            yield from synthesise(sound)


def _towards(value: float, target: float, step: float) -> float:
    return min(value + step, max(value - step, target))
