"""Small pictures, drawn as shapes because the font has none. Each is about 24 units across."""

import math

from blockbuddies.core.color import BLACK, INK, WHITE, Color, mixed
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def chevron(pen: Pen, at: Point, direction: str, color: Color, size: float = 8) -> None:
    (x, y), (dx, dy) = at, DIRECTIONS[direction]
    tip = (x + dx * size / 2, y + dy * size / 2)
    ends = [(tip[0] - size * (dx + side * dy), tip[1] - size * (dy + side * dx)) for side in (-1, 1)]
    pen.path([ends[0], tip, ends[1]], size / 2, color)


def pause(pen: Pen, at: Point, color: Color) -> None:
    for side in (-1, 1):
        pen.box((at[0] + side * 5, at[1]), (5.5, 17), color, radius=2)


def play(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    corners = [(x - 5, y - 8), (x + 8, y), (x - 5, y + 8)]
    pen.polygon(corners, color)
    pen.path([*corners, corners[0]], 3, color)


def wind(pen: Pen, at: Point, color: Color, way: int) -> None:
    """Two arrowheads, which point back if `way` is -1 and on if it is 1."""
    x, y = at
    for base in (x - 9 * way, x):
        pen.polygon([(base, y - 7), (base + 10 * way, y), (base, y + 7)], color)


def bookmark(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    pen.polygon([(x - 7, y - 10), (x + 7, y - 10), (x + 7, y + 10), (x, y + 4), (x - 7, y + 10)], color)


def speaker(pen: Pen, at: Point, color: Color, muted: bool) -> None:
    x, y = at
    pen.box((x - 8, y), (7, 8), color, radius=2)
    pen.polygon([(x - 9, y), (x, y - 8), (x, y + 8)], color)
    if muted:
        for side in (-1, 1):
            pen.line((x + 4.5, y - side * 3.5), (x + 11.5, y + side * 3.5), 2.2, color)
    else:
        for radius in (5, 10):
            pen.arc(at, radius, (0.14, 0.36), 2.2, color)


def phone(pen: Pen, at: Point, color: Color) -> None:
    """At twice the usual size, as is `gamepad`."""
    x, y = at
    pen.box(at, (28, 46), color, radius=7)
    pen.box((x, y - 2.5), (21, 32), INK, radius=3)
    pen.disc((x, y + 18), 2.2, INK)


def gamepad(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    pen.box((x, y - 3), (44, 24), color, radius=11)
    for side in (-1, 1):
        pen.line((x + side * 15, y - 4), (x + side * 19, y + 10), 14, color)
    for size in ((12, 4), (4, 12)):
        pen.box((x - 12, y - 3), size, INK, radius=1.5)
    for dx, dy in ((9, 0), (15, -6)):
        pen.disc((x + dx, y + dy), 2.8, INK)


def cube(pen: Pen, at: Point, radius: float, color: Color, angle: float = 0) -> None:
    """A toy block with its stud, seen from a corner."""

    def corner(number: int, reach: float = 1) -> Point:
        turn = angle + math.tau * number / 6
        return at[0] + radius * reach * math.sin(turn), at[1] - radius * reach * math.cos(turn)

    shade, top = mixed(color, BLACK, 0.22), mixed(color, WHITE, 0.35)
    pen.polygon([corner(number) for number in range(6)], color)
    pen.polygon([at, corner(3), corner(4), corner(5)], shade)
    pen.polygon([at, corner(5), corner(0), corner(1)], top)
    for reach, tint in ((0.48, color), (0.54, color), (0.6, mixed(color, WHITE, 0.62))):
        pen.box(corner(0, reach), (radius * 0.66, radius * 0.36), tint, radius=radius, angle=angle)


def curl(pen: Pen, at: Point, color: Color, way: int) -> None:
    """An arrow that turns back: to the left for undo, if `way` is -1, and to the right for redo."""
    x, y = at
    pen.arc((x - 2 * way, y + 2.5), 6, (0, -0.5 * way), 2.8, color)
    pen.line((x - 2 * way, y - 3.5), (x + 8 * way, y - 3.5), 2.8, color)
    pen.line((x - 2 * way, y + 8.5), (x + 2 * way, y + 8.5), 2.8, color)
    chevron(pen, (x + 6.5 * way, y - 3.5), "right" if way > 0 else "left", color, 5)


def spin(pen: Pen, at: Point, color: Color, way: int = 1) -> None:
    """An arrow round a circle, clockwise if `way` is 1."""
    pen.arc(at, 8, (0.25 * way, 1 * way), 2.8, color)
    chevron(pen, (at[0] + 1.5 * way, at[1] - 8), "right" if way > 0 else "left", color, 4.6)


def lens(pen: Pen, at: Point, color: Color, plus: bool) -> None:
    x, y = at[0] - 2, at[1] - 2
    pen.ring((x, y), 7.5, 2.4, color)
    pen.line((x + 6, y + 6), (x + 11, y + 11), 3.2, color)
    for size in ((8, 2.2), (2.2, 8))[: 1 + plus]:
        pen.box((x, y), size, color, radius=1)


def mirror(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    for side in (-1, 1):
        pen.polygon([(x + 3 * side, y - 8), (x + 12 * side, y + 8), (x + 3 * side, y + 8)], color)


def cross(pen: Pen, at: Point, color: Color, size: float = 7, width: float = 3.5) -> None:
    x, y = at
    for side in (-1, 1):
        pen.line((x - size, y - side * size), (x + size, y + side * size), width, color)


def brush(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    pen.line((x + 9, y - 9), (x, y), 4, color)
    pen.disc((x - 4, y + 4), 5, color)
    pen.polygon([(x - 8, y + 2), (x - 2, y + 8.5), (x - 12, y + 11)], color)


def access(pen: Pen, at: Point, color: Color) -> None:
    """A person with open arms, in a ring."""
    x, y = at
    pen.disc(at, 15, (*color[:3], 0), border=2, edge=color)
    pen.disc((x, y - 7.5), 2.5, color)
    for start, end in (((-7, -3), (7, -3)), ((0, -3), (0, 2)), ((0, 2), (-4, 9)), ((0, 2), (4, 9))):
        pen.line((x + start[0], y + start[1]), (x + end[0], y + end[1]), 2.2, color)


def globe(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    turns = [math.tau * step / 16 for step in range(17)]
    pen.ring(at, 10.5, 2, color)
    pen.path([(x + 4.6 * math.sin(turn), y + 10.5 * math.cos(turn)) for turn in turns], 1.7, color)
    for side in (-1, 1):
        pen.line((x - 9.5, y + 3.6 * side), (x + 9.5, y + 3.6 * side), 1.7, color)


def door(pen: Pen, at: Point, color: Color) -> None:
    """A doorway, with an arrow that leads out of it."""
    x, y = at
    pen.path(((x + 1, y - 10), (x - 10, y - 10), (x - 10, y + 10), (x + 1, y + 10)), 2.8, color)
    pen.path(((x - 3, y), (x + 10, y)), 2.8, color)
    pen.path(((x + 5, y - 5), (x + 10, y), (x + 5, y + 5)), 2.8, color)


def robot(pen: Pen, at: Point, color: Color) -> None:
    x, y = at
    pen.path(((x, y - 10), (x, y - 4)), 2, color)
    pen.disc((x, y - 10), 2.6, color)
    pen.box((x, y + 3), (26, 6), color, radius=2)
    pen.box((x, y + 3), (20, 16), color, radius=4)
    for side in (-4.5, 4.5):
        pen.disc((x + side, y + 1), 2.3, INK)
    pen.box((x, y + 7), (9, 2), INK, radius=1)
