"""The lit island with its blocks, as a kept picture. This works out which part of it an edit changes."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise, product

from panda3d.core import GraphicsOutput, NodePath

from blockbuddies.components.blocks import WIDTH, Block, Tile, Tree
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.buddies import Side
from blockbuddies.core.match import Match
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.scene import glass, plain_skin, skin
from blockbuddies.games.blocks.scene.chunks import Chunks, block_mesh, with_neighbors
from blockbuddies.games.blocks.scene.framing import board_camera
from blockbuddies.games.blocks.scene.lagoon import build_lagoon, daylight_over
from blockbuddies.games.blocks.scene.palette import USUAL_SIDES
from blockbuddies.games.blocks.scene.park import DAYLIGHT, SEA, build_park
from blockbuddies.games.blocks.scene.piece_meshes import ghost_mesh, solid_mesh
from blockbuddies.games.blocks.state import blocks_of, plot_of, wanted_of
from blockbuddies.render.cached_scene import CachedScene
from blockbuddies.render.mesh import Mesh
from blockbuddies.render.pieces import STUD_HEIGHT
from blockbuddies.render.shadows import SEEN
from blockbuddies.render.viewport import Viewport

MOST_PATCHES = 24  # past this many edits in one frame, drawing one part round them all is quicker
NEAREST_TREE = 5  # cells towards the camera from the middle of the board
LOW = 1  # the highest layer that counts as low
SHAFT_PIECE = 4.9  # layers of a shadow that are repainted at a time


class Island:
    """Its blocks show their owners in a `contest`. In the workshop they are plain, and seen all round."""

    def __init__(self, window: GraphicsOutput, match: Match, contest: bool) -> None:
        self.camera, self._contest = board_camera(), contest
        world, trees = NodePath("world"), match.every(Tree)
        plot = self._plot = plot_of(match)
        if plot.afloat:
            build_lagoon(world, plot)
        standing = [] if plot.afloat else build_park(world, match.every(Tile), trees)
        self._trees = list(zip(trees, standing, strict=True))
        self._solids, self._ghosts = Chunks(world, 20, self._solid_at), Chunks(world, 30, self._ghost_at)
        self._owners = USUAL_SIDES
        (skin if contest else plain_skin).dress(self._solids.root)
        self.picture = CachedScene(
            window, world, self.camera, daylight_over(plot) if plot.afloat else DAYLIGHT
        )
        self.stale = True  # all of the picture
        self.faded: Collection[Cell] = ()  # blocks that are drawn as glass, since they hide something
        self.showpiece: Mapping[Cell, Block] = {}  # stands in the place of the match's blocks
        self._seen_by = self.camera.version
        self._was_edited = False  # in the last frame
        self._blocks: dict[Cell, Block] = {}  # as drawn solid
        self._glass: dict[Cell, Block] = {}  # and faded
        self._wanted: Mapping[Cell, Block] = {}
        self._match = match

    def show(self, match: Match) -> None:
        self._match = match

    def dress(self, owners: tuple[Side, ...]) -> None:
        if self._contest and owners != self._owners:
            self._owners, self.stale = owners, True
            skin.dress(self._solids.root, owners)

    def resize(self, viewport: Viewport) -> None:
        """Call it whenever the camera is framed anew."""
        self.picture.resize(viewport)
        self.stale = True

    def follow(self) -> None:
        """Take a step towards the picture of the match, however that or the camera has changed."""
        edited, replaced = self._follow_blocks(), self._follow_blueprint()
        turned, self._seen_by = self._seen_by != self.camera.version, self.camera.version
        flood = len(edited) > MOST_PATCHES
        if turned:
            self._hide_trees_in_front()
        if self.stale:
            self.picture.repaint_roughly()
        elif replaced or flood:
            box = _outermost([*replaced, *edited])
            self.picture.repaint_dirty(
                [point for cell in box for piece in _shaft(cell) for point in piece],
                caster=[point for cell in box for point in _corners(cell)],
            )
        else:
            for cell in edited:
                self._repaint_cell(cell)
        if not self.stale:
            if turned or (flood and not self._contest):
                self.picture.draft()
            elif self._was_edited or not edited:  # an edit's frame has enough to do, and the effects show it
                self.picture.refine()
        self.stale, self._was_edited = False, bool(edited)

    def settled(self) -> CachedScene:
        """The finished picture."""
        self.follow()
        self.picture.settle()
        return self.picture

    def close(self) -> None:
        self.picture.close()

    def _hide_trees_in_front(self) -> None:
        """Hides the trees that stand between the camera and the board. Their shadows stay."""
        dx, _, dz = self.camera.to_the_eye
        for tree, node in self._trees:
            nearness = (tree.x - WIDTH / 2) * dx + (tree.z - WIDTH / 2) * dz
            in_front = nearness > NEAREST_TREE * math.hypot(dx, dz)
            (node.hide if in_front else node.show)(SEEN)

    def _repaint_cell(self, cell: Cell) -> None:
        """A low block is repainted with its shadow. A high one's long shadow follows in later frames."""
        block, shaft = _corners(cell), _shaft(cell)
        self.picture.repaint_dirty(shaft.pop() if cell[1] <= LOW and len(shaft) == 1 else block, caster=block)
        for piece in shaft:
            self.picture.repaint_later(piece)

    def _follow_blocks(self) -> list[Cell]:
        """Rebuild the meshes of the cells that differ from those drawn, and return the cells."""
        drawn, blocks = self._blocks, self.showpiece or blocks_of(self._match)
        if self.faded or self._glass:
            self._glass = {cell: blocks[cell] for cell in self.faded if cell in blocks}
            blocks = {cell: block for cell, block in blocks.items() if cell not in self._glass}
        if drawn == blocks:
            return []
        edited = [
            cell for cell, block in blocks.items() if (old := drawn.get(cell)) is not block and old != block
        ]
        edited += drawn.keys() - blocks.keys()
        self._blocks = dict(blocks)
        edited = [cell for cell in edited if cell[1] < self._plot.layers]  # toys are drawn over the picture
        self._solids.update(dict.fromkeys(with_neighbors(edited)))
        if not self._contest:
            self._ghosts.update(edited)
        if self._glass:
            glass.dress(self._ghosts.root)
        return edited

    def _follow_blueprint(self) -> list[Cell]:
        before, self._wanted = self._wanted, wanted_of(self._match)
        if before is self._wanted or before == self._wanted:
            return []
        self._ghosts.show([*self._wanted, *self._glass])
        self._solids.show(self._blocks)  # which of them stray has changed
        if self._wanted:
            glass.dress(self._ghosts.root)
            self._ghosts.root.attach_new_node(glass.footprint(self._wanted))
        return [*before, *self._wanted, *self._blocks]

    def _solid_at(self, cell: Cell) -> Mesh | None:
        if not (block := self._blocks.get(cell)) or cell[1] >= self._plot.layers:
            return None
        if self._contest:
            return block_mesh(block, self._blocks)
        return solid_mesh(block, self._blocks, stray=bool(self._wanted) and cell not in self._wanted)

    def _ghost_at(self, cell: Cell) -> Mesh | None:
        if cell in self._glass:
            return ghost_mesh(self._glass[cell], {})
        if cell in self._blocks or cell not in self._wanted:
            return None
        return ghost_mesh(self._wanted[cell], self._wanted)


