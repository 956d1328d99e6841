"""What a platform provides to make sound."""

from collections.abc import Sequence
from typing import Protocol


class Speaker(Protocol):
    """Plays samples: one channel, signed 16-bit, at `SAMPLE_RATE`. Volumes are from 0 to 1."""

    def open(self) -> bool:
        """Get the device ready, if that is not yet done. Without one, nothing else is called."""

    def play(self, samples: bytes, volume: float) -> None:
        """Play samples once, over whatever else is playing."""

    def add_loop(self, samples: bytearray) -> None:
        """Keep samples to play over and over. Every loop is added before any is heard."""

    def set_loop_volumes(self, volumes: Sequence[float]) -> None:
        """Give each loop its volume. The loops run in step, and stand still while all are 0."""
