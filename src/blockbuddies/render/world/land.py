"""The mesh of a terrain and the scenery round it, in chunks, of which only the changed are made again."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import product
from typing import NamedTuple

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.island import HOLE, SIDE, Cell, Terrain, Tile
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import BLACK, INK, WHITE, Color, mixed
from blockbuddies.core.paints import PAINTS
from blockbuddies.core.pieces import CUBE, Step
from blockbuddies.core.shapes import Point3
from blockbuddies.render.pieces import SIDES
from blockbuddies.render.world.atlas import STUD
from blockbuddies.render.world.bricks import Brick, mesh_of, node_of, placed
from blockbuddies.render.world.ground import SEA, Ground, ground_mesh
from blockbuddies.render.world.scenery import Scenery
from blockbuddies.render.world.settings.base import Setting

CHUNK = 8  # cells along each side
OVERHANG = 0.25  # cells by which a piece may stick out of its chunk. Scenery may by its whole size
SIDE_SHADE = 0.3
_AROUND = list(product((-1, 0, 1), repeat=2))
_CORNERS = ((-1, 1), (1, 1), (1, -1), (-1, -1))


class Changes(NamedTuple):
    painted: Mapping[Cell, int] = {}  # every cell that looks different, with the height up to which it does
    reshaped: Set[Cell] = frozenset()  # those of them whose shadow does too
    shores: bool = False  # whether any has become water, or land
    fallen: Sequence[tuple[Point3, Color]] = ()  # the tops of the tiles that have gone


def middle(cell: Cell, y: float = 0) -> Point3:
    return cell[0] + 0.5 - SIDE / 2, y, cell[1] + 0.5 - SIDE / 2


class Land:
    def __init__(self, parent: NodePath[PandaNode], setting: Setting, scenery: Scenery) -> None:
        self.root, self._setting = parent.attach_new_node("land"), setting
        self.ground: dict[Cell, Ground] = dict(scenery.ground)
        self._tiles: Mapping[Cell, Tile] = {}
        self._columns: Mapping[Cell, tuple[Tile, ...]] = {}
        self._sides: Sequence[Side] = ()
        self._faces: dict[Cell, dict[object, bytes]] = defaultdict(dict)  # by chunk, then by cell or prop
        self._tallest: dict[Cell, float] = defaultdict(float)
        self._overhangs: dict[Cell, float] = defaultdict(lambda: OVERHANG)
        self._nodes: dict[Cell, NodePath[PandaNode]] = {}
        self._unbuilt = set(self.ground)
        for number, (brick, (x, y, z)) in enumerate(scenery.props):
            chunk = (int(x + SIDE / 2) // CHUNK, int(z + SIDE / 2) // CHUNK)
            self._faces[chunk][number] = placed(mesh_of(brick), (x, y, z))
            self._tallest[chunk] = max(self._tallest[chunk], y + max(brick.size))
            self._overhangs[chunk] = max(self._overhangs[chunk], max(brick.size))

    def show(self, terrain: Terrain, sides: Sequence[Side]) -> Changes:
        tiles, columns = terrain.tiles, terrain.columns
        if tiles == self._tiles and columns == self._columns:
            return Changes()
        before, stood, self._sides = self._tiles, self._columns, sides
        painted, rebuilt = _differing(tiles, before), _differing(columns, stood)
        shores = {cell for cell in painted if tiles.get(cell, HOLE).hole != before.get(cell, HOLE).hole}
        reshaped = shores | {
            cell for cell in rebuilt if _form(columns.get(cell, ())) != _form(stood.get(cell, ()))
        }
        fallen = [(middle(cell), self.ground[cell].top) for cell in shores if cell in self.ground]
        for cell in rebuilt:
            if len(was := stood.get(cell, ())) > len(columns.get(cell, ())):
                fallen.append((middle(cell, len(was)), self._look(was[-1], cell)[0]))
        self._tiles, self._columns = dict(tiles), dict(columns)
        for cell in painted:
            if (tile := tiles.get(cell, HOLE)).hole:
                self.ground.pop(cell, None)
            else:
                color, mark = self._look(tile, cell)
                cliff = mixed(self._setting.cliff, BLACK, 0.05 * (sum(cell) % 2))
                self.ground[cell] = Ground(0, color, cliff, mark, tile.cracks)
        near = {(x + dx, z + dz) for x, z in reshaped for dx, dz in _AROUND}
        self._build(painted | rebuilt | near | self._unbuilt)
        heights = {
            cell: max(len(columns.get(cell, ())), len(stood.get(cell, ()))) for cell in painted | rebuilt
        }
        return Changes(heights, reshaped, bool(shores), sorted(fallen))

    def cells_above(self, y: float) -> list[Cell]:
        return [cell for cell in self.ground if self._height(cell) > y]

    def _height(self, cell: Cell) -> float:
        """The height of the ground, with whatever stands on it."""
        return len(self._columns.get(cell, ())) or (self.ground[cell].height if cell in self.ground else SEA)

    def _build(self, cells: Iterable[Cell]) -> None:
        touched = set(self._faces.keys() - self._nodes.keys())
        for cell in cells:
            touched.add(chunk := (cell[0] // CHUNK, cell[1] // CHUNK))
            self._faces[chunk][cell] = self._ground_faces(cell) + self._column_faces(cell)
            self._tallest[chunk] = max(self._tallest[chunk], self._height(cell))
        for chunk in touched:
            if chunk in self._nodes:
                self._nodes[chunk].remove_node()
            overhang = self._overhangs[chunk]
            left, back = (each * CHUNK - SIDE / 2 - overhang for each in chunk)
            size = CHUNK + 2 * overhang
            low, high = (left, SEA, back), (left + size, self._tallest[chunk] + 1, back + size)
            self._nodes[chunk] = self.root.attach_new_node(
                node_of(b"".join(self._faces[chunk].values()), low, high)
            )
        self._unbuilt = set()

    def _ground_faces(self, cell: Cell) -> bytes:
        if not (own := self.ground.get(cell)):
            return b""
        (x, z), ground = cell, self.ground
        left, front, right = (
            min(own.height, each.height) if (each := ground.get(other)) else SEA
            for other in ((x - 1, z), (x, z + 1), (x + 1, z))
        )
        higher = {(dx, dz) for dx, dz in _AROUND if self._solid_height((x + dx, z + dz)) > own.height}
        hemmed_in = tuple(not higher.isdisjoint(((dx, 0), (0, dz), (dx, dz))) for dx, dz in _CORNERS)
        own = own._replace(mark="") if (0, 0) in higher else own
        return placed(ground_mesh(own, (left, front, right), hemmed_in), middle(cell))

    def _solid_height(self, cell: Cell) -> float:
        if (column := self._columns.get(cell)) and _is_cube(column[0]):
            return 1
        return ground.height if (ground := self.ground.get(cell)) else SEA

    def _column_faces(self, cell: Cell) -> bytes:
        faces = []
        for layer, tile in enumerate(self._columns.get(cell, ())):
            if not tile.hole:
                covered = frozenset(side for side in SIDES if _is_cube(self._tile_beside(cell, layer, side)))
                color, mark = self._look(tile, cell)
                if not tile.seat and tile.paint != self._tiles.get(cell, HOLE).paint:
                    mark = STUD  # a paint's symbol is only for floors, on which it can decide a game
                brick = Brick(
                    color,
                    (1, 1, 1),
                    tile.piece,
                    90 * tile.turn,
                    mark=mark,
                    cracks=tile.cracks,
                    side_shade=SIDE_SHADE if tile.piece in (CUBE, "slab", "slope") else 0,
                    covered=covered,
                )
                faces.append(placed(mesh_of(brick), middle(cell, layer)))
        return b"".join(faces)

    def _tile_beside(self, cell: Cell, layer: int, side: Step) -> Tile:
        column, layer = self._columns.get((cell[0] + side[0], cell[1] + side[2]), ()), layer + side[1]
        return column[layer] if 0 <= layer < len(column) else HOLE

    def _look(self, tile: Tile, cell: Cell) -> tuple[Color, str]:
        if tile.seat:
            side = self._sides[tile.seat - 1]
            color, mark = mixed(side.color, WHITE, 0.22), side.symbol
        elif tile.paint:
            color, mark = PAINTS[tile.paint]
        else:
            color, mark = self._setting.ground[sum(cell) % 2], ""
        return mixed(color, INK, 0.09 * tile.cracks), mark or STUD


def _is_cube(tile: Tile) -> bool:
    return tile.piece == CUBE and not tile.hole


def _form(column: Sequence[Tile]) -> list[tuple[bool, str, int]]:
    return [(tile.hole, tile.piece, tile.turn) for tile in column]


def _differing(now: Mapping[Cell, object], before: Mapping[Cell, object]) -> set[Cell]:
    if now == before:
        return set()
    return {cell for cell, each in now.items() if each != before.get(cell)} | (before.keys() - now.keys())
