"""Tips in the world: what a button would do as a picture, and the ways that are worth going."""

from __future__ import annotations

import math
from collections.abc import Sequence

from blockbuddies.components.island import CELL
from blockbuddies.core.color import INK, WHITE, Color
from blockbuddies.core.language import N_, NC_
from blockbuddies.core.shapes import Box, Point3, Shape, disc
from blockbuddies.games.adventure.ui import pictures
from blockbuddies.render.labels import Words
from blockbuddies.render.viewport import Point
from blockbuddies.render.world.frame import Frame
from blockbuddies.toybox import shapes
from blockbuddies.ui import theme

VERBS = {
    "set": NC_("set a brick down", "Build"),
    "take": NC_("pick a brick up again", "Take back"),
    "call": N_("Call the bricks back"),
}
CUBE = Shape((Box((0, 0.45, 0), (0.9, 0.9, 0.9), None, 0.08), disc((0, 0.97, 0), 0.46, 0.16)))
FOOTSTEPS_A_SECOND = 9


def in_cells(x: int, z: int, y: int) -> Point3:
    """From a place in the rules to one in the picture, where y comes second."""
    return x / CELL, y / CELL, z / CELL


def place_tip(frame: Frame, at: Point3, action: str, button: Words | None, words: str = "") -> None:
    """Draws a tip on the floor in front of a place."""
    draw_tip(frame, frame.camera.project((at[0], at[1], at[2] + 0.8)), action, button, words)


def draw_tip(frame: Frame, at: Point, action: str, button: Words | None, words: str = "") -> None:
    """Draws the button to press, beside a picture of what it does, hanging from a point."""
    x, y = at
    width = 48 + (20 + 9 * len(button.text) if button else 0)
    frame.pen.box((x, y + 18), (width, 36), WHITE, radius=14, border=2, edge=INK)
    pictures.verb(frame.pen, (x + width / 2 - 24, y + 18), action)
    if button:
        frame.labels.append((button, (x - 21, y + 29)))
    if words:
        size = frame.text_size(14)
        frame.labels.append((Words(words, size, theme.ACCENT), (x, y + 38 + 1.4 * size)))


def place_filling_ring(frame: Frame, at: Point3, share: float) -> None:
    """Shows how far a long press has got towards starting the room again."""
    middle = frame.camera.project(at)
    frame.pen.disc(middle, 24, WHITE, border=2, edge=INK)
    frame.pen.arc(middle, 18, (0, share), 6, pictures.MINT)
    pictures.verb(frame.pen, middle, "tidy")


def place_trail(frame: Frame, places: Sequence[Point3], color: Color) -> None:
    """Dots, along which a swell runs to show the way."""
    for number, at in enumerate(places):
        swell = max(0, math.sin((frame.time * FOOTSTEPS_A_SECOND - number) * math.tau / 8))
        radius = frame.camera.unit * (0.11 + 0.06 * swell)
        frame.pen.disc(frame.camera.project(at), radius + 1.5, color, border=1.5, edge=INK)


def place_arrow(frame: Frame, at: Point3, color: Color) -> None:
    x, y, z = at
    frame.shape(shapes.ARROW, color, (x, y + 0.3 * abs(math.sin(4 * frame.time)), z))
