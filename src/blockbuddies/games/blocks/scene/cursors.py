"""The cursors. They are sketched flat on top of the picture, and dotted where blocks hide them."""

from __future__ import annotations

import math
from collections.abc import Mapping
from itertools import combinations, pairwise, product

from panda3d.core import NodePath, PandaNode

from blockbuddies.components.blocks import Block, Cursor
from blockbuddies.components.blocks.events import Cell
from blockbuddies.core.buddies import Side
from blockbuddies.core.color import INK, WHITE, faded, mixed
from blockbuddies.core.language import N_
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.scene.palette import BLOCK_COLORS
from blockbuddies.games.blocks.scene.sightline import is_hidden
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.marks import draw_boost, draw_symbol
from blockbuddies.render.sketch import Pen, Sketch
from blockbuddies.render.text import caption, width_of
from blockbuddies.render.viewport import Point

HALF_SIZE = 0.58  # a little over a block's
THROB, BOB = 0.04, 0.04
GLIDE_PER_SECOND = 38  # most of a step shows in its first two frames
RECHECK_SECONDS = 0.25  # how often a cursor at rest looks whether new blocks hide it
TAG_SIZE = (34, 20)
TAG_TOP = 47  # above its tip, with the offer to claim
# Translators: put a block on this rival's block to take it over.
CLAIM = N_("Place to claim!")

Edge = tuple[tuple[int, ...], tuple[int, ...]]

_CORNERS = list(product((-1, 1), repeat=3))
_EDGES = [(a, b) for a, b in combinations(_CORNERS, 2) if sum(p != q for p, q in zip(a, b, strict=True)) == 1]
_FAR_CORNER = (1, -1, -1)
_NEAR_EDGES = [edge for edge in _EDGES if _FAR_CORNER not in edge]
_FAR_EDGES = [edge for edge in _EDGES if _FAR_CORNER in edge]


