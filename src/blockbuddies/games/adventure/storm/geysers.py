"""A geyser holds a buddy up. A brick on one makes the others of its paint and room blow higher."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from blockbuddies import kit
from blockbuddies.games.adventure.bricks import send_back, show
from blockbuddies.games.adventure.level import Level
from blockbuddies.games.adventure.shapes import WHITE
from blockbuddies.games.adventure.storm.ground import covered, stand_on, walkers
from blockbuddies.kit import CELL, Box, Position, System, Tick, ball, disc, entities, query

LOWEST, PER_PLUG = 3 * CELL // 4, 2 * CELL
GROWTH, LIFT_SPEED = 16, 36
RADIUS, TOP_RADIUS = CELL * 5 // 8, CELL * 7 // 8
DRAWN_STEP = CELL // 4


@dataclass(slots=True)
class Geyser:
    paint: str
    height: int = LOWEST  # of its plume


class Plugged(kit.Crashed):
    pass


class Burst(kit.Sparkled):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Plugged: kit.Cue("spray"), Burst: kit.Cue("boom", 1.5)}


def geysers_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("geyser"):
        yield [Geyser(plate.floor(marker.cell).paint), Position(*marker.place)]


@dataclass(eq=False)
class SharePressure(System):
    """The steam must go somewhere, so plugging the last geyser blows all the plugs out."""

    level: Level

    def process(self, tick: Tick) -> None:
        groups = defaultdict(list)
        for geyser, at in query(Geyser, Position):
            groups[self.level.room_of(at.cell), geyser.paint].append((geyser, at))
        bricks = covered() if groups else {}
        for group in groups.values():
            plugged = [at for _, at in group if (at.cell, at.y) in bricks]
            for geyser, at in group:
                if len(plugged) == len(group):
                    send_back((at.cell, at.y // CELL))
                    tick.emit(Burst(0, at.x, at.z, y=at.y))
                elif at not in plugged:
                    wanted = LOWEST + PER_PLUG * len(plugged)
                    geyser.height += max(-GROWTH, min(GROWTH, wanted - geyser.height))
                elif geyser.height:
                    geyser.height = 0
                    tick.emit(Plugged(0, at.x, at.z, y=at.y))


class RideGeysers(System):
    def process(self, tick: Tick) -> None:
        geysers = query(Geyser, Position)
        if not geysers:
            return
        for _, at, velocity in walkers():
            for geyser, vent in geysers:
                under = vent.y + geyser.height - at.y
                if abs(at.x - vent.x) > TOP_RADIUS or not 0 <= under <= geyser.height or not geyser.height:
                    continue
                far = at.distance_to(vent)
                if under <= CELL // 4 and far < TOP_RADIUS and velocity.y <= LIFT_SPEED:
                    stand_on(at, velocity, at.y + under)
                elif far < RADIUS:
                    velocity.y, velocity.airborne = max(velocity.y, LIFT_SPEED), CELL


@cache
def plume(steps: int, phase: int) -> kit.Shape:
    """A jet in the geyser's paint, with puffs that rise up it to a cushion of foam."""
    top = steps * DRAWN_STEP / CELL
    puffs = [(n, 0.2 + n * 0.9 + phase * 0.225) for n in range(int(top))]
    foam = ((-0.4, -0.25), (0.4, -0.25), (0, 0), (-0.38, 0.3), (0.38, 0.3))
    return kit.Shape(
        (
            disc((0, 0.1, 0), 1.1, 0.24),
            Box((0, top / 2, 0), (0.6, top, 0.6), None, min(0.26, top / 2)),
            *(
                ball((0, y, 0), 0.84, WHITE, (1, 0.3, 1))._replace(outline=0)
                for _, y in puffs
                if y < top - 0.4
            ),
            *(
                ball(
                    (x, top - (0.22 if x else 0.08), z),
                    0.62 + 0.05 * ((n + phase) % 4),
                    WHITE if x else None,
                    (1, 0.65, 1),
                )
                for n, (x, z) in enumerate(foam)
            ),
        )
    )


class ShowGeysers(System):
    def process(self, tick: Tick) -> None:
        for entity, geyser in entities(Geyser):
            steps = geyser.height // DRAWN_STEP
            # Only a steady plume is animated, so that few shapes have to be made.
            phase = tick.number // 6 % 4 if geyser.height % PER_PLUG == LOWEST else 0
            look = kit.Appearance(plume(steps, phase), geyser.paint, shadow=False) if steps else None
            show(entity, look, kit.Appearance)
