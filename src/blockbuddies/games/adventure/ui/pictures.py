"""The aims and the verbs as small pictures, for those who cannot read. Each is about 30 units across."""

from collections.abc import Collection

from blockbuddies.core.color import INK, WHITE, Color, faded, mixed, rgb
from blockbuddies.games.adventure.level import STARS
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point
from blockbuddies.toybox.parts import BOSS_HITS
from blockbuddies.ui import icons, theme
from blockbuddies.ui.stars import star

ORANGE, WATER, BERRY = rgb(0xFF9124), rgb(0x2FC4FF), rgb(0xFF4F8E)
MINT, RED, GREY = rgb(0x22C97E), rgb(0xF0403C), rgb(0xB4BCD8)


def flag(pen: Pen, at: Point, color: Color = BERRY) -> None:
    x, y = at
    pen.line((x - 8, y + 13), (x - 8, y - 13), 3, WHITE)
    pen.box((x + 2, y - 6), (18, 13), color, radius=2)


def brick(pen: Pen, at: Point, color: Color = ORANGE, size: float = 16) -> None:
    x, y = at
    pen.box((x, y - 0.42 * size), (size / 2, size / 3), color, radius=size / 10)
    pen.box((x, y + 0.1 * size), (size, 0.8 * size), color, radius=size / 7)


def gold(pen: Pen, at: Point) -> None:
    pen.box((at[0], at[1] + 3), (28, 14), theme.ACCENT, radius=3)
    for side in (-1, 1):
        pen.box((at[0] + 7 * side, at[1] - 7), (9, 5), theme.ACCENT, radius=2)


def coin(pen: Pen, at: Point, radius: float = 12) -> None:
    pen.disc(at, radius, theme.ACCENT, border=1.5, edge=mixed(theme.ACCENT, INK, 0.35))
    pen.disc(at, radius / 2, faded(WHITE, 0.6))


def strength(pen: Pen, at: Point, hits: int) -> None:
    """A boss's, as a bar. Hearts would be taken for the player's own lives."""
    for number in range(BOSS_HITS):
        color = RED if number < BOSS_HITS - hits else faded(WHITE, 0.25)
        pen.box((at[0] + 25 * (number - 1), at[1]), (23, 12), color, radius=3)


def small_star(pen: Pen, at: Point, lit: bool, radius: float = 9) -> None:
    pen.polygon(star(at, radius + 3), INK)
    pen.polygon(star(at, radius), theme.ACCENT if lit else GREY)


def stars(pen: Pen, at: Point, earned: Collection[str], radius: float) -> None:
    for place, name in enumerate(STARS, start=-1):
        small_star(
            pen, (at[0] + 2.1 * radius * place, at[1] + radius / 2 * abs(place)), name in earned, radius
        )


def challenge(pen: Pen, at: Point, kind: str, used: float = 0.25) -> None:
    """`used` is the share of the time that has gone."""
    x, y = at
    if kind == "bricks":
        brick(pen, at, size=22)
    elif kind == "swims":
        pen.polygon([(x, y - 10), (x + 5.5, y), (x - 5.5, y)], WATER)
        pen.disc((x, y + 2.5), 6, WATER)
        pen.ring(at, 13, 3, RED)
        pen.line((x - 9, y - 9), (x + 9, y + 9), 3, RED)
    elif kind == "seconds":
        pen.box((x, y - 13), (9, 5), WHITE, radius=2)
        pen.disc((x, y + 2), 13, WHITE)
        if used < 1:
            pen.arc((x, y + 2), 7, (used, 1), 6, MINT)
        pen.disc((x, y + 2), 2.5, INK)
    else:
        for dx, dy in ((-7, 5), (7, 5), (0, -5)):
            coin(pen, (x + dx, y + dy), 8.5)


def verb(pen: Pen, at: Point, action: str) -> None:
    """A brick that goes down, comes up or is drawn in, or an arrow that turns back. It suits white."""
    x, y = at
    if action == "tidy":
        icons.spin(pen, at, INK, -1)
        return
    if action == "call":
        brick(pen, at, size=14)
        for side, way in ((-1, "right"), (1, "left")):
            icons.chevron(pen, (x + 13 * side, y + 1), way, INK, 5)
        return
    tip, way = (7, "down") if action == "set" else (-7, "up")
    brick(pen, (x - 7, y + tip / 2))
    pen.line((x + 10, y - 9), (x + 10, y + 9), 3, INK)
    icons.chevron(pen, (x + 10, y + tip), way, INK, 6)
