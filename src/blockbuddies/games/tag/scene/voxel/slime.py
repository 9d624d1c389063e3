"""Drips and puddles, as chunky pixels. They are all one colour, since a red one would look like blood."""

import math

from blockbuddies.components.tag import TILE, Puddle
from blockbuddies.core.color import INK, WHITE, Color, mixed, rgb
from blockbuddies.games.tag.scene.voxel.solids import pixels
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect

DRIP = "...O... ..OSO.. .OSSSO. OSWSSSO OSWSSSO OSSSSSO .OOOOO."
SLIME = rgb(0x1FF0D8)
OUTLINE, SHEEN = mixed(SLIME, INK, 0.75), mixed(SLIME, WHITE, 0.55)
PIXEL = 0.11
SPREADING_TICKS, DRYING_TICKS = 8, 30
OOZE_SPACING = 0.62


def draw_drip(pen: Pen, foot: Point, size: float = 1) -> None:
    pixels(pen, DRIP, foot, PIXEL * size, {"O": OUTLINE, "S": SLIME, "W": WHITE})


def spread_of(puddle: Puddle, age: int) -> float:
    """From 0 to 1, as it lands and as it dries."""
    return min(1, (age + 1) / SPREADING_TICKS, puddle.ticks_left / DRYING_TICKS)


def draw_puddle(pen: Pen, puddle: Puddle, bubbles: Color, spread: float, time: float) -> None:
    x, y = (puddle.left + puddle.right) / 2 / TILE, -puddle.y / TILE
    half = (puddle.right - puddle.left) / 2 / TILE * spread
    pool = [
        Rect(x - half * 0.7, y - 0.34, x + half * 0.7, y),
        Rect(x - half * 0.9, y - 0.2, x + half * 0.9, y),
        Rect(x - half, y - 0.06, x + half, y + 0.3),
    ]
    count = max(1, int(2 * half / OOZE_SPACING))
    for ooze in range(count):  # over the platform's edge
        at = x + (ooze - (count - 1) / 2) * OOZE_SPACING
        length = 0.55 + 0.2 * math.sin(ooze * 2.3 + time * 3)
        pool.append(Rect(at - 0.12, y, at + 0.12, y + length * spread))
    for part in pool:
        pen.gradient(part.inset(-0.06), OUTLINE, OUTLINE)
    for part in pool:
        pen.gradient(part, SLIME, SLIME)
    pen.gradient(Rect(x - half * 0.62, y - 0.26, x + half * 0.62, y + 0.06), SHEEN, SHEEN)
    pen.gradient(Rect(x - half * 0.5, y - 0.18, x - half * 0.15, y - 0.07), WHITE, WHITE)
    for bubble in (-1, 1):
        risen = (time * 0.9 + bubble / 4) % 1
        at, up, size = x + bubble * half * 0.45, y - 0.4 - risen * 0.6, 0.11 * (1 - risen**2) * spread
        speck = Rect(at - size, up - size, at + size, up + size)
        pen.gradient(speck.inset(-size / 2), OUTLINE, OUTLINE)
        pen.gradient(speck, bubbles, bubbles)
