"""Shows a match of Block Buddies."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import pairwise, product

from panda3d.core import NodePath, PNMImage, Texture

from blockbuddies.components import Pulsing
from blockbuddies.components.blocks import LAYERS, WIDTH, Cursor, Tile, Tree
from blockbuddies.core.events import Event
from blockbuddies.core.events.blocks import BlockEdited, Cell
from blockbuddies.core.match import Match
from blockbuddies.games.blocks.board import blocks_of, wanted_of
from blockbuddies.render.blocks import glass, skin
from blockbuddies.render.blocks.chunks import STUD_HEIGHT, Chunks, block_mesh, cube_mesh, with_neighbors
from blockbuddies.render.blocks.cursors import CursorMark
from blockbuddies.render.blocks.effects import Effects
from blockbuddies.render.blocks.overlay import Overlay
from blockbuddies.render.blocks.park import DAYLIGHT, SEA, build_park, plate_corners
from blockbuddies.render.camera import FixedCamera
from blockbuddies.render.mesh import Mesh, Point3
from blockbuddies.render.picture import KeptPicture
from blockbuddies.render.sketch import Sketch
from blockbuddies.render.stage import Stage
from blockbuddies.render.viewport import Rect, Viewport

MOST_PATCHES = 24  # past this many edits in one frame, drawing one part round them all is quicker
CLOSE_UP_ROOM = 2.5  # cells
SHAFT_PIECE = 3.3  # layers of a shadow that are repainted at a time


def board_camera() -> FixedCamera:
    return FixedCamera(target=(WIDTH / 2, 2, WIDTH / 2), distance=58, turn_degrees=30, pitch_degrees=43)


def board_extent() -> list[Point3]:
    """The points that must be in view: the plate, and the top of the highest layer."""
    return [*plate_corners(), *((x, LAYERS + STUD_HEIGHT, z) for x, z in product((0, WIDTH), repeat=2))]


class BlocksScene:
    def __init__(self, stage: Stage, match: Match, overlays: Sequence[type[Overlay]] = ()) -> None:
        self.camera = board_camera()
        world = NodePath("world")
        build_park(world, match.every(Tile), match.every(Tree))
        self._solids, self._ghosts = Chunks(world, 20, self._solid_at), Chunks(world, 30, self._ghost_at)
        skin.dress(self._solids.root)
        self.picture = KeptPicture(stage, world, self.camera, DAYLIGHT)
        self._overlay_kinds, self._overlay_root = overlays, stage.root.attach_new_node("overlays")
        self._sketch = Sketch(stage.root)
        self._cursors = stage.root.attach_new_node("cursors")
        self._effects = Effects(self.camera)
        self._edited: dict[Cell, None] = {}  # an ordered set
        self._shaded: deque[list[Point3]] = deque()  # pieces of shadow still to repaint
        self._framing: tuple[Viewport, Rect, Sequence[Point3]] | None = None
        self._stale = True
        self._built_on: set[Cell] = set()
        self._replaced: set[Cell] = set()  # cells of the last match and this one, still to repaint
        self._match = match
        self.show(match)

    def show(self, match: Match) -> None:
        """Start over with a new or restored match."""
        self._match = match
        self._blocks, self._wanted = blocks_of(match), wanted_of(match)
        filled = {*self._blocks, *self._wanted}
        self._replaced |= self._built_on | filled
        self._built_on = filled
        self._solids.show(self._blocks)
        self._ghosts.show(self._wanted)
        if self._wanted:
            glass.dress(self._ghosts.root)
            self._ghosts.root.attach_new_node(glass.footprint(self._wanted))
        self._cursors.get_children().detach()
        self._marks = [CursorMark(self._cursors, self.camera, cursor.seat) for cursor in match.every(Cursor)]
        self._start_afresh()

    def frame(self, viewport: Viewport, area: Rect, close_up: Sequence[Point3] = ()) -> None:
        """Fit the board in an area, or only the points of a `close_up`."""
        if (viewport, area, close_up) != self._framing:
            self._framing = (viewport, area, close_up)
            self.camera.frame(close_up or board_extent(), area)
            self.picture.resize(viewport)
            self._start_afresh()
            self._stale = True

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            for overlay in self.overlays:
                overlay.react(event)
            if isinstance(event, BlockEdited):
                self._edited[event.cell] = None
                self._built_on.add(event.cell)
                self._effects.add(event)

    def draw(self, seconds: float, between_ticks: float) -> None:
        self._mend_picture()
        self.picture.present()
        cursors = self._match.every(Cursor)
        sharing = len({cursor.cell for cursor in cursors}) < len(cursors)
        for overlay in self.overlays:
            overlay.draw(seconds)
        with self._sketch.redraw() as pen:
            self._effects.draw(pen, seconds)
        for mark, cursor, pulsing in zip(self._marks, cursors, self._match.every(Pulsing), strict=True):
            # The two throb in turn, so both show when they share a cell.
            turns = (pulsing.phase + between_ticks) / pulsing.period + cursor.seat / 2
            mark.draw(cursor, math.sin(math.tau * turns), seconds, (cursor.seat - 1.5) * sharing)

    def frosted(self) -> Texture:
        self._mend_picture()
        return self.picture.frosted()

    def image(self) -> PNMImage:
        """The board alone, with no cursors or effects."""
        self._mend_picture()
        return self.picture.image()

    def close(self) -> None:
        self.picture.close()

    def _solid_at(self, cell: Cell) -> Mesh | None:
        return block_mesh(self._blocks[cell], self._blocks) if cell in self._blocks else None

    def _ghost_at(self, cell: Cell) -> Mesh | None:
        if cell in self._blocks or cell not in self._wanted:
            return None
        return cube_mesh(cell, glass.face_uvs(self._wanted[cell]), self._wanted)

    def _start_afresh(self) -> None:
        """Drop what was drawn flat, since it belongs to one match and one framing."""
        self._effects.clear()
        self._overlay_root.get_children().detach()
        self.overlays = [kind(self._overlay_root, self.camera, self._match) for kind in self._overlay_kinds]

    def _mend_picture(self) -> None:
        if self._edited:
            self._solids.update(with_neighbors(self._edited))
            self._ghosts.update(self._edited)
        if self._stale:
            self._shaded.clear()
            self.picture.repaint_all()
        elif self._replaced or len(self._edited) > MOST_PATCHES:
            box = _outermost([*self._replaced, *self._edited])
            self.picture.reshade([point for cell in box for point in _corners(cell)])
            self.picture.repaint([point for cell in box for piece in _shaft(cell) for point in piece])
        elif self._edited:
            for cell in self._edited:
                block_itself, *beneath = _shaft(cell)
                self.picture.reshade(_corners(cell))
                self.picture.repaint(block_itself)
                self._shaded += beneath
        # The far end of a long shadow follows a frame or two behind its block, so that no frame is slow.
        for _ in range(len(self._shaded) // 4 if self._edited else math.ceil(len(self._shaded) / 4)):
            self.picture.repaint(self._shaded.popleft())
        self._edited.clear()
        self._replaced.clear()
        self._stale = False


def around(cells: Iterable[Cell]) -> list[Point3]:
    """Points for a close-up of some blocks, with room to spare and the ground beneath them."""
    xs, ys, zs = zip(*cells, strict=True)
    across, deep = ((min(each) - CLOSE_UP_ROOM, max(each) + 1 + CLOSE_UP_ROOM) for each in (xs, zs))
    return list(product(across, (0, max(ys) + 1), deep))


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
