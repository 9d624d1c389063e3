"""The storm throws lightning at the buddies, and at what they build, through three rooms.

A geyser drives it out of the first and a rocket out of the second. In the third a tower of bricks is a
lightning rod, which draws off all its temper.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.games.adventure import shapes
from blockbuddies.games.adventure.bricks import hand_over, place_of, send_back, show
from blockbuddies.games.adventure.level import BOSS_HITS, Level
from blockbuddies.games.adventure.parts import Built, Hurt, Room
from blockbuddies.games.adventure.storm import cloud_shapes
from blockbuddies.games.adventure.storm.geysers import Geyser
from blockbuddies.games.adventure.storm.ground import Sunken, covered, sink, surface, walkers
from blockbuddies.games.adventure.storm.lava import Channel
from blockbuddies.kit import CELL, Plate, Position, System, Tick, entities, every, query, the

HOVER, SPEED, ROCKET_SPEED = 5 * CELL, 20, 24
ROD_BRICKS, RADIUS, POWER = 4, 5 * CELL // 4, 60
BREWING_TICKS, HURT_TICKS = kit.ticks(3), kit.ticks(2.5)
WARNING_TICKS, FLASH_TICKS, NEXT_BOLT_TICKS = kit.ticks(1.4), kit.ticks(0.3), kit.ticks(0.9)
RAINBOW_TICKS = 6  # for each column


@dataclass(slots=True)
class Storm:
    perches: tuple[tuple[int, int, int], ...]  # where it hangs in each room
    stage: int = 0  # which is also its room
    doing: str = "brewing"  # or "throwing", "hurt" or "calm"
    age: int = 0  # ticks for which it has done that
    thrown: int = 0  # bolts, so that the buddies take turns as its target


@dataclass(slots=True)
class Bolt:
    ticks_left: int = WARNING_TICKS + FLASH_TICKS


@dataclass(slots=True)
class Rocket:
    lit: bool = False


@dataclass(frozen=True, slots=True)
class Rod:
    """The place of one of the lightning rod's bricks."""


@dataclass(frozen=True, slots=True)
class Barrier:
    cell: kit.Cell


@dataclass(frozen=True, slots=True)
class Rainbow:
    cell: kit.Cell


class Rumbled(kit.Event):
    pass


class Struck(kit.Exploded):
    pass


class Launched(kit.Crashed):
    pass


class Calmed(kit.Event):
    pass


class RainbowGrew(kit.Sparkled):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {
    Rumbled: kit.Cue("drumroll", 0.8),
    Struck: kit.Cue("boom"),
    Launched: kit.Cue("zoom"),
    Calmed: kit.Cue("fanfare"),
    RainbowGrew: kit.Cue("chime"),
}


def storm_on(plate: Plate) -> Iterator[kit.Bundle]:
    if perches := sorted((x, z, y + HOVER) for x, z, y in (each.place for each in plate.marked("storm"))):
        yield [Storm(tuple(perches)), Position(*perches[0])]
    for marker in plate.markers:
        x, z, y = marker.place
        match marker.kind:
            case "rocket":
                yield [Rocket(), Position(x, z, y), kit.Appearance(cloud_shapes.ROCKET, "red")]
            case "rod":
                yield [
                    Position(x, z, y + ROD_BRICKS * CELL),
                    kit.Appearance(cloud_shapes.SPIKE, shadow=False),
                ]
                yield from ([Rod(), Position(x, z, y + n * CELL)] for n in range(ROD_BRICKS))
            case "barrier":
                yield [Barrier(marker.cell)]
            case "rainbow":
                yield [Rainbow(marker.cell), sink(plate, marker.cell)]


def begin(storm: Storm, doing: str) -> None:
    storm.doing, storm.age = doing, 0


def rod_stands() -> bool:
    rod, bricks = query(Rod, Position), covered()
    return bool(rod) and all((at.cell, at.y) in bricks for _, at in rod)


