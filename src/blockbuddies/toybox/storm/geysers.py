"""A geyser holds a buddy up. A brick on one makes the others of its paint and room blow higher."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Plate, Position, System, Tick, entities, query, the
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import send_back, set_tile, show, tile_at
from blockbuddies.toybox.parts import Built, SetDown
from blockbuddies.toybox.storm.flights import fly
from blockbuddies.toybox.storm.geyser_shapes import PHASES, PLUGGED, STEPS_A_CELL, plume
from blockbuddies.toybox.storm.ground import covered, stand_on, walkers

LOWEST, PER_PLUG = 3 * CELL // 4, 2 * CELL
GROWTH, LIFT_SPEED = 16, 36
RADIUS, TOP_RADIUS = CELL * 5 // 8, CELL * 7 // 8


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


def groups_in(arena: ToyArena) -> dict[tuple[int, str], list[tuple[Geyser, Position]]]:
    """The geysers that share their steam, by their room and paint."""
    groups = defaultdict(list)
    for geyser, at in query(Geyser, Position):
        groups[arena.room_of(at.cell), geyser.paint].append((geyser, at))
    return groups


class DropPlugs(System):
    """A brick that is set from the top of a plume falls on the vent, and does not hang above it."""

    def process(self, tick: Tick) -> None:
        for event in tick.seen(SetDown):
            plate, cell = the(Plate), kit.cell_at(event.x, event.z)
            brick, layer = covered().get((cell, event.y - CELL // 2)), event.y // CELL
            for _, vent in query(Geyser, Position):
                below = [(cell, each) for each in range(vent.y // CELL, layer)]
                if brick and vent.cell == cell and below and all(tile_at(plate, v).hole for v in below):
                    set_tile(plate, below[0], tile_at(plate, (cell, layer)))
                    set_tile(plate, (cell, layer), kit.HOLE)
                    esper.add_component(brick, Built(below[0]))


@dataclass(eq=False)
class SharePressure(System):
    """The steam must go somewhere, so plugging the last geyser blows all the plugs out."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        groups = groups_in(self.arena)
        bricks = covered() if groups else {}
        for group in groups.values():
            plugged = [at for _, at in group if (at.cell, at.y) in bricks]
            for geyser, at in group:
                if len(plugged) == len(group):
                    fly(bricks[at.cell, at.y], (at.x, at.z, at.y))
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


class ShowGeysers(System):
    def process(self, tick: Tick) -> None:
        for entity, geyser in entities(Geyser):
            # Only a steady plume is animated, so that few shapes have to be made.
            phase = tick.number // 4 % PHASES if geyser.height % PER_PLUG in (0, LOWEST) else 0
            shape = plume(geyser.height * STEPS_A_CELL // CELL, phase) if geyser.height else PLUGGED[phase]
            show(entity, kit.Appearance(shape, geyser.paint, shadow=False), kit.Appearance)
