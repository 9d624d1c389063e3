"""Short-lived flat specks: sparks, dust and confetti. They are decoration, with no effect on a match."""

from dataclasses import dataclass

from blockbuddies.core.color import Color
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point

MOST_SPECKS = 160  # a flood of edits must not slow the frame


@dataclass(slots=True)
class Speck:
    at: Point
    velocity: Point
    size: float
    color: Color
    life: float  # seconds
    gravity: float = 0
    spin: float = 0  # radians a second
    roundness: float = 0.25  # 0.5 is a disc
    age: float = 0


class Particles:
    def __init__(self) -> None:
        self._specks: list[Speck] = []

    def add(self, speck: Speck) -> None:
        if len(self._specks) < MOST_SPECKS:
            self._specks.append(speck)

    def clear(self) -> None:
        self._specks.clear()

    def draw(self, pen: Pen, seconds: float) -> None:
        for speck in self._specks:
            age = speck.age
            x = speck.at[0] + speck.velocity[0] * age
            y = speck.at[1] + speck.velocity[1] * age + speck.gravity * age * age / 2
            size = speck.size * (1 - (age / speck.life) ** 3)
            pen.box((x, y), (size, size), speck.color, radius=size * speck.roundness, angle=speck.spin * age)
            speck.age += seconds
        self._specks = [speck for speck in self._specks if speck.age < speck.life]
