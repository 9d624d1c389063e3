"""The pictures behind the levels. Each covers `view` and is composed round a 32 x 17 arena."""

import math
from collections.abc import Iterator
from itertools import product
from random import Random

from blockbuddies.core.color import BLACK, WHITE, Color, faded, mixed, rgb
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Point, Rect

_GEARS = ((16, -9.7, 1.9), (3, -9.7, 1.9), (29, -9.7, 1.9))  # clear of the platforms
_GEAR, _TOY = rgb(0x3FCFBE), rgb(0x27BAB0)
_SHADE, _SUNBEAM = rgb(0x0A8F8C, 0.13), faded(WHITE, 0.1)


def _scatter(view: Rect, per_hundred_tiles: float, seed: int) -> Iterator[tuple[float, float, float]]:
    """Points all over the view, each with a number from 0 to 1."""
    random = Random(seed)
    for _ in range(min(600, round(view.width * view.height * per_hundred_tiles / 100))):
        yield random.uniform(view.left, view.right), random.uniform(view.top, view.bottom), random.random()


def _across(view: Rect, spacing: float) -> Iterator[tuple[int, float]]:
    for number in range(math.floor(view.left / spacing) - 1, math.ceil(view.right / spacing) + 1):
        yield number, number * spacing


def _cloud(pen: Pen, at: Point, size: float, color: Color) -> None:
    x, y = at
    pen.line((x - size, y), (x + size, y), size * 0.7, color)
    pen.disc((x - size * 0.35, y - size * 0.3), size * 0.55, color)
    pen.disc((x + size * 0.4, y - size * 0.2), size * 0.42, color)


def factory(pen: Pen, view: Rect) -> None:
    """All of it is a shade of the wall, and has no level top, so that nothing seems fit to stand on."""
    pen.gradient(view, rgb(0x6BEBD3), rgb(0x2CC8BB))
    for number, x in _across(view, 8):
        middle, sill = x + 4, -6.2 - 4.6 * (number in (1, 2))
        pen.facet(
            ((middle - 1.5, sill), (middle + 1.5, sill), (middle + 4.6, 0), (middle + 0.4, 0)), _SUNBEAM
        )
        pen.box((middle, sill - 1.5), (3, 4.2), rgb(0xD9FFF0, 0.4), radius=1.5, blur=0.15)
        pen.line((middle, sill - 3.5), (middle, sill + 0.5), 0.12, _SHADE)
        pen.gradient(Rect(x - 0.3, view.top, x + 0.3, 0), _SHADE, _SHADE)
        _toy_shadow(pen, (x + 4, -1), number)
    for x, y, radius in _GEARS:
        pen.disc((x, y), radius, _GEAR)
        pen.disc((x, y), radius * 0.28, rgb(0x5FE4CE))


def _toy_shadow(pen: Pen, foot: Point, kind: int) -> None:
    x, y = foot
    if kind % 2:  # a rocket
        pen.box((x, y - 2), (1.3, 3.4), _TOY, radius=0.65)
        pen.polygon([(x - 1.3, y), (x, y - 2), (x + 1.3, y)], _TOY)
        pen.disc((x, y - 2.6), 0.3, rgb(0x45D4C3))
    else:  # a teddy bear
        discs = ((0, 1, 1.05), (0, 2.5, 0.8), (0.65, 3.15, 0.32), (1.05, 1.5, 0.38), (0.9, 0.35, 0.45))
        for (dx, up, radius), side in product(discs, (-1, 1)):
            pen.disc((x + side * dx, y - up), radius, _TOY)


def turn_gears(pen: Pen, view: Rect, time: float) -> None:
    for number, (x, y, radius) in enumerate(_GEARS):
        teeth = round(radius * 4.4)
        for tooth in range(teeth):
            angle = math.tau * tooth / teeth + (-1) ** number * time / radius
            at = (x + radius * math.cos(angle), y + radius * math.sin(angle))
            pen.box(at, (0.85, 0.7), _GEAR, radius=0.14, angle=angle)


def space(pen: Pen, view: Rect) -> None:
    pen.gradient(view, rgb(0x140A45), rgb(0x6A24B0))
    for at, radius, color in (((7, -6), 5, 0xFF4FD0), ((26, -11), 6, 0x2F8BFF)):
        pen.disc(at, radius, rgb(color, 0.25), blur=2 * radius)
    for x, y, size in _scatter(view, 22, seed=1):
        pen.disc((x, y), 0.025 + 0.05 * size, faded(WHITE, 0.4 + 0.6 * size))
    ring = rgb(0xFFE2A8)
    orbit = [
        (23.5 + 4.4 * math.cos(turn), -8.2 + math.sin(turn) - 1.1 * math.cos(turn))
        for turn in (math.tau * step / 60 for step in range(61))
    ]
    pen.path(orbit[30:], 0.3, ring)
    pen.box((23.5, -8.2), (5, 5), rgb(0xFFB45C), radius=3, fade_to=rgb(0xE0468F))
    pen.path(orbit[:31], 0.3, ring)
    pen.disc((9, -15), 1.1, rgb(0xBFC8FF))
    for x, y, size in ((8.6, -15.3, 0.26), (9.4, -14.6, 0.19), (9.35, -15.45, 0.11)):
        pen.disc((x, y), size, rgb(0x929DEB))


def twinkle(pen: Pen, view: Rect, time: float) -> None:
    for x, y, phase in _scatter(view, 2, seed=2):
        reach = 0.16 + 0.14 * math.sin(time * 2.5 + phase * 20)
        pen.line((x - reach, y), (x + reach, y), 0.06, WHITE)
        pen.line((x, y - reach), (x, y + reach), 0.06, WHITE)


