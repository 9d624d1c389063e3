"""The face of a ghost block: tinted glass in a white frame, with a solid spot that tells its colour."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import cache
from itertools import product

from panda3d.core import NodePath, PandaNode, PNMImage, SamplerState, Texture, TransparencyAttrib

from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.color import WHITE, Color, faded, linear, mixed
from blockbuddies.games.blocks.scene.chunks import FACES
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, EVERY_PAINT
from blockbuddies.render.mesh import Mesh
from blockbuddies.render.pbr import plastic
from blockbuddies.render.pieces import UP
from blockbuddies.render.shadows import CASTERS
from blockbuddies.render.viewport import Point

TEXELS = 24  # along a face
FRAME, SPOT = 0.05, 0.17  # shares of a face
OPACITY = 0.5


def face_uvs(color: str) -> list[Point]:
    inset = 0.5 / TEXELS
    corners = ((inset, inset), (1 - inset, inset), (1 - inset, 1 - inset), (inset, 1 - inset))
    return [((EVERY_PAINT.index(color) + u) / len(EVERY_PAINT), v) for u, v in corners]


def pane_uv(color: str) -> Point:
    """For a face too small for a frame."""
    return (EVERY_PAINT.index(color) + 0.2) / len(EVERY_PAINT), 0.5


def footprint(cells: Iterable[Cell]) -> PandaNode:
    """Pale tiles under a model, since on screen a high cell looks like a far one."""
    mesh, on_frame = Mesh(), ((FRAME / 4 / len(EVERY_PAINT), 0.5),) * 4
    for x, z in sorted({(x, z) for x, _, z in cells}):
        corners = [(x + dx, 0.01, z + dz) for dx, _, dz in FACES[UP]]
        mesh.quad(corners, faded(WHITE, 0.4), uvs=on_frame)
    return mesh.node("footprint")


def dress(node: NodePath[PandaNode]) -> None:
    node.set_texture(_atlas())
    node.set_material(plastic(roughness=1))
    node.set_transparency(TransparencyAttrib.M_alpha)
    node.hide(CASTERS)


@cache
def _atlas() -> Texture:
    image = PNMImage(TEXELS * len(EVERY_PAINT), TEXELS, 4)
    for (number, name), column, row in product(enumerate(EVERY_PAINT), range(TEXELS), range(TEXELS)):
        x, y = ((texel + 0.5) / TEXELS - 0.5 for texel in (column, row))
        image.set_xel_a(number * TEXELS + column, row, linear(_texel(x, y, BLOCK_COLORS[name])))
    texture = Texture("glass")
    texture.load(image)
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    return texture


def _texel(x: float, y: float, color: Color) -> Color:
    def within(distance: float) -> float:
        return min(1, max(0, 0.5 + distance * TEXELS))

    pane = mixed(faded(mixed(color, WHITE, 0.12), OPACITY), color, within(SPOT - math.hypot(x, y)))
    return mixed(pane, faded(WHITE, 0.9), within(max(abs(x), abs(y)) - 0.5 + FRAME))
