"""Laps of a circuit, counted by following each racer along its middle, so that there is no way to cheat."""

from functools import lru_cache

import esper

from blockbuddies.components.island import (
    Cell,
    Home,
    Position,
    Riding,
    Swimming,
    Terrain,
    Velocity,
    middle_of,
)
from blockbuddies.components.island.carts import Circuit, Lapped, Progress
from blockbuddies.components.island.compass import degrees_of, way_of
from blockbuddies.core.system import System, entities, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.control import seat_of
from blockbuddies.systems.island.water import DROP_HEIGHT, respawn

HALF_ROAD = 2  # cells from the middle, within which someone is on the road
MOST_SKIPPED = 24  # cells, by a short cut
SHORTEST, LONGEST = 2 * MOST_SKIPPED + 8, 400


def circuit_of(terrain: Terrain) -> Circuit:
    """It runs from the `checkpoint` that is also a `goal`, and each points to the next. Raises ValueError."""
    turns = {marker.cell: marker.turn for marker in terrain.marked("checkpoint")}
    cells = [marker.cell for marker in terrain.marked("goal") if marker.cell in turns]
    if len(cells) != 1:
        raise ValueError("just one cell must be marked both 'goal' and 'checkpoint'")
    turn = 0
    while len(cells) <= LONGEST and terrain.solid(cells[-1]):
        turn = turns.get(cells[-1], turn)
        x, z = way_of(90 * turn, 1)
        if (ahead := (cells[-1][0] + x, cells[-1][1] + z)) == cells[0] and len(cells) >= SHORTEST:
            return Circuit(tuple(cells))
        cells.append(ahead)
    raise ValueError(f"the checkpoints must point the way round one loop of {SHORTEST} or more cells of land")


def place_on_circuit(circuit: Circuit, cells: int) -> tuple[int, int]:
    """The x and z of the middle of the road, so far past the finish line."""
    return middle_of(circuit.cells[cells % len(circuit.cells)])


def degrees_on_circuit(circuit: Circuit, cells: int) -> int:
    """The way that the road goes there."""
    (x, z), (next_x, next_z) = place_on_circuit(circuit, cells), place_on_circuit(circuit, cells + 1)
    return degrees_of(next_x - x, next_z - z)


def steps_to(circuit: Circuit, cells: int, cell: Cell) -> list[int]:
    """How far on, or back, a cell may be from there, the likeliest first. Off the road there are none."""
    half = len(circuit.cells) // 2
    return [(number - cells + half) % len(circuit.cells) - half for number in _beside(circuit, cell)]


@lru_cache(maxsize=2048)
def _beside(circuit: Circuit, cell: Cell) -> list[int]:
    ways = ((abs(x - cell[0]), abs(z - cell[1]), number) for number, (x, z) in enumerate(circuit.cells))
    return [number for _, number in sorted((x + z, n) for x, z, n in ways if max(x, z) <= HALF_ROAD)]


class FollowCircuit(System):
    """Going the wrong way counts backwards, and whoever turns up too far from where they were is put back."""

    def process(self, tick: Tick) -> None:
        circuit = the(Circuit)
        for entity, (progress, at, velocity) in entities(Progress, Position, Velocity, without=Swimming):
            if velocity.airborne or at.cell == progress.seen_at:
                continue
            progress.seen_at, steps = at.cell, steps_to(circuit, progress.cells, at.cell)
            step = next((each for each in steps if abs(each) <= MOST_SKIPPED), None)
            if step is None:
                if steps:
                    _put_back(entity, circuit, progress)
                continue
            progress.cells += step
            if progress.cells // len(circuit.cells) > progress.laps:
                progress.laps += 1
                tick.emit(Lapped(seat_of(entity), at.x, at.z, progress.laps, y=at.y))


class ReturnToCircuit(System):
    """Whoever falls in is back after so many ticks, where they left the road, and facing along it."""

    def __init__(self, away_ticks: int) -> None:
        self._away_ticks = away_ticks

    def process(self, tick: Tick) -> None:
        for entity, (swimming, progress) in entities(Swimming, Progress):
            swimming.age += 1
            if swimming.age >= self._away_ticks:
                _put_back(entity, the(Circuit), progress)


def _put_back(entity: int, circuit: Circuit, progress: Progress) -> None:
    progress.seen_at = None
    esper.add_component(entity, Home(*place_on_circuit(circuit, progress.cells)))
    respawn(entity)
    esper.component_for_entity(entity, Position).y -= DROP_HEIGHT * 2 // 3  # so it is soon racing again
    if riding := esper.try_component(entity, Riding):
        riding.degrees = degrees_on_circuit(circuit, progress.cells)
