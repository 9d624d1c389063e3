"""Packed vertices to a Geom. Every mesh here is a list of quads, so all can share one list of indices."""

from array import array
from functools import lru_cache

from panda3d.core import Geom, GeomTriangles, GeomVertexArrayFormat, GeomVertexData, GeomVertexFormat

MOST_SHARED = 400  # quads

_indices = array("I")


def vertex_format(*columns: tuple[str, int, int]) -> GeomVertexFormat:
    """A format of float columns, each given as its name, size and Geom.C_ meaning."""
    layout = GeomVertexArrayFormat()
    for name, size, meaning in columns:
        layout.add_column(name, size, Geom.NT_float32, meaning)  # type: ignore[call-overload]
    return GeomVertexFormat.register_format(layout)


def quad_geom(layout: GeomVertexFormat, vertices: bytes) -> Geom:
    data = GeomVertexData("quads", layout, Geom.UH_static)
    data.modify_array_handle(0).copy_data_from(vertices)
    geom = Geom(data)
    quads = data.get_num_rows() // 4
    geom.add_primitive(_shared_triangles(quads) if quads <= MOST_SHARED else _triangles(quads))
    return geom


def _triangles(quads: int) -> GeomTriangles:
    for first in range(len(_indices) // 6 * 4, quads * 4, 4):
        _indices.extend((first, first + 1, first + 2, first, first + 2, first + 3))
    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(_indices[: quads * 6].tobytes())
    return triangles


# What is sketched anew in each frame then sends the driver only its vertices.
_shared_triangles = lru_cache(maxsize=MOST_SHARED)(_triangles)
