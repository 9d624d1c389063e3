"""Where a course is built: a grid on shallow water, with a line of buoys between each two rooms."""

from __future__ import annotations

from dataclasses import replace
from itertools import product

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.blocks import WIDTH, Plot, Tile
from blockbuddies.core.color import WHITE, mixed, rgb
from blockbuddies.games.blocks.scene.park import DAYLIGHT, DEEP, SHALLOWS, floor_of
from blockbuddies.render.cached_scene import UNLIT
from blockbuddies.render.mesh import Mesh, circle, level
from blockbuddies.render.pbr import Daylight, plastic
from blockbuddies.render.resources import shader
from blockbuddies.render.shadows import CASTERS

WATER = (mixed(SHALLOWS, DEEP, 0.62), mixed(SHALLOWS, DEEP, 0.72))
BUOY = rgb(0xFF5C5C)
SURFACE = -0.03


def daylight_over(plot: Plot) -> Daylight:
    return replace(DAYLIGHT, center=(plot.width / 2, 1, plot.depth / 2), radius=plot.width / 2 + 6)


def build_lagoon(parent: NodePath[PandaNode], plot: Plot) -> None:
    lagoon = parent.attach_new_node("lagoon")
    lagoon.set_material(plastic(roughness=1))
    tiles = (Tile(x, z) for x, z in product(range(plot.width), range(plot.depth)))
    for mesh in (_buoys(plot), *floor_of(tiles, WATER, mixed(SHALLOWS, WHITE, 0.3))):
        node = lagoon.attach_new_node(mesh.node("water"))
        node.set_bin("fixed", 40)  # after the blocks, which cover much of it
        node.hide(CASTERS)
    sea = lagoon.attach_new_node(_sea(plot).node("sea"))
    sea.set_shader(shader("sea", "sea"))
    sea.set_bin("fixed", 41)
    sea.hide(CASTERS)
    sea.set_tag(UNLIT, UNLIT)


def _buoys(plot: Plot) -> Mesh:
    mesh = Mesh()
    for x, step in product(range(0, plot.width + 1, WIDTH), range(-4, 2 * plot.depth + 5)):
        mesh.cap(level(circle(x, step / 2, 0.17, 8), 0.03), BUOY if step % 2 else WHITE)
    return mesh


def _sea(plot: Plot) -> Mesh:
    def outline(out: float) -> list[tuple[float, float, float]]:
        right, front = plot.width + out, plot.depth + out
        return level([(right, -out), (-out, -out), (-out, front), (right, front)], SURFACE)

    mesh = Mesh()
    mesh.band(outline(0.15), outline(0), WHITE)
    mesh.band(outline(3), outline(0.15), DEEP, upper_color=mixed(SHALLOWS, DEEP, 0.4))
    mesh.band(outline(400), outline(3), DEEP)
    return mesh
