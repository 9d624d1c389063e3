"""Splat-a-pult: one lobs paint from a catapult, and the rest run across in front of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.kit import (
    CELL,
    N_,
    NC_,
    Appearance,
    Box,
    Home,
    Intent,
    Position,
    Role,
    Score,
    System,
    Tick,
    Velocity,
    entities,
    query,
    the,
    ticks,
)

SPLAT_RADIUS = 8 * CELL // 5
SHELTER = 2  # cells, in the lee of a wall
WALL_HEIGHT, WALL_PAINT = 3, "wood"
CROSSING_POINTS = 2
DECK_Z, DECK_Y, CUP_Y = 230, 215, 3 * CELL  # from the foot of the catapult
AIM_STEP = 350  # of the sights, for each ten degrees that it turns
SWING_TICKS = ticks(0.3)  # for which its arm is up

_WOOD, _BEAM, _IRON, _ROPE = map(kit.rgb, (0xE0A560, 0xA8683A, 0x39406B, 0xFFF3D6))
_FRAME = (
    *(
        part
        for x, z in product((-1.45, 1.45), (-1.1, 1.1))
        for part in (
            Box((x, 0.55, z), (1.1, 1.1, 1.1), _IRON, 0.55, squash=(0.4, 1, 1)),
            kit.ball((x * 1.14, 0.55, z), 0.42),
        )
    ),
    Box((0, 0.64, 0), (2.5, 0.4, 3.2), _WOOD, 0.1, sort_at=(0, -1, -1)),
    Box((0, 0.6, 1.62), (2.6, 0.5, 0.16), None, 0.07),
    *(Box((x, 1.7, -0.3), (0.36, 1.9, 0.36), _BEAM) for x in (-1.05, 1.05)),
    *(Box((x, 1.4, 0.3), (0.24, 1.7, 0.24), _BEAM, turn=(-42, 0, 0)) for x in (-1.05, 1.05)),
    *(kit.ball((x, 2.8, -0.3), 0.56) for x in (-1.05, 1.05)),
    Box((0, 2.3, -0.3), (2.1, 0.34, 0.34), _ROPE, 0.16),
)
_ARM = (
    Box((0, 1, -1.8), (0.36, 0.3, 2.6), _WOOD, sort_at=(0, 0.5, -1.8)),
    kit.disc((0, 1.15, -3.1), 1.6, 0.5, _BEAM)._replace(sort_at=(0, 1, -2.6)),
)
_PAINT = kit.ball((0, 1.65, -3.1), 1.25)._replace(sort_at=(0, 1.6, -2.4))
LOADED, FIRED, WINDING = (
    kit.Shape((*_FRAME, *(box._replace(joints=(((degrees, 0, 0), (0, 1, -0.5)),)) for box in arm)))
    for degrees, arm in ((32, (*_ARM, _PAINT)), (85, _ARM), (50, _ARM))
)
BLOB = kit.Shape(
    (kit.ball((0, 0.5, 0), 1.15), kit.ball((0.3, 1.1, -0.4), 0.5), kit.ball((-0.3, 1.4, -0.6), 0.3))
)
SIGHTS = kit.Shape(
    (
        kit.disc((0, 0.1, 0), 0.5, 0.14),
        *(
            Box((0, 0.1, z), size, color, 0.08, joints=(((0, degrees, 0), (0, 0, 0)),))
            for z, size, color, step in (
                (1.05, (0.66, 0.1, 0.2), _ROPE, 30),
                (1.1, (0.3, 0.3, 0.9), None, 90),
            )
            for degrees in range(0, 360, step)
        ),
    )
)
ARROW = kit.Shape(
    tuple(Box((x, 0.1, 1.2), (0.26, 0.14, 0.8), None, 0.1, (0, -x * 200, 0)) for x in (-0.22, 0.22))
)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    needs_arena = True
    marks: ClassVar[Mapping[str, range]] = {"goal": kit.at_least(2), "flag": range(2, 3)}

    round_ticks: kit.Duration = ticks(72)
    tuning: kit.Tuning = kit.Tuning(run_speed=21, recharge_ticks=ticks(1.8))
    worths: tuple[kit.Count, kit.Count] = (3, 4)  # of a hit, against one runner and against seven
    aim_speed: kit.Count = 34
    flight_ticks: kit.Duration = ticks(0.75)
    reload_ticks: kit.Duration = ticks(0.65)
    mercy_ticks: kit.Delay = ticks(0.8)  # added to a reload, divided by the number of runners
    boost_percent: kit.Amount = 12  # off the reload, for each level of a boost
    sticky_speed: kit.Count = 13

    def check(self, arena: kit.Arena, terrain: kit.Plate) -> None:
        for marker in terrain.marked("start"):
            if abs(marker.place[0]) < field_of(terrain).line:
                raise ValueError(f"the start at {arena.where(marker.cell)} must be on a goal, or beyond one")


@dataclass(frozen=True, slots=True)
class Field:
    line: int  # how far each finishing line is from the middle. Beyond them no paint falls
    far: int  # the z of its first row
    near: int


@dataclass(slots=True)
class Catapult:
    reloading: int = 0  # ticks
    swinging: int = 0


@dataclass(frozen=True, slots=True)
class Sights:
    pass


@dataclass(slots=True)
class Incoming:
    """The place, with a `Zone`, where some paint is about to land."""

    seat: int
    blob: int  # the entity that flies there
    ticks_left: int


@dataclass(frozen=True, slots=True)
class Dripping:
    """A runner who has been hit, and goes back once they have stopped tumbling."""


class Fired(kit.IslandEvent):
    pass


class Splatted(kit.Sparkled):
    pass


class Hit(kit.Sparkled):
    """A runner has been splatted. Its seat is the gunner's."""


