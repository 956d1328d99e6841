"""Plays the cues and the music, and synthesises them in advance, a little in each frame."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from time import perf_counter
from typing import NamedTuple

from game.engine.thinking import Job
from game.window.sound import music
from game.window.sound.cues import CUES, Cue
from game.window.sound.speaker import Speaker
from game.window.sound.synthesiser import BLOCK_SECONDS, Clip, Sound, synthesise

_FIRST_CUES: tuple[Cue, ...] = ("hover", "press", "X", "O")  # made before most of the music
_SLICE = 0.002  # seconds of synthesis in a frame
_START_DELAY = 0.1  # seconds; opening the device is slow, so the first frames are drawn before it
_LATENCY = 0.05  # seconds by which the speaker may be behind
_SHARE_OF_HEADROOM = 0.75  # of the volume left before clipping; the rest is for the next cue

# Seconds for a change from silence to full volume, or back.
_MUSIC_FADE = 0.9  # of the music as a whole
_LAYER_FADE = 0.5  # of one layer

_TENSION_FALL = 5.0  # seconds in which the music follows the tension from 1 down to 0


class Audio:
    """All that a window plays through its speaker. Volumes are from 0 to 1."""

    def __init__(self, speaker: Speaker) -> None:
        self.busy = False  # whether it is synthesising or fading, which needs frequent frames
        self._speaker = speaker
        self._now = 0.0
        self._times_played: Counter[Cue] = Counter()
        self._waiting: deque[Job[None]] = deque()  # cues that play as soon as they are synthesised
        self._playing: list[_PlayingCue] = []
        self._making_first_cues: Job[None] = Job(_make_cues(_FIRST_CUES))
        self._making_all_cues: Job[None] = Job(_make_cues(CUES))
        self._music = _MusicPlayer(speaker)

    def play(self, cue: Cue, volume: float) -> None:
        """Play a cue in this frame or, if it is not yet made, as soon as it is."""
        if self._speaker.open():
            sounds = CUES[cue]
            self._waiting.append(
                Job(self._start(sounds[self._times_played[cue] % len(sounds)], volume))
            )
            self._times_played[cue] += 1

    def update(self, dt: float, volume: float, music_share: float, tension: float) -> None:
        """Let `dt` seconds pass. The music plays at its share of the volume."""
        self._now += dt
        self.busy = self._music.update(dt, volume * music_share, tension)
        if self._waiting:
            self._play_waiting()
        elif volume and self._now > _START_DELAY and self._speaker.open():
            jobs = [self._making_first_cues, self._making_all_cues]
            if music_share:
                jobs = [self._music.making_introduction, jobs[0], self._music.making_piece, jobs[1]]
            if job := next((job for job in jobs if not job.done), None):
                job.advance(_SLICE)
                self.busy = True

    def _play_waiting(self) -> None:
        deadline = perf_counter() + _SLICE
        while self._waiting:
            self._waiting[0].advance(deadline - perf_counter())
            if not self._waiting[0].done:
                return
            self._waiting.popleft()

    def _start(self, sound: Sound, volume: float) -> Iterator[None]:
        """Play a sound, more quietly if the sum of all that is playing could otherwise distort."""
        clip = yield from synthesise(sound)
        self._playing = [each for each in self._playing if each.peak_from(self._now)]
        cues_peak = sum(each.peak_from(self._now) for each in self._playing)
        # The music may fade in while the cue sounds, so its peak is always allowed for.
        headroom = max(0, 1 - music.PEAK * volume - cues_peak)
        volume = min(volume, _SHARE_OF_HEADROOM * headroom / max(clip.peaks))
        self._playing.append(_PlayingCue(clip, volume, self._now))
        self._speaker.play(clip.samples, volume)


class _PlayingCue(NamedTuple):
    clip: Clip
    volume: float
    began: float

    def peak_from(self, now: float) -> float:
        """The highest level that the cue can still reach."""
        played = max(0, int((now - self.began - _LATENCY) / BLOCK_SECONDS))
        return self.volume * max(self.clip.peaks[played:], default=0)


class _MusicPlayer:
    """The speaker loops the layers by itself, so the music goes on even if the frames stop."""

    def __init__(self, speaker: Speaker) -> None:
        self.making_introduction: Job[None] = Job(self._make_introduction())
        self.making_piece: Job[None] = Job(self._make_piece())
        self._speaker = speaker
        self._recorded: deque[tuple[music.Layer, bytearray]] = deque()  # not yet with the speaker
        self._layers: list[music.Layer] = []
        self._layer_volumes: list[float] = []
        self._volume = 0.0
        self._tension = 0.0  # it rises at once, and falls slowly

    def _make_introduction(self) -> Iterator[None]:
        layer = music.introduction()
        self._add(layer, (yield from layer.record()))

    def _make_piece(self) -> Iterator[None]:
        for layer in music.compose():
            self._recorded.append((layer, (yield from layer.record())))

    def _add(self, layer: music.Layer, samples: bytearray) -> None:
        self._speaker.add_loop(samples)
        self._layers.append(layer)
        self._layer_volumes.append(layer.volume_at(0))

    def _hand_over(self) -> None:
        """Silence the introduction for good, and add one layer of the piece: more would be slow."""
        self._layers[0], self._layer_volumes[0] = self._layers[0]._replace(volumes=(0, 0)), 0
        self._add(*self._recorded.popleft())

    def update(self, dt: float, volume: float, tension: float) -> bool:
        """Move towards this volume and this tension. True if anything has changed."""
        if self.making_piece.done and self._recorded:
            if self._volume == 0:
                self._hand_over()
                return True
            volume = 0  # the layers start in step only from silence
        if not self._layers or volume == self._volume == 0:
            return False
        before = self._volume, self._layer_volumes
        self._volume = _towards(self._volume, volume, dt / _MUSIC_FADE)
        self._tension = max(tension, self._tension - dt / _TENSION_FALL)
        self._layer_volumes = [
            _towards(layer_volume, layer.volume_at(self._tension), dt / _LAYER_FADE)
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
