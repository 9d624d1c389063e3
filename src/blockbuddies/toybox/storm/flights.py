"""A brick that a toy takes away is seen to fly where it has gone. By the rules it is there at once."""

from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Position, System, Tick, entities
from blockbuddies.toybox import shapes
from blockbuddies.toybox.parts import Spot

FLIGHT_TICKS, ARC = kit.ticks(0.5), 2 * CELL


@dataclass(slots=True)
class Flight:
    start: tuple[int, int, int]
    end: tuple[int, int, int]
    age: int = 0


def fly(brick: int, start: tuple[int, int, int], end: Position | None = None) -> None:
    """With no end, it flies to its spot."""
    end = end or esper.component_for_entity(brick, Position)
    look = kit.Appearance(shapes.BRICK, esper.component_for_entity(brick, Spot).paint, size=80)
    esper.create_entity(Flight(start, (end.x, end.z, end.y)), Position(*start), look)


class Fly(System):
    def process(self, tick: Tick) -> None:
        for entity, (flight, at) in entities(Flight, Position):
            age = flight.age = flight.age + 1
            at.was = at.x, at.z, at.y
            at.x, at.z, at.y = (
                a + (b - a) * age // FLIGHT_TICKS for a, b in zip(flight.start, flight.end, strict=True)
            )
            at.y += 4 * ARC * age * (FLIGHT_TICKS - age) // FLIGHT_TICKS**2
            if age == FLIGHT_TICKS:
                esper.delete_entity(entity, immediate=True)