class Crossed(kit.Sparkled):
    pass


def field_of(plate: kit.Plate) -> Field:
    across, down, _ = zip(*(marker.place for marker in plate.marked("goal")), strict=True)
    return Field(min(map(abs, across)) - CELL // 2, min(down), max(down))


def way_from(home: Home) -> int:
    return 1 if home.x < 0 else -1


def arrow(seat: int, home: Home) -> Appearance:
    return Appearance(ARROW, seat=seat, heading=90 * way_from(home), shadow=False)


def sheltered(walls: list[tuple[kit.Stack, Position]]) -> set[kit.Cell]:
    return {(at.cell[0], at.cell[1] + row + 1) for wall, at in walls if wall.height for row in range(SHELTER)}


class Mount(System):
    """Whoever has the role stands on the catapult. As they get on, the walls are mended."""

    def process(self, tick: Tick) -> None:
        [(_, foot)] = query(Catapult, Position)
        for entity, (_, score, home) in entities(kit.Rooted, Score, Home, without=Role):
            esper.remove_component(entity, kit.Rooted)
            esper.add_component(entity, arrow(score.seat, home))
            kit.respawn(entity)
        for entity, (_, score) in entities(Role, Score, without=kit.Rooted):
            for kind in (Appearance, Dripping, kit.Tumbling, kit.Swimming):
                esper.try_remove_component(entity, kind)
            for component in (kit.Rooted(), kit.Heading(), kit.Dash()):
                esper.add_component(entity, component)
            for sights, (_, at) in entities(Sights, Position):
                at.x, at.z, at.was = 0, (the(Field).far + the(Field).near) // 2, None
                esper.add_component(sights, Appearance(SIGHTS, seat=score.seat, shadow=False))
            for wall in kit.every(kit.Stack):
                wall.height, wall.seat = WALL_HEIGHT, 0
        for _, at, velocity in query(Role, Position, Velocity):
            at.x, at.z, at.y, at.was = foot.x, foot.z + DECK_Z, foot.y + DECK_Y, None
            velocity.x = velocity.z = velocity.y = velocity.airborne = 0


class Aim(System):
    def __init__(self, speed: int) -> None:
        self._speed = speed

    def process(self, tick: Tick) -> None:
        field = the(Field)
        for (_, buttons), (_, at) in product(query(Role, kit.Buttons), query(Sights, Position)):
            x, z = kit.lean_of(buttons)
            at.was = (at.x, at.z, at.y)
            at.x = max(-field.line, min(field.line, at.x + int(x * self._speed / 100)))
            at.z = max(field.far, min(field.near, at.z + int(z * self._speed / 100)))


class Fire(System):
    """Either button lobs paint at the sights, and goes on doing so while it is held."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        rules, rounds, flight = self._rules, the(kit.Rounds), self._rules.flight_ticks
        [(catapult, foot)], [(_, to)] = query(Catapult, Position), query(Sights, Position)
        catapult.reloading, catapult.swinging = max(0, catapult.reloading - 1), max(0, catapult.swinging - 1)
        for entity, (_, score, buttons) in entities(Role, Score, kit.Buttons):
            wanted = {"jump", "use"} & {*buttons.pressed, *buttons.held}
            if not wanted or catapult.reloading or rounds.phase != kit.TURN_PHASE:
                continue
            reload = rules.reload_ticks + rules.mercy_ticks // (len(kit.every(Score)) - 1)
            catapult.reloading = reload * (100 - rules.boost_percent * kit.boost_of(entity)) // 100
            catapult.swinging, cup = SWING_TICKS, Position(foot.x, foot.z, foot.y + CUP_Y)
            way = (
                int((to.x - cup.x) / flight),
                int((to.z - cup.z) / flight),
                kit.upward_speed_for(flight, -cup.y),
            )
            blob = esper.create_entity(cup, Velocity(*way), Appearance(BLOB, seat=score.seat))
            esper.create_entity(
                Incoming(score.seat, blob, flight), Position(to.x, to.z), kit.Zone(SPLAT_RADIUS)
            )
            tick.emit(Fired(score.seat, cup.x, cup.z, y=cup.y))


class PoseCatapult(System):
    def process(self, tick: Tick) -> None:
        [(entity, (catapult, look))], [(_, to)] = entities(Catapult, Appearance), query(Sights, Position)
        shape = FIRED if catapult.swinging else WINDING if catapult.reloading else LOADED
        for _, score in query(Role, Score):
            wanted = replace(look, shape=shape, seat=score.seat, heading=10 * int(to.x / AIM_STEP))
            if wanted != look:
                esper.add_component(entity, wanted)


class Splat(System):
    """Paint covers the floor and whoever is on it, except in the lee of a wall, which it wears away."""

    def process(self, tick: Tick) -> None:
        for entity, (paint, middle) in entities(Incoming, Position):
            paint.ticks_left -= 1
            if not paint.ticks_left:
                esper.delete_entity(entity, immediate=True)
                if esper.entity_exists(paint.blob):
                    esper.delete_entity(paint.blob, immediate=True)
                self._burst(tick, paint.seat, middle)

    def _burst(self, tick: Tick, seat: int, middle: Position) -> None:
        plate, walls, line = the(kit.Plate), query(kit.Stack, Position), the(Field).line
        dry, (column, row) = sheltered(walls), middle.cell

        def wet(at: Position) -> bool:
            return at.distance_to(middle) < SPLAT_RADIUS and abs(at.x) < line and at.cell not in dry

        tick.emit(Splatted(seat, middle.x, middle.z))
        for cell in product(range(column - 2, column + 3), range(row - 2, row + 3)):
            if plate.height(cell) == 0 and wet(Position(*kit.middle_of(cell))):
                plate.tiles[cell] = kit.Tile(seat=seat)
        for wall, at in walls:
            if wall.height and at.distance_to(middle) < SPLAT_RADIUS + CELL // 2:
                wall.height, wall.seat, wall.shaken = wall.height - 1, seat, ticks(0.5)
        [gunner] = (score for score in kit.every(Score) if score.seat == seat)
        for runner, (_, at) in entities(Score, Position, without=(Role, Dripping, kit.Swimming)):
            if wet(at):
                kit.knock_over(tick, runner, (at.x - middle.x, at.z - middle.z), 60, seat)
                esper.add_component(runner, Dripping())
                gunner.points += the(kit.Turns).worth
                tick.emit(Hit(seat, at.x, at.z, y=at.y))


class SendBack(System):
    def process(self, tick: Tick) -> None:
        for entity, _ in entities(Dripping, without=kit.Tumbling):
            esper.remove_component(entity, Dripping)
            kit.respawn(entity)


class SlowInPaint(System):
    """The paint of whoever is on the catapult is wet, and slows those who wade through it."""

    def __init__(self, speed: int) -> None:
        self._speed = speed

    def process(self, tick: Tick) -> None:
        wet, plate = {score.seat for _, score in query(Role, Score)}, the(kit.Plate)
        for at, velocity in query(Position, Velocity, without=(Role, kit.Tumbling)):
            fast = not velocity.airborne and velocity.x**2 + velocity.z**2 > self._speed**2
            if fast and plate.floor(at.cell).seat in wet:
                velocity.x, velocity.z = kit.scaled(velocity.x, velocity.z, self._speed)


class Cross(System):
    """Reaching the other side scores, and makes that side home."""

    def process(self, tick: Tick) -> None:
        line = the(Field).line
        for entity, (score, at, home) in entities(Score, Position, Home, without=(Dripping, kit.Swimming)):
            if at.x * way_from(home) >= line and at.y >= 0:
                score.points += CROSSING_POINTS + kit.boost_of(entity)
                for component in (turned := replace(home, x=-home.x), arrow(score.seat, turned)):
                    esper.add_component(entity, component)
                tick.emit(Crossed(score.seat, at.x, at.z, y=at.y))


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    assert rules.arena
    plate = rules.arena.terrain()
    field, (left, right) = field_of(plate), (Position(*each.place) for each in plate.marked("flag"))
    yield [plate, field, *kit.taking_turns(seats, rules.round_ticks, rules.worths, dice)]
    yield [Catapult(), Position((left.x + right.x) // 2, left.z, left.y), Appearance(LOADED)]
    yield [Sights(), Position(0, field.near)]
    for marker in plate.marked("bricks"):
        yield [kit.Stack(WALL_HEIGHT, WALL_PAINT), Position(*marker.place)]
    for seat, place in enumerate(kit.spread(plate.marked("start"), seats, dice), start=1):
        yield [*kit.buddy(seat, *place), arrow(seat, Home(*place))]


class Dodger(kit.IslandBot):
    """Runs across and keeps out of circles. On the catapult it aims ahead of someone in the open."""

    plans = ("sprinting", "sheltering")

    def cursor(self, match: kit.Match) -> Position | None:
        return match.query(Sights, Position)[0][1] if self.mine(match, Role) else None

    def decide(self, match: kit.Match, me: Position) -> Intent | None:
        home, field, walls = self.mine(match, Home), match.the(Field), match.query(kit.Stack, Position)
        if home is None or self.cursor(match) is not None:
            return self._aim(match, me, field, sheltered(walls))
        way, dry = way_from(home), sheltered(walls)
        goal, lanes = way * (field.line + CELL), range(field.far, field.near + 1, CELL)
        marks = [at for _, at in match.query(Incoming, Position) if (at.x - me.x) * way > -SPLAT_RADIUS]
        if threat := next((at for at in marks if me.distance_to(at) < SPLAT_RADIUS + 2 * CELL), None):
            if abs(me.x) > field.line or (me.cell in dry and self.plan != "sprinting"):
                return Intent(me.x, me.z)
            clear = min(lanes, key=lambda z: abs(z - me.z) + 9 * max(0, 2 * CELL - abs(z - threat.z)))
            x = me.x + way * CELL if (threat.x - me.x) * way < CELL else me.x
            dash = me.distance_to(threat) < CELL and self.clever()
            return Intent(x, clear, "use" if dash else "", kit.SKY)
        ahead = [at for wall, at in walls if wall.height and 0 < (at.x - me.x) * way < 4 * CELL]
        lee = 0 if self.plan == "sprinting" else 3 * CELL if self.plan else CELL

        def cost(z: int) -> int:
            blocked = any(abs(at.z - z) < CELL for at in ahead)
            return abs(z - me.z) + 9 * CELL * blocked - lee * any(at.z + CELL == z for at in ahead)

        lane = min(lanes, key=cost)
        straight = abs(lane - me.z) < CELL // 2 and match.the(kit.Plate).holds(me.x + 3 * CELL * way, me.z)
        dash = straight and self.clever() and self.clever()
        return Intent(goal if straight else me.x + 2 * CELL * way, lane, "use" if dash else "", kit.SKY)

    def _aim(self, match: kit.Match, sights: Position, field: Field, dry: set[kit.Cell]) -> Intent | None:
        lead, run = ticks(0.9 if self.clever() else 0.4), match.the(kit.Tuning).run_speed
        runners = match.query(Position, Velocity, Home, without=(Role, Dripping, kit.Swimming))
        guesses = (Position(at.x + max(-run, min(run, speed.x)) * lead, at.z) for at, speed, _ in runners)
        to = self.best(
            (at for at in guesses if abs(at.x) < field.line + CELL),
            lambda at: sights.distance_to(at) + 4 * CELL * (at.cell in dry),
        )
        return Intent(to.x, to.z, "use", CELL) if to else Intent(0, sights.z)


GAME = kit.island_game(
    "catapult",
    N_("Splat-a-pult"),
    goal=N_("Run from side to side for 2 points, and hide behind walls. On the catapult, splat the others!"),
    controls=kit.island_controls(use=N_("Dash or fire"), analogue=True),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("reload sooner, and score extra for crossing"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [SlowInPaint(rules.sticky_speed)],
    systems=lambda rules: [
        kit.RunRounds(),
        kit.PassRole(),
        kit.CollideWithStacks(),
        Mount(),
        Aim(rules.aim_speed),
        Fire(rules),
        PoseCatapult(),
        Splat(),
        SendBack(),
        Cross(),
        kit.Respawn(),
    ],
    bot=Dodger,
    arenas=[NC_("arena", "Castle Yard"), NC_("arena", "Frozen Ponds")],
    twists=["ice", "moon", "wind", "turbo"],
    one_against_all=True,
    genre="survival",
    tune="fortress",
    sounds={
        Fired: kit.Cue("twang"),
        Splatted: kit.Cue("splat"),
        Crossed: kit.Cue("point"),
        kit.TookRole: kit.Cue("creak"),
    },
    feats=[
        kit.Feat(
            "splats",
            N_("Sharpshooter"),
            kit.plural("{count} splat", "{count} splats"),
            lambda event: event.seat if isinstance(event, Hit) else None,
        )
    ],
)
