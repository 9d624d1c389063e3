"""All the blocks as a few merged meshes, of which an edit rebuilds only those it touches."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from functools import cache

from panda3d.core import CullBinManager, GeomNode, NodePath, PandaNode

from blockbuddies.components.blocks import Block
from blockbuddies.components.blocks.events import Cell
from blockbuddies.games.blocks.scene import skin
from blockbuddies.render.mesh import FORMAT, Mesh, circle, level
from blockbuddies.render.pieces import SIDES, STUD_HEIGHT, UP
from blockbuddies.render.quads import quad_geom

CHUNK = 3  # cells along each side
STUD_TURN = math.radians(-30)  # points a diamond at the camera; from its side it would be a square
# Each owner's radius, sides and turn: a round stud, a diamond, a triangle and a wide square.
STUD_SHAPES = {
    1: (0.26, 12, STUD_TURN),
    2: (0.36, 4, STUD_TURN),
    3: (0.36, 3, math.radians(60)),
    4: (0.44, 4, math.pi / 4),
}

# In a contest, neither the camera nor the sun ever sees a back or a bottom.
FACES: dict[Cell, tuple[Cell, ...]] = {
    UP: ((0, 1, 1), (1, 1, 1), (1, 1, 0), (0, 1, 0)),
    (0, 0, 1): ((0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)),
    (-1, 0, 0): ((0, 0, 0), (0, 0, 1), (0, 1, 1), (0, 1, 0)),
    (1, 0, 0): ((1, 0, 1), (1, 0, 0), (1, 1, 0), (1, 1, 1)),
}


def block_mesh(block: Block, occupied: Container[Cell] = ()) -> Mesh:
    """A block's mesh, without the faces that its neighbours hide."""
    x, y, z = block.cell
    seen = tuple((dx, dy, dz) for dx, dy, dz in FACES if (x + dx, y + dy, z + dz) not in occupied)
    return _at_the_origin(block.owner, block.color, seen).moved(block.cell)


@cache
def _at_the_origin(owner: int, color: str, faces: tuple[Cell, ...]) -> Mesh:
    mesh = Mesh()
    for face in faces:
        mesh.quad(FACES[face], uvs=skin.face_uvs(owner, color))
    if UP in faces:
        outline = circle(0.5, 0.5, *STUD_SHAPES[owner])
        top, uv = level(outline, 1 + STUD_HEIGHT), skin.stud_uv(owner)
        mesh.band(level(outline, 1), top, uv=uv)
        mesh.cap(top + top[-1:] * (len(top) % 2), uv=uv)
    return mesh


def _nearest_first(cell: Cell) -> Cell:
    x, y, z = cell
    return -y, -z, x


def with_neighbors(cells: Iterable[Cell]) -> list[Cell]:
    """These cells, and those of which they may hide a face."""
    return [(x - dx, y - dy, z - dz) for x, y, z in cells for dx, dy, dz in ((0, 0, 0), *SIDES)]


class Chunks:
    def __init__(
        self, parent: NodePath[PandaNode], order: int, mesh_at: Callable[[Cell], Mesh | None]
    ) -> None:
        """Chunks of a higher `order` are drawn later."""
        self.root, self._mesh_at = parent.attach_new_node("chunks"), mesh_at
        # Near blocks first: a covered pixel then fails its depth test before it is shaded.
        bins, name = CullBinManager.get_global_ptr(), f"nearest first {order}"
        if bins.find_bin(name) < 0:
            bins.add_bin(name, CullBinManager.BT_front_to_back, order)
        self.root.set_bin(name, 0)
        self._vertices: dict[Cell, dict[Cell, bytes]] = defaultdict(dict)  # by chunk, then by cell
        self._nodes: dict[Cell, GeomNode] = {}
        self._groups: dict[tuple[int, int], NodePath[PandaNode]] = {}  # so that culling drops many at once

    def show(self, cells: Iterable[Cell]) -> None:
        self.root.get_children().detach()
        self._vertices.clear()
        self._nodes.clear()
        self._groups.clear()
        self.update(cells)

    def update(self, cells: Iterable[Cell]) -> None:
        touched = set()
        for cell in cells:
            chunk = (cell[0] // CHUNK, cell[1] // CHUNK, cell[2] // CHUNK)
            if mesh := self._mesh_at(cell):
                self._vertices[chunk][cell] = mesh.vertices()
            elif self._vertices[chunk].pop(cell, None) is None:
                continue
            touched.add(chunk)
        for chunk in touched:
            if chunk not in self._nodes:
                if (place := (chunk[0] // 2, chunk[2] // 2)) not in self._groups:
                    self._groups[place] = self.root.attach_new_node("group")
                self._nodes[chunk] = self._groups[place].attach_new_node(GeomNode("chunk")).node()
            self._nodes[chunk].remove_all_geoms()
            parts = self._vertices[chunk]
            if vertices := b"".join(parts[cell] for cell in sorted(parts, key=_nearest_first)):
                self._nodes[chunk].add_geom(quad_geom(FORMAT, vertices))
