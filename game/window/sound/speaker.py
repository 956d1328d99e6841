"""What a platform provides to make sound."""

from collections.abc import Sequence
from typing import Protocol


class Speaker(Protocol):
    """Plays samples: one channel, signed 16-bit, at `SAMPLE_RATE`. Volumes are from 0 to 1."""

    def open(self) -> bool:
        """Open the device, if it is not yet open. After False, no other method is called."""

    def play(self, samples: bytes, volume: float) -> None:
        """Play samples once, over whatever else is playing."""

    def add_loop(self, samples: bytearray) -> None:
        """Keep samples to play over and over. A loop is added only while none is heard."""

    def set_loop_volumes(self, volumes: Sequence[float]) -> None:
        """Give each loop its volume. The loops stay in sync, and pause while all are 0."""
