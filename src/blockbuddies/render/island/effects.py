"""Dust, stars and splashes. They are decoration, with no effect on a match."""

import math
from collections.abc import Sequence
from random import Random

from blockbuddies.components.island import CELL
from blockbuddies.components.island.events import (
    Dashed,
    IslandEvent,
    Jumped,
    Landed,
    Shoved,
    Sparkled,
    Splashed,
)
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import WHITE, Color, rgb
from blockbuddies.render.island.camera import IslandCamera
from blockbuddies.render.particles import Particles, Speck

# For each event: how many specks, their speed and height in cells, their gravity, and their colour.
_BURSTS: dict[type, tuple[int, float, float, float, Color | None]] = {
    Landed: (6, 2.4, 0, 0, WHITE),
    Jumped: (3, 1.5, 0, 0, WHITE),
    Dashed: (6, 2.2, 0.2, 0, WHITE),
    Shoved: (10, 6, 1, 0, rgb(0xFFE81F)),
    Splashed: (12, 3.4, 0, 22, rgb(0xE3FAFF)),
    IslandEvent: (3, 2, 0.4, 4, WHITE),
    Sparkled: (10, 4.6, 1, 6, None),
}


def burst(
    particles: Particles, event: IslandEvent, camera: IslandCamera, sides: Sequence[Side], random: Random
) -> None:
    """A game's own kind of event looks like the kind that it is based on."""
    count, speed, height, gravity, color = next(
        _BURSTS[kind] for kind in type(event).__mro__ if kind in _BURSTS
    )
    at, unit = camera.project(event.x / CELL, event.z / CELL, height), camera.unit
    color = color or (sides[event.seat - 1].color if event.seat else WHITE)
    count = count if event.seat or not isinstance(event, Landed) else 2
    for number in range(count):
        angle = math.tau * (number + random.random()) / count
        velocity = (speed * unit * math.cos(angle), (0.6 * speed * math.sin(angle) - gravity / 4) * unit)
        size, life = random.uniform(0.18, 0.32) * unit, random.uniform(0.25, 0.42)
        particles.add(
            Speck(
                at,
                velocity,
                size,
                color,
                life,
                gravity * unit,
                spin=8,
                roundness=0.5 if color == WHITE else 0.2,
            )
        )
