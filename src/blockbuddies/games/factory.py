"""Toy Works: all together, paint bricks and stack them to order, in two rooms that need each other."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, product
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.kit import (
    CELL,
    N_,
    NC_,
    Appearance,
    Box,
    Brick,
    Carrying,
    Intent,
    Position,
    Score,
    System,
    Tick,
    Velocity,
    entities,
    query,
    the,
    ticks,
)

PLAIN = "white"
COLORS = {"sky": 0x2FC4FF, "mint": 0x22C97E, "sun": 0xFFDC28, "berry": 0xFF4F8E}
# A wave, a clover, a ring and a diamond: each bar's x, y, width, height, radius, turn and darkness.
SYMBOLS: dict[str, list[tuple[float, ...]]] = {
    "sky": [(0.3 * step, 0, 0.62, 0.22, 0.11, 52 if step else -52, True) for step in (-1, 0, 1)],
    "mint": [(x, y, 0.46, 0.46, 0.23, 0, True) for x, y in ((0, 0.24), (-0.27, -0.2), (0.27, -0.2))],
    "sun": [(0, 0, 0.95, 0.95, 0.47, 0, True), (0, 0, 0.52, 0.52, 0.26, 0, False)],
    "berry": [(0, 0, 0.7, 0.7, 0.06, 45, True)],
}
REACH = 3 * CELL // 2  # for a pot, an order, a belt or a catch
THROW_FROM, THROW_TO, THROW_TICKS = 5 * CELL, 4 * CELL, 40  # the first two are from the middle
INTO = {-1: 3, 1: 1}  # the turn of a belt that leads into each room
MOST_BRICKS = 24
PAUSE_TICKS = ticks(1)  # between orders
PATIENCE_TICKS = ticks(10)  # at least, after a brick is stacked, so that good work is seldom lost
BAR_STEPS = 12

_WOOD, _STEEL, _INK = kit.rgb(0xC4854A), kit.rgb(0xDDE5FA), kit.rgb(0x101A3A)
_LEANING = (((-30, 0, 0), (0, 0, 0)),)
_TICK = ((-0.02, 0.3, -50), (0.24, 0.56, 50))
POT = kit.Shape(  # from the top of the cone that makes it solid, whose shadow would otherwise dull it
    (
        Box((0, -0.48, 0), (1.5, 1.04, 1.5), None, 0.25),
        Box((0, 0.02, 0), (1.75, 0.24, 1.75), _STEEL, 0.12, sort_at=(0, 2, 0)),
        Box((0, 0.14, 0), (1.42, 0.12, 1.42), None, 0.06, sort_at=(0, 3, 0)),
        *(
            Box((x, 0.17 - drip / 2, 0.84), (0.3, drip, 0.2), None, 0.14, sort_at=(0, 4, 0))
            for x, drip in ((0.1, 0.7), (0.42, 0.45))
        ),
        *(kit.ball((x, 0.25, z), 0.34)._replace(sort_at=(0, 4, 0)) for x, z in ((0.35, -0.25), (0.05, 0.3))),
        Box((-0.4, 0.75, -0.2), (0.18, 1.1, 0.18), _WOOD, 0.09, (0, 0, 22), sort_at=(0, 5, 0)),
    )
)


def _on_board(x: float, y: float, width: float, height: float, color: int, layer: int, turn: int = 0) -> Box:
    at, size = (x, y, -0.9 + 0.08 * layer), (width, height, 0.16)
    return Box(at, size, kit.rgb(color), 0.07, (0, 0, turn), joints=_LEANING, sort_at=(0, 0, layer / 9 - 2))


def _symbol(paint: str, at: tuple[float, float, float], size: float, layer: float) -> Iterator[Box]:
    """So that nobody has to tell the paints apart by their colour. It leans back, to face the eye."""
    for number, (x, y, width, height, radius, turn, inked) in enumerate(SYMBOLS[paint]):
        yield Box(
            (at[0] + x * size, at[1] + y * size, at[2]),
            (width * size, height * size, size),
            _INK if inked else kit.rgb(COLORS[paint]),
            radius * size,
            (0, 0, turn),
            squash=(1, 1, 0.05),
            outline=-1,
            joints=_LEANING,
            sort_at=(0, 0, layer + number / 100),
        )


@cache
def badge(paint: str, height: float) -> kit.Shape:
    """A paint's symbol on a tag, which floats over a pot or a brick."""
    at = (0, 0.87 * height, height / 2)  # which the lean brings to straight above
    tag = Box(at, (0.86, 0.86, 0.4), kit.rgb(COLORS[paint]), 0.2, squash=(1, 1, 0.1), joints=_LEANING)
    return kit.Shape((tag._replace(sort_at=(0, 0, 8)), *_symbol(paint, at, 0.62, 9)))


