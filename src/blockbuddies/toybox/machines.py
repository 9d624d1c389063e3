"""Switches, and the gates and bridges that they work."""

from collections.abc import Iterator
from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.kit import CELL, Plate, Position, System, Tick, entities, every, query, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.clockwork.sockets import Socket
from blockbuddies.toybox.parts import Boss, Built, Clicked, Crab, Gate, GateMoved, Switch

BOSS_PAINT = "red"  # of the gates that open when a boss is beaten


def machines_on(plate: Plate) -> Iterator[kit.Bundle]:
    """A gate is the stack on its cell, and a bridge the cell itself. Its paint names its switches."""
    for marker in plate.marked("switch"):
        yield [Switch(plate.floor(marker.cell).paint), Position(*marker.place)]
    for marker in (*plate.marked("gate"), *plate.marked("bridge")):
        cell, paint = marker.cell, plate.floor(marker.cell).paint
        ground, column = whole = plate.tiles[cell], plate.columns.get(cell, ())
        if marker.kind == "gate":
            yield [Gate(paint, cell, whole, (ground, tuple(each for each in column if each.paint != paint)))]
        else:
            plate.tiles[cell], plate.columns[cell] = kit.HOLE, ()
            yield [Gate(paint, cell, (kit.HOLE, ()), whole)]


class PressSwitches(System):
    """A buddy, a crab or a brick is heavy enough."""

    def process(self, tick: Tick) -> None:
        if not every(Switch):
            return
        standing = [at for _, at in (*query(kit.Body, Position), *query(Crab, Position))]
        weights = {(at.cell, at.y) for at in standing} | {
            (each.voxel[0], each.voxel[1] * CELL) for each in every(Built)
        }
        for entity, (switch, at) in entities(Switch, Position, without=Socket):
            was, switch.down = switch.down, (at.cell, at.y) in weights
            if switch.down != was:
                tick.emit(Clicked(0, at.x, at.z, y=at.y))
            shape = shapes.SWITCH_DOWN if switch.down else shapes.SWITCH_UP
            show(entity, kit.Appearance(shape, switch.paint, shadow=False), kit.Appearance)


@dataclass(eq=False)
class MoveGates(System):
    """None shuts, and no bridge goes, while a buddy is on any of its cells."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        if not every(Gate):
            return
        room_of, plate = self.arena.room_of, the(Plate)
        switches = [((room_of(at.cell), switch.paint), switch.down) for switch, at in query(Switch, Position)]
        opened = {key for key, _ in switches} - {key for key, down in switches if not down}
        feet = {
            kit.cell_at(at.x + dx, at.z + dz)
            for _, at in query(kit.Body, Position)
            for dx in (-90, 90)
            for dz in (-90, 90)
        }
        opened |= {
            (room_of(gate.cell), gate.paint) for gate in every(Gate) if gate.is_open and gate.cell in feet
        }
        beaten = any(boss.doing == "beaten" for boss in every(Boss))
        for gate in every(Gate):
            wanted = (room_of(gate.cell), gate.paint) in opened or (beaten and gate.paint == BOSS_PAINT)
            if wanted != gate.is_open:
                gate.is_open = wanted
                plate.tiles[gate.cell], plate.columns[gate.cell] = gate.opened if wanted else gate.shut
                x, z, y = plate.top_of(gate.cell)
                tick.emit(GateMoved(0, x, z, y=y))
