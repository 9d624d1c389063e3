"""Bridge Brigade: all together, mend the track ahead of a toy train that will not wait."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.kit import CELL, N_, NC_, Position, Score, System, Tick, entities, every, query, the, ticks

NEAR, FAR = 1, kit.SIDE - 2  # the columns and rows of the track on a flat plate
STEPS = ((1, 0), (0, -1), (-1, 0), (0, 1))
PLANK = kit.Tile("track")
AHEAD = range(16, 28)  # how many cells before the train a gap opens
USUAL_LENGTH = 52  # cells of track
LAYING_REACH, CAR_LENGTH = 3 * CELL // 2, 340
RAIN = range(-3 * CELL, 3 * CELL)

_DARK, _GOLD = kit.rgb(0x39406B), kit.rgb(0xFFD42E)
_WHEELS = tuple(
    kit.Box((x, 0.2, z), (0.14, 0.42, 0.42), _DARK, 0.2, sort_at=(x, -1, z))
    for x, z in product((-0.45, 0.45), (-0.35, 0.35))
)
ENGINE = kit.Shape(
    (
        *_WHEELS,
        kit.Box((0, 0.55, 0.2), (0.8, 0.7, 0.95), None, 0.3),
        kit.Box((0, 0.8, -0.4), (0.9, 1.1, 0.55), None, 0.1),
        kit.Box((0, 1.1, 0.4), (0.3, 0.5, 0.3), _DARK),
    )
)
WAGON = kit.Shape((*_WHEELS, kit.Box((0, 0.5, 0), (0.85, 0.5, 1.1), None), kit.ball((0, 1, 0), 0.62, _GOLD)))
# An arrow under a brick, which floats over each gap.
POINTER = kit.Shape(
    (
        *(
            kit.Box((side * 0.2, 0.55, 0), (0.75, 0.26, 0.2), None, 0.1, turn=(0, 0, side * 45))
            for side in (-1, 1)
        ),
        *(kit.Box((x, 1.42, 0), (0.22, 0.2, 0.2), kit.rgb(0xFFFFFF)) for x in (-0.19, 0.19)),
        kit.Box((0, 1.16, 0.1), (0.8, 0.42, 0.3), kit.rgb(0xFFFFFF)),
    )
)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    marks: ClassVar[Mapping[str, range]] = {"bricks": kit.at_least(2)}

    first_speed: kit.Count = 10  # sub-units a tick
    last_speed: kit.Count = 14
    steam_ticks: kit.Delay = ticks(10)  # before the bell, from when it goes a quarter faster
    # A gap opens whenever the wear comes to `gap_ticks`. These add to it in each tick: the track's own, that
    # of every four players, and more by the bell.
    gap_ticks: kit.Duration = 2400
    wear: tuple[kit.Amount, kit.Amount, kit.Amount] = (1, 26, 12)
    grace_ticks: kit.Duration = ticks(5)  # after a crash, in which the train leaps any gap
    item_ticks: kit.Delay = ticks(12)

    def check(self, arena: kit.Arena, terrain: kit.Plate) -> None:
        rails = {cell for cell, tile in terrain.tiles.items() if tile == PLANK}
        for x, z in sorted(rails):
            if sum((x + dx, z + dz) in rails for dx, dz in STEPS) != 2 or terrain.height((x, z)):
                raise ValueError(
                    f"the track at {arena.where((x, z))} must be clear, and join just two others"
                )
        if len(rails) < AHEAD.stop + 4:
            raise ValueError(f"the map needs a loop of {AHEAD.stop + 4} or more cells whose ground is track")
        if apart := rails - set(track_of(terrain).cells):
            raise ValueError(f"the track at {arena.where(min(apart))} is not part of the one loop")


EARLIER = {
    "first_speed": 11,
    "last_speed": 15,
    "steam_ticks": 0,
    "gap_ticks": ticks(3.3),
    "wear": (1, 3, 2),
    "grace_ticks": ticks(4),
}


@dataclass(frozen=True, slots=True)
class Track:
    cells: tuple[kit.Cell, ...]  # in the order in which the train passes them


@dataclass(slots=True)
class Train:
    travelled: int = 4 * CELL
    owed: int = 0  # towards the next gap
    safe_until: int = 0


@dataclass(frozen=True, slots=True)
class Car:
    number: int  # 0 is the engine


@dataclass(frozen=True, slots=True)
class Gap:
    index: int  # in the track


class Mended(kit.Sparkled):
    pass


class Derailed(kit.Splashed):
    pass


class Whistled(kit.Event):
    pass


def track_of(plate: kit.Plate) -> Track:
    """The loop, anticlockwise from its near left corner."""
    rails = {cell for cell, tile in plate.tiles.items() if tile == PLANK}
    cells = [min(rails, key=lambda cell: (-cell[1], cell[0]))]
    while ahead := [
        cell
        for dx, dz in STEPS
        if (cell := (cells[-1][0] + dx, cells[-1][1] + dz)) in rails and cell not in cells
    ]:
        cells.append(ahead[0])
    return Track(tuple(cells))


def place_on_track(track: Track, travelled: int) -> tuple[Position, int]:
    """With the heading there, in degrees."""
    index, part = divmod(travelled, CELL)
    (x, z), (to_x, to_z) = (
        kit.middle_of(track.cells[each % len(track.cells)]) for each in (index, index + 1)
    )
    heading = 90 if to_x > x else 270 if to_x < x else 0 if to_z > z else 180
    return Position(x + (to_x - x) * part // CELL, z + (to_z - z) * part // CELL), heading


def mend(entity: int, gap: Gap) -> None:
    the(kit.Plate).tiles[the(Track).cells[gap.index]] = PLANK
    esper.delete_entity(entity, immediate=True)


class LayBricks(System):
    """A brick that is carried up to a gap fills it."""

    def process(self, tick: Tick) -> None:
        for score, at, carrying in query(Score, Position, kit.Carrying):
            for entity, (gap, there) in entities(Gap, Position):
                if carrying.bricks and at.distance_to(there) < LAYING_REACH:
                    carrying.bricks.pop()
                    score.points += 1
                    mend(entity, gap)
                    tick.emit(Mended(score.seat, there.x, there.z, y=there.y))


class BreakTrack(System):
    """Opens gaps well ahead of the train."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        train, plate, clock, cells = the(Train), the(kit.Plate), the(kit.Clock), the(Track).cells
        own, players, late = self._rules.wear
        train.owed += own + len(every(kit.Seat)) * players // 4 + clock.elapsed * late // clock.length
        if train.owed * len(cells) < self._rules.gap_ticks * USUAL_LENGTH:  # a longer track has more gaps
            return
        ahead = ((train.travelled // CELL + step) % len(cells) for step in AHEAD)
        if whole := [index for index in ahead if plate.solid(cells[index])]:
            train.owed, index = 0, the(kit.Dice).pick(whole)
            plate.tiles[cells[index]], place = kit.HOLE, kit.middle_of(cells[index])
            esper.create_entity(Gap(index), Position(*place), kit.Appearance(POINTER, "red", floats=True))
            tick.emit(kit.Splashed(0, *place))


class DriveTrain(System):
    """The train runs ever faster, and a quarter faster still for the last few seconds."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        rules, clock = self._rules, the(kit.Clock)
        steaming = clock.ticks_left < rules.steam_ticks
        speed = rules.first_speed + (rules.last_speed - rules.first_speed) * clock.elapsed // clock.length
        the(Train).travelled += speed + speed // 4 if steaming else speed
        the(kit.Announcement).text = N_("Full steam ahead!") if steaming else ""
        if clock.elapsed % ticks(15) == 0 or clock.ticks_left == rules.steam_ticks:
            tick.emit(Whistled())


class Derail(System):
    """A gap that the engine reaches costs a wagon and its star. The match ends with the last star."""

    def __init__(self, grace_ticks: int) -> None:
        self._grace_ticks = grace_ticks

    def process(self, tick: Tick) -> None:
        train, stars = the(Train), the(kit.Stars)
        for entity, (gap, there) in entities(Gap, Position):
            if gap.index == (train.travelled + CELL // 2) // CELL % len(the(Track).cells):
                mend(entity, gap)
                if tick.number >= train.safe_until:
                    stars.count, train.safe_until = stars.count - 1, tick.number + self._grace_ticks
                    tick.emit(Derailed(0, there.x, there.z))
        if not stars.count:
            kit.end_match(tick)


class MoveCars(System):
    """Puts the engine and its wagons on the track. The engine bowls over whoever is in its way."""

    def process(self, tick: Tick) -> None:
        track, travelled, stars = the(Track), the(Train).travelled, the(kit.Stars).count
        for entity, (car, at, look) in entities(Car, Position, kit.Appearance):
            place, heading = place_on_track(track, travelled - car.number * CAR_LENGTH)
            at.was, at.x, at.z = (at.x, at.z, 0), place.x, place.z
            if car.number > stars:
                esper.delete_entity(entity, immediate=True)
            elif heading != look.heading:
                esper.add_component(entity, kit.Appearance(look.shape, look.paint, heading=heading))
            if car.number == 0:
                for other, (there, _) in entities(Position, kit.Body):
                    if at.distance_to(there) < CELL and there.y < CELL and kit.in_control(other):
                        kit.knock_over(tick, other, (-there.x, -there.z), 120, 0)


def flat_field() -> kit.Plate:
    def tile_of(cell: kit.Cell) -> kit.Tile:
        return (
            kit.HOLE if min(cell) < NEAR or max(cell) > FAR else PLANK if {NEAR, FAR} & {*cell} else kit.GRASS
        )

    plate = kit.Plate(walls=False)
    plate.paint_all(tile_of)
    return plate


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    plate, train = rules.arena.terrain() if rules.arena else flat_field(), Train()
    yield [plate, train, track := track_of(plate), kit.Stars(3)]
    starts = (
        kit.spread(plate.marked("start"), seats, dice) if rules.arena else kit.ring(seats, 4 * CELL, dice)
    )
    for seat, start in enumerate(starts, start=1):
        # With nobody to shove, a grab that missed would only dash them into the water.
        parts = (part for part in kit.buddy(seat, *start) if not (rules.arena and isinstance(part, kit.Dash)))
        yield [*parts, kit.Carrying(capacity=2)]
    for number in range(4):
        place, heading = place_on_track(track, train.travelled - number * CAR_LENGTH)
        yield [
            Car(number),
            place,
            kit.Appearance(WAGON if number else ENGINE, "sky" if number else "berry", heading=heading),
        ]


class Mender(kit.IslandBot):
    """Takes a brick to the gap that the train will reach first, unless a mate with one is nearer."""

    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        carrying, engine = self.mine(match, kit.Carrying), match.the(Train).travelled // CELL
        load, rails = len(carrying.bricks) if carrying else 0, match.the(Track).cells
        carriers = [at for at, theirs in match.query(Position, kit.Carrying) if theirs.bricks]
        gaps = sorted(match.query(Gap, Position), key=lambda each: (each[0].index - engine) % len(rails))
        if load:
            for _, there in gaps:
                nearest = min(carriers, key=there.distance_to)
                if nearest is me:
                    return self._beside(match, me, there.cell)
                carriers.remove(nearest)
        brick = self.best(
            (at for _, at in match.query(kit.Brick, Position) if 0 <= at.y < 3 * CELL), me.distance_to
        )
        if not brick or load >= 2:
            return None
        return kit.Intent(brick.x, brick.z, hold="use" if me.distance_to(brick) < CELL else "")

    def _beside(self, match: kit.Match, me: Position, gap: kit.Cell) -> kit.Intent | None:
        """Goes to a cell next to a gap, and one off the track if there is room."""
        plate, rails = match.the(kit.Plate), match.the(Track).cells
        cells = [(gap[0] + dx, gap[1] + dz) for dx, dz in product((-1, 0, 1), repeat=2)]
        dry = [Position(*kit.middle_of(cell)) for cell in cells if plate.height(cell) in range(CELL + 1)]
        place = min(dry, key=lambda at: me.distance_to(at) + 3 * CELL * (at.cell in rails), default=None)
        x, z = kit.middle_of(gap)
        return kit.Intent((3 * place.x + x) // 4, (3 * place.z + z) // 4) if place else None


GAME = kit.island_game(
    "train",
    N_("Bridge Brigade"),
    goal=N_("All together, carry bricks to the gaps in the track before the train comes."),
    use=N_("Grab"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [kit.PickUp()],
    systems=lambda rules: [
        kit.RainBricks(ticks(7), RAIN, RAIN, most=14),
        LayBricks(),
        BreakTrack(rules),
        DriveTrain(rules),
        Derail(rules.grace_ticks),
        MoveCars(),
        kit.Respawn(),
    ],
    bot=Mender,
    arenas=[NC_("arena", "Village"), NC_("arena", "Lake"), NC_("arena", "Canyon")],
    items=["magnet"],
    twists=["ice", "moon", "wind", "night", "turbo", "meteors"],
    earlier=EARLIER,
    tune="express",
    cooperative=True,
    sounds={Mended: kit.Cue("place"), Derailed: kit.Cue("fail"), Whistled: kit.Cue("whistle")},
    feats=[
        kit.Feat(
            "mended_gaps",
            N_("Bridge builder"),
            kit.plural("{count} mended gap", "{count} mended gaps"),
            lambda event: event.seat if isinstance(event, Mended) else None,
        )
    ],
)