@cache
def painted_pot(paint: str) -> kit.Shape:
    return kit.Shape((*POT.boxes, *badge(paint, 0.75).boxes))


_PAPER = _on_board(0, 1.85, 1.8, 2.55, 0xFFFDF4, 1)._replace(outline=-1)


@cache
def easel(paints: tuple[str, ...], done: int, steps: int) -> kit.Shape:
    """A picture of a stack, with an arrow at the brick that is next, and in front of it what is done."""
    boxes = [_on_board(0, 2.1, 2, 3.3, 0x39406B, 0), _PAPER]
    if steps:  # of the time that is left
        color = 0xF0403C if steps <= 3 else 0xA8E635
        boxes.append(_on_board(0.075 * steps - 0.9, 3.42, 0.15 * steps, 0.34, color, 1))
    for level, paint in enumerate(paints):
        y, color = 1.05 + 0.7 * level, COLORS[paint]
        boxes += (_on_board(0.15 + x, y + 0.38, 0.3, 0.2, color, 2) for x in (-0.28, 0.28))
        boxes.append(_on_board(0.15, y, 1.15, 0.68, color, 3))
        if level >= done:
            boxes += _symbol(paint, (0.15, y, -0.5), 0.54, -1)
        if level == done:
            boxes += (_on_board(-0.66, y + up / 8, 0.44, 0.16, 0xF0403C, 4, -40 * up) for up in (-1, 1))
        if level < done:
            boxes += (_on_board(x, y, size, 0.16, 0xFFFFFF, 4, turn) for x, size, turn in _TICK)
            boxes.append(Box((0, 0.4 + 0.46 * level, 0.2), (0.85, 0.46, 0.8), kit.rgb(color)))
    return kit.Shape((*boxes, Box((0, 0.08, 0.2), (1.4, 0.16, 1.2), _WOOD, 0.05, sort_at=(0, -0.5, 0))))


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = dict.fromkeys(("goal", "pad", "bricks"), kit.at_least(2))

    round_ticks: kit.Duration = ticks(75)
    order_ticks: kit.Duration = ticks(30)
    first_star: tuple[kit.Count, kit.Count] = (2, 9)  # orders, for two players and for eight
    next_star: tuple[kit.Count, kit.Count] = (3, 8)  # more, for each further star

    def check(self, arena: kit.Arena, terrain: kit.Plate) -> None:
        for mark in ("start", *self.marks):
            if len({room_of(Position(*each.place)) for each in terrain.marked(mark)}) < 2:
                raise ValueError(f"each half of the map, left and right, needs the mark {mark!r}")
        for pad in terrain.marked("pad"):
            if terrain.floor(pad.cell).paint not in COLORS:
                raise ValueError(f"the pad at {arena.where(pad.cell)} must be one of {', '.join(COLORS)}")


@dataclass(frozen=True, slots=True)
class Pot:
    paint: str


@dataclass(frozen=True, slots=True)
class Supply:
    """A place where there is always a plain brick."""


@dataclass(slots=True)
class Order:
    paints: list[str] = field(default_factory=list)  # the lowest first
    done: int = 0
    ticks_left: int = 0

    @property
    def wanted(self) -> list[str]:
        return self.paints[self.done :]


@dataclass(slots=True)
class Quota:
    left: int  # orders, until the next star
    step: int  # and then for each further one


class Dipped(kit.Sparkled):
    pass


class Stacked(kit.IslandEvent):
    pass


class Filled(kit.Sparkled):
    pass


class Missed(kit.Crashed):
    pass


class Starred(kit.Event):
    pass


def room_of(at: Position) -> int:
    """-1 for the left, and 1 for the right."""
    return 1 if at.x > 0 else -1


