"""Bridge Brigade: all together, mend the track ahead of a toy train that will not wait."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import esper

from blockbuddies.kit import (
    CELL,
    GRASS,
    HOLE,
    N_,
    SIDE,
    Appearance,
    Body,
    Box,
    Brick,
    Bundle,
    Carrying,
    Clock,
    Count,
    Cue,
    Dice,
    Duration,
    Event,
    Feat,
    Intent,
    IslandBot,
    IslandRules,
    Match,
    PickUp,
    Plate,
    Position,
    RainBricks,
    Respawn,
    Score,
    Seat,
    Shape,
    Sparkled,
    Splashed,
    Stars,
    System,
    Tick,
    Tile,
    ball,
    buddy,
    end_match,
    entities,
    every,
    in_control,
    island_game,
    knock_over,
    middle_of,
    plural,
    query,
    rgb,
    ring,
    scaled,
    the,
    ticks,
)

NEAR, FAR = 1, SIDE - 2  # the track's columns and rows
_SIDES = range(NEAR, FAR)
TRACK = [
    *((x, FAR) for x in _SIDES),
    *((FAR, FAR + NEAR - z) for z in _SIDES),
    *((FAR + NEAR - x, NEAR) for x in _SIDES),
    *((NEAR, z) for z in _SIDES),
]
PLANK = Tile("track")
AHEAD = range(16, 28)  # how many cells before the train a gap opens
LAYING_REACH, CAR_LENGTH = 3 * CELL // 2, 340
RAIN = range(-3 * CELL, 3 * CELL)

_DARK, _GOLD = rgb(0x39406B), rgb(0xFFD42E)
_WHEELS = tuple(
    Box((x, 0.2, z), (0.14, 0.42, 0.42), _DARK, 0.2, sort_at=(x, -1, z))
    for x, z in product((-0.45, 0.45), (-0.35, 0.35))
)
ENGINE = Shape(
    (
        *_WHEELS,
        Box((0, 0.55, 0.2), (0.8, 0.7, 0.95), None, 0.3),
        Box((0, 0.8, -0.4), (0.9, 1.1, 0.55), None, 0.1),
        Box((0, 1.1, 0.4), (0.3, 0.5, 0.3), _DARK),
    )
)
WAGON = Shape((*_WHEELS, Box((0, 0.5, 0), (0.85, 0.5, 1.1), None), ball((0, 1, 0), 0.62, _GOLD)))
POINTER = Shape(
    tuple(
        Box((side * 0.2, 0.25, 0), (0.75, 0.24, 0.2), None, 0.1, turn=(0, 0, side * 45)) for side in (-1, 1)
    )
)


class Rules(IslandRules, frozen=True, kw_only=True):
    first_speed: Count = 11  # sub-units a tick
    last_speed: Count = 15
    gap_ticks: Duration = ticks(3.3)  # between gaps for one player; more players get more
    grace_ticks: Duration = ticks(4)  # after a crash, in which the train leaps any gap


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


class Mended(Sparkled):
    pass


class Crashed(Splashed):
    pass


class Whistled(Event):
    pass


def place_on_track(travelled: int) -> tuple[Position, int]:
    """With the heading there, in degrees."""
    index, part = divmod(travelled, CELL)
    (x, z), (to_x, to_z) = (middle_of(TRACK[each % len(TRACK)]) for each in (index, index + 1))
    heading = 90 if to_x > x else 270 if to_x < x else 0 if to_z > z else 180
    return Position(x + (to_x - x) * part // CELL, z + (to_z - z) * part // CELL), heading


def mend(entity: int, gap: Gap) -> None:
    the(Plate).tiles[TRACK[gap.index]] = PLANK
    esper.delete_entity(entity, immediate=True)


class LayBricks(System):
    """A brick that is carried up to a gap fills it."""

    def process(self, tick: Tick) -> None:
        for score, at, carrying in query(Score, Position, Carrying):
            for entity, (gap, there) in entities(Gap, Position) if carrying.bricks else ():
                if carrying.bricks and at.distance_to(there) < LAYING_REACH:
                    carrying.bricks.pop()
                    score.points += 1
                    mend(entity, gap)
                    tick.emit(Mended(score.seat, there.x, there.z, y=there.y))


class BreakTrack(System):
    """Opens gaps well ahead of the train."""

    def __init__(self, gap_ticks: int) -> None:
        self._gap_ticks = gap_ticks

    def process(self, tick: Tick) -> None:
        train, plate = the(Train), the(Plate)
        train.owed += 1 + len(every(Seat)) * 3 // 4 + the(Clock).elapsed * 2 // the(Clock).length
        whole = (
            [
                index
                for step in AHEAD
                if plate.solid(TRACK[index := (train.travelled // CELL + step) % len(TRACK)])
            ]
            if train.owed >= self._gap_ticks
            else []
        )
        if whole:
            train.owed, index = 0, the(Dice).pick(whole)
            plate.tiles[TRACK[index]] = HOLE
            esper.create_entity(
                Gap(index), Position(*middle_of(TRACK[index])), Appearance(POINTER, "berry", floats=True)
            )
            tick.emit(Splashed(0, *middle_of(TRACK[index])))


class DriveTrain(System):
    """The train runs ever faster, and bowls over whoever is in its way. A gap costs a wagon and its star."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        rules, train, clock, stars = self._rules, the(Train), the(Clock), the(Stars)
        train.travelled += (
            rules.first_speed + (rules.last_speed - rules.first_speed) * clock.elapsed // clock.length
        )
        if clock.elapsed % ticks(15) == 0:
            tick.emit(Whistled())
        for entity, (gap, there) in entities(Gap, Position):
            if gap.index == (train.travelled + CELL // 2) // CELL % len(TRACK):
                mend(entity, gap)
                if tick.number >= train.safe_until:
                    stars.count, train.safe_until = stars.count - 1, tick.number + rules.grace_ticks
                    tick.emit(Crashed(0, there.x, there.z))
        for entity, (car, at, appearance) in entities(Car, Position, Appearance):
            place, heading = place_on_track(train.travelled - car.number * CAR_LENGTH)
            at.was, at.x, at.z = (at.x, at.z, 0), place.x, place.z
            if car.number > stars.count:
                esper.delete_entity(entity, immediate=True)
            elif heading != appearance.heading:
                esper.add_component(entity, Appearance(appearance.shape, appearance.paint, heading=heading))
            for other, (there, _) in entities(Position, Body) if car.number == 0 else ():
                if at.distance_to(there) < CELL and there.y < CELL and in_control(other):
                    knock_over(tick, other, (-there.x, -there.z), 120, 0)
        if not stars.count:
            end_match(tick)


def spawn(rules: Rules, seats: int, dice: Dice) -> Iterator[Bundle]:
    plate, train = Plate(walls=False), Train()
    plate.paint_all(
        lambda cell: PLANK if cell in TRACK else GRASS if min(cell) >= NEAR and max(cell) <= FAR else HOLE
    )
    yield [plate, train, Stars(3)]
    for seat, start in enumerate(ring(seats, 4 * CELL, dice), start=1):
        yield [*buddy(seat, *start), Carrying(capacity=2)]
    for number in range(4):
        place, heading = place_on_track(train.travelled - number * CAR_LENGTH)
        yield [
            Car(number),
            place,
            Appearance(WAGON if number else ENGINE, "sky" if number else "berry", heading=heading),
        ]


class Navvy(IslandBot):
    """Takes a brick to the gap that the train will reach first, unless a mate with one is nearer."""

    def decide(self, match: Match, me: Position) -> Intent | None:
        carrying, engine = self.mine(match, Carrying), match.the(Train).travelled // CELL
        load = len(carrying.bricks) if carrying else 0
        carriers = [at for at, theirs in match.query(Position, Carrying) if theirs.bricks]
        gaps = sorted(match.query(Gap, Position), key=lambda each: (each[0].index - engine) % len(TRACK))
        for _, there in gaps if load else ():
            nearest = min(carriers, key=there.distance_to)
            if nearest is me:
                return Intent(*scaled(there.x, there.z, there.distance_to(Position(0, 0)) - CELL))
            carriers.remove(nearest)
        brick = self.best(
            (at for _, at in match.query(Brick, Position) if 0 <= at.y < 2 * CELL), me.distance_to
        )
        return (
            Intent(brick.x, brick.z, hold="use" * (me.distance_to(brick) < CELL))
            if brick and load < 2
            else None
        )


GAME = island_game(
    "train",
    N_("Bridge Brigade"),
    goal=N_("All together, carry bricks to the gaps in the track before the train comes."),
    use=N_("Grab"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [PickUp()],
    systems=lambda rules: [
        RainBricks(ticks(7), RAIN, RAIN, most=14),
        LayBricks(),
        BreakTrack(rules.gap_ticks),
        DriveTrain(rules),
        Respawn(),
    ],
    bot=Navvy,
    cooperative=True,
    sounds={Mended: Cue("place"), Crashed: Cue("fail"), Whistled: Cue("whistle")},
    feats=[
        Feat(
            "mended_gaps",
            N_("Bridge builder"),
            plural("{count} mended gap", "{count} mended gaps"),
            lambda event: event.seat if isinstance(event, Mended) else None,
        )
    ],
)
