"""Finds where on the island the builders' buddies can stand, as large as possible and hiding nothing."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from blockbuddies.components.blocks import WIDTH, Tree
from blockbuddies.core.shapes import Point3
from blockbuddies.games.blocks.scene.park import LAWN, MIDDLE, PLATE_BORDER
from blockbuddies.render.camera import PerspectiveCamera
from blockbuddies.render.viewport import Point, Rect

LARGEST, SMALLEST = 2.4, 0.6  # a buddy's unit, in cells
LEGIBLE = 26  # a unit that it may have in the window, however small the island is
MOST_OF_THE_HEIGHT = 0.24  # its largest unit as a share of the area, which matters in a close-up
HEADROOM = 0.45  # units between one's feet and the next one's hat, or it would seem to stand there
SHRINK = 0.93  # from one size that is tried to the next
LAWN_RADIUS = 12.7  # of its rounded square, less the wobble of the shore
SPACING = 0.7  # cells between the places that are tried
FOOTING = 0.7  # cells kept from the plate's edge


class Stand(NamedTuple):
    feet: Point
    unit: float  # the size on screen of one of a buddy's units

    def covers(self, outline: Rect) -> Rect:
        """Where an `outline` in a buddy's units, round its feet, lies in the window."""
        (x, y), (left, top, right, bottom) = self.feet, outline.scaled(self.unit)
        return Rect(x + left, y + top, x + right, y + bottom)


def find_stands(
    camera: PerspectiveCamera,
    area: Rect,
    box: Sequence[Point3],
    trees: Iterable[Tree],
    outline: Rect,
    count: int,
) -> list[Stand]:
    """From left to right, half on each side of a `box` that must stay in view. Empty if there is no room.

    `outline` is all that one buddy covers, in its own units.
    """
    middle = camera.project(_middle_of(box))[0]
    roomy = _roomy_places(camera, area, box, outline)
    pines = [_pine_on_screen(camera, tree) for tree in trees]
    unit = min(max(LARGEST * camera.unit, LEGIBLE), MOST_OF_THE_HEIGHT * area.height)
    while unit >= SMALLEST * camera.unit:
        stands: list[Stand] = []
        taken = list(pines)
        for way, wanted in ((-1, (count + 1) // 2), (1, count)):
            places = [feet for feet, largest in roomy if largest >= unit and way * (feet[0] - middle) > 0]
            places.sort(key=lambda feet: feet[1] - 0.3 * way * feet[0])  # beside the box comes first
            for stand in (Stand(feet, unit) for feet in places):
                if len(stands) < wanted and not any(map(stand.covers(outline).overlaps, taken)):
                    stands.append(stand)
                    taken.append(stand.covers(outline._replace(bottom=outline.bottom + HEADROOM)))
            if len(stands) < wanted:
                break
        else:
            return sorted(stands)
        unit *= SHRINK
    return []


def _roomy_places(
    camera: PerspectiveCamera, area: Rect, box: Sequence[Point3], outline: Rect
) -> list[tuple[Point, float]]:
    """Each place in front of the box or beside it, with the largest unit that a buddy could have there."""
    seen = list(map(camera.project, box))
    # A buddy is clear of the box if it lies wholly beyond any one of these lines.
    lines = [
        (dx, dy, max(dx * x + dy * y for x, y in seen), max(-dx * x - dy * y for x, y in outline.corners))
        for dx, dy in _outwards(camera, box)
    ]
    furthest = camera.project(_middle_of(box))[1] - 2 * camera.unit
    places = []
    for x, y in map(camera.project, _ground()):
        if area.left < x < area.right and furthest < y < area.bottom:
            clear = max((dx * x + dy * y - edge) / reach for dx, dy, edge, reach in lines)
            inside = (
                (edge - at) / reach for edge, at, reach in zip(area, (x, y, x, y), outline, strict=True)
            )
            if clear > 0:
                places.append(((x, y), min(clear, *inside)))
    return places


def _outwards(camera: PerspectiveCamera, box: Sequence[Point3]) -> list[Point]:
    """Directions on screen: left, right, and away from each near edge of the box's foot."""
    xs, _, zs = zip(*box, strict=True)
    foot = Rect(min(xs), min(zs), max(xs), max(zs)).corners
    seen = [camera.project((x, 0, z)) for x, z in (*foot, foot[0])]
    return [(-1, 0), (1, 0), *((ay - by, bx - ax) for (ax, ay), (bx, by) in pairwise(seen) if bx > ax)]


def _middle_of(box: Sequence[Point3]) -> Point3:
    xs, _, zs = zip(*box, strict=True)
    return (min(xs) + max(xs)) / 2, 0, (min(zs) + max(zs)) / 2


def _pine_on_screen(camera: PerspectiveCamera, tree: Tree) -> Rect:
    """The thick of its branches."""
    (x, foot), (_, top) = (camera.project((tree.x, LAWN + up, tree.z)) for up in (0, tree.height))
    radius = 0.2 * tree.height * camera.unit
    return Rect(x - radius, top, x + radius, foot - camera.unit / 2)


@cache
def _ground() -> list[Point3]:
    """Level places, on the floor and on the lawn."""
    most = math.floor(LAWN_RADIUS / SPACING)
    places: list[Point3] = []
    for dx, dz in product([step * SPACING for step in range(-most, most + 1)], repeat=2):
        off_the_floor = max(abs(dx), abs(dz)) - WIDTH / 2
        if off_the_floor < 0:
            places.append((MIDDLE + dx, 0, MIDDLE + dz))
        elif off_the_floor > PLATE_BORDER + FOOTING and dx**4 + dz**4 < LAWN_RADIUS**4:
            places.append((MIDDLE + dx, LAWN, MIDDLE + dz))
    return places
