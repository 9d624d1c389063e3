"""Ranks those who race by the time at which they finish."""

from dataclasses import dataclass

import esper

from blockbuddies.components import Clock, Seat
from blockbuddies.components.island import CELL, Home, Position, Swimming, Terrain, Velocity
from blockbuddies.components.island.race import Crossed, Finished
from blockbuddies.core.system import System, entities, every, the
from blockbuddies.core.tick import Tick, ticks
from blockbuddies.systems.island.control import seat_of

CHECKPOINT_REACH = 11 * CELL // 4
LAST_LOOK_TICKS = ticks(1)  # after the last has finished


def finish_race(tick: Tick, entity: int) -> int:
    """Mark a buddy as `Finished`, and return their place."""
    place = 1 + sum(each.tick < tick.number for each in every(Finished))
    at = esper.component_for_entity(entity, Position)
    esper.add_component(entity, Finished(place, tick.number))
    tick.emit(Crossed(seat_of(entity), at.x, at.z, y=at.y))
    return place


class PassCheckpoints(System):
    """A cell that is marked `checkpoint` becomes the `Home` of whoever stands near it."""

    def process(self, tick: Tick) -> None:
        for marker in the(Terrain).marked("checkpoint"):
            there, home = Position(*marker.place), Home(*marker.place)
            for entity, (at, last) in entities(Position, Home, without=Swimming):
                if at.y == there.y and last != home and at.distance_to(there) < CHECKPOINT_REACH:
                    esper.add_component(entity, home)


class ReachGoal(System):
    """Whoever stands on a cell that is marked `goal` has finished."""

    def process(self, tick: Tick) -> None:
        goals = {(marker.cell, marker.y) for marker in the(Terrain).marked("goal")}
        for entity, (_, at, _) in entities(Seat, Position, Velocity, without=(Finished, Swimming)):
            if (at.cell, at.y) in goals:
                finish_race(tick, entity)


@dataclass(eq=False)
class EndAfterFirstFinish(System):
    """Once someone has finished, the match ends within so many ticks, or as soon as all have."""

    within: int

    def process(self, tick: Tick) -> None:
        if tick.seen(Crossed):
            clock, racing = the(Clock), every(Seat, without=Finished)
            clock.length = min(clock.length, clock.elapsed + (self.within if racing else LAST_LOOK_TICKS))
