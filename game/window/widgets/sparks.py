"""Sparks that fly and fall. Their places are shares of an area, so a resize keeps them."""

from dataclasses import dataclass
from math import cos, sin, tau
from random import Random

from game.window.drawing.canvas import Canvas
from game.window.drawing.geometry import Area, Point
from game.window.drawing.theme import Colour, mix

_GRAVITY = 0.7
_TAIL = 0.045  # seconds of flight that a spark's streak shows


@dataclass
class _Spark:
    start: Point
    velocity: Point
    life: float
    gold: bool
    age: float = 0

    def place(self, age: float) -> Point:
        fall = _GRAVITY * age**2 / 2
        return self.start[0] + self.velocity[0] * age, self.start[1] + self.velocity[1] * age + fall


class Sparks:
    """The sparks that are in the air."""

    def __init__(self) -> None:
        self._rng = Random()
        self._sparks: list[_Spark] = []

    def throw(self, start: Point, count: int) -> None:
        """Throw new sparks in all directions."""
        for _ in range(count):
            angle, speed = self._rng.uniform(0, tau), self._rng.uniform(0.12, 0.45)
            velocity = (speed * cos(angle), speed * sin(angle) - 0.15)
            self._sparks.append(
                _Spark(start, velocity, self._rng.uniform(0.5, 1), angle < tau * 0.6)
            )

    def update(self, dt: float) -> bool:
        """Let time pass. True while any spark flies."""
        flying = bool(self._sparks)
        for spark in self._sparks:
            spark.age += dt
        self._sparks = [spark for spark in self._sparks if spark.age < spark.life]
        return flying

    def draw(self, canvas: Canvas, area: Area, colour: Colour) -> None:
        """Draw the sparks, some in gold and the rest in `colour`."""
        palette = canvas.palette
        for spark in self._sparks:
            ink = mix(
                palette.gold if spark.gold else colour, palette.dusk, (spark.age / spark.life) ** 3
            )
            head, tail = spark.place(spark.age), spark.place(spark.age - _TAIL)
            canvas.line(area.at(*head), area.at(*tail), 1.8, ink)


class Fireworks(Sparks):
    """Bursts of sparks over the upper part of an area, four a second."""

    def __init__(self, bursts: int) -> None:
        super().__init__()
        self._bursts = bursts
        self._age = 0.0

    def update(self, dt: float) -> bool:
        fired, self._age = int(self._age * 4), self._age + dt
        if fired < int(self._age * 4) <= self._bursts:
            self.throw((self._rng.uniform(0.08, 0.92), self._rng.uniform(0.1, 0.5)), 22)
        return super().update(dt)
