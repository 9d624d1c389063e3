"""Pipes and cables, which lie along the ground from a cause to its effect. A bead runs along one in use."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from heapq import heappop, heappush

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Box, Cell, Plate, Position
from blockbuddies.toybox.bricks import WAYS, show

FIRST_TICK = 0  # tubes are laid then, when the rooms are known and the bridges are down
BEAD_SPEED, CROWDED_COST = 32, 6
BEHIND = CELL // 2  # a piece stands at the back of its cell, so that all else there is drawn over it
BEAD = kit.Shape((kit.ball((0, 0.16, 0), 0.5),))

Place = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Tube:
    """On its bead."""

    places: tuple[Place, ...]


def route(plate: Plate, start: Position, end: Position) -> tuple[Place, ...]:
    """The easiest way, which shuns bends, climbs, toys and other tubes. Over water it keeps its height."""
    crowded = {each.cell for each in plate.markers}
    crowded |= {kit.cell_at(x, z) for tube in kit.every(Tube) for x, z, _ in tube.places}
    across, down = (range(min(each) - 1, max(each) + 2) for each in zip(start.cell, end.cell, strict=True))
    queue: list[tuple[int, Cell, Cell, tuple[Place, ...]]] = [
        (0, start.cell, (0, 0), ((*kit.middle_of(start.cell), start.y),))
    ]
    seen = set()
    while True:
        cost, cell, way, places = heappop(queue)
        if cell == end.cell:
            return places
        if (cell, way) in seen:
            continue
        seen.add((cell, way))
        for step in WAYS.values():
            ahead = cell[0] + step[0], cell[1] + step[1]
            if ahead[0] in across and ahead[1] in down:
                top, before = end.y if ahead == end.cell else plate.height(ahead), places[-1][2]
                y = before if top is None else top
                toll = 1 + (step != way) + abs(y - before) // CELL + CROWDED_COST * (ahead in crowded)
                heappush(queue, (cost + toll, ahead, step, (*places, (*kit.middle_of(ahead), y))))


@cache
def piece(arms: tuple[Place, ...], width: float) -> kit.Shape:
    """An arm reaches towards each neighbour, and climbs to one that is higher."""
    boxes, y, back = [], width / 3, BEHIND / CELL
    for dx, dz, up in arms:
        size = (width + abs(dx) / 2, width, width + abs(dz) / 2)
        boxes.append(Box((dx / 4, y, back + dz / 4), size, None, width / 2, outline=0))
        if up > 0:
            at = (dx * 0.4, y + up / CELL / 2, back + dz * 0.4)
            boxes.append(Box(at, (width, up / CELL + width, width), None, width / 2, outline=0))
    return kit.Shape(tuple(boxes))


def lay(places: Sequence[Place], paint: str, width: float) -> int:
    """Makes the pieces, and gives the entity of the bead."""
    for number, (x, z, y) in enumerate(places):
        beside = [*places[max(0, number - 1) : number], *places[number + 1 : number + 2]]
        arms = tuple(((a - x) // CELL, (b - z) // CELL, max(0, c - y)) for a, b, c in beside)
        look = kit.Appearance(piece(arms, width), paint, shadow=False)
        esper.create_entity(Position(x, z - BEHIND, y), look)
    return esper.create_entity(Tube(tuple(places)), Position(*places[0]))


def run_bead(bead: int, now: int, way: int) -> None:
    """From the tube's start with a `way` of 1, and from its end with -1. With 0 it is not seen."""
    places = esper.component_for_entity(bead, Tube).places[:: way or 1]
    running = way and len(places) > 1
    show(bead, kit.Appearance(BEAD, "white", shadow=False) if running else None, kit.Appearance)
    if running:
        passed, part = divmod(now * BEAD_SPEED % ((len(places) - 1) * CELL), CELL)
        at = esper.component_for_entity(bead, Position)
        at.x, at.z, at.y = (
            a + (b - a) * part // CELL for a, b in zip(*places[passed : passed + 2], strict=True)
        )
