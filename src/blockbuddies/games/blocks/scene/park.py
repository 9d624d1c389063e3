"""What never changes: the floor, its plate, the trees, the island and the sea."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from random import Random

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.blocks import WIDTH, Tile, Tree
from blockbuddies.core.color import WHITE, Color, mixed, rgb
from blockbuddies.core.shapes import Point3
from blockbuddies.render.cached_scene import UNLIT
from blockbuddies.render.mesh import Mesh, circle, level
from blockbuddies.render.pbr import Daylight, plastic
from blockbuddies.render.resources import shader
from blockbuddies.render.shadows import CASTERS
from blockbuddies.render.viewport import Point

MIDDLE = WIDTH / 2
PLATE_BORDER = 0.75
PLATE_TOP, LAWN, BEACH, SEA = -0.02, -0.6, -1.15, -1.5  # heights
GRID_LINE = 0.02
PATCH = 4  # tiles along each side of one node, so that culling can drop most of the floor

TILE_COLORS = (rgb(0x66C456), rgb(0x52B24A))
GRID = rgb(0xB4E8A4)
PLATE = rgb(0xFFF7E6)
GRASS, GRASS_EDGE = rgb(0x8CD858), rgb(0x62B844)
SAND, WET_SAND = rgb(0xFFEBB0), rgb(0xF2D48E)
SHALLOWS, DEEP = rgb(0x7FF0F0), rgb(0x3DBDFF)
BARK, NEEDLES, NEEDLE_TIPS = rgb(0x9A6238), rgb(0x08824E), rgb(0x35C46C)
PETALS = (WHITE, rgb(0xFF8FC4), rgb(0xFFE65C))

DAYLIGHT = Daylight(
    towards_sun=(0.44, 1, 0.43),
    sun=(0.6, 0.57, 0.5),
    sky=(0.6, 0.62, 0.7),
    ground=(0.7, 0.66, 0.62),
    fog=rgb(0xB5E8FF),
    fog_density=0.006,
    center=(MIDDLE, 1, MIDDLE),
    radius=17,
)


def build_park(
    parent: NodePath[PandaNode], tiles: Iterable[Tile], trees: Iterable[Tree]
) -> list[NodePath[PandaNode]]:
    """Returns the trees' nodes."""
    park = parent.attach_new_node("park")
    park.set_material(plastic(roughness=1))
    # Drawn from the top down: a covered pixel then fails its depth test before it is shaded.
    layers = [
        ([_pine(tree) for tree in trees], True),
        (floor_of(tiles, TILE_COLORS, GRID), False),
        ([_plate()], True),
        ([*_flowers(), _island()], False),
    ]
    standing: list[NodePath[PandaNode]] = []
    for order, (meshes, casts_shadow) in enumerate(layers):
        for mesh in meshes:
            node = park.attach_new_node(mesh.node("scenery"))
            node.set_bin("fixed", order)
            if not casts_shadow:
                node.hide(CASTERS)
            if order == 0:
                standing.append(node)
    sea = park.attach_new_node(_sea().node("sea"))
    sea.set_shader(shader("sea", "sea"))
    sea.set_bin("fixed", len(layers))
    sea.hide(CASTERS)
    sea.set_tag(UNLIT, UNLIT)
    return standing


def _square(x: float, z: float, size: float, y: float) -> list[Point3]:
    return [(x, y, z + size), (x + size, y, z + size), (x + size, y, z), (x, y, z)]


