"""Why a game does not suit a build: its plan with what is in the way in red, and a sign of what is wrong."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from blockbuddies.components.island import Cell
from blockbuddies.components.island.tiles import Column
from blockbuddies.core.color import BLACK, INK, WHITE, Color, mixed, rgb
from blockbuddies.island.build_needs import Reason
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect

RED, PALE, LAWN, BUDDY = rgb(0xFF3B3B), rgb(0xDDE4F7), rgb(0x4C8F6A), rgb(0xFFD42E)
DEEP, HIGH = 0.62, 0.5  # a cell's depth and height, as shares of its width
LARGEST_CELL = 18


def draw_plan(pen: Pen, columns: Mapping[Cell, Column], red: Collection[Cell], area: Rect) -> None:
    """From the front and above, as the match's camera would see it."""
    heights = {**dict.fromkeys(red, 0), **{cell: len(column) for cell, column in columns.items()}}
    lawn = Rect.around(heights).inset(-1.5)
    top = min(lawn.top * DEEP, *((z - 0.5) * DEEP - height * HIGH for (_, z), height in heights.items()))
    whole = Rect(lawn.left, top, lawn.right, lawn.bottom * DEEP)
    unit = min(area.width / whole.width, area.height / whole.height, LARGEST_CELL)
    left, far = (to - at * unit for to, at in zip(area.center, whole.center, strict=True))

    def box(x: float, down: float, width: float, height: float, color: Color, radius: float = 0) -> None:
        pen.box((left + x * unit, far + down * unit), (width * unit, height * unit), color, radius=radius)

    box(lawn.center[0], lawn.center[1] * DEEP, lawn.width, lawn.height * DEEP, LAWN, unit)
    for (x, z), height in sorted(heights.items(), key=lambda each: each[0][1]):
        color = RED if (x, z) in red else PALE
        if height > heights.get((x, z + 1), 0):
            box(x, (z + 0.5) * DEEP - height * HIGH / 2, 1.04, height * HIGH, mixed(color, BLACK, 0.38))
        box(x, z * DEEP - height * HIGH, 1.04, DEEP * 1.04, mixed(color, BLACK, 0.2 * (not height)))


def draw_sign(pen: Pen, at: Point, radius: float, reason: Reason) -> None:
    """A buddy in that trouble, on a round sign."""

    def wall(x: float, y: float, width: float, height: float) -> None:
        pen.box(place(x, y), (width * radius, height * radius), RED, radius=radius * 0.05)

    def buddy(x: float, y: float) -> None:
        pen.box(place(x, y), (radius * 0.52,) * 2, BUDDY, radius=radius * 0.16, border=1.2, edge=INK)
        for side in (-0.1, 0.1):
            pen.disc(place(x + side, y - 0.06), radius * 0.05, INK)

    def place(x: float, y: float) -> Point:
        return at[0] + x * radius, at[1] + y * radius

    pen.disc(at, radius, WHITE, border=radius * 0.1, edge=RED)
    if reason == "steep":
        wall(0.3, 0, 0.5, 1.2)
        buddy(-0.28, 0.32)
    elif reason == "hidden":
        buddy(0, -0.26)
        wall(0, 0.17, 1.2, 0.76)
    elif reason == "wide":
        pen.line(place(-0.6, 0), place(0.6, 0), radius * 0.16, RED)
        for way in (-1, 1):
            pen.path(
                [place(0.32 * way, -0.3), place(0.64 * way, 0), place(0.32 * way, 0.3)], radius * 0.16, RED
            )
    else:
        for side in (-0.46, 0.46):
            wall(side, 0, 0.34, 1.05 if reason == "trap" else 0.66)
        buddy(0, 0.26 if reason == "trap" else 0)
