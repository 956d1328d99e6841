"""The `Speaker` of a browser."""

from collections.abc import Sequence

from game.platforms.browser.scripts import Sound


class WebSpeaker:
    """Hands samples to the page, which may play them once the player has touched it."""

    def __init__(self, sound: Sound) -> None:
        self._sound = sound

    def open(self) -> bool:
        return True

    def play(self, samples: bytes, volume: float) -> None:
        self._sound.play(samples, volume)

    def add_loop(self, samples: bytearray) -> None:
        self._sound.loop(samples)

    def set_loop_volumes(self, volumes: Sequence[float]) -> None:
        self._sound.mix(volumes)
