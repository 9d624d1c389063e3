"""The storm throws lightning at the buddies from up to three perches, one after another.

A geyser, a rocket or a finished lightning rod under it drives it on, and at the last draws off its temper.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Plate, Position, System, Tick, entities, query, the
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.parts import BOSS_HITS, Hurt, Room
from blockbuddies.toybox.storm import cloud_shapes
from blockbuddies.toybox.storm.geysers import Geyser
from blockbuddies.toybox.storm.ground import walkers
from blockbuddies.toybox.storm.lightning import Bolt, Struck, throw_bolt
from blockbuddies.toybox.storm.rockets import Rocket
from blockbuddies.toybox.storm.rod import finished_rods

HOVER, SPEED, GIRTH, LEAD = 5 * CELL, 20, 2 * CELL, 4 * CELL
BREWING_TICKS, HURT_TICKS, NEXT_BOLT_TICKS = kit.ticks(3), kit.ticks(2.5), kit.ticks(0.9)


@dataclass(slots=True)
class Storm:
    perches: tuple[tuple[int, int, int], ...]  # one for each stage, and any more for when it is calm
    stage: int = 0
    doing: str = "brewing"  # or "throwing", "hurt" or "calm"
    age: int = 0  # ticks for which it has done that
    thrown: int = 0  # bolts, so that the buddies take turns as its target


class Rumbled(kit.Event):
    pass


@dataclass(frozen=True)
class GaveWay(kit.Event):
    room: int


class Calmed(kit.Event):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Rumbled: kit.Cue("drumroll", 0.8), Calmed: kit.Cue("fanfare")}


def storm_on(plate: Plate) -> Iterator[kit.Bundle]:
    if perches := sorted((x, z, y + HOVER) for x, z, y in (each.place for each in plate.marked("storm"))):
        yield [Storm(tuple(perches)), Position(*perches[0])]


def begin(storm: Storm, doing: str) -> None:
    storm.doing, storm.age = doing, 0


def is_hit(cloud: Position) -> bool:
    tips = [Position(at.x, at.z, at.y + geyser.height) for geyser, at in query(Geyser, Position)]
    tips += [at for _, at in query(Rocket, Position)]
    tips += [Position(at.x, at.z, kit.SKY) for at in finished_rods()]
    return any(tip.y >= cloud.y + CELL // 2 and tip.distance_to(cloud) < GIRTH for tip in tips)


def is_chased(storm: Storm, arena: ToyArena) -> bool:
    """Whether the buddies are in a room between its last perch and its next."""
    rooms = [arena.room_of(kit.cell_at(x, z)) for x, z, _ in storm.perches]
    return storm.stage > 0 and rooms[storm.stage - 1] < the(Room).number < rooms[storm.stage]


@dataclass(eq=False)
class Drift(System):
    """To its stage's perch, but only just ahead of a chase. Once calm, it follows from perch to perch."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        for storm, at in query(Storm, Position):
            perch, *later = (Position(*each) for each in storm.perches[storm.stage :])
            if is_chased(storm, self.arena):
                perch.x = min(perch.x, max((there.x + LEAD for _, there, _ in walkers()), default=at.x))
                perch.z -= GIRTH  # behind the buddies, so that it hides none
            elif storm.doing == "calm":
                perch = next(
                    (each for each in later if self.arena.room_of(each.cell) == the(Room).number), perch
                )
            dx, dz = kit.scaled(perch.x - at.x, perch.z - at.z, min(SPEED, at.distance_to(perch)))
            at.was = at.x, at.z, at.y
            at.x, at.z, at.y = at.x + dx, at.z + dz, at.y + max(-SPEED, min(SPEED, perch.y - at.y))
            for rocket, there in query(Rocket, Position):
                due = any(there.distance_to(each) < GIRTH for each in (perch, *later))
                rocket.held = due and (storm.doing == "hurt" or there.distance_to(at) >= GIRTH)


@dataclass(eq=False)
class Rage(System):
    """It brews, and then throws as many bolts as the stage's number, or one while it flees."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        for storm, at in query(Storm, Position):
            storm.age += 1
            perch = Position(*storm.perches[storm.stage])
            room, last = self.arena.room_of(perch.cell), storm.stage + 1 == len(storm.perches[:BOSS_HITS])
            under, bolts = (the(Room).number, 1) if is_chased(storm, self.arena) else (room, storm.stage + 1)
            targets = [there for _, there, _ in walkers() if self.arena.room_of(there.cell) == under]
            if storm.doing == "hurt":
                if storm.age >= HURT_TICKS:
                    self._give_way(tick, storm, room, last)
            elif storm.doing == "calm":
                continue
            # Whoever finds a way round a barrier is followed, or the last stage could never begin.
            elif is_hit(perch) or (the(Room).number > room and not last):
                begin(storm, "hurt")
                tick.emit(Hurt(0, at.x, at.z, y=at.y))
                tick.emit(Struck(0, at.x, at.z, 3 * CELL, y=at.y))
                for entity, _ in entities(Bolt):
                    esper.delete_entity(entity, immediate=True)
            elif storm.doing == "brewing":
                if storm.age >= BREWING_TICKS and targets:
                    begin(storm, "throwing")
                    tick.emit(Rumbled())
            elif storm.age > bolts * NEXT_BOLT_TICKS:
                begin(storm, "brewing")
            elif storm.age % NEXT_BOLT_TICKS == 1 and targets:
                throw_bolt(targets[storm.thrown % len(targets)])
                storm.thrown += 1

    def _give_way(self, tick: Tick, storm: Storm, room: int, last: bool) -> None:
        tick.emit(GaveWay(room))
        begin(storm, "calm" if last else "brewing")
        if last:
            tick.emit(Calmed())
        else:
            storm.stage += 1


class ShowStorm(System):
    def process(self, tick: Tick) -> None:
        for entity, storm in entities(Storm):
            flash = tick.number // 10 % 2
            shape, paint, heading = {
                "brewing": (cloud_shapes.CROSS, "stone", 0),
                "throwing": (cloud_shapes.SHOUTING, "plum", 0),
                "hurt": (cloud_shapes.STARTLED, "stone", 20 * flash - 10),
                "calm": (cloud_shapes.HAPPY, "white", 0),
            }[storm.doing]
            show(
                entity,
                kit.Appearance(shape, paint, heading=heading - 15, size=115, shadow=False),
                kit.Appearance,
            )