def floor_of(tiles: Iterable[Tile], colors: tuple[Color, Color], lines: Color) -> list[Mesh]:
    patches: dict[tuple[int, int], Mesh] = defaultdict(Mesh)
    for tile in tiles:
        square = _square(tile.x + GRID_LINE, tile.z + GRID_LINE, 1 - 2 * GRID_LINE, 0)
        patches[tile.x // PATCH, tile.z // PATCH].quad(square, colors[(tile.x + tile.z) % 2])
    for (x, z), mesh in patches.items():
        mesh.quad(_square(x * PATCH, z * PATCH, PATCH, PLATE_TOP / 2), lines)
    return list(patches.values())


def _plate_outline(inset: float) -> list[Point]:
    corners = ((WIDTH, 0), (0, 0), (0, WIDTH), (WIDTH, WIDTH))
    return [
        point
        for quarter, (x, z) in enumerate(corners)
        for point in (circle(x, z, PLATE_BORDER - inset, 20) * 2)[quarter * 5 : quarter * 5 + 6]
    ]


@cache
def _plate() -> Mesh:
    mesh = Mesh()
    bevel = 0.12
    top, shoulder = level(_plate_outline(bevel), PLATE_TOP), level(_plate_outline(0), PLATE_TOP - bevel)
    mesh.band(top, level(_plate_outline(PLATE_BORDER - 0.001), PLATE_TOP), PLATE)
    mesh.band(shoulder, top, PLATE)
    mesh.band(level(_plate_outline(0), LAWN), shoulder, PLATE)
    return mesh


def _shore(angle: float, outwards: float) -> Point:
    """A point of the island's outline, a wobbly rounded square, or of one further out."""
    cos, sin = math.cos(angle), math.sin(angle)
    rounded_square = 13.2 / (abs(cos) ** 4 + abs(sin) ** 4) ** 0.25
    wobble = 0.35 * math.sin(5 * angle + 1 + outwards / 2) + 0.16 * math.sin(11 * angle + outwards)
    radius = rounded_square + wobble + outwards
    return MIDDLE + radius * cos, MIDDLE - radius * sin


def _contour(outwards: float, y: float) -> list[Point3]:
    return level([_shore(math.tau * step / 72, outwards) for step in range(72)], y)


def _terraces(steps: Iterable[tuple[float, float, Color, Color]], inner: list[Point3]) -> Mesh:
    """Bands that each run out to a distance and height, shading from one colour to another."""
    mesh = Mesh()
    for outwards, y, inner_color, outer_color in steps:
        outer = _contour(outwards, y)
        mesh.band(outer, inner, outer_color, upper_color=inner_color)
        inner = outer
    return mesh


@cache
def _island() -> Mesh:
    steps = [
        (-0.2, LAWN, mixed(GRASS, GRASS_EDGE, 0.6), GRASS),
        (0, LAWN - 0.12, GRASS, GRASS),
        (0.05, BEACH, GRASS_EDGE, GRASS_EDGE),
        (1.1, BEACH - 0.15, SAND, SAND),
        (1.6, SEA, SAND, WET_SAND),
    ]
    return _terraces(steps, _contour(-6, LAWN))


@cache
def _sea() -> Mesh:
    ripple, offshore = mixed(SHALLOWS, WHITE, 0.55), mixed(SHALLOWS, DEEP, 0.45)
    steps = [
        (1.85, SEA, WHITE, WHITE),
        (2.7, SEA, SHALLOWS, mixed(SHALLOWS, DEEP, 0.2)),
        (2.82, SEA, ripple, ripple),
        (4.2, SEA, mixed(SHALLOWS, DEEP, 0.3), offshore),
        (10, SEA, mixed(SHALLOWS, DEEP, 0.62), DEEP),
        (400, SEA, DEEP, DEEP),
    ]
    mesh = _terraces(steps, _contour(1.6, SEA))
    random = Random(3)
    for _ in range(70):
        _wave(mesh, *_shore(random.uniform(0, math.tau), random.uniform(5, 24)), random.uniform(0.5, 1))
    return mesh


def _wave(mesh: Mesh, x: float, z: float, size: float) -> None:
    def point(step: int, thickness: float) -> Point3:
        along = size * (step / 4 - 1)
        away = 0.14 * size * math.sin(step * math.pi / 2) + thickness * math.sin(step * math.pi / 8)
        return (x + 0.87 * along + 0.5 * away, SEA + 0.03, z + 0.5 * along - 0.87 * away)

    for step in range(8):
        corners = (point(step, 0), point(step + 1, 0), point(step + 1, 0.16), point(step, 0.16))
        mesh.quad(corners, mixed(DEEP, WHITE, 0.6))


@cache
def _flowers() -> list[Mesh]:
    random = Random(5)
    beds = []
    for bed in range(22):
        mesh, petal = Mesh(), PETALS[bed % len(PETALS)]
        for _ in range(random.randint(1, 3)):
            x, z = _shore(math.tau * bed / 22 + random.uniform(-0.08, 0.08), random.uniform(-2.6, -0.8))
            mesh.cap(level(circle(x, z, 0.08, 6), LAWN + 0.06), rgb(0xFFB020))
            for px, pz in circle(x, z, 0.15, 5, turn=random.random()):
                mesh.cap(level(circle(px, pz, 0.1, 6), LAWN + 0.04), petal)
        beds.append(mesh)
    return beds


def _pine(tree: Tree) -> Mesh:
    mesh = Mesh()

    def ring(radius: float, height: float, turn: float = 0) -> list[Point3]:
        return level(
            circle(tree.x, tree.z, radius * tree.height, 8, turn + tree.x), LAWN + height * tree.height
        )

    mesh.band(ring(0.065, 0), ring(0.05, 0.3), BARK)
    for tier, (radius, foot, top) in enumerate(((0.33, 0.2, 0.62), (0.26, 0.43, 0.82), (0.18, 0.66, 1.04))):
        shade = mixed(NEEDLES, NEEDLE_TIPS, 0.25 * tier)
        mesh.band(
            ring(radius, foot, tier),
            ring(0.002, top, tier),
            mixed(shade, NEEDLE_TIPS, 0.5),
            upper_color=shade,
        )
    return mesh
