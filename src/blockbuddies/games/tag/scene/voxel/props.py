"""Springs and portals, built of blocks like the rest of Quick Tag. Their bases are drawn once."""

import math

from blockbuddies.components.tag import Platform, Zone
from blockbuddies.components.tag.layout import Layout
from blockbuddies.core.color import BLACK, INK, WHITE, mixed, rgb
from blockbuddies.games.tag.scene.obstacles import PORTALS, SPRING
from blockbuddies.games.tag.scene.voxel.solids import Projection, solid
from blockbuddies.render.sketch import Pen
from blockbuddies.render.viewport import Rect

STEEL, STONE = rgb(0xB4BFD9), rgb(0x4A3F78)
OUTLINE = 0.05
REACH = 0.35  # tiles before and behind the players
VOXEL = 0.25
GATE = (5, 10)  # voxels across and up


def draw_bases(pen: Pen, project: Projection, terrain: Layout) -> None:
    for spring in (each for each in terrain.platforms if each.kind == "spring"):
        for coil, (inset, shade) in enumerate(((0, 0.6), (0.25, 0), (0.12, 0.55), (0.25, 0))):
            low = (spring.left + inset, spring.top + coil * 0.13, inset - REACH)
            high = (spring.right - inset, low[1] + 0.13, REACH - inset)
            solid(pen, project, low, high, mixed(STEEL, BLACK, shade))
    for portal in (each for each in terrain.zones if each.kind in PORTALS):
        _gate(pen, project, portal)


def spring_pad(project: Projection, pen: Pen, spring: Platform, time: float) -> None:
    y = spring.top + 0.48 + 0.05 * math.sin(time * 7)
    for grown, color in ((OUTLINE, INK), (0, SPRING)):
        low, high = (spring.left - grown, y - grown, -REACH), (spring.right + grown, y + 0.26 + grown, REACH)
        solid(pen, project, low, high, color, lit=not grown)
    x, top = project(((spring.left + spring.right) / 2, y + 0.22, -REACH))
    for row, half in enumerate((0.07, 0.21)):  # an arrow
        pen.gradient(Rect(x - half, top + row * 0.09, x + half, top + (row + 1) * 0.09), INK, INK)


def portal_sparks(project: Projection, pen: Pen, portal: Zone, time: float) -> None:
    left, foot = project((_left_of(portal), portal.bottom, 0))
    for spark in range(6):
        risen = (time * (1.3 + spark % 3 * 0.4) + spark * 0.37) % 1
        x, y = left + (1 + spark % 3) * VOXEL, foot - math.floor(risen * (GATE[1] - 1)) * VOXEL
        color = mixed(WHITE, PORTALS[portal.kind], risen)
        pen.gradient(Rect(x, y - VOXEL, x + VOXEL, y), color, color)


def _left_of(portal: Zone) -> float:
    """A gate is a little wider than its tile, and grows away from the nearer wall."""
    return portal.left - (GATE[0] * VOXEL - 1) * (portal.left > 0)


def _gate(pen: Pen, project: Projection, portal: Zone) -> None:
    color, (across, up) = PORTALS[portal.kind], GATE
    left, foot = _left_of(portal), portal.bottom
    (x, y), (right, top) = project((left, foot, 0)), project((left + across * VOXEL, foot + up * VOXEL, 0))
    pen.gradient(Rect(x, top, right, y), mixed(color, BLACK, 0.7), mixed(color, BLACK, 0.15))
    posts = [(column, row) for row in range(up - 1) for column in (0, across - 1)]
    for column, row in (*posts, *((column, up - 1) for column in range(across))):
        low = (left + column * VOXEL, foot + row * VOXEL, -VOXEL)
        block = color if (row + column) % 3 == 0 else mixed(STONE, BLACK, 0.2 * (row % 2))
        solid(pen, project, low, (low[0] + VOXEL, low[1] + VOXEL, VOXEL), block)