class LetGo(System):
    """`use` puts a brick on a belt that leaves, or throws it to the room just ahead, or else puts it down."""

    def process(self, tick: Tick) -> None:
        for entity, (seat, buttons, at, heading, carrying) in entities(
            kit.Seat, kit.Buttons, Position, kit.Heading, Carrying
        ):
            if not ("use" in buttons.pressed and carrying.bricks and kit.in_control(entity)):
                continue
            kit.take_press(buttons)
            buttons.held = [each for each in buttons.held if each != "use"]  # or they would grab it again
            if any(
                order.wanted[:1] == carrying.bricks and at.distance_to(there) < 2 * REACH
                for order, there in query(Order, Position)
            ):
                continue  # they mean to stack it, which walking on will do
            brick, hands = Brick(carrying.bricks.pop()), Position(at.x, at.z, at.y + CELL)
            belts = (there for toy, there in query(kit.Toy, Position) if toy.turn != INTO[room_of(at)])
            belt = min(belts, key=at.distance_to, default=None)
            if belt and at.distance_to(belt) < CELL:
                hands, flight = Position(belt.x, belt.z, belt.y + CELL // 8), Velocity()
            elif heading.x == -room_of(at) and abs(at.x) < THROW_FROM:
                brick.thrower, across = seat.number, abs(at.x) + THROW_TO
                flight = Velocity(
                    heading.x * (across // THROW_TICKS), 0, kit.upward_speed_for(THROW_TICKS, -CELL)
                )
            else:
                flight = Velocity(*kit.scaled(heading.x * CELL, heading.z * CELL, 10))
            esper.create_entity(brick, hands, flight)
            tick.emit(kit.Threw(seat.number, at.x, at.z, y=at.y))


class Catch(System):
    """The nearest player with empty hands catches a thrown brick."""

    def process(self, tick: Tick) -> None:
        for entity, (brick, there) in entities(Brick, Position):
            near = [
                (at.distance_to(there), at.x, at.z, seat.number, carrying)
                for mate, (seat, at, carrying) in entities(kit.Seat, Position, Carrying)
                if brick.thrower not in (0, seat.number) and not carrying.bricks and kit.in_control(mate)
                if at.distance_to(there) < REACH and there.y < at.y + 2 * CELL
            ]
            if near:
                *_, number, carrying = min(near)
                carrying.bricks.append(brick.paint)
                esper.delete_entity(entity, immediate=True)
                tick.emit(kit.PickedUp(number, there.x, there.z, y=there.y))


class Restock(System):
    """Drops plain bricks, makes those that lie on each other hop apart, and clears the oldest of too many."""

    def process(self, tick: Tick) -> None:
        if tick.number % ticks(0.5):
            return
        bricks = query(Brick, Position, Velocity)
        for _, at in query(Supply, Position):
            if not any(brick.paint == PLAIN and at.distance_to(there) < CELL for brick, there, _ in bricks):
                esper.create_entity(Brick(PLAIN), Position(at.x, at.z, at.y + 3 * CELL), Velocity())
        belts = {at.cell for _, at in query(kit.Toy, Position)}
        for (_, one, velocity), (_, other, _) in combinations(bricks, 2):
            if one.distance_to(other) < CELL // 2 and not velocity.airborne and one.cell not in belts:
                velocity.x, velocity.z, velocity.y = 6 * room_of(one), the(kit.Dice).pick((-6, 6)), 24
        for entity, _ in entities(Brick)[:-MOST_BRICKS]:
            esper.delete_entity(entity, immediate=True)


class Dip(System):
    def process(self, tick: Tick) -> None:
        for (score, at, carrying), (pot, there) in product(
            query(Score, Position, Carrying), query(Pot, Position)
        ):
            if (
                carrying.bricks
                and carrying.bricks != [pot.paint]
                and at.distance_to(there) < REACH - CELL // 4
            ):
                carrying.bricks = [pot.paint]
                tick.emit(Dipped(score.seat, there.x, there.z, y=there.y))


class StackBricks(System):
    """A brick that is carried up to an order goes on it, if it has the colour that is next."""

    def process(self, tick: Tick) -> None:
        for order, there in query(Order, Position):
            near = [
                (at.distance_to(there), at.x, at.z, score.seat, score, carrying)
                for score, at, carrying in query(Score, Position, Carrying)
                if carrying.bricks and carrying.bricks == order.wanted[:1] and at.distance_to(there) < REACH
            ]
            if near:
                *_, score, carrying = min(near)
                carrying.bricks, order.done, score.points = [], order.done + 1, score.points + 1
                tick.emit((Stacked if order.wanted else Filled)(score.seat, there.x, there.z, y=there.y))
                order.ticks_left = max(order.ticks_left, PATIENCE_TICKS) if order.wanted else PAUSE_TICKS


class TakeOrders(System):
    """Replaces an order that is filled or too late. Each needs a colour that only the other room has."""

    def __init__(self, order_ticks: int) -> None:
        self._order_ticks = order_ticks

    def process(self, tick: Tick) -> None:
        dice, pots = the(kit.Dice), query(Pot, Position)
        for order, at in query(Order, Position):
            order.ticks_left -= 1
            if order.ticks_left <= 0 and order.wanted:
                order.paints, order.done, order.ticks_left = [], 0, PAUSE_TICKS
                tick.emit(Missed(0, at.x, at.z, y=at.y + CELL))
            elif order.ticks_left <= 0:
                far = dice.pick([pot.paint for pot, there in pots if room_of(there) != room_of(at)])
                rest = kit.shuffled([pot.paint for pot, _ in pots if pot.paint != far], dice)
                order.paints = kit.shuffled([far, *rest[: dice.pick((1, 2))]], dice)
                order.done, order.ticks_left = 0, self._order_ticks


class ShowOrders(System):
    def __init__(self, order_ticks: int) -> None:
        self._order_ticks = order_ticks

    def process(self, tick: Tick) -> None:
        for entity, (order, look) in entities(Order, Appearance):
            time_left = order.ticks_left if order.wanted else 0
            steps = min(BAR_STEPS, -(-time_left * BAR_STEPS // self._order_ticks))
            if (shape := easel(tuple(order.paints), order.done, steps)) is not look.shape:
                esper.add_component(entity, Appearance(shape, shadow=False))


class TagBricks(System):
    """Whatever painted brick is loose or carried has its symbol over it."""

    def process(self, tick: Tick) -> None:
        loose = [(entity, brick.paint, 1.1) for entity, brick in entities(Brick)]
        carried = [(entity, next(iter(load.bricks), PLAIN), 3.5) for entity, load in entities(Carrying)]
        for entity, paint, height in loose + carried:
            look = esper.try_component(entity, Appearance)
            if paint == PLAIN and look:
                esper.remove_component(entity, Appearance)
            elif paint != PLAIN and not (look and look.shape is badge(paint, height)):
                esper.add_component(entity, Appearance(badge(paint, height), shadow=False))


class AwardStars(System):
    def process(self, tick: Tick) -> None:
        quota, stars, call = the(Quota), the(kit.Stars), the(kit.Announcement)
        for _ in tick.seen(Filled):
            quota.left -= 1
            if not quota.left and stars.count < 3:
                stars.count, quota.left = stars.count + 1, quota.step
                tick.emit(Starred())
        if stars.count == 3:
            call.text = ""
            kit.end_match(tick)
        elif tick.seen(Filled) or not call.text:
            call.text = kit.counted("{count} more toy for a star", "{count} more toys for a star", quota.left)


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    plate = rules.arena.terrain()
    quotas = (
        (two * (8 - seats) + eight * (seats - 2) + 3) // 6
        for two, eight in (rules.first_star, rules.next_star)
    )
    yield [plate, kit.Stars(), Quota(*quotas)]
    for marker in plate.marked("belt"):  # on the ground, since it may run under an arch
        yield kit.place_toy(plate, marker._replace(y=0))
    for marker in plate.marked("bricks"):
        yield [Supply(), Position(*marker.place)]
    for marker in plate.marked("pad"):
        paint = plate.floor(marker.cell).paint
        yield [Pot(paint), Position(*marker.place), Appearance(painted_pot(paint), paint, shadow=False)]
    order = kit.shuffled(range(1, seats + 1), dice)
    for half, room in enumerate(kit.shuffled((-1, 1), dice)):
        starts, easels = (
            sorted(
                (each.place for each in plate.marked(mark) if each.place[0] * room > 0),
                key=lambda at: abs(at[0]),
            )
            for mark in ("start", "goal")
        )
        for number, seat in enumerate(order[half::2]):
            # With nobody to shove, a grab that missed would only dash them into the water.
            parts = kit.buddy(seat, *starts[number % len(starts)])
            yield [*(part for part in parts if not isinstance(part, kit.Dash)), Carrying()]
        for place in easels[: 1 + seats // 3]:
            yield [Order(), Position(*place), Appearance(easel((), 0, 0), shadow=False)]


class Worker(kit.IslandBot):
    """Makes the most urgent brick that nobody has made, and stacks it or passes it on."""

    def decide(self, match: kit.Match, me: Position) -> Intent | None:
        carrying, room = self.mine(match, Carrying), room_of(me)
        paint = carrying.bricks[0] if carrying and carrying.bricks else ""
        loose = [
            (brick.paint, at) for brick, at in match.query(Brick, Position) if brick.thrower or at.y < CELL
        ]
        held = [(each, at) for load, at in match.query(Carrying, Position) for each in load.bricks]
        jobs = self._jobs(match, [*held, *loose])
        mine = next(((level, to) for _, level, to, brick in jobs if brick is me), None)
        if mine and room_of(mine[1]) != room:
            return self._pass(match, me)
        if mine and not mine[0]:
            return Intent(mine[1].x, mine[1].z + CELL)
        if mine:  # too soon, so it leaves it handy
            return Intent(mine[1].x + room * CELL, mine[1].z + 2 * CELL, "use", CELL)
        pots = {pot.paint: at for pot, at in match.query(Pot, Position) if room_of(at) == room}
        unmade = [pots[wanted] for wanted, _, _, brick in jobs if not brick and wanted in pots]
        ready = [
            brick
            for _, level, to, brick in jobs
            if brick and room_of(brick) == room and any(brick is at for _, at in loose)
            if not level or room_of(to) != room
        ]
        if paint and unmade:
            pot = unmade[0] if self.clever() else min(unmade, key=me.distance_to)
            return Intent(pot.x - room * CELL * 3 // 4, pot.z)
        if paint:
            return Intent(me.x, me.z, "use", kit.SKY) if ready else None
        belts = {at.cell for _, at in match.query(kit.Toy, Position)}
        spare = (at for _, at in loose if room_of(at) == room and not any(at is job[3] for job in jobs))
        for choices in (ready, spare):
            if there := self.best((at for at in choices if at.cell not in belts), me.distance_to):
                return Intent(there.x, there.z, "use", CELL if abs(there.x) < 3 * CELL else CELL // 2)
        return None

    def _jobs(
        self, match: kit.Match, bricks: list[tuple[str, Position]]
    ) -> list[tuple[str, int, Position, Position | None]]:
        """Each paint that is wanted, how many come before it, its order, and the nearest brick for it."""
        wants = [
            (level, order.ticks_left, paint, at)
            for order, at in match.query(Order, Position)
            for level, paint in enumerate(order.wanted)
        ]
        jobs = []
        for level, _, paint, to in sorted(wants, key=lambda want: want[:2]):
            fitting = [at for each, at in bricks if each == paint]
            brick = min(
                fitting, key=lambda at: (room_of(at) != room_of(to), to.distance_to(at)), default=None
            )
            bricks = [each for each in bricks if each[1] is not brick]
            jobs.append((paint, level, to, brick))
        return jobs

    def _pass(self, match: kit.Match, me: Position) -> Intent:
        room = room_of(me)
        belts = [
            Position(*each.place)
            for each in match.the(kit.Plate).marked("belt")
            if each.turn == INTO[-room] and each.place[0] * room > 3 * CELL
        ]
        belt = min(belts, key=me.distance_to, default=None)
        if belt and me.distance_to(belt) < 3 * CELL:
            return Intent(belt.x, belt.z, "use", CELL * 3 // 4)
        if abs(me.x) < 7 * CELL // 2:  # it needs a run-up, to face the right way
            return Intent(room * THROW_FROM, me.z)
        return Intent(room * 3 * CELL, me.z, "use", 3 * CELL // 2)


GAME = kit.island_game(
    "factory",
    N_("Toy Works"),
    goal=N_("All together, dip bricks in paint and stack them like the pictures. Pass them across!"),
    use=N_("Grab or pass"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [LetGo(), kit.PickUp()],
    systems=lambda rules: [
        *kit.toy_systems(),
        Catch(),
        Restock(),
        Dip(),
        StackBricks(),
        TakeOrders(rules.order_ticks),
        ShowOrders(rules.order_ticks),
        AwardStars(),
        TagBricks(),
        kit.Respawn(),
    ],
    bot=Worker,
    arenas=[NC_("arena", "Mill Stream"), NC_("arena", "Night Shift")],
    twists=["ice", "moon", "turbo", "meteors"],
    tune="workday",
    cooperative=True,
    sounds={
        Dipped: kit.Cue("spray"),
        Stacked: kit.Cue("clack"),
        Filled: kit.Cue("ding"),
        Missed: kit.Cue("wrong"),
        Starred: kit.Cue("fanfare"),
    },
    feats=[
        kit.Feat(
            "dips",
            N_("Paint dipper"),
            kit.plural("{count} brick painted", "{count} bricks painted"),
            lambda event: event.seat if isinstance(event, Dipped) else None,
        )
    ],
)
