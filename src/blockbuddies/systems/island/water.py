import esper

from blockbuddies.components import Seat
from blockbuddies.components.island import (
    CELL,
    CELLS,
    WATER,
    Carrying,
    Dash,
    Home,
    Plate,
    Position,
    Rescued,
    Swimming,
    Tumbling,
    Tuning,
    Velocity,
    middle_of,
)
from blockbuddies.components.island.events import Sparkled, Splashed
from blockbuddies.core.system import System, entities, the
from blockbuddies.core.tick import Tick
from blockbuddies.systems.island.control import boost_of

DROP_HEIGHT = 3 * CELL


class FallIn(System):
    """The water swallows bricks, and sets a buddy on a raft."""

    def process(self, tick: Tick) -> None:
        for entity, (at, _) in entities(Position, Velocity):
            if at.y > WATER:
                continue
            seat, tumbling = esper.try_component(entity, Seat), esper.try_component(entity, Tumbling)
            tick.emit(Splashed(seat.number if seat else 0, at.x, at.z, tumbling.by if tumbling else 0))
            if not seat:
                esper.delete_entity(entity, immediate=True)
                continue
            at.y, at.was = 0, None
            for component in (Swimming(), Velocity(), Dash()):
                esper.add_component(entity, component)
            esper.try_remove_component(entity, Tumbling)
            if carrying := esper.try_component(entity, Carrying):
                carrying.bricks = []


def respawn(entity: int) -> None:
    """Bring a buddy back from the sky, on the floor that is nearest their home, and safe for a moment."""
    plate, home = the(Plate), esper.component_for_entity(entity, Home)
    x, z = home.x, home.z
    if not plate.holds(x, z) and (floor := [middle_of(cell) for cell in CELLS if plate.solid(cell)]):
        x, z = min(floor, key=lambda place: (place[0] - home.x) ** 2 + (place[1] - home.z) ** 2)
    esper.try_remove_component(entity, Swimming)
    safe = Tumbling(0, age=the(Tuning).tumble_ticks)
    for component in (Position(x, z, DROP_HEIGHT), Velocity(airborne=CELL), safe):
        esper.add_component(entity, component)


class Respawn(System):
    """Whoever has fallen in soon drops from the sky again."""

    def process(self, tick: Tick) -> None:
        for entity, swimming in entities(Swimming):
            swimming.age += 1
            if swimming.age >= the(Tuning).away_ticks:
                respawn(entity)


class Rescue(System):
    """A boosted buddy bounces straight back out of the water, so many times for each level of the boost."""

    def __init__(self, times: int) -> None:
        self._times = times

    def process(self, tick: Tick) -> None:
        for entity, (seat, at, _) in entities(Seat, Position, Swimming):
            rescued = esper.try_component(entity, Rescued) or Rescued()
            if rescued.times < self._times * boost_of(entity):
                esper.add_component(entity, Rescued(rescued.times + 1))
                tick.emit(Sparkled(seat.number, at.x, at.z))
                respawn(entity)
