"""In a room with a windsock, the wind takes bricks from other rooms out of everyone's hands.

Lava and water can put a brick out of reach, and only a room's own bricks can be called back in it.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from blockbuddies import kit
from blockbuddies.games.adventure.bricks import hand_over
from blockbuddies.games.adventure.level import Level
from blockbuddies.games.adventure.parts import Holder, Room, Spot
from blockbuddies.games.adventure.shapes import WHITE, YELLOW
from blockbuddies.kit import Box, Position, System, Tick, ball, entities, query, the

WINDSOCK = kit.Shape(
    (
        Box((0, 1.1, 0), (0.12, 2.2, 0.12), WHITE, 0.05),
        ball((0, 2.3, 0), 0.26, YELLOW),
        *(
            Box((-0.25 - 0.32 * n, 1.9 - 0.02 * n * n, 0), (0.36, wide, wide), WHITE if n % 2 else None, 0.12)
            for n, wide in enumerate((0.6, 0.52, 0.42, 0.32))
        ),
    )
)


@dataclass(frozen=True, slots=True)
class Windsock:
    pass


class BlownAway(kit.Crashed):
    pass


SOUNDS: dict[type[kit.Event], kit.Cue] = {BlownAway: kit.Cue("gust")}


def windsocks_on(plate: kit.Plate) -> Iterator[kit.Bundle]:
    for marker in plate.marked("windsock"):
        yield [Windsock(), Position(*marker.place), kit.Appearance(WINDSOCK, "red")]


@dataclass(eq=False)
class BlowBricksHome(System):
    level: Level

    def process(self, tick: Tick) -> None:
        for _, sock in query(Windsock, Position):
            room = self.level.room_of(sock.cell)
            if room != the(Room).number:
                continue
            for brick, (_, _, spot) in entities(Spot, Holder, Position):
                if self.level.room_of(spot.cell) != room:
                    hand_over(brick, None)
                    tick.emit(BlownAway(0, sock.x, sock.z, y=sock.y + 2 * kit.CELL))
