"""Measure the sound: python benchmarks/sound.py

It prints the level and spectrum of each cue and of the music, at the default volumes, and what
they cost. It needs numpy, psutil and a display (Xvfb will do).
"""

import os
import sys
import tempfile
from collections.abc import Generator
from itertools import pairwise
from pathlib import Path
from threading import Timer
from time import process_time, thread_time

import numpy as np
import psutil

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.storage.saved import Settings
from game.window.sound.cues import CUES
from game.window.sound.music import compose
from game.window.sound.synthesiser import SAMPLE_RATE, synthesise

BANDS = (0, 150, 400, 1000, 3000, SAMPLE_RATE // 2)  # Hz; a phone plays little below 400
TENSIONS = (0, 0.25, 0.6, 1)
IDLE_SECONDS = 10


def _result(work: Generator):
    while True:
        try:
            next(work)
        except StopIteration as end:
            return end.value


def _wave(samples: bytes) -> np.ndarray:
    return np.frombuffer(samples, np.int16) / 32768


def _describe(name: str, wave: np.ndarray) -> None:
    energy = np.abs(np.fft.rfft(wave)) ** 2
    hertz = np.fft.rfftfreq(len(wave), 1 / SAMPLE_RATE)
    shares = [energy[(low <= hertz) & (hertz < high)].sum() for low, high in pairwise(BANDS)]
    peak, rms = 20 * np.log10([np.abs(wave).max(), np.sqrt(np.mean(wave**2))])
    bands = "".join(f"{share / energy.sum():8.0%}" for share in shares)
    print(f"{name:12}{len(wave) / SAMPLE_RATE:8.2f}{peak:8.1f}{rms:8.1f}{bands}")


def levels() -> None:
    volume = Settings().volume / 100
    music_volume = volume * Settings().music_volume / 100
    print("Peak and RMS in dB of full scale, and the share of energy up to each frequency in Hz")
    print(" " * 12 + "".join(f"{each:>8}" for each in ("seconds", "peak", "RMS", *BANDS[1:])))
    for cue, sounds in CUES.items():
        _describe(cue, volume * _wave(_result(synthesise(sounds[0])).samples))
    layers = compose()
    loops = [_wave(_result(layer.record())) for layer in layers]
    length = max(map(len, loops))
    for tension in TENSIONS:
        mix = sum(
            layer.volume_at(tension) * np.resize(loop, length)
            for layer, loop in zip(layers, loops, strict=True)
        )
        _describe(f"music {tension}", music_volume * mix)


def costs() -> None:
    import pygame

    from game.platforms.desktop.loop import Loop
    from game.window.scenes.menus.settings import SettingsScene

    def share_of_a_core(loop: Loop) -> float:
        began = process_time()
        Timer(IDLE_SECONDS, pygame.event.post, [pygame.event.Event(pygame.QUIT)]).start()
        loop.run()
        return (process_time() - began) / IDLE_SECONDS

    with Loop() as loop:
        session, frames = loop.app.session, []
        loop.app.scenes.push(SettingsScene(loop.app.session))
        loop.step(0)
        loop.desktop.speaker.open()
        pygame.mixer.stop()  # or the cue of the new scene would pass for the music
        memory = psutil.Process().memory_info().rss
        before_music = 0
        while session.audio.busy or not pygame.mixer.get_busy():
            before_music += not pygame.mixer.get_busy()
            began = thread_time()
            session.update(1 / 60, tension=0)
            frames.append(1000 * (thread_time() - began))
        memory = psutil.Process().memory_info().rss - memory
        print(
            f"Synthesis: {sum(frames):.0f} ms of CPU over {len(frames)} frames, 99% within "
            f"{np.percentile(frames, 99):.1f} ms, worst {max(frames):.1f} ms; {memory / 1e6:.0f} MB"
        )
        print(f"The music starts after {before_music / 60:.1f} s")
        for _ in range(30):
            loop.step(0.1)
        print(f"A still screen with music: {share_of_a_core(loop):.1%} of a core")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(TICTACTOE_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
        costs()  # first, while nothing is synthesised yet
    levels()
