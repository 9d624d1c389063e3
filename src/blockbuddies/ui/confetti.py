"""Confetti, for any screen that celebrates."""

from collections.abc import Sequence
from random import Random

from blockbuddies.core.color import Color
from blockbuddies.render.particles import Particles, Speck
from blockbuddies.render.viewport import Rect

SPECKS = 90


def confetti(area: Rect, colors: Sequence[Color], seed: int = 0) -> Particles:
    """One shower, from above the area."""
    shower, random = Particles(), Random(seed)
    for _ in range(SPECKS):
        speck = Speck(
            at=(random.uniform(area.left, area.right), -random.uniform(10, 320)),
            velocity=(random.uniform(-50, 50), random.uniform(90, 220)),
            size=random.uniform(8, 15),
            color=random.choice(colors),
            life=random.uniform(2, 3.2),
            gravity=70,
            spin=random.uniform(-7, 7),
        )
        shower.add(speck)
    return shower
