"""The big snowman stamps, and boulders of snow roll at the buddies.

A penguin that is steered into him knocks out one of his three snowballs. Each time he hops to a
place that takes one more turn to reach. His first landing breaks a moat round him, and his second
calls up a gale.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Appearance, Plate, Position, System, Tick, entities, query, the
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import hand_over, place_of, show
from blockbuddies.toybox.frost.boulders import WARNING_TICKS, clear_boulders, drop_boulder
from blockbuddies.toybox.frost.common import beside, in_shown_room
from blockbuddies.toybox.frost.defences import break_moat, call_gale, drop_defences
from blockbuddies.toybox.frost.penguins import Penguin, send_home
from blockbuddies.toybox.frost.snowballs import Burst
from blockbuddies.toybox.frost.snowman_shapes import FRIENDLY, LOOKS
from blockbuddies.toybox.frost.walls import Lock
from blockbuddies.toybox.parts import BOSS_HITS, Built, Hint, Hurt

REST_TICKS, HOP_TICKS = kit.ticks(4), kit.ticks(1.6)
HIT_REACH, HOP_HEIGHT, BUMP_POWER = 3 * CELL // 2, 4 * CELL, 60
# The lanes of each stage's boulders: the way that one rolls, and how many cells to the right of a buddy.
VOLLEYS = (
    (((0, 1), 0),),
    (((0, 1), 0), ((-1, 0), 0)),
    (((0, 1), 0), ((0, 1), -3), ((0, 1), 3)),
)
DEFENCES = {2: break_moat, 3: call_gale}  # by stage


@dataclass(slots=True)
class Snowman:
    stage: int = 1
    ticks_left: int = REST_TICKS  # until he next stamps
    hopping: int = 0  # ticks left of his hop to this stage's place


class Roared(kit.IslandEvent):
    pass


class Stamped(kit.Crashed):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Roared: kit.Cue("horn", 0.7), Stamped: kit.Cue("stomp_hit")}


def stands_on(plate: Plate) -> list[kit.Marker]:
    """He stands on each of the marked cells in turn, from right to left."""
    return sorted(plate.marked("snowman"), key=lambda marker: -marker.cell[0])


def things_on(plate: Plate) -> Iterator[kit.Bundle]:
    for marker in stands_on(plate)[:1]:
        yield [Snowman(), Lock(plate.floor(marker.cell).paint), Position(*marker.place)]


@dataclass(eq=False)
class Stamp(System):
    """He aims at the nearest buddy."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        for snowman, lock, there in query(Snowman, Lock, Position):
            there.was = there.x, there.z, there.y
            if snowman.hopping:
                self._hop(snowman, there)
                if not (snowman.hopping or lock.is_open):
                    self._land(tick, snowman, there)
            if snowman.hopping or lock.is_open or not in_shown_room(self.arena, there):
                continue
            for entity, at in kit.bodies_near(there, CELL):
                kit.knock_over(tick, entity, (at.x - there.x, at.z - there.z), BUMP_POWER, 0)
            snowman.ticks_left -= 1
            buddies = [at for _, at in query(kit.Body, Position, without=kit.Swimming)]
            if snowman.ticks_left == WARNING_TICKS and buddies:
                tick.emit(Roared(0, there.x, there.z))
                target = min(buddies, key=there.distance_to).cell
                for way, aside in VOLLEYS[snowman.stage - 1]:
                    drop_boulder(beside(target, (1, 0), aside), there.y, way)
            elif snowman.ticks_left == 0:
                tick.emit(Stamped(0, there.x, there.z))
                snowman.ticks_left = REST_TICKS + WARNING_TICKS

    def _land(self, tick: Tick, snowman: Snowman, there: Position) -> None:
        """Penguins start afresh, or one that was near would get past his defence."""
        DEFENCES[snowman.stage](tick, there)
        for penguin, at in query(Penguin, Position):
            send_home(penguin, at)

    def _hop(self, snowman: Snowman, at: Position) -> None:
        places = stands_on(the(Plate))
        x, z, y = places[min(snowman.stage, len(places)) - 1].place
        at.x, at.z = at.x + (x - at.x) // snowman.hopping, at.z + (z - at.z) // snowman.hopping
        snowman.hopping -= 1
        at.y = y + 4 * HOP_HEIGHT * snowman.hopping * (HOP_TICKS - snowman.hopping) // HOP_TICKS**2


@dataclass(eq=False)
class BowlOver(System):
    arena: ToyArena

    def process(self, tick: Tick) -> None:
        for snowman, lock, there in query(Snowman, Lock, Position):
            for penguin, at in query(Penguin, Position):
                if snowman.hopping or lock.is_open or not penguin.cells or at.distance_to(there) > HIT_REACH:
                    continue
                send_home(penguin, at)
                tick.emit(Hurt(0, there.x, there.z, y=there.y + CELL))
                self._clear_the_field(tick)
                lock.is_open = snowman.stage == BOSS_HITS
                snowman.stage = min(BOSS_HITS, snowman.stage + 1)
                snowman.hopping, snowman.ticks_left = HOP_TICKS, REST_TICKS

    def _clear_the_field(self, tick: Tick) -> None:
        """His next place needs another way, so the bricks go home and any hint would mislead."""
        clear_boulders()
        for brick, built in entities(Built):
            x, z, y = place_of(built.voxel)
            if in_shown_room(self.arena, Position(x, z)):
                hand_over(brick, None)
                tick.emit(Burst(0, x, z, y=y))
        drop_defences()
        for entity, (_, at) in entities(Hint, Position):
            if in_shown_room(self.arena, at):
                esper.delete_entity(entity, immediate=True)


class ShowSnowman(System):
    def process(self, tick: Tick) -> None:
        for entity, (snowman, lock) in entities(Snowman, Lock):
            winding = snowman.ticks_left <= WARNING_TICKS
            shake = (10 if tick.number // 5 % 2 else -10) * (winding or bool(snowman.hopping))
            look = (
                Appearance(FRIENDLY, floats=True, size=60)
                if lock.is_open
                else Appearance(LOOKS[snowman.stage - 1][winding], "berry", heading=shake, size=105)
            )
            show(entity, look, Appearance)