def volcano(pen: Pen, view: Rect) -> None:
    pen.gradient(view._replace(bottom=-9), rgb(0x4A1670), rgb(0xE2508A))
    pen.gradient(view._replace(top=-9, bottom=0), rgb(0xE2508A), rgb(0xFFC23D))
    pen.disc((16, -12), 4, rgb(0xFFD24D, 0.5), blur=9)
    for number, x in _across(view, 6.5):
        pen.polygon([(x - 6, 0), (x, -5.5 - 1.6 * math.sin(number * 2.1)), (x + 6, 0)], rgb(0xB8407A))
    pen.polygon([(3, 0), (13.6, -11.4), (18.4, -11.4), (29, 0)], rgb(0x7A2A63))
    pen.polygon([(16.8, -11.4), (18.4, -11.4), (29, 0), (20, 0)], rgb(0x662158))
    lava = rgb(0xFF7B2E)
    for x, length in ((14, 1.1), (14.9, 2.6), (15.9, 1.3), (16.9, 3.4), (17.9, 1.5)):
        pen.line((x, -11.3), (x + (x - 16) * length / 7, -11.3 + length), 0.6, lava)
    pen.line((13.8, -11.4), (18.2, -11.4), 0.7, lava)
    for at, size in (((5, -14), 2), ((27, -13), 2.4), ((21.5, -15.6), 1.3)):
        _cloud(pen, at, size, rgb(0x94407C))


def embers(pen: Pen, view: Rect, time: float) -> None:
    for x, y, speed in _scatter(view, 4, seed=3):
        risen = view.top + (y - time * (0.8 + speed)) % view.height
        pen.disc((x + 0.4 * math.sin(time + speed * 9), risen), 0.05 + 0.05 * speed, rgb(0xFFE27A))


def reef(pen: Pen, view: Rect) -> None:
    pen.gradient(view._replace(bottom=-4), rgb(0x45C2FF), rgb(0xE0FBFF))
    pen.disc((25.5, -13.4), 2.6, rgb(0xFFF6B0, 0.7), blur=3)
    pen.disc((25.5, -13.4), 1.6, rgb(0xFFE95C))
    for at, size in (((4.5, -13.5), 1.9), ((20, -10), 1.2), ((30, -6.8), 1.4), ((11.5, -15), 1.1)):
        _cloud(pen, at, size, WHITE)
    for x, radius, color in ((1, 4.6, 0x79DBA0), (6, 3.6, 0x56C98B), (27.5, 4.4, 0x79DBA0)):
        pen.disc((x, -1.9), radius, rgb(color))
    pen.gradient(view._replace(top=-4, bottom=max(view.bottom, 0)), rgb(0x25DAE0), rgb(0x0A8FD0))
    for number, x in _across(view, 3.3):
        coral = rgb((0xFF8FB0, 0x2EE6A8, 0xFFC56E)[number % 3])
        for lean in (-0.55, 0, 0.5):
            tip = (x + lean, -1.9 - 0.5 * math.cos(lean * 3) - 0.25 * math.sin(number * 2))
            pen.path([(x, -1), (x + lean * 0.8, -1.5), tip], 0.24, mixed(coral, rgb(0x14B0D8), 0.3))


def fish(pen: Pen, view: Rect, time: float) -> None:
    for number in range(5):
        way, color = (-1) ** number, rgb((0xFFE14D, 0xFF9E5E)[number % 2])
        x = view.left - 1 + (number * 7.3 + way * time * (1 + number / 5)) % (view.width + 2)
        y = -2.3 - number % 3 * 0.5 + 0.1 * math.sin(time * 2 + number)
        pen.polygon([(x - way * 0.15, y), (x - way * 0.55, y - 0.2), (x - way * 0.55, y + 0.2)], color)
        pen.box((x, y), (0.62, 0.36), color, radius=0.18)
        pen.disc((x + way * 0.15, y - 0.03), 0.045, BLACK)


def candy(pen: Pen, view: Rect) -> None:
    pen.gradient(view, rgb(0xFF9AD5), rgb(0xFFEAF4))
    for band, color in enumerate((0xFFB3B3, 0xFFE3A0, 0xC4F5BE, 0xB8E3FF)):
        pen.ring((16, -1), 11.5 - 0.8 * band, 0.85, rgb(color))
    for at, size in (((4, -14.6), 1.6), ((28, -14.2), 2)):
        _cloud(pen, at, size, WHITE)
    for number, x in _across(view, 5.3):
        pen.disc((x, 0.6), 3.8 + 0.6 * math.sin(number * 1.7), rgb((0xC5A8FF, 0xA6EBD3)[number % 2]))
    for x, height, color in (
        (2.2, 9.6, 0xFF7FB8),
        (12.6, 5.6, 0x7FD8F0),
        (20, 6.4, 0xFFC76B),
        (29.8, 9.2, 0xB291FF),
    ):
        pen.line((x, -1), (x, -height), 0.26, WHITE)
        pen.disc((x, -height), 1.25, rgb(color))
        turns = [step / 60 for step in range(61)]
        swirl = [(x + 1.05 * t * math.cos(15 * t), -height + 1.05 * t * math.sin(15 * t)) for t in turns]
        pen.path(swirl, 0.17, WHITE)


def sprinkles(pen: Pen, view: Rect, time: float) -> None:
    for x, y, kind in _scatter(view, 4, seed=4):
        color = rgb((0xFFFFFF, 0xFFE14D, 0x6EDBFF, 0xA77BFF)[int(kind * 4)])
        at = (x, view.top + (y + time * (0.5 + kind)) % view.height)
        pen.box(at, (0.38, 0.13), color, radius=0.1, angle=time + kind * 40)
