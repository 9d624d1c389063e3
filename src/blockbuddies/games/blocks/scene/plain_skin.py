"""The face of a block in the workshop, where it shows no owner. A blueprint's strays have a cross."""

from __future__ import annotations

from functools import cache
from itertools import product

from panda3d.core import NodePath, PandaNode, PNMImage, Texture

from blockbuddies.core.color import WHITE, linear
from blockbuddies.games.blocks.scene import skin
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, EVERY_PAINT, STRAY
from blockbuddies.games.blocks.scene.skin import TEXELS
from blockbuddies.render.viewport import Point

RIM_LIGHT, GLEAM = 0.8, 0.35
CROSS_REACH, CROSS_WIDTH, CROSS_EDGE = 0.27, 0.085, 0.05  # shares of a face
_COLUMNS = len(EVERY_PAINT) + 1  # the last is blank, for faces that have their colour in their corners
BLANK_UV = (1 - 0.5 / _COLUMNS, 0.25)


def face_uvs(color: str, stray: bool) -> list[Point]:
    return [((EVERY_PAINT.index(color) + u) / _COLUMNS, (stray + v) / 2) for u, v in skin.CORNERS]


def dress(node: NodePath[PandaNode]) -> None:
    skin.wear(node, *_atlases())


@cache
def _atlases() -> tuple[Texture, Texture]:
    panel, _, rim, gleam, normal = skin.layers(skin.RIM)
    colors, normals = (PNMImage(TEXELS * _COLUMNS, TEXELS * 2) for _ in range(2))
    colors.fill(1)
    normals.fill(0.5, 0.5, 1)
    cross = _cross()
    for column, name in enumerate(EVERY_PAINT):
        face = (panel + rim * RIM_LIGHT) * linear(BLOCK_COLORS[name]) + gleam * GLEAM
        for top in (0, TEXELS):
            colors.copy_sub_image(face, column * TEXELS, top)
            normals.copy_sub_image(normal, column * TEXELS, top)
        colors.blend_sub_image(cross, column * TEXELS, 0)
    return skin.texture_of(colors), skin.texture_of(normals)


def _cross() -> PNMImage:
    image = PNMImage(TEXELS, TEXELS, 4)
    for column, row in product(range(TEXELS), repeat=2):
        x, y = (abs((texel + 0.5) / TEXELS - 0.5) for texel in (column, row))
        outside = max(abs(x - y) - CROSS_WIDTH, (x + y) / 2 - CROSS_REACH)
        if outside < CROSS_EDGE:
            image.set_xel_a(column, row, linear(STRAY if outside < 0 else WHITE))
    return image
