"""Castle Crash: two teams wall in their flag, and then throw bricks at the other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import esper

from blockbuddies.kit import (
    CELL,
    GRASS,
    HOLE,
    N_,
    NC_,
    SKY,
    Announcement,
    Appearance,
    Arena,
    ArenaRules,
    Box,
    Brick,
    Bundle,
    Buttons,
    Carrying,
    Cell,
    Clock,
    CollideWithStacks,
    Count,
    Crashed,
    Cue,
    Dash,
    Dice,
    Duration,
    Event,
    Exploded,
    Feat,
    Intent,
    IslandBot,
    IslandEvent,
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
    Stack,
    System,
    Team,
    Threw,
    Tick,
    Tile,
    Tuning,
    Velocity,
    Zone,
    at_least,
    ball,
    boost_of,
    buddy,
    entities,
    every,
    in_control,
    island_game,
    middle_of,
    plural,
    query,
    rgb,
    scaled,
    shuffled,
    take_press,
    the,
    ticks,
)

FLAG_X, FLAG_RADIUS = 7 * CELL, 170
BANK = CELL + CELL // 2  # as near to the middle as anyone can go
# The places of a wall, as steps from its flag towards the moat and along it.
WALL = ((290, -400), (420, -215), (470, 0), (420, 215), (290, 400))
WALL_RADIUS, WALL_HEIGHT, BUILDING_REACH = 118, 3, 380
FLIGHT_SPEED, LINE_X = 84, 5 * CELL // 2  # the best throws are from that far from the middle
CASTLE_REACH, PIECES_A_HIT = 4 * CELL, 2
TEAMS = {-1: Team("white", "clover"), 1: Team("coal", "diamond")}  # left and right, in what no buddy wears
SIDES = {team: side for side, team in TEAMS.items()}
DOUBLE_TICKS = ticks(15)  # before the bell

_RED, _WHITE = rgb(0xF0403C), rgb(0xFFFFFF)
# A target, with the team's pennant over it.
FLAG = Shape(
    (
        Box((0, 1.6, -0.2), (0.12, 3.2, 0.12), rgb(0xC4854A), sort_at=(0, 0, -1)),
        *(Box((x, 2.8, -0.2), (0.5, high, 0.08), None, 0.04) for x, high in ((0.3, 0.8), (0.68, 0.46))),
        *(
            ball((0, 0.95, 0.1 * ring), size, color, (1, 1, 0.25))._replace(outline=0.035 * (not ring))
            for ring, (size, color) in enumerate(((1.8, _RED), (1.2, _WHITE), (0.6, _RED)))
        ),
    )
)


class Rules(ArenaRules, frozen=True, kw_only=True):
    marks: ClassVar[Mapping[str, range]] = {"flag": range(2, 3), "bricks": at_least(2)}

    round_ticks: Duration = ticks(65)
    build_percent: Count = 20  # of that, before anyone may throw
    rain_ticks: Duration = ticks(4)  # between pairs of bricks, shared among the players
    laid_bricks: Count = 2  # that a wall gains from each brick
    steadying_ticks: Duration = ticks(0.4)  # after a hit, or a large team would flatten a wall at once
    scatter: Count = 12  # the most by which a throw is off, in tenths of a cell
    boost_percent: Count = 19  # of throws that are of two bricks, for each level of a boost
    outnumbered_percent: Count = 72  # the same for the smaller team, shared among its players

    def check(self, arena: Arena, terrain: Plate) -> None:
        for side, half in ((-1, "left"), (1, "right")):
            for mark, least, beyond in (("flag", 1, 4 * CELL), ("start", 4, BANK)):
                if sum(side * each.place[0] >= beyond for each in terrain.marked(mark)) < least:
                    raise ValueError(
                        f"the map's {half} half needs {least} of the mark {mark!r}, "
                        f"{beyond // CELL} or more cells from the middle"
                    )


EARLIER = {
    "build_percent": 31,
    "rain_ticks": ticks(5),
    "laid_bricks": 1,
    "scatter": 26,
    "steadying_ticks": ticks(1.5),
}


@dataclass(frozen=True, slots=True)
class Flag:
    pass


@dataclass(frozen=True, slots=True)
class Battle:
    """It exists from the horn on."""


@dataclass(frozen=True, slots=True)
class Opening:
    """A place from which a throw would get through a hole in the other team's wall."""

    wall: int  # its entity


