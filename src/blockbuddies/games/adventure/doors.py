"""The map: a door for each level, on which to stand for a moment."""

from collections.abc import Iterator
from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.games.adventure.level import FINISHED, NAMES, STARS, Rules, has_boss
from blockbuddies.games.adventure.parts import Door, Tally
from blockbuddies.kit import CELL, Plate, Position, System, Tick, entities, query, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.bricks import show

WAIT_TICKS, REACH = kit.ticks(0.7), CELL


def doors_of(plate: Plate) -> list[kit.Marker]:
    """Level 1 is on the left."""
    return sorted(plate.marked("door"), key=lambda marker: marker.cell)[: len(NAMES)]


def doors_on(plate: Plate, rules: Rules) -> Iterator[kit.Bundle]:
    """Finishing a level opens the next."""
    for number, marker in enumerate(doors_of(plate), start=1):
        (x, z, y), earned = marker.place, [name for name in STARS if name in rules.earned.get(number, ())]
        is_open = number == 1 or earned or FINISHED in rules.earned.get(number - 1, ())
        paint = "mint" if FINISHED in earned else "berry" if is_open else "stone"
        flag = kit.Appearance(shapes.FLAG, paint, size=125 if has_boss(number) else 90)
        sign = kit.Sign(str(number), paint, size=120, above=CELL * 29 * flag.size // 1000)
        parts = [Position(x, z, y), flag, sign]
        yield [*parts, Door(number, tuple(earned))] if is_open else parts


@dataclass(eq=False)
class OpenDoors(System):
    from_tick: int = 0  # so that nobody walks out of the story by accident

    def process(self, tick: Tick) -> None:
        if tick.number < self.from_tick:
            return
        for entity, (door, there) in entities(Door, Position):
            standing = any(
                at.distance_to(there) < REACH and at.y >= there.y for _, at in query(kit.Seat, Position)
            )
            door.waited = door.waited + 1 if standing else 0
            show(entity, kit.Zone(REACH + 2 * door.waited, "lime" if standing else "white"), kit.Zone)
            if door.waited >= WAIT_TICKS:
                the(Tally).chosen = door.level
                kit.end_match(tick)
