"""The Tin Giant marches round his stage, and bricks steer him on to a live coil.

Now and then he winds himself up. At first he whirls his fists on the spot, after one shock he spins along
his way like a top, and after two he leaps and shakes the floor.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, Cue, Plate, Position, System, Tick, entities, every, query, the
from blockbuddies.toybox import shapes
from blockbuddies.toybox.arena import ToyArena
from blockbuddies.toybox.bricks import hand_over, send_back, show
from blockbuddies.toybox.clockwork import walkers
from blockbuddies.toybox.clockwork.palette import DARK, TIN
from blockbuddies.toybox.clockwork.robots import Turned
from blockbuddies.toybox.clockwork.sockets import Socket
from blockbuddies.toybox.clockwork.wires import SPARK, Wire
from blockbuddies.toybox.parts import Built, Hint, Hurt, Room, Slammed, Switch

SPEEDS, ATTACKS = (13, 16, 20), ("whirling", "spinning", "leaping")  # in each stage
FEET, FISTS, QUAKE, POWER = CELL // 2, 9 * CELL // 4, 4 * CELL, 80
TRAIL = 30  # steps and turns
EXIT_PAINT = "mint"  # of the bridges in the flag's room that open when he is beaten
# What he does, for how many ticks, and what he does next. After winding comes his stage's attack.
PATTERN = {
    "marching": (kit.ticks(5), "winding"),
    "winding": (kit.ticks(1.2), ""),
    "whirling": (kit.ticks(1.2), "marching"),
    "spinning": (kit.ticks(2.5), "marching"),
    "leaping": (kit.ticks(0.8), "marching"),
    "shocked": (kit.ticks(2.5), "marching"),
}
SIZE, OUTLINE = 410, 0.01
MARCHING = [walkers.robot_shape(stride, 45 * n, 0, OUTLINE) for n, stride in enumerate((0, 0.12, 0, -0.12))]
WINDING = [walkers.robot_shape(0, 45 * n, -0.08, OUTLINE) for n in range(4)]
WHIRLING = walkers.robot_shape(0, 0, 0.1, OUTLINE)
LEAPING = [
    kit.Shape(tuple(box._replace(at=(box.at[0], box.at[1] + up, box.at[2])) for box in WHIRLING.boxes))
    for up in (0.15, 0.3, 0.4, 0.4, 0.3, 0.15)
]
_COIL = (
    kit.disc((0, 0.1, 0), 1.3, 0.2, DARK),
    kit.disc((0, 0.22, 0), 1.05, 0.12),
    kit.disc((0, 0.3, 0), 0.4, 0.1, TIN),
)
IDLE_COIL = kit.Shape(_COIL)
DEAD_COIL, LIVE_COIL = (kit.Shape((*_COIL, *over.boxes)) for over in (shapes.ARROW, SPARK))


@dataclass(slots=True)
class Giant:
    cell: kit.Cell  # to whose middle he is going
    turn: int
    stage: int = 0  # the number of shocks that he has had
    doing: str = "sleeping"
    ticks_left: int = 0

    @property
    def attack(self) -> str:
        return ATTACKS[min(self.stage, len(ATTACKS) - 1)]


@dataclass(frozen=True, slots=True)
class Coil:
    stage: int  # in which it can shock him


@dataclass(frozen=True, slots=True)
class Exit:
    """On the switch that his defeat works."""


class Wound(kit.IslandEvent):
    pass


class Whirled(kit.IslandEvent):
    pass


class Kicked(kit.Crashed):
    pass


class Shocked(kit.Exploded):
    pass


SOUNDS: dict[type[kit.Event], Cue] = {
    Wound: Cue("whirr", 0.7),
    Whirled: Cue("whoosh"),
    Kicked: Cue("bonk", 0.7),
}


def giant_on(plate: Plate) -> Iterator[kit.Bundle]:
    """The coils take their turns row by row."""
    for marker in plate.marked("tin_giant"):
        yield [Giant(marker.cell, marker.turn), Position(*marker.place)]
        for goal in plate.marked("goal"):
            yield [Exit(), Switch(EXIT_PAINT), Socket(), Position(*goal.place)]
    for stage, marker in enumerate(plate.marked("coil")):
        yield [Coil(stage), Position(*marker.place)]


def begin(giant: Giant, doing: str) -> None:
    giant.doing, giant.ticks_left = doing, PATTERN[doing][0]


def next_move(cell: kit.Cell, y: int, turn: int) -> tuple[kit.Cell, int]:
    """He keeps to his own floor, and does not trust a bridge of bricks."""
    ahead = walkers.ahead_of(cell, turn)
    if the(Plate).height(ahead) == y and all(each.voxel[0] != ahead for each in every(Built)):
        return ahead, turn
    return cell, walkers.to_the_right(turn)


def is_live(at: Position) -> bool:
    return any(wire.live and wire.voxel[0] == at.cell for wire in every(Wire))


class Stride(System):
    """A brick turns him once, for he kicks it back to its spot."""

    def process(self, tick: Tick) -> None:
        for giant, at in query(Giant, Position):
            at.was = at.x, at.z, at.y
            if giant.doing not in ("marching", "spinning"):
                continue
            if not walkers.walk(at, giant.cell, SPEEDS[min(giant.stage, len(SPEEDS) - 1)]):
                continue
            met = (giant.cell, walkers.ahead_of(giant.cell, giant.turn))
            cell, giant.turn = next_move(giant.cell, at.y, giant.turn)
            if cell == giant.cell:
                tick.emit(Turned(0, at.x, at.z, y=at.y))
            giant.cell = cell
            for built in [each for each in every(Built) if each.voxel[0] in met]:
                tick.emit(Kicked(0, *kit.middle_of(built.voxel[0]), y=at.y))
                send_back(built.voxel)


class Shock(System):
    def process(self, tick: Tick) -> None:
        for giant, at in query(Giant, Position):
            for coil, there in query(Coil, Position):
                if coil.stage != giant.stage or at.distance_to(there) > CELL // 8 or not is_live(there):
                    continue
                tick.emit(Shocked(0, at.x, at.z, FISTS, y=at.y))
                tick.emit(Hurt(0, at.x, at.z, y=at.y))
                for brick, _ in entities(Built):
                    hand_over(brick, None)
                for hint, (_, place) in entities(Hint, Position):
                    if place.y == at.y:  # those on his stage were for the first coil
                        esper.delete_entity(hint, immediate=True)
                giant.stage += 1
                begin(giant, "shocked")
            if giant.stage == len(every(Coil)) and giant.doing == "marching":
                giant.doing = "beaten"
                for _, switch in query(Exit, Switch):
                    switch.down = True


@dataclass(eq=False)
class Rampage(System):
    """He wakes when his room is shown, and then follows his pattern."""

    arena: ToyArena

    def process(self, tick: Tick) -> None:
        for giant, at in query(Giant, Position):
            if giant.doing == "sleeping" and self.arena.room_of(at.cell) == the(Room).number:
                begin(giant, "winding")
            if giant.doing not in PATTERN:
                continue
            giant.ticks_left -= 1
            if giant.doing == "marching":
                self._knock_over(tick, at, FEET)
            elif giant.doing in ("whirling", "spinning"):
                self._knock_over(tick, at, FISTS - CELL // 2)
            elif giant.doing == "leaping" and not giant.ticks_left:
                tick.emit(Slammed(0, at.x, at.z, FISTS, y=at.y))
                self._knock_over(tick, at, QUAKE - CELL // 2, CELL // 8)
            if not giant.ticks_left:
                begin(giant, PATTERN[giant.doing][1] or giant.attack)
                if giant.doing != "marching":
                    tick.emit((Wound if giant.doing == "winding" else Whirled)(0, at.x, at.z, y=at.y))

    def _knock_over(self, tick: Tick, at: Position, reach: int, height: int = kit.SKY) -> None:
        """The ledge round his stage is safe, and so is whoever is `height` above his floor."""
        for entity, there in kit.bodies_near(at, reach):
            if 0 <= there.y - at.y < height:
                kit.knock_over(tick, entity, (there.x - at.x or 1, there.z - at.z), POWER, 0)


def look_of(giant: Giant, now: int) -> kit.Appearance:
    paint = ("ocean", "plum", "red", "mint")[min(giant.stage, len(SPEEDS))]
    match giant.doing:
        case "marching":
            return kit.Appearance(MARCHING[now // 9 % 4], paint, heading=90 * giant.turn, size=SIZE)
        case "winding":
            return kit.Appearance(WINDING[now // 2 % 4], paint, heading=90 * giant.turn, size=SIZE - 20)
        case "leaping":
            frame = giant.ticks_left * len(LEAPING) // (PATTERN["leaping"][0] + 1)
            return kit.Appearance(LEAPING[frame], paint, heading=90 * giant.turn, size=SIZE)
        case "whirling" | "spinning":
            return kit.Appearance(WHIRLING, paint, heading=now // 2 % 12 * 30, size=SIZE)
        case "shocked":
            return kit.Appearance(WHIRLING, "sun", heading=(-10, 10)[now // 4 % 2], size=SIZE)
        case "beaten":  # he is a friendly little toy again
            return kit.Appearance(MARCHING[now // 9 % 4], paint, size=SIZE // 2)
    return kit.Appearance(MARCHING[0], paint, size=SIZE)


class ShowGiant(System):
    def process(self, tick: Tick) -> None:
        for entity, (giant, at) in entities(Giant, Position):
            show(entity, look_of(giant, tick.number), kit.Appearance)
            danger = kit.Zone(QUAKE if giant.attack == "leaping" else FISTS)
            show(entity, danger if giant.doing in ("winding", *ATTACKS) else None, kit.Zone)
            self._show_trail(entity, giant, at)
            for each, (coil, there) in entities(Coil, Position):
                due, live = coil.stage == giant.stage, is_live(there)
                shape = (LIVE_COIL if live else DEAD_COIL) if due else IDLE_COIL
                paint = ("sun" if live else "berry") if due else "coal"
                show(
                    each, kit.Appearance(shape, paint, size=130 if due else 70, shadow=False), kit.Appearance
                )

    def _show_trail(self, entity: int, giant: Giant, at: Position) -> None:
        """It ends at the coil that is due, and is green if that is live."""
        coils = {there.cell: there for coil, there in query(Coil, Position) if coil.stage == giant.stage}
        cell, turn, planned = giant.cell, giant.turn, walkers.planned_cells()
        footprints: list[walkers.Footprint] = []
        while giant.doing in PATTERN and len(footprints) < TRAIL and cell not in coils:
            if walkers.ahead_of(cell, turn) in planned:
                turn = walkers.to_the_right(turn)
            else:
                cell, turn = next_move(cell, at.y, turn)
            footprints.append(((*kit.middle_of(cell), at.y), turn))
        walkers.show_trail(entity, footprints, "mint" if cell in coils and is_live(coils[cell]) else "red")
