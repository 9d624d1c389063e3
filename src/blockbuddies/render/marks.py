"""A player's flat marks: their symbol, and the badge of a boost."""

from blockbuddies.core.buddies import Side
from blockbuddies.core.color import INK, Color, rgb
from blockbuddies.core.symbols import SYMBOLS
from blockbuddies.render.buddy import ink_on
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point

BOOST_COLOR = rgb(0xFFE14D)


def draw_symbol(pen: Pen, symbol: str, at: Point, size: float, color: Color) -> None:
    for x, y, width, height, radius, angle in SYMBOLS[symbol]:
        middle = (at[0] + x * size, at[1] + y * size)
        pen.box(middle, (width * size, height * size), color, radius=radius * size, angle=angle)


def draw_token(pen: Pen, side: Side, at: Point, size: float) -> None:
    """Their symbol on their colour."""
    pen.box(at, (size, size), side.color, radius=size * 0.3, border=size * 0.07, edge=INK)
    draw_symbol(pen, side.symbol, at, size * 0.6, ink_on(side.color))


def draw_boost(pen: Pen, level: int, at: Point, size: float) -> None:
    """A chevron for each level, on a dark disc. With no boost there is nothing."""
    if level:
        pen.disc(at, size / 2, INK, border=size * 0.08, edge=BOOST_COLOR)
    for number in range(level):
        x, y = at[0], at[1] + size * (0.24 * (number - (level - 1) / 2) - 0.1)
        points = [(x - size * 0.19, y + size * 0.16), (x, y), (x + size * 0.19, y + size * 0.16)]
        pen.path(points, size * 0.13, BOOST_COLOR)
