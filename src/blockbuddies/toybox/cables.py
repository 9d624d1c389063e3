"""A cable in its paint runs from a switch to its points, and to the nearest cell of its bridge or gate."""

from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Position, System, Tick, entities, every, query, the
from blockbuddies.toybox import tubes
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.clockwork.parcels import Points
from blockbuddies.toybox.clockwork.tin_giant import Exit
from blockbuddies.toybox.parts import Gate, Switch

WIDTH = 0.17


@dataclass(frozen=True, slots=True)
class Cable:
    switch: int  # an entity


def foot_of(gate: Gate) -> Position:
    return Position(*kit.middle_of(gate.cell), len(gate.opened[1]) * CELL)


@dataclass(eq=False)
class LayCables(System):
    arena: ToyArena

    def process(self, tick: Tick) -> None:
        if tick.number != tubes.FIRST_TICK:
            return
        for entity, (switch, at) in entities(Switch, Position, without=Exit):
            gates = (foot_of(gate) for gate in every(Gate) if gate.paint == switch.paint)
            points = [there for each, there in query(Points, Position) if each.paint == switch.paint]
            room = self.arena.room_of(at.cell)
            gates_here, points_here = (
                [end for end in ends if self.arena.room_of(end.cell) == room] for ends in (gates, points)
            )
            for end in (*points_here, *sorted(gates_here, key=at.distance_to)[:1]):
                bead = tubes.lay(tubes.route(the(kit.Plate), at, end), switch.paint, WIDTH)
                esper.add_component(bead, Cable(entity))


class ShowCurrent(System):
    def process(self, tick: Tick) -> None:
        for bead, cable in entities(Cable):
            tubes.run_bead(bead, tick.number, esper.component_for_entity(cable.switch, Switch).down)