def is_hit(cloud: Position) -> bool:
    tips = [Position(at.x, at.z, at.y + geyser.height) for geyser, at in query(Geyser, Position)]
    tips += [at for _, at in query(Rocket, Position)]
    if rod_stands():
        tips += [Position(at.x, at.z, kit.SKY) for _, at in query(Rod, Position)]
    return any(tip.y >= cloud.y + CELL // 2 and tip.distance_to(cloud) < 2 * CELL for tip in tips)


@dataclass(eq=False)
class Rage(System):
    """It brews, and then throws one bolt in the first stage, two in the second and three in the third."""

    level: Level

    def process(self, tick: Tick) -> None:
        for storm, at in query(Storm, Position):
            storm.age += 1
            x, z, y = storm.perches[max(storm.stage, the(Room).number * (storm.doing == "calm"))]
            dx, dz = kit.scaled(x - at.x, z - at.z, min(SPEED, at.distance_to(Position(x, z))))
            at.was = at.x, at.z, at.y
            at.x, at.z, at.y = at.x + dx, at.z + dz, at.y + max(-SPEED, min(SPEED, y - at.y))
            last = storm.stage + 1 == BOSS_HITS
            if storm.doing == "hurt":
                if storm.age >= HURT_TICKS:
                    self._give_way(tick, storm, last)
            elif storm.doing == "calm":
                continue
            # Whoever finds a way round a barrier is followed, or the last stage could never begin.
            elif is_hit(Position(x, z, y)) or (the(Room).number > storm.stage and not last):
                begin(storm, "hurt")
                tick.emit(Hurt(0, at.x, at.z, y=at.y))
                tick.emit(Struck(0, at.x, at.z, 3 * CELL, y=at.y))
                for entity, _ in entities(Bolt):
                    esper.delete_entity(entity, immediate=True)
            elif storm.doing == "brewing":
                if storm.age >= BREWING_TICKS and self._targets(storm):
                    begin(storm, "throwing")
                    tick.emit(Rumbled())
            elif storm.age > (storm.stage + 1) * NEXT_BOLT_TICKS:
                begin(storm, "brewing")
            elif storm.age % NEXT_BOLT_TICKS == 1 and (targets := self._targets(storm)):
                target = targets[storm.thrown % len(targets)]
                storm.thrown += 1
                floor = the(Plate).floor_below(target.x, target.z, target.y) or 0
                esper.create_entity(Bolt(), Position(target.x, target.z, floor), kit.Zone(RADIUS))

    def _targets(self, storm: Storm) -> list[Position]:
        return [at for _, at, _ in walkers() if self.level.room_of(at.cell) == storm.stage]

    def _give_way(self, tick: Tick, storm: Storm, last: bool) -> None:
        plate = the(Plate)
        for entity, barrier in entities(Barrier):
            if self.level.room_of(barrier.cell) == storm.stage:
                for built in every(Built):
                    if built.voxel[0] == barrier.cell:
                        send_back(built.voxel)
                paint = plate.floor(barrier.cell).paint
                plate.columns[barrier.cell] = tuple(
                    each for each in plate.columns[barrier.cell] if each.paint != paint
                )
                x, z, y = plate.top_of(barrier.cell)
                tick.emit(kit.Crashed(0, x, z, y=y))
                esper.delete_entity(entity, immediate=True)
        begin(storm, "calm" if last else "brewing")
        if last:
            tick.emit(Calmed())
        else:
            storm.stage += 1


class Strike(System):
    """A bolt knocks buddies over and sends bricks back to their spots, except those of the rod."""

    def process(self, tick: Tick) -> None:
        for entity, (bolt, at) in entities(Bolt, Position):
            bolt.ticks_left -= 1
            if not bolt.ticks_left:
                esper.delete_entity(entity, immediate=True)
            elif bolt.ticks_left == FLASH_TICKS:
                esper.add_component(entity, kit.Appearance(cloud_shapes.BOLT, shadow=False))
                tick.emit(Struck(0, at.x, at.z, RADIUS, y=at.y))
                for buddy, there in kit.touched(at, RADIUS - CELL // 2):
                    kit.knock_over(tick, buddy, (there.x - at.x, there.z - at.z), POWER, 0)
                earthed = {there.cell for _, there in query(Rod, Position)}
                for brick, built in entities(Built):
                    if (
                        built.voxel[0] not in earthed
                        and at.distance_to(Position(*place_of(built.voxel))) < RADIUS
                    ):
                        hand_over(brick, None)


class FlyRockets(System):
    """Lava lights one, but not before the storm is overhead, since there is no second."""

    def process(self, tick: Tick) -> None:
        for entity, (rocket, at) in entities(Rocket, Position):
            if rocket.lit:
                at.was, at.y = (at.x, at.z, at.y), at.y + ROCKET_SPEED
                if at.y > 2 * HOVER:
                    esper.delete_entity(entity, immediate=True)
            elif any(cloud.cell == at.cell for _, cloud in query(Storm, Position)) and any(
                each.full and each.cell == at.cell for each in every(Channel)
            ):
                rocket.lit = True
                tick.emit(Launched(0, at.x, at.z, y=at.y))


class GrowRainbow(System):
    """Once the storm is calm, and the buddies are in the next room to see it."""

    def process(self, tick: Tick) -> None:
        calm = any(storm.doing == "calm" and the(Room).number > storm.stage for storm in every(Storm))
        if tick.number % RAINBOW_TICKS or not calm:
            return
        left = entities(Rainbow, Sunken)
        column = min((rainbow.cell[0] for _, (rainbow, _) in left), default=None)
        for entity, (rainbow, _) in left:
            if rainbow.cell[0] == column:
                for built in every(Built):
                    if built.voxel[0] == rainbow.cell:
                        send_back(built.voxel)
                surface(the(Plate), entity, rainbow.cell)
                x, z, y = the(Plate).top_of(rainbow.cell)
                tick.emit(RainbowGrew(0, x, z, y=y))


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
            bricks = covered()
            for place, (_, at) in entities(Rod, Position):
                look = kit.Appearance(shapes.OUTLINE, "sun", shadow=False)
                wanted = (at.cell, at.y) not in bricks and storm.doing != "calm"
                show(place, look if wanted else None, kit.Appearance)
