"""All the blocks as a few merged meshes, of which an edit rebuilds only those it touches."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Mapping

from panda3d.core import CullBinManager, GeomNode, NodePath, PandaNode

from blockbuddies.components.blocks import Block
from blockbuddies.core.events.blocks import Cell
from blockbuddies.render.blocks import skin
from blockbuddies.render.mesh import FORMAT, Mesh, circle, level
from blockbuddies.render.quads import quad_geom

CHUNK = 3  # cells along each side
STUD_HEIGHT = 0.13
STUD_SHAPES = {1: (0.22, 12), 2: (0.31, 4)}  # radius and sides: P1's is round and P2's a diamond
STUD_TURN = math.radians(-30)  # points the diamond at the camera; from its side it would be a square

_NEAREST_FIRST = "nearest first"

UP = (0, 1, 0)
# Neither the camera nor the sun ever sees a back or a bottom.
FACES: dict[Cell, tuple[Cell, ...]] = {
    UP: ((0, 1, 1), (1, 1, 1), (1, 1, 0), (0, 1, 0)),
    (0, 0, 1): ((0, 0, 1), (1, 0, 1), (1, 1, 1), (0, 1, 1)),
    (-1, 0, 0): ((0, 0, 0), (0, 0, 1), (0, 1, 1), (0, 1, 0)),
    (1, 0, 0): ((1, 0, 1), (1, 0, 0), (1, 1, 0), (1, 1, 1)),
}


def block_mesh(block: Block, occupied: Container[Cell] = ()) -> Mesh:
    """A block, less the faces that its neighbours hide."""
    x, y, z = block.cell
    mesh = Mesh()
    for (dx, dy, dz), corners in FACES.items():
        if (x + dx, y + dy, z + dz) not in occupied:
            points = [(x + cx, y + cy, z + cz) for cx, cy, cz in corners]
            mesh.quad(points, uvs=skin.face_uvs(block.owner, block.color))
    if (x, y + 1, z) not in occupied:
        outline = circle(x + 0.5, z + 0.5, *STUD_SHAPES[block.owner], turn=STUD_TURN)
        top, uv = level(outline, y + 1 + STUD_HEIGHT), skin.stud_uv(block.owner)
        mesh.band(level(outline, y + 1), top, uv=uv)
        mesh.cap(top, uv=uv)
    return mesh


def _nearest_first(cell: Cell) -> Cell:
    x, y, z = cell
    return -y, -z, x


class Chunks:
    def __init__(self, parent: NodePath[PandaNode]) -> None:
        self._root = parent.attach_new_node("blocks")
        skin.dress(self._root)
        # Near blocks first: a covered pixel then fails its depth test before it is shaded.
        bins = CullBinManager.get_global_ptr()
        if bins.find_bin(_NEAREST_FIRST) < 0:
            bins.add_bin(_NEAREST_FIRST, CullBinManager.BT_front_to_back, 20)
        self._root.set_bin(_NEAREST_FIRST, 0)
        self._vertices: dict[Cell, dict[Cell, bytes]] = defaultdict(dict)  # by chunk, then by cell
        self._nodes: dict[Cell, GeomNode] = {}

    def show(self, blocks: Mapping[Cell, Block]) -> None:
        self._root.get_children().detach()
        self._vertices.clear()
        self._nodes.clear()
        self._rebuild(blocks, blocks)

    def update(self, edited: Collection[Cell], blocks: Mapping[Cell, Block]) -> None:
        covered = [(x - dx, y - dy, z - dz) for x, y, z in edited for dx, dy, dz in FACES]
        self._rebuild([*edited, *(cell for cell in covered if cell in blocks)], blocks)

    def _rebuild(self, cells: Iterable[Cell], blocks: Mapping[Cell, Block]) -> None:
        touched = set()
        for cell in cells:
            chunk = (cell[0] // CHUNK, cell[1] // CHUNK, cell[2] // CHUNK)
            touched.add(chunk)
            self._vertices[chunk][cell] = (
                block_mesh(blocks[cell], blocks).vertices() if cell in blocks else b""
            )
        for chunk in touched:
            if chunk not in self._nodes:
                self._nodes[chunk] = self._root.attach_new_node(GeomNode("chunk")).node()
            self._nodes[chunk].remove_all_geoms()
            parts = self._vertices[chunk]
            if vertices := b"".join(parts[cell] for cell in sorted(parts, key=_nearest_first)):
                self._nodes[chunk].add_geom(quad_geom(FORMAT, vertices))
