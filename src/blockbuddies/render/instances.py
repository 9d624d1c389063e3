"""Any number of quads in one draw call, each of which a shader places from its own row of numbers."""

from __future__ import annotations

import struct
from functools import cache

from panda3d.core import (
    Geom,
    GeomNode,
    GeomTristrips,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    OmniBoundingVolume,
    PandaNode,
    Shader,
    TransparencyAttrib,
)


class Instances:
    def __init__(self, parent: NodePath[PandaNode], shader: Shader, attributes: tuple[str, ...]) -> None:
        """A row has four floats for each of the shader's `attributes`."""
        self._geoms, self._attributes = GeomNode("instances"), attributes
        self._geoms.set_bounds(OmniBoundingVolume())
        self._geoms.set_final(True)
        self.node = parent.attach_new_node(self._geoms)
        self.node.set_shader(shader)
        self.node.set_two_sided(True)
        self.node.set_transparency(TransparencyAttrib.M_alpha)
        self._shown = b""

    def show(self, rows: bytes) -> None:
        if rows == self._shown:
            return
        self._shown, quad = rows, _quad(self._attributes)
        self._geoms.remove_all_geoms()
        if rows:
            data = GeomVertexData(quad.get_vertex_data())
            data.modify_array_handle(1).copy_data_from(rows)
            geom = Geom(data)
            geom.add_primitive(quad.get_primitive(0))
            self._geoms.add_geom(geom)
            self.node.set_instance_count(len(rows) // (16 * len(self._attributes)))


@cache
def _quad(attributes: tuple[str, ...]) -> Geom:
    corners, instances = GeomVertexArrayFormat(), GeomVertexArrayFormat()
    corners.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    for name in attributes:
        instances.add_column(name, 4, Geom.NT_float32, Geom.C_other)
    instances.set_divisor(1)
    layout = GeomVertexFormat(corners)
    layout.add_array(instances)
    data = GeomVertexData("instances", GeomVertexFormat.register_format(layout), Geom.UH_stream)
    data.modify_array_handle(0).copy_data_from(struct.pack("12f", -1, -1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0))
    strip = GeomTristrips(Geom.UH_static)
    strip.add_consecutive_vertices(0, 4)
    strip.close_primitive()
    geom = Geom(data)
    geom.add_primitive(strip)
    return geom
