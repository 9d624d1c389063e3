"""The game's font."""

from __future__ import annotations

from functools import cache
from typing import Any

from panda3d.core import (
    DynamicTextFont,
    NodePath,
    PandaNode,
    SamplerState,
    TextFont,
    TextNode,
    TransparencyAttrib,
)

from blockbuddies.core.color import Color
from blockbuddies.core.language import translated
from blockbuddies.render.resources import panda_path, shader
from blockbuddies.render.viewport import Point

CAP_HEIGHT, LINE_HEIGHT = 0.69, 1.25  # of the text size


@cache
def font(bold: bool) -> DynamicTextFont:
    face = DynamicTextFont(panda_path("fonts", "fredoka-semibold.woff" if bold else "fredoka-medium.woff"))
    face.render_mode = TextFont.RM_distance_field
    face.pixels_per_unit = 48
    face.set_page_size(1024, 512)
    face.minfilter = face.magfilter = SamplerState.FT_linear
    face.line_height = LINE_HEIGHT
    face.space_advance = 0.29
    return face


@cache
def printable(character: str) -> bool:
    probe = TextNode("probe")
    probe.font = font(bold=True)
    return character in " \n" or (character.isprintable() and probe.has_exact_character(character))  # type: ignore[arg-type]


def plain(text: str) -> str:
    """Text that shows as itself: Panda3D would take control characters for markup."""
    return "".join(character if printable(character) else "?" for character in translated(text))


def width_of(text: str) -> float:
    """In bold, as a multiple of the text size."""
    probe = TextNode("probe")
    probe.font, probe.text = font(bold=True), plain(text)
    return probe.get_width()


def make_crisp(text: NodePath[Any]) -> None:
    text.set_shader(shader("text", "text"))
    text.set_transparency(TransparencyAttrib.M_alpha, 1)  # distance-field glyphs ask for hard edges


def caption(
    parent: NodePath[PandaNode], text: str, center: Point, size: float, color: Color
) -> NodePath[PandaNode]:
    """A line of bold text that belongs to a scene rather than to the HUD."""
    words = TextNode("caption")
    words.font, words.text, words.align = font(bold=True), plain(text), TextNode.A_center
    words.set_text_color(color)
    node = parent.attach_new_node(words.generate())
    make_crisp(node)
    node.set_pos(center[0], 0, -center[1] - size * CAP_HEIGHT / 2)
    node.set_scale(size)
    return node