def _outermost(cells: Iterable[Cell]) -> list[Cell]:
    """The corners of a box that stands on the floor and holds them all."""
    xs, ys, zs = zip(*cells, strict=True)
    return list(product((min(xs), max(xs)), (0, max(ys)), (min(zs), max(zs))))


def _corners(cell: Cell) -> list[Point3]:
    x, y, z = cell
    return list(product((x, x + 1), (y, y + 1 + STUD_HEIGHT), (z, z + 1)))


def _shaft(cell: Cell) -> list[list[Point3]]:
    """A block and the space that its shadow crosses, in pieces from the top down."""
    corners = _corners(cell)
    sun_x, sun_y, sun_z = DAYLIGHT.towards_sun

    def fallen(drop: float, ground: float) -> list[Point3]:
        drops = [min(drop, y - ground) for _, y, _ in corners]
        return [
            (x - sun_x * d / sun_y, y - d, z - sun_z * d / sun_y)
            for (x, y, z), d in zip(corners, drops, strict=True)
        ]

    lands_on_floor = all(x >= 0 and z >= 0 for x, _, z in fallen(math.inf, 0))
    ground = 0 if lands_on_floor else SEA
    height = corners[-1][1] - ground
    pieces = math.ceil(height / SHAFT_PIECE)
    drops = [height * piece / pieces for piece in range(pieces + 1)]
    return [fallen(upper, ground) + fallen(lower, ground) for upper, lower in pairwise(drops)]