class Built(IslandEvent):
    pass


class WallHit(IslandEvent):
    pass


class FlagHit(Sparkled):
    """By its seat."""


class Horn(Event):
    pass


class BuildOrThrow(System):
    """Beside their wall, `use` adds a brick to it. Elsewhere, after the horn, it throws at the other flag."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        for entity, (seat, buttons, at, carrying, team) in entities(Seat, Buttons, Position, Carrying, Team):
            if not (carrying.bricks and "use" in buttons.pressed and in_control(entity)):
                continue
            take_press(buttons)
            near = [
                each
                for each in query(Stack, Position)
                if each[0].height < WALL_HEIGHT and at.distance_to(each[1]) < BUILDING_REACH
            ]
            if near:
                wall, there = min(near, key=lambda each: (each[0].height, at.distance_to(each[1])))
                wall.height = min(WALL_HEIGHT, wall.height + self._rules.laid_bricks)
                carrying.bricks.pop()
                tick.emit(Built(seat.number, there.x, there.z, y=there.y))
            elif every(Battle):
                self._throw(entity, Brick(carrying.bricks.pop(), seat.number), at, team)
                tick.emit(Threw(seat.number, at.x, at.z, y=at.y))

    def _throw(self, entity: int, brick: Brick, at: Position, team: Team) -> None:
        miss = the(Dice).pick(range(-self._rules.scatter, self._rules.scatter + 1)) * CELL // 10
        flag = next(there for _, there in query(Flag, Position) if there.x * SIDES[team] < 0)
        way, floor = Position(flag.x - at.x, flag.z - at.z), the(Plate).floor_below(at.x, at.z, SKY) or 0
        way.z += miss * abs(way.x) // (32 * CELL)  # the further away, the wider of the mark
        flight = max(1, way.distance_to(Position(0, 0)) // FLIGHT_SPEED)
        lift = the(Tuning).gravity * flight // 2 + (flag.y - floor) // flight
        velocity = Velocity(*scaled(way.x, way.z, FLIGHT_SPEED), lift)
        esper.create_entity(brick, Position(at.x, at.z, floor + CELL), velocity)
        if the(Dice).pick(range(100)) < self._twin_percent(entity, team):
            behind = Position(at.x - velocity.x * 4, at.z - velocity.z * 4, floor + CELL)
            esper.create_entity(replace(brick), behind, replace(velocity))

    def _twin_percent(self, entity: int, team: Team) -> int:
        allies = every(Team).count(team)
        outnumbered = 2 * allies < len(every(Team))
        return (
            self._rules.boost_percent * boost_of(entity)
            + outnumbered * self._rules.outnumbered_percent // allies
        )


class Siege(System):
    """A thrown brick takes one off a wall or scores on a flag."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        clock = the(Clock)
        horn = clock.length * self._rules.build_percent // 100
        if clock.elapsed == horn:
            esper.create_entity(Battle())
            tick.emit(Horn())
        building, times = not every(Battle), 1 + (clock.ticks_left < DOUBLE_TICKS)
        the(Announcement).text = N_("Double points!") if times > 1 else N_("Hit their target!")
        if building:
            seconds = N_("{seconds}s", seconds=-((clock.elapsed - horn) // ticks(1)))
            the(Announcement).text = N_("Build your wall! {seconds}", seconds=seconds)
        for at, team in query(Position, Team):
            at.x = SIDES[team] * max(BANK, SIDES[team] * at.x)
        for blast in tick.seen(Exploded):
            for wall, there in query(Stack, Position):
                if wall.height and there.distance_to(Position(blast.x, blast.z)) < blast.radius:
                    wall.height, wall.shaken = wall.height - 1, self._rules.steadying_ticks
        for entity, (brick, at, velocity) in entities(Brick, Position, Velocity):
            if brick.thrower and at.x * velocity.x > 0 and self._strike(tick, brick.thrower, at, times):
                esper.delete_entity(entity, immediate=True)

    def _strike(self, tick: Tick, thrower: int, at: Position, times: int) -> bool:
        for wall, there in query(Stack, Position):
            if wall.height and at.distance_to(there) < wall.radius:
                if not wall.shaken:
                    wall.height, wall.shaken = wall.height - 1, self._rules.steadying_ticks
                tick.emit(WallHit(thrower, there.x, there.z, y=at.y))
                return True
        if not any(at.distance_to(there) < FLAG_RADIUS for _, there in query(Flag, Position)):
            return False
        for score, team in query(Score, Team):
            score.points += times * (SIDES[team] * at.x < 0)
        tick.emit(FlagHit(thrower, at.x, at.z, y=at.y))
        break_castle(tick, next(there for _, there in query(Flag, Position) if there.x * at.x > 0))
        return True


def break_castle(tick: Tick, flag: Position) -> None:
    """The highest pieces round a flag fly off, so that a castle shows how its team is doing."""
    plate = the(Plate)
    for _ in range(PIECES_A_HIT):
        tops = [Position(*plate.top_of(cell)) for cell in plate.columns]
        if near := [at for at in tops if at.y > flag.y and at.distance_to(flag) < CASTLE_REACH]:
            top = max(near, key=lambda at: (at.y, at.z))
            plate.set_floor(top.cell, HOLE)
            tick.emit(Crashed(0, top.x, top.z, y=top.y))


class MarkOpenings(System):
    """Puts a star on the bank in line with each hole in the other team's wall."""

    def process(self, tick: Tick) -> None:
        if not (every(Battle) and the(Plate).columns):
            return
        marked = {opening.wall: entity for entity, opening in entities(Opening)}
        for entity, (wall, there) in entities(Stack, Position):
            if wall.height and entity in marked:
                esper.delete_entity(marked[entity], immediate=True)
            elif not wall.height and entity not in marked and tick.number % 20 == 0:
                flag = next(at for _, at in query(Flag, Position) if at.x * there.x > 0)
                x = -LINE_X if there.x > 0 else LINE_X
                at = Position(x, flag.z + (there.z - flag.z) * (x - flag.x) // (there.x - flag.x))
                if is_clear(the(Plate), at, flag):
                    esper.create_entity(
                        Opening(entity), Zone(CELL * 3 // 4, "sun"), Position(*the(Plate).top_of(at.cell))
                    )


def path_of(at: Position, flag: Position) -> list[Position]:
    return [Position(at.x + (flag.x - at.x) * n // 32, at.z + (flag.z - at.z) * n // 32) for n in range(32)]


def is_clear(plate: Plate, at: Position, flag: Position) -> bool:
    """Whether there is ground to throw from, and no terrain in the way."""
    return plate.solid(at.cell) and all(
        (plate.height(e.cell) or 0) <= flag.y + CELL for e in path_of(at, flag)
    )


def flat_field() -> Plate:
    def tile_of(cell: Cell) -> Tile:
        x, z = middle_of(cell)
        if abs(x) < 2 * CELL:
            return HOLE if abs(x) < CELL else Tile(TEAMS[1 if x > 0 else -1].paint)
        return Tile("stone") if Position(abs(x), z).distance_to(Position(FLAG_X, 0)) < 3 * CELL else GRASS

    plate = Plate()
    plate.paint_all(tile_of)
    return plate


def spawn(rules: Rules, seats: int, dice: Dice) -> Iterator[Bundle]:
    if rules.arena:
        plate = rules.arena.terrain()
        flags = sorted(each.place for each in plate.marked("flag"))
        places = sorted(
            (each.place for each in plate.marked("start")), key=lambda at: (abs(at[1] - flags[0][1]), at[1])
        )
        halves = [[at for at in places if side * at[0] >= BANK] for side in shuffled([*TEAMS], dice)]
        starts = [halves[number % 2][number // 2] for number in range(seats)]
    else:
        plate, flags = flat_field(), [(side * FLAG_X, 0, 0) for side in TEAMS]
        rows = ((number // 2 * 2 - (seats - 1) // 2) * CELL * 3 // 2 for number in range(seats))
        starts = [((-1) ** number * 3 * CELL, z, 0) for number, z in enumerate(rows)]
    yield [plate]
    for seat, start in enumerate(shuffled(starts, dice), start=1):
        # With nobody to shove, a grab that missed would only dash them into the moat.
        parts = (part for part in buddy(seat, *start) if not (rules.arena and isinstance(part, Dash)))
        yield [*parts, Carrying(), TEAMS[1 if start[0] > 0 else -1]]
    for (side, team), (x, z, y) in zip(TEAMS.items(), flags, strict=True):
        yield [Flag(), Appearance(FLAG, team.paint), Position(x, z, y)]
        for step, along in WALL:
            yield [Stack(paint=team.paint, radius=WALL_RADIUS), Position(x - side * step, z + along, y)]


class Knight(IslandBot):
    """Mends the holes in its wall, and throws from where the way to the other flag is the clearest."""

    plans = ("defending", "attacking")
    _lanes: Sequence[tuple[Position, int]] = ()  # places to throw from, each with the wall that is in the way

    def is_busy(self, match: Match) -> bool:
        return not match.every(Battle)

    def decide(self, match: Match, me: Position) -> Intent | None:
        carrying, side = self.mine(match, Carrying), 1 if me.x > 0 else -1
        if not (carrying and carrying.bricks):
            loose = (
                at
                for brick, at in match.query(Brick, Position)
                if at.x * side > CELL and 0 <= at.y < 3 * CELL and not brick.thrower
            )
            brick = self.best(loose, me.distance_to)
            return Intent(brick.x, brick.z, "use", CELL * 3 // 4) if brick else Intent(side * 3 * CELL, 0)
        walls, battle = match.query(Stack, Position), match.every(Battle)
        # In a battle it mends only holes, and unless that is its plan, only for a third of the time.
        mending = self.plan == "defending" if self.plan else match.ticks // ticks(5) % 3 == 0
        lowest = int(mending) if battle else WALL_HEIGHT
        own = [each for each in walls if each[1].x * side > 0]
        if wall := self.best(
            (each for each in own if each[0].height < lowest), lambda each: 1 + each[0].height
        ):
            return Intent(wall[1].x, wall[1].z, "use", BUILDING_REACH - 60)
        self._lanes = self._lanes or _lanes_of(match, side)
        lane = self.best(
            self._lanes, lambda each: 2 + walls[each[1]][0].height + me.distance_to(each[0]) / CELL / 3
        )
        return Intent(lane[0].x, lane[0].z, "use", CELL * 3 // 4) if battle and lane else None


def _lanes_of(match: Match, side: int) -> list[tuple[Position, int]]:
    plate, walls, lanes = match.the(Plate), match.query(Stack, Position), []
    flag = next(at for _, at in match.query(Flag, Position) if at.x * side < 0)
    for z in range(flag.z - 5 * CELL, flag.z + 6 * CELL, CELL):
        if is_clear(plate, at := Position(side * LINE_X, z), flag):
            path = path_of(at, flag)[16:]
            lanes.append((at, min(range(len(walls)), key=lambda n: min(map(walls[n][1].distance_to, path)))))
    return lanes


GAME = island_game(
    "castles",
    N_("Castle Crash"),
    goal=N_(
        "Wall in your team's target, then throw bricks at theirs. A star shows where a throw gets through."
    ),
    use=N_("Grab/Throw"),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("run faster, and often throw two at once"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [BuildOrThrow(rules), PickUp()],
    systems=lambda rules: [
        RainBricks(rules.rain_ticks, range(2 * CELL, 5 * CELL), range(-6 * CELL, 6 * CELL)),
        Siege(rules),
        MarkOpenings(),
        CollideWithStacks(),
        Respawn(),
    ],
    bot=Knight,
    arenas=[NC_("arena", "Moat"), NC_("arena", "Twin Peaks"), NC_("arena", "Pillars")],
    items=["bomb", "ice", "magnet"],
    twists=["ice", "moon", "wind", "turbo", "meteors"],
    earlier=EARLIER,
    teams=True,
    usual=False,  # new players find it the hardest to follow
    setting="volcano",
    tune="siege",
    sounds={
        Built: Cue("place"),
        WallHit: Cue("topple", rate=1.4),
        FlagHit: Cue("gong", rate=1.5),
        Horn: Cue("horn"),
    },
    feats=[
        Feat(
            "flag_hits",
            N_("Sharpshooter"),
            plural("{count} flag hit", "{count} flag hits"),
            lambda event: event.seat if isinstance(event, FlagHit) else None,
        )
    ],
)
