"""Springs, belts, syrup, updrafts, water, portals and the walls."""

import math
from collections.abc import Callable
from typing import NamedTuple

from blockbuddies.components.tag import Platform, Zone
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.color import BLACK, INK, WHITE, faded, mixed, rgb
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Rect

SPRING, BELT, BELT_ARROW = rgb(0x7CF53A), rgb(0x171A2B), rgb(0xFFD92E)
SYRUP, SYRUP_SHINE = rgb(0xFFA412), rgb(0xFFE08A)
UPDRAFT = rgb(0xFFF0B8)
SHALLOWS, DEPTHS = rgb(0x25DAE0, 0.45), rgb(0x0A8FD0, 0.45)
PORTALS = {"portal_a": rgb(0x39FF9C), "portal_b": rgb(0xFF59DE)}
BEYOND_THE_WALLS = faded(INK, 0.55)
BELT_TILES_A_SECOND = 4.7
ARROW_SPACING = 1


class Props(NamedTuple):
    """How a look draws the obstacles that have a shape of their own."""

    spring: Callable[[Pen, Platform, float], None]
    portal: Callable[[Pen, Zone, float], None]


def draw_still(pen: Pen, terrain: Layout, view: Rect) -> None:
    for zone in terrain.zones:
        area = Rect(zone.left, -zone.top, zone.right, -zone.bottom)
        if zone.kind == "updraft":
            pen.gradient(area, faded(UPDRAFT, 0.05), faded(UPDRAFT, 0.4))
        elif zone.kind == "water":
            pen.gradient(area, SHALLOWS, DEPTHS)
    for platform in terrain.platforms:
        if platform.kind == "syrup":
            _syrup(pen, platform)
        elif platform.kind.startswith("belt"):
            middle, width = (platform.left + platform.right) / 2, platform.right - platform.left
            pen.box(
                (middle, 0.35 - platform.top), (width, 0.7), BELT, radius=0.35, border=0.07, edge=BELT_ARROW
            )
    for beyond in (view.inset(-1)._replace(right=0), view.inset(-1)._replace(left=terrain.size[0])):
        pen.gradient(beyond, BEYOND_THE_WALLS, BEYOND_THE_WALLS)


def draw_moving(pen: Pen, terrain: Layout, time: float, props: Props) -> None:
    for platform in terrain.platforms:
        if platform.kind == "spring":
            props.spring(pen, platform, time)
        elif platform.kind.startswith("belt"):
            _belt_arrows(pen, platform, time)
    for zone in terrain.zones:
        draw = {"updraft": _updraft, "water": _waves}.get(zone.kind, props.portal)
        draw(pen, zone, time)


def _spring(pen: Pen, spring: Platform, time: float) -> None:
    x, width = (spring.left + spring.right) / 2, spring.right - spring.left
    foot, top = 0.1 - spring.top, -0.42 - spring.top + 0.05 * math.sin(time * 7)
    coil = [(x + (-1) ** turn * width * 0.28, foot + (top - foot) * turn / 4) for turn in range(5)]
    pen.path(coil, 0.2, BLACK)
    pen.path(coil, 0.1, WHITE)
    pen.box((x, top), (width + 0.3, 0.36), SPRING, radius=0.18, border=0.08, edge=BLACK)


def _belt_arrows(pen: Pen, belt: Platform, time: float) -> None:
    way, y = (1 if belt.kind == "belt_right" else -1), 0.35 - belt.top
    for arrow in range(math.ceil((belt.right - belt.left) / ARROW_SPACING)):
        x = belt.left + arrow * ARROW_SPACING + (way * time * BELT_TILES_A_SECOND) % ARROW_SPACING
        if (room := min(x - belt.left, belt.right - x) - 0.2) > 0:
            size = min(0.19, room)  # it shrinks into the roller
            pen.facet(
                (
                    (x + way * size, y),
                    (x - way * size, y - size),
                    (x - way * size / 3, y),
                    (x - way * size, y + size),
                ),
                BELT_ARROW,
            )


def _syrup(pen: Pen, syrup: Platform) -> None:
    y = 0.1 - syrup.top
    for drip in range(2 * (syrup.right - syrup.left) - 1):
        x = syrup.left + 0.5 + drip / 2
        pen.line((x, y), (x, y + 0.45 + 0.3 * math.sin(x * 5.3)), 0.28, SYRUP)
    pen.line((syrup.left + 0.15, y), (syrup.right - 0.15, y), 0.5, SYRUP)
    pen.line((syrup.left + 0.3, y - 0.1), (syrup.left + 1.1, y - 0.1), 0.09, SYRUP_SHINE)


def _updraft(pen: Pen, zone: Zone, time: float) -> None:
    width, height = zone.right - zone.left, zone.top - zone.bottom
    pen.box((zone.left + width / 2, -zone.bottom), (width, 0.3), UPDRAFT, radius=0.15)
    for streak in range(width * 5):
        x = zone.left + (streak + 0.5) / 5
        risen = (time * (11 + streak % 3 * 2) + streak * 3.7) % height
        tail = max(0, risen - 1.5)
        color = faded(UPDRAFT, 0.85 * min(1, (height - risen) / 1.5))
        pen.line((x, -zone.bottom - risen), (x, -zone.bottom - tail), 0.09, color)


def _waves(pen: Pen, zone: Zone, time: float) -> None:
    xs = range(zone.left, zone.right + 1)
    pen.path([(x, -zone.top + 0.07 * math.sin(x * 0.9 + time * 2.5)) for x in xs], 0.22, WHITE)


def _portal(pen: Pen, zone: Zone, time: float) -> None:
    color, (x, y) = PORTALS[zone.kind], (zone.left + 0.55 - 0.1 * (zone.left > 0), -zone.bottom - 1.05)
    pen.box((x, y), (1.5, 2.5), faded(color, 0.55), radius=1, blur=0.9)
    pen.box((x, y), (1.1, 2.1), mixed(color, BLACK, 0.75), radius=1, border=0.16, edge=color)
    for mote in range(6):
        angle, reach = time * 4 + mote * 2.4, 1 - (time * 0.7 + mote / 6) % 1
        pen.disc(
            (x + 0.36 * reach * math.cos(angle), y + 0.8 * reach * math.sin(angle)),
            0.03 + 0.07 * reach,
            WHITE,
        )


FLAT_PROPS = Props(_spring, _portal)