class CursorMark:
    def __init__(
        self,
        parent: NodePath[PandaNode],
        camera: PerspectiveCamera,
        side: Side,
        fringe: float,
        glows: bool,
        ceiling: float,
    ) -> None:
        """Its name tag stays below the `ceiling`, where the scores are."""
        self._camera, self._glows, self._ceiling = camera, glows, ceiling
        self._color = side.color
        self._footing, self._cube = Sketch(parent, fringe), Sketch(parent, fringe)
        self._tag = parent.attach_new_node("name tag", sort=1)
        self._offer = self._tag.attach_new_node("offer")
        with Sketch(self._offer).redraw() as pen:
            pen.box((0, -37), (14 * width_of(CLAIM) + 16, 20), WHITE, radius=10, border=2, edge=INK)
        caption(self._offer, CLAIM, (0, -37), 14, INK)
        self._offer.hide()
        marks = 16 if side.symbol else 0
        self._tag_width = width = max(TAG_SIZE[0], 14 * width_of(side.name) + 14 + marks)
        with Sketch(self._tag, fringe).redraw() as pen:
            pen.polygon([(-6, -6), (6, -6), (0, 2)], INK)
            pen.box((0, -15), (width, TAG_SIZE[1]), self._color, radius=10, border=2, edge=INK)
            draw_symbol(pen, side.symbol, (13 - width / 2, -15), 12, INK)
            draw_boost(pen, side.boost, (width / 2 + 6, -20), 17)
        caption(self._tag, side.name, (marks / 2, -15), 14, INK)
        self._at: Point3 | None = None
        self._cause: object = None  # what its look follows from, with the blocks
        self._block_count, self._age = 0, 0.0  # when it was last sketched
        self._look: object = None

    def set_shown(self, shown: bool) -> None:
        for node in (self._footing.node, self._cube.node, self._tag):
            (node.show if shown else node.hide)()

    def offer_claim(self, offered: bool) -> None:
        (self._offer.show if offered else self._offer.hide)()

    def draw(
        self, cursor: Cursor, blocks: Mapping[Cell, Block], pulse: float, seconds: float, tag_shift: float
    ) -> None:
        """`pulse` runs from -1 to 1, and `seconds` have passed since the last frame."""
        project = self._camera.project
        goal = (cursor.cell[0] + 0.5, cursor.cell[1] + 0.53, cursor.cell[2] + 0.5)
        self._age += seconds
        rebuilt = len(blocks) != self._block_count and (self._age >= RECHECK_SECONDS or not seconds)
        if (cause := (cursor.cell, cursor.color, self._camera.version)) != self._cause or rebuilt:
            self._cause, self._block_count, self._age = cause, len(blocks), 0
            self._sketch(cursor, goal, blocks)
        caught_up = 1 - math.exp(-GLIDE_PER_SECOND * seconds)
        x, y, z = (at + (to - at) * caught_up for at, to in zip(self._at or goal, goal, strict=True))
        self._at = (x, y, z)
        cube_x, cube_y = project((x, y + BOB * pulse, z))
        self._cube.node.set_pos_hpr_scale((cube_x, 0, -cube_y), (0, 0, 0), (1 + THROB * pulse,) * 3)
        tag_x, tag_y = project((x, y + 1.65 + BOB * pulse, z))
        lowered = max(0, self._ceiling + TAG_TOP - tag_y)
        aside = min(3 * lowered, self._camera.unit + self._tag_width / 2)  # of the cube
        self._tag.set_pos(tag_x + aside + tag_shift * self._tag_width, 0, -tag_y - lowered)

    def _sketch(self, cursor: Cursor, center: Point3, blocks: Mapping[Cell, Block]) -> None:
        def hidden(dx: float, dy: float, dz: float) -> bool:
            point = (center[0] + dx, center[1] + dy, center[2] + dz)
            return is_hidden(self._camera, point, blocks, but=cursor.cell)

        x, y, z = cursor.cell
        ground = next((layer + 1 for layer in reversed(range(y)) if (x, layer, z) in blocks), 0)
        rungs = {height: hidden(0, height - center[1], 0) for height in range(ground, y + 1)}
        edges = {
            (a, b): hidden(*((p + q) * HALF_SIZE / 2 for p, q in zip(a, b, strict=True)))
            for a, b in _NEAR_EDGES
        }
        if (look := (self._cause, rungs, edges)) != self._look:
            self._look = look
            with self._footing.redraw() as pen:
                self._draw_footing(pen, x, z, rungs)
            with self._cube.redraw() as pen:
                self._draw_cube(pen, center, cursor.color, edges)

    def _draw_footing(self, pen: Pen, x: int, z: int, rungs: Mapping[int, bool]) -> None:
        """A drop line to a lit tile, since on screen a raised cursor looks like one further away."""
        project, unit, ground = self._camera.project, self._camera.unit, min(rungs)
        tile = [project((x + dx, ground, z + dz)) for dx, dz in ((0, 0), (1, 0), (1, 1), (0, 1))]
        if not rungs[ground]:
            pen.polygon(tile, faded(mixed(self._color, WHITE, 0.25), 0.7))
            if len(rungs) > 1:
                pen.path([*tile, tile[0]], unit * 0.06, INK)
        for lower, upper in pairwise(rungs):
            foot, top = (project((x + 0.5, height, z + 0.5)) for height in (lower, upper))
            if rungs[lower]:
                for at in _dots(foot, top)[1:-1]:
                    pen.disc(at, unit * 0.08, self._color, border=unit * 0.045, edge=INK)
            else:
                pen.line(foot, top, unit * 0.16, self._color, border=unit * 0.045, edge=INK)
        for height in list(rungs)[:-1]:
            pen.disc(
                project((x + 0.5, height, z + 0.5)), unit * 0.13, self._color, border=unit * 0.045, edge=INK
            )

    def _draw_cube(self, pen: Pen, center: Point3, color: str, edges: Mapping[Edge, bool]) -> None:
        """Drawn round the sketch's origin, so that gliding and pulsing only move a node."""
        (x, y, z), (middle_x, middle_y) = center, self._camera.project(center)
        unit = max(self._camera.unit, 22)
        at: dict[tuple[int, ...], Point] = {}
        for corner in _CORNERS:
            dx, dy, dz = (side * HALF_SIZE for side in corner)
            seen_x, seen_y = self._camera.project((x + dx, y + dy, z + dz))
            at[corner] = (seen_x - middle_x, seen_y - middle_y)
        if sum(edges.values()) > len(edges) / 2:  # it is seen as through a peephole
            pen.disc((0, 0), unit * 1.0, faded(INK, 0.72), blur=unit / 3)
        else:
            if self._glows:
                pen.disc((0, 0), self._camera.unit, faded(self._color, 0.5), blur=unit * 0.6)
            for a, b in _FAR_EDGES:
                pen.line(at[a], at[b], unit * 0.06, faded(INK, 0.45))
        pen.disc((0, 0), unit * 0.17, BLOCK_COLORS[color], border=unit * 0.04, edge=INK)
        light = mixed(self._color, WHITE, 0.2)
        dots = (dot for (a, b), hidden in edges.items() if hidden for dot in _dots(at[a], at[b]))
        for dot in dict.fromkeys(dots):  # edges share their ends
            pen.disc(dot, unit * 0.115, light, border=unit * 0.05, edge=INK)
        for width, ink in ((0.23, INK), (0.13, light)):
            for a, b in (edge for edge, hidden in edges.items() if not hidden):
                pen.line(at[a], at[b], unit * width, ink)


def _dots(start: Point, end: Point) -> list[Point]:
    (x, y), (dx, dy) = start, ((end[0] - start[0]) / 3, (end[1] - start[1]) / 3)
    return [start, (x + dx, y + dy), (x + 2 * dx, y + 2 * dy), end]
