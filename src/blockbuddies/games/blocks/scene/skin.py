"""The face of a block: a soft panel in its colour inside a rim in its owner's.

The roundness is all in a normal map. The cubes stay exact, so hidden faces can be left out with no gaps.
"""

from __future__ import annotations

import math
from functools import cache, lru_cache
from itertools import product

from panda3d.core import (
    LVector3,
    NodePath,
    PandaNode,
    PNMImage,
    SamplerState,
    Texture,
)

from blockbuddies.components.blocks import COLORS, GOLD
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import INK, Color, linear, mixed, rgb
from blockbuddies.core.symbols import SYMBOLS
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS, USUAL_SIDES, rim_color
from blockbuddies.render.pbr import NORMAL_MAP, plastic
from blockbuddies.render.viewport import Point

TEXELS = 64  # along a face
RIM, BOLD_RIM = 0.06, 0.13  # these are shares of a face; in a contest, the owner must show across a room
PANEL_CORNER = 0.15
PANEL_SLOPE = 0.13
SEAM = 0.03
SYMBOL, SYMBOL_EDGE = 0.42, 0.035
ROUGHNESS = 0.42
STAR = 0.105  # from the middle of the star on gold to each of its five lines
GOLD_SHINE, GOLD_GROUND = rgb(0xFFF7B0), rgb(0x2A1606)

_INSET = 0.5 / TEXELS
CORNERS = ((_INSET, _INSET), (1 - _INSET, _INSET), (1 - _INSET, 1 - _INSET), (_INSET, 1 - _INSET))
_PAINTS = (*COLORS, GOLD)
_STAR_LINES = [(math.sin(math.tau * line / 5), math.cos(math.tau * line / 5)) for line in range(5)]


def face_uvs(owner: int, color: str) -> list[Point]:
    return [_in_atlas(owner, color, corner) for corner in CORNERS]


def stud_uv(owner: int) -> Point:
    """A flat spot on the rim."""
    return _in_atlas(owner, COLORS[0], (RIM, RIM))


def _in_atlas(owner: int, color: str, point: Point) -> Point:
    return (_PAINTS.index(color) + point[0]) / len(_PAINTS), (owner - 1 + point[1]) / len(USUAL_SIDES)


def dress(node: NodePath[PandaNode], owners: tuple[Side, ...] = USUAL_SIDES) -> None:
    marks = tuple((rim_color(side, seat), side.symbol) for seat, side in enumerate(owners, 1))
    wear(node, *_atlases(marks, BOLD_RIM))


def wear(node: NodePath[PandaNode], colors: Texture, normals: Texture) -> None:
    node.set_texture(colors)
    node.set_texture(NORMAL_MAP, normals)
    node.set_material(plastic(ROUGHNESS))


@cache
def layers(rim_width: float) -> tuple[PNMImage, ...]:
    panel, gold, rim, gleam, normal = (PNMImage(TEXELS, TEXELS) for _ in range(5))
    for column, row in product(range(TEXELS), repeat=2):
        x, y = (column + 0.5) / TEXELS - 0.5, 0.5 - (row + 0.5) / TEXELS
        in_panel, brightness, direction = _surface(x, y, rim_width)
        gleam.set_xel(column, row, _gleam(x, y + rim_width - RIM) * in_panel)
        panel.set_xel(column, row, in_panel * brightness)
        gold.set_xel(column, row, _gold(x, y) * in_panel * brightness)
        rim.set_xel(column, row, (1 - in_panel) * brightness)
        normal.set_xel(column, row, direction / 2 + LVector3(0.5))
    return panel, gold, rim, gleam, normal


@lru_cache(maxsize=4)
def _atlases(owners: tuple[tuple[Color, str], ...], rim_width: float) -> tuple[Texture, Texture]:
    """Each owner has the colour of their rim, and any symbol."""
    panel, gold, rim, gleam, normal = layers(rim_width)
    colors, normals = (PNMImage(TEXELS * len(_PAINTS), TEXELS * len(owners)) for _ in range(2))
    for (column, color), (row, (own, symbol)) in product(enumerate(_PAINTS), enumerate(reversed(owners))):
        corner = column * TEXELS, row * TEXELS
        paint = gold if color == GOLD else panel * linear(BLOCK_COLORS[color]) + gleam
        face = paint + rim * linear(own)
        if symbol and color != GOLD:
            for grown, ink in ((SYMBOL_EDGE, INK), (0, own)):
                mask, rest = _symbol_masks(symbol, grown)
                face.mult_sub_image(rest, 0, 0)  # Panda3D's * of two images keeps only the red
                face += mask * linear(ink)
        colors.copy_sub_image(face, *corner)
        normals.copy_sub_image(normal, *corner)
    return texture_of(colors), texture_of(normals)


@cache
def _symbol_masks(symbol: str, grown: float) -> tuple[PNMImage, PNMImage]:
    """What it covers, and what it leaves."""
    mask, rest = PNMImage(TEXELS, TEXELS), PNMImage(TEXELS, TEXELS)
    rest.fill(1)
    for column, row in product(range(TEXELS // 6, TEXELS - TEXELS // 6), repeat=2):
        x, y = (((each + 0.5) / TEXELS - 0.5) / SYMBOL for each in (column, row))
        outside = min(bar.distance(x, y) for bar in SYMBOLS[symbol]) * SYMBOL - grown
        cover = min(1, max(0, 0.5 - outside * TEXELS))
        mask.set_xel(column, row, cover)
        rest.set_xel(column, row, 1 - cover)
    return mask, rest


def _surface(x: float, y: float, rim_width: float) -> tuple[float, float, LVector3]:
    """At a point measured from the middle of a face: how far it is panel, how bright, and its normal."""
    flat = 0.5 - rim_width - PANEL_CORNER
    past_x, past_y = math.copysign(max(abs(x) - flat, 0), x), math.copysign(max(abs(y) - flat, 0), y)
    past = math.hypot(past_x, past_y)
    in_panel = min(1, max(0, 0.5 + (PANEL_CORNER - past) * TEXELS))
    slope = max(0, 1 - (PANEL_CORNER - past) / PANEL_SLOPE) ** 2 * in_panel / (past or 1)
    seam_x, seam_y = (math.copysign(max(0, 1 - (0.5 - abs(part)) / SEAM), part) for part in (x, y))
    brightness = 1 - 0.4 * max(abs(seam_x), abs(seam_y)) ** 2
    normal = LVector3(0.8 * slope * past_x + seam_x, 0.8 * slope * past_y + seam_y, 1)
    return in_panel, brightness, normal.normalized()


def _gleam(x: float, y: float) -> float:
    """The sky, mirrored in the top of the panel. One sun would leave most faces without a shine."""
    streak = math.hypot(max(abs(x + 0.08) - 0.17, 0), y - 0.32)
    return 0.55 * max(0, min(1, (0.06 - streak) / 0.04))


def _gold(x: float, y: float) -> LVector3:
    """A gold star on a dark ground, as no paint is, so that nobody takes it for Sun."""
    metal = mixed(BLOCK_COLORS[GOLD], GOLD_SHINE, max(0, math.cos(9 * (y - x) - 3.6)))
    # A point is in a five-pointed star if it is beyond at most one of its lines.
    reach = sorted([x * sin - (y + 0.03) * cos for sin, cos in _STAR_LINES])[-2]
    cover = min(1, max(0, 0.5 + (STAR - reach) * TEXELS))
    return LVector3(*linear(mixed(GOLD_GROUND, metal, cover))[:3])


def texture_of(image: PNMImage) -> Texture:
    texture = Texture("skin")
    texture.load(image)
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture
