"""A tap runs, and the sea stands at the lowest drain that no brick plugs. Rubber ducks float on it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from blockbuddies import kit
from blockbuddies.kit import CELL, Box, Plate, Position, System, Tick, ball, disc, entities, query, rgb, the
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import show
from blockbuddies.toybox.crabs import TURNS
from blockbuddies.toybox.parts import Room
from blockbuddies.toybox.shapes import ARROW, DARK, SIDES, WHITE
from blockbuddies.toybox.storm.ground import covered, stand_on, walkers

FREEBOARD = CELL // 2  # from the sea up to the drain that it leaves by
FILL_SPEED, DRAIN_SPEED, WADING = 3, 8, CELL
DUCK_SPEED, DUCK_RADIUS, DUCK_BACK = 9, CELL, FREEBOARD + CELL // 16
CHROME, WATER, BEAK = rgb(0xD5DEF2), rgb(0x7FDBFF), rgb(0xFF7A24)
DEEP, SWIRLS = rgb(0x2A6CF0), 8
DRAIN = kit.Shape(
    (
        disc((0, 0.08, 0), 0.98, 0.2, CHROME),
        disc((0, 0.13, 0), 0.72, 0.16, DARK),
        *(
            Box((0, 0.21, 0), size, CHROME, 0.02, outline=0)
            for size in ((0.72, 0.05, 0.09), (0.09, 0.05, 0.72))
        ),
    )
)
DUCK = kit.Shape(
    (
        ball((0, 0.5, -0.9), 0.55, None, (0.9, 1, 1)),
        ball((0, 0.18, 0), 1.9, None, (0.85, 0.45, 1)),
        *(ball((0.72 * side, 0.3, -0.1), 1, None, (0.3, 0.45, 1)) for side in SIDES),
        ball((0, 0.95, 0.8), 0.9),
        ball((0, 0.85, 1.3), 0.5, BEAK, (1, 0.4, 1)),
        *(ball((0.33 * side, 1.1, 1.03), 0.17, DARK)._replace(outline=0) for side in SIDES),
    )
)


@dataclass(frozen=True, slots=True)
class Drain:
    pass


@dataclass(frozen=True, slots=True)
class Tap:
    """With every drain in its room plugged, the sea rises to the ground that it stands on."""


@dataclass(slots=True)
class Duck:
    turn: int
    swims: bool  # to and fro, while it is afloat


class Gurgled(kit.Event):
    pass


class Soaked(kit.Crashed):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {Gurgled: kit.Cue("bubble", 0.6), Soaked: kit.Cue("splash")}


def bath_on(plate: Plate) -> Iterator[kit.Bundle]:
    if any(each.kind in ("tap", "duck", "ferry") for each in plate.markers):
        yield [kit.Tide(-FREEBOARD)]
    for marker in plate.markers:
        at = Position(*marker.place)
        if marker.kind == "drain":
            yield [Drain(), at]
        elif marker.kind == "tap":
            yield [Tap(), at]
        elif marker.kind in ("duck", "ferry"):
            yield [Duck(marker.turn, marker.kind == "ferry"), at]


def wanted_tide(arena: ToyArena) -> int:
    room, plugs = the(Room).number, covered()
    ways_out = [at for _, at in (*query(Drain, Position), *query(Tap, Position))]
    taps = [at for _, at in query(Tap, Position)]
    heights = (
        at.y
        for at in ways_out
        if arena.room_of(at.cell) == room and (at in taps or (at.cell, at.y) not in plugs)
    )
    return min(heights, default=0) - FREEBOARD


def is_safe(at: Position, sea: int) -> bool:
    ducks = query(Duck, Position)
    return at.y >= sea - WADING or any(at.distance_to(duck) < DUCK_RADIUS for _, duck in ducks)


@dataclass(eq=False)
class Fill(System):
    """Slowly while anyone has still to get out of the water's way, and then fast, so that nobody waits."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        if not kit.every(Tap):
            return
        tide = the(kit.Tide)
        wanted = wanted_tide(self.arena)
        speed = DRAIN_SPEED if all(is_safe(at, wanted) for _, at, _ in walkers()) else FILL_SPEED
        rise = max(-DRAIN_SPEED, min(speed, wanted - tide.y))
        tide.y += rise
        if rise and tick.number % 30 == 0:
            tick.emit(Gurgled())
        for entity, at, _ in walkers():
            if tide.y > 0 and at.y < tide.y - WADING:
                kit.put_in_bubble(entity)
                tick.emit(Soaked(0, at.x, at.z, y=tide.y))


@dataclass(eq=False)
class FloatDucks(System):
    """A duck carries whoever is on its back. A ferry turns at whatever stands out of the water."""

    arena: ToyArena

    def _has_a_bath(self, at: Position) -> bool:
        """Another room's water does not count, so a ferry is found where it was put."""
        return self.arena.room_of(at.cell) == the(Room).number and wanted_tide(self.arena) > 0

    def process(self, tick: Tick) -> None:
        for duck, at in query(Duck, Position):
            plate, sea, (dx, dz) = the(Plate), the(kit.Tide).y, TURNS[duck.turn]
            at.was = x, z, y = at.x, at.z, at.y
            floor = plate.floor_below(x, z, y + CELL // 2)
            at.y = max(sea, sea if floor is None else floor, y - DRAIN_SPEED)
            # One that is stranded on a ledge slides off it.
            if duck.swims and at.y > 0 and (at.y > sea or self._has_a_bath(at)):
                ahead = kit.cell_at(x + dx * 3 * CELL // 2, z + dz * 3 * CELL // 2)
                top = plate.height(ahead)
                if ahead not in plate.tiles or (top is not None and top > at.y):
                    duck.turn = (duck.turn + 2) % 4
                else:
                    at.x, at.z = x + dx * DUCK_SPEED, z + dz * DUCK_SPEED
            for _, rider, velocity in walkers():
                above = rider.y - at.y - DUCK_BACK
                if (
                    velocity.y <= 0
                    and -DUCK_BACK - CELL // 4 <= above <= DRAIN_SPEED
                    and rider.distance_to(at) < DUCK_RADIUS
                ):
                    stand_on(rider, velocity, at.y + DUCK_BACK)
                    rider.x, rider.z = rider.x + at.x - x, rider.z + at.z - z


@cache
def tap_shape(height: int, phase: int) -> kit.Shape:
    """With a stream that reaches down so many cells."""
    return kit.Shape(
        (
            disc((0, 0.12, 0), 1.1, 0.24, CHROME),
            Box((0, 0.8, 0), (0.7, 1.5, 0.7), CHROME, 0.3),
            Box((0, 1.25, 0.6), (0.6, 0.6, 1.7), CHROME, 0.28),
            *(Box((0, 1.85, 0), size, None, 0.12) for size in ((1.3, 0.26, 0.28), (0.28, 0.26, 1.3))),
            ball((0, 1.95, 0), 0.45, WHITE),
            Box((0, (0.9 - height) / 2, 1.2), (0.36, height + 0.9, 0.36), WATER, 0.16, outline=0),
            disc((0, 0.95, 1.2), 0.62, 0.4, CHROME),
            *(
                ball((0.08 * (n % 2 * 2 - 1), 0.6 - n - phase / 4, 1.36), 0.16, WHITE, (1, 2, 1))._replace(
                    outline=0
                )
                for n in range(height)
            ),
        )
    )


@cache
def swirl(phase: int) -> kit.Shape:
    """Three arms of drops that wind in to a drain, under an arrow."""
    drops = (
        ball((0.45 + 0.14 * n, 0.14, 0), 0.36 - 0.04 * n, WHITE if n % 2 else DEEP, (1, 0.4, 1.6))._replace(
            outline=0, joints=(((0, arm + 15 * phase - 24 * n, 0), (0, 0, 0)),)
        )
        for arm in (0, 120, 240)
        for n in range(6)
    )
    bob = 0.05 * abs(phase - SWIRLS / 2) - 0.6
    arrow = (box._replace(at=(box.at[0], box.at[1] + bob, box.at[2])) for box in ARROW.boxes)
    return kit.Shape((*drops, *DRAIN.boxes, *arrow))


@dataclass(eq=False)
class ShowDrains(System):
    """The water swirls down the one that keeps it from rising."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        drains = entities(Drain, Position)
        sea = wanted_tide(self.arena) if drains else 0
        for entity, (_, at) in drains:
            running = at.y == sea + FREEBOARD and self.arena.room_of(at.cell) == the(Room).number
            shape = swirl(tick.number // 4 % SWIRLS) if running else DRAIN
            look = kit.Appearance(shape, "sun", size=115, shadow=False)
            show(entity, None if (at.cell, at.y) in covered() else look, kit.Appearance)


class ShowBath(System):
    def process(self, tick: Tick) -> None:
        for entity, (_, at) in entities(Tap, Position):
            shape = tap_shape(at.y // CELL, tick.number // 4 % 4)
            show(entity, kit.Appearance(shape, "red", shadow=False), kit.Appearance)
        for entity, duck in entities(Duck):
            look = kit.Appearance(
                DUCK, "blossom" if duck.swims else "sun", heading=90 * duck.turn, shadow=False
            )
            show(entity, look, kit.Appearance)
