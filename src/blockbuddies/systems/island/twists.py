"""The twists, each one small system that any game may add to its own."""

import esper
from msgspec.structs import replace

from blockbuddies.components import Clock, Dice, Score, Seat
from blockbuddies.components.island import CELL, Body, Position, Swimming, Terrain, Tuning, Velocity, Zone
from blockbuddies.components.island.events import Grew, Gusted, Swapped
from blockbuddies.components.island.items import Fuse, Item
from blockbuddies.components.island.twists import Giant, Lantern, Wind
from blockbuddies.core.system import System, entities, every, query, the
from blockbuddies.core.tick import Tick, ticks
from blockbuddies.systems.count_down import count_down
from blockbuddies.systems.island.collision import push
from blockbuddies.systems.island.shove import bodies_near, knock_over

WARNING_TICKS = ticks(1.2)
GUST_PERIOD, GUST_TICKS, GUST_SPEED = ticks(7), ticks(3), 9
GIANT_PERIOD, GIANT_TICKS, GIANT_REACH, GIANT_POWER = ticks(9), ticks(5), 220, 110
METEOR_PERIOD, METEOR_TICKS, METEOR_RADIUS = ticks(2), ticks(1.5), 3 * CELL // 2
SWAP_PERIOD = ticks(11)
LANTERN_REACH = 3 * CELL


def _ticks_until(period: int) -> int:
    """Until the clock next passes a whole number of periods, which is now if it is 0."""
    return -(the(Clock).elapsed + 1) % period


class Retune(System):
    """Changes how it feels to move, for the whole match."""

    def __init__(self, **changes: int) -> None:
        self._changes = changes

    def start(self) -> None:
        for entity, tuning in entities(Tuning):
            esper.add_component(entity, replace(tuning, **self._changes))

    def process(self, tick: Tick) -> None:
        pass


class LightLanterns(System):
    def start(self) -> None:
        for entity, _ in entities(Seat):
            esper.add_component(entity, Lantern(LANTERN_REACH))

    def process(self, tick: Tick) -> None:
        pass


class Blow(System):
    """A gust shows its way first, and then pushes every body that way."""

    def start(self) -> None:
        esper.create_entity(Wind())

    def process(self, tick: Tick) -> None:
        wind, left = the(Wind), _ticks_until(GUST_PERIOD)
        if left == GUST_TICKS + WARNING_TICKS:
            wind.x, wind.z = the(Dice).pick(((1, 0), (-1, 0), (0, 1), (0, -1)))
            tick.emit(Gusted())
        elif left == GUST_TICKS:
            wind.speed = GUST_SPEED
        elif left == 0:
            wind.x = wind.z = wind.speed = 0
        if wind.speed:
            for at, body in query(Position, Body, without=Swimming):
                push(the(Terrain), at, body, wind.x * wind.speed, wind.z * wind.speed)


class GrowGiants(System):
    """Whoever is last turns into a giant for a while, and bowls over whoever they touch."""

    def process(self, tick: Tick) -> None:
        players = entities(Score, Position, without=Swimming)
        if _ticks_until(GIANT_PERIOD) == GIANT_TICKS and players:
            least = min(score.points for _, (score, _) in players)
            last = [(entity, score, at) for entity, (score, at) in players if score.points == least]
            entity, score, at = the(Dice).pick(last)
            esper.add_component(entity, Giant(GIANT_TICKS))
            tick.emit(Grew(score.seat, at.x, at.z, y=at.y))
        for _, seat, at in query(Giant, Seat, Position, without=Swimming):
            for victim, there in bodies_near(at, GIANT_REACH):
                knock_over(tick, victim, (there.x - at.x, there.z - at.z), GIANT_POWER, seat.number)
        count_down(Giant)


class DropMeteors(System):
    """A meteor marks the place where someone stands, and lands there a moment later."""

    def process(self, tick: Tick) -> None:
        targets = query(Seat, Position, without=Swimming)
        if _ticks_until(METEOR_PERIOD * 6 // (4 + len(every(Seat)))) == 0 and targets:
            _, at = the(Dice).pick(targets)
            floor = the(Terrain).floor_below(at.x, at.z, at.y + CELL // 2)
            if floor is not None:
                place = Position(at.x, at.z, floor)
                esper.create_entity(Item("meteor"), place, Fuse(METEOR_TICKS), Zone(METEOR_RADIUS))


class SwapPlaces(System):
    """After a warning, everyone who is on their feet takes the place of another."""

    def process(self, tick: Tick) -> None:
        left = _ticks_until(SWAP_PERIOD)
        if left == WARNING_TICKS:
            for entity, _ in entities(Seat, Position):
                esper.add_component(entity, Zone(CELL, "plum"))
        if left:
            return
        for entity, _ in entities(Seat, Zone):
            esper.remove_component(entity, Zone)
        players = query(Seat, Position, Velocity, without=Swimming)
        standing = [(seat, at) for seat, at, velocity in players if not velocity.airborne]
        if len(standing) > 1:
            places = [(at.x, at.z, at.y) for _, at in standing]
            shift = the(Dice).pick(range(1, len(standing)))
            for (seat, at), place in zip(standing, places[shift:] + places[:shift], strict=True):
                at.x, at.z, at.y = at.was = place
                tick.emit(Swapped(seat.number, at.x, at.z, y=at.y))
