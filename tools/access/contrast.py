"""The contrast of each text in a frame, against the pixels that really lie round its letters."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

import numpy as np
from panda3d.core import (
    GeomNode,
    GeomVertexReader,
    NodePath,
    PGButton,
    PGItem,
    ShaderAttrib,
    TextNode,
    TextureAttrib,
)
from PIL import Image, ImageFilter

from blockbuddies.app.app import App
from blockbuddies.render.resources import shader
from tools.access.light import Mask, Pixels, luminance, pixels_of

LEAST = 4.5
WORST_SHARE = 0.25  # of the pixels round a text, which may be worse than its figure
EDGE = 128  # of a letter, in its distance field


class Reading(NamedTuple):
    contrast: float
    text: str
    box: tuple[int, int, int, int]  # in pixels


def read(app: App) -> Iterator[Reading]:
    """Of the top screen and the notices, as last drawn. What lies under a menu is not meant to be read."""
    frame, beneath = pixels_of(app.window), [screen.stage.root for screen in app.ui.screens[:-1]]
    root, letters = app.window.base.pixel2d, shader("text", "text")
    for node in root.find_all_matches("**"):
        own = node.get_attrib(ShaderAttrib)
        if not (isinstance(own, ShaderAttrib) and own.get_shader() == letters) or node.is_hidden():
            continue
        if node.get_parent().name == "outline":  # copies of a text, which are the ground that it is read on
            continue
        if _color_scale(node)[3] < 0.5 and any(isinstance(each.node(), PGButton) for each in node.ancestors):
            continue  # a button that is switched off, which WCAG exempts
        if not any(screen.is_ancestor_of(node) for screen in beneath) and (found := _read(node, root, frame)):
            yield found


def _read(node: NodePath[Any], root: NodePath[Any], frame: Pixels) -> Reading | None:
    shape, place, text = node.node(), node.get_mat(root), node.get_name()
    if isinstance(shape, PGItem):  # a label, whose text is no child
        words = shape.get_state_def(0).find("**/+TextNode").node()
        assert isinstance(words, TextNode)
        shape, text = words.generate(), words.get_wtext()
    field, color = np.zeros(frame.shape[:2], np.uint8), np.ones(4, np.float32)
    holder = NodePath("text")
    NodePath(shape.copy_subgraph()).reparent_to(holder)
    if not isinstance(node.node(), PGItem):
        holder.get_child(0).clear_transform()
    for part in holder.find_all_matches("**/+GeomNode"):
        color = _stamp(cast(GeomNode, part.node()), part.get_net_transform().get_mat() * place, field)
    rows, columns = (np.flatnonzero((field >= EDGE).any(axis=axis)) for axis in (1, 0))
    if not rows.size:
        return None
    left, top, right, bottom = (
        max(0, columns[0] - 3),
        max(0, rows[0] - 3),
        columns[-1] + 4,
        rows[-1] + 4,
    )
    field, near = field[top:bottom, left:right], frame[top:bottom, left:right]
    ground = near[widened(field >= EDGE, 2) & ~widened(field >= EDGE - 12, 1)]
    if not ground.size:
        return None
    ink = color * np.array(_color_scale(node), np.float32)
    inked = ground + (ink[:3] - ground) * ink[3]
    # The middles of its strokes tell whether it is in sight, or lies under something.
    seen = np.median(near[field >= np.quantile(field[field >= EDGE], 0.8)], axis=0)
    behind, wanted = np.median(ground, axis=0), np.median(inked, axis=0)
    if (
        np.abs(seen - behind).max() <= 0.1
        or np.abs(seen - wanted).max() > 0.3 * np.abs(behind - wanted).max()
    ):
        return None
    return Reading(ratio(inked, ground), text, (int(left), int(top), int(right), int(bottom)))


def ratio(ink: Pixels, ground: Pixels) -> float:
    """WCAG 2's figure, which all but the worst share of the ground's pixels reach."""
    a, b = luminance(ink) + 0.05, luminance(ground) + 0.05
    return float(np.quantile(np.maximum(a / b, b / a), WORST_SHARE))


def _color_scale(node: NodePath[Any]) -> tuple[float, ...]:
    probe = NodePath("probe")
    probe.set_state(node.get_net_state())
    return tuple(probe.get_color_scale())


def _stamp(shape: GeomNode, place: Any, field: Any) -> Pixels:
    """Copies each glyph's distance field to where it is drawn, and returns their colour."""
    probe = NodePath("probe")
    for geom, state in zip(shape.get_geoms(), shape.get_geom_states(), strict=True):
        probe.set_state(state)
        attribute = state.get_attrib(TextureAttrib)
        assert isinstance(attribute, TextureAttrib)
        page = attribute.get_texture()
        atlas = Image.frombuffer("L", (page.x_size, page.y_size), page.get_ram_image().get_data())
        data = geom.get_vertex_data()
        vertices, coordinates = GeomVertexReader(data, "vertex"), GeomVertexReader(data, "texcoord")
        for _ in range(data.get_num_rows() // 4):
            points = [place.xform_point(vertices.get_data3()) for _ in range(4)]
            corners = np.array([(point.x, -point.z, 1) for point in points])
            texels = np.array([tuple(coordinates.get_data2()) for _ in range(4)]) * atlas.size
            left, top = np.maximum(0, np.ceil(corners.min(axis=0)[:2] - 0.5)).astype(int)
            right, bottom = np.minimum(field.shape[::-1], corners.max(axis=0)[:2] + 0.5).astype(int)
            if left < right and top < bottom:
                to_atlas = np.linalg.lstsq(corners - (left, top, 0), texels, rcond=None)[0].T.ravel()
                size = (right - left, bottom - top)
                glyph = atlas.transform(
                    size, Image.Transform.AFFINE, tuple(to_atlas), Image.Resampling.BILINEAR
                )
                field[top:bottom, left:right] = np.maximum(field[top:bottom, left:right], np.array(glyph))
    return np.array(probe.get_color() if probe.has_color() else (1, 1, 1, 1), np.float32)


def widened(mask: Mask, pixels: int) -> Mask:
    return np.array(Image.fromarray(mask.astype(np.uint8)).filter(ImageFilter.MaxFilter(2 * pixels + 1))) > 0
