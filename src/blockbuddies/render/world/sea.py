"""The water: one flat sheet, with foam and shallows where it meets land, and waves that come and go."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection
from random import Random
from struct import pack

from panda3d.core import (
    DepthTestAttrib,
    Geom,
    GeomNode,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    PNMImage,
    SamplerState,
    Texture,
)

from blockbuddies.components.island import SIDE, Cell
from blockbuddies.core.color import faded
from blockbuddies.core.shapes import Point3
from blockbuddies.render.quads import quad_geom, vertex_format
from blockbuddies.render.viewport import Rect
from blockbuddies.render.world.decals import wave
from blockbuddies.render.world.ground import SEA
from blockbuddies.render.world.settings.base import Setting

FAR = 300  # cells, well into the fog
TEXELS = 3  # of the shore map, along a cell
CELLS_A_WAVE = 11
PATCH = 8  # cells along each side


class Sea:
    def __init__(
        self, parent: NodePath[PandaNode], setting: Setting, area: Rect, bed: Collection[Cell]
    ) -> None:
        """All land is within `area`. It is shallow round the cells of the `bed`, even those that sink."""
        self._area, self._foam = area, setting.foam
        shallows = self._image_of(bed)
        shallows.gaussian_filter(3.5)
        self._image = PNMImage(shallows.get_x_size() * TEXELS, shallows.get_y_size() * TEXELS, 4)
        self._image.gaussian_filter_from(1, shallows)
        random, self._crests = Random(1), list[tuple[Point3, bytes]]()
        for _ in range(round(area.width * area.height / CELLS_A_WAVE)):
            at = (random.uniform(area.left, area.right), SEA, random.uniform(area.top, area.bottom))
            color = faded(self._foam, random.uniform(0.3, 0.7))
            if shallows.get_gray(int(at[0] - area.left), int(at[2] - area.top)) < 0.45:
                self._crests.append((at, wave(at, random.uniform(0.25, 0.7), 0, color, random.random(), 0.5)))
        corners = ((-FAR, FAR), (FAR, FAR), (FAR, -FAR), (-FAR, -FAR))
        sheet = GeomNode("sea")
        sheet.add_geom(
            quad_geom(
                vertex_format(("vertex", 3, Geom.C_point)),
                b"".join(pack("3f", x, SEA, z) for x, z in corners),
            )
        )
        sheet.set_bounds(OmniBoundingVolume())  # the shader raises it with the tide
        sheet.set_final(True)
        self.node = parent.attach_new_node(sheet)
        self.node.set_bin("transparent", 0)  # last, so that what the land covers is never shaded
        self.node.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))  # to be drawn over itself
        self._shore = Texture("shore")
        self.node.set_shader_inputs(
            sea_level=SEA,
            shore_map=self._shore,
            shore_area=(area.left, area.bottom, 1 / area.width, -1 / area.height),
            deep=setting.deep[:3],
            shallow=setting.shallow[:3],
            foam=setting.foam[:3],
        )

    def foam_round(self, land: Collection[Cell]) -> None:
        foam = PNMImage(self._image.get_x_size(), self._image.get_y_size(), 1)
        foam.unfiltered_stretch_from(self._image_of(land))
        foam.box_filter(1.5)
        self._image.copy_channel(foam, 2, 0)
        self._shore.load(self._image)
        self._shore.wrap_u = self._shore.wrap_v = SamplerState.WM_clamp  # which loading undoes

    def waves(self, shore: Collection[Cell]) -> dict[Point3, bytes]:
        """Decals that move by themselves: crests on open water, and ripples that leave a shore.

        They come in square patches, by the middle of each, so that those out of sight can be left out.
        """
        waves, patches = [*self._crests], defaultdict[Point3, bytes](bytes)
        for x, z in shore:
            if (x + z) % 2 == 0:  # every other cell is enough
                continue
            for dx, dz in ((0, 1), (1, 0), (-1, 0)):
                if (x + dx, z + dz) not in shore:
                    at = (x + 0.5 - SIDE / 2 + 0.72 * dx, SEA, z + 0.5 - SIDE / 2 + 0.72 * dz)
                    color = faded(self._foam, 0.6)
                    waves.append((at, wave(at, 0.5, -dx * math.pi / 2, color, (x + z) / 23, 0.6)))
        for at, row in waves:
            patches[PATCH * round(at[0] / PATCH), SEA, PATCH * round(at[2] / PATCH)] += row
        return patches

    def _image_of(self, cells: Collection[Cell]) -> PNMImage:
        image = PNMImage(round(self._area.width), round(self._area.height), 1)
        left, top = round(self._area.left + SIDE / 2), round(self._area.top + SIDE / 2)
        for x, z in cells:
            image.set_gray(x - left, z - top, 1)
        return image
