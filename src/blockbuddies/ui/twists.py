"""A twist in words, and as a picture for those who cannot read."""

import math

from blockbuddies.core.color import INK, WHITE, Color, faded, rgb
from blockbuddies.core.game import Twist
from blockbuddies.core.language import joined
from blockbuddies.render.marks import draw_symbol
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.ui import theme
from blockbuddies.ui.widgets import Drawing, Widget

_GOLD, _ICE, _RED = rgb(0xFFD42E), rgb(0xA6ECFF), rgb(0xF0403C)


def twist_line(twist: Twist) -> str:
    return joined(": ", (twist.title, twist.words))


def twist_icon(id: str, size: float) -> Widget:
    return Drawing(size, size, lambda pen, at: _draw(pen, id, at, size))


def _draw(pen: Pen, id: str, middle: Point, size: float) -> None:
    def at(x: float, y: float) -> Point:
        return middle[0] + x * size, middle[1] + y * size

    def stroke(*points: Point, width: float = 0.07, color: Color = WHITE) -> None:
        pen.path([at(*point) for point in points], width * size, color)

    def buddy(x: float, foot: float, tall: float) -> None:
        pen.box(
            at(x, foot - tall * 0.22),
            (0.46 * tall * size, 0.44 * tall * size),
            _RED,
            radius=0.1 * tall * size,
        )
        pen.box(
            at(x, foot - tall * 0.72),
            (0.62 * tall * size, 0.54 * tall * size),
            WHITE,
            radius=0.16 * tall * size,
        )
        for side in (-1, 1):
            pen.disc(at(x + side * 0.13 * tall, foot - tall * 0.72), 0.05 * tall * size, INK)

    match id:
        case "ice":
            for angle in (math.tau * ray / 6 for ray in range(6)):
                x, y = math.sin(angle), math.cos(angle)
                stroke((0, 0), (0.42 * x, 0.42 * y), color=_ICE)
                tips = [(0.36 * x + side * 0.12 * y, 0.36 * y - side * 0.12 * x) for side in (-1, 1)]
                stroke(tips[0], (0.25 * x, 0.25 * y), tips[1], width=0.05, color=_ICE)
        case "moon":
            buddy(0, 0.05, 0.5)
            for y in (0.2, 0.36):
                stroke((-0.16, y + 0.1), (0, y), (0.16, y + 0.1), color=_GOLD)
        case "giants":
            buddy(-0.14, 0.45, 0.92)
            buddy(0.33, 0.45, 0.32)
        case "wind":
            for y, end in ((-0.22, 0.14), (0.04, 0.3), (0.3, 0.04)):
                stroke((-0.42, y), (end, y), (end + 0.1, y - 0.07), (end + 0.05, y - 0.16), color=_ICE)
        case "night":
            pen.disc(at(-0.04, 0.02), 0.4 * size, _GOLD)
            pen.disc(at(0.14, -0.1), 0.34 * size, theme.CARD)
            draw_symbol(pen, "star", at(0.26, -0.16), 0.24 * size, WHITE)
        case "turbo":
            draw_symbol(pen, "bolt", middle, 0.9 * size, _GOLD)
        case "meteors":
            for width, color in ((0.42, faded(_GOLD, 0.5)), (0.22, _GOLD)):
                stroke((-0.12, 0.14), (0.26, -0.26), width=width, color=color)
            pen.disc(at(-0.16, 0.18), 0.25 * size, _RED)
        case _:
            for side, color in ((1, _GOLD), (-1, _ICE)):
                y = -0.2 * side
                stroke((-0.38 * side, y), (0.36 * side, y), width=0.1, color=color)
                stroke(
                    (0.2 * side, y - 0.16), (0.38 * side, y), (0.2 * side, y + 0.16), width=0.1, color=color
                )
