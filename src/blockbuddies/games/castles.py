"""Castle Crash: two teams wall in their flag, and then throw bricks at the other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.kit import (
    CELL,
    N_,
    NC_,
    SIDE_OF_TEAM,
    TEAMS,
    Brick,
    Intent,
    Plate,
    Position,
    Stack,
    System,
    Team,
    Tick,
    entities,
    every,
    query,
    the,
    ticks,
)
from blockbuddies.systems.island.cover import chip_off, is_clear, path_between

FLAG_X, FLAG_RADIUS = 7 * CELL, 170
BANK = CELL + CELL // 2  # as near to the middle as anyone can go
# The places of a wall, as steps from its flag towards the moat and along it.
WALL = ((290, -400), (420, -215), (470, 0), (420, 215), (290, 400))
WALL_RADIUS, WALL_HEIGHT, BUILDING_REACH = 118, 3, 380
FLIGHT_SPEED, LINE_X = 84, 5 * CELL // 2  # the best throws are from that far from the middle
CASTLE_REACH, PIECES_A_HIT = 4 * CELL, 2
DOUBLE_TICKS = ticks(15)  # before the bell

_RED, _WHITE = kit.rgb(0xF0403C), kit.rgb(0xFFFFFF)
# A target, with the team's pennant over it.
FLAG = kit.Shape(
    (
        kit.Box((0, 1.6, -0.2), (0.12, 3.2, 0.12), kit.rgb(0xC4854A), sort_at=(0, 0, -1)),
        *(kit.Box((x, 2.8, -0.2), (0.5, high, 0.08), None, 0.04) for x, high in ((0.3, 0.8), (0.68, 0.46))),
        *(
            kit.ball((0, 0.95, 0.1 * ring), size, color, (1, 1, 0.25))._replace(outline=0.035 * (not ring))
            for ring, (size, color) in enumerate(((1.8, _RED), (1.2, _WHITE), (0.6, _RED)))
        ),
    )
)


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    marks: ClassVar[Mapping[str, range]] = {"flag": range(2, 3), "bricks": kit.at_least(2)}

    round_ticks: kit.Duration = ticks(65)
    build_percent: kit.Count = 20  # of that, before anyone may throw
    rain_ticks: kit.Duration = ticks(4)  # between pairs of bricks, shared among the players
    laid_bricks: kit.Count = 2  # that a wall gains from each brick
    steadying_ticks: kit.Duration = ticks(0.4)  # after a hit, or a large team would flatten a wall at once
    scatter: kit.Count = 12  # the most by which a throw is off, in tenths of a cell
    boost_percent: kit.Count = 19  # of throws that are of two bricks, for each level of a boost
    outnumbered_percent: kit.Count = 72  # the same for the smaller team, shared among its players

    def check(self, arena: kit.Arena, terrain: Plate) -> None:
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
    """Marks the second phase. An entity with this is created at the horn, when throwing may begin."""


@dataclass(frozen=True, slots=True)
class Opening:
    """A place from which a throw would get through a hole in the other team's wall."""

    wall: int  # its entity


class Built(kit.IslandEvent):
    pass


class WallHit(kit.IslandEvent):
    pass


class FlagHit(kit.Sparkled):
    """Its seat is the thrower's."""


class Horn(kit.Event):
    pass


class BuildOrThrow(System):
    """Beside their wall, `use` adds a brick to it. Elsewhere, after the horn, it throws at the other flag."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        for entity, (seat, buttons, at, carrying, team) in entities(
            kit.Seat, kit.Buttons, Position, kit.Carrying, Team
        ):
            if not (carrying.bricks and "use" in buttons.pressed and kit.in_control(entity)):
                continue
            kit.take_press(buttons)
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
                tick.emit(kit.Threw(seat.number, at.x, at.z, y=at.y))

    def _throw(self, entity: int, brick: Brick, at: Position, team: Team) -> None:
        miss = the(kit.Dice).pick(range(-self._rules.scatter, self._rules.scatter + 1)) * CELL // 10
        flag = next(there for _, there in query(Flag, Position) if there.x * SIDE_OF_TEAM[team] < 0)
        way, floor = Position(flag.x - at.x, flag.z - at.z), the(Plate).floor_below(at.x, at.z, kit.SKY) or 0
        way.z += miss * abs(way.x) // (32 * CELL)  # the further away, the wider of the mark
        flight = max(1, way.distance_to(Position(0, 0)) // FLIGHT_SPEED)
        lift = kit.upward_speed_for(flight, flag.y - floor)
        velocity = kit.Velocity(*kit.scaled(way.x, way.z, FLIGHT_SPEED), lift)
        esper.create_entity(brick, Position(at.x, at.z, floor + CELL), velocity)
        if the(kit.Dice).pick(range(100)) < self._twin_percent(entity, team):
            behind = Position(at.x - velocity.x * 4, at.z - velocity.z * 4, floor + CELL)
            esper.create_entity(replace(brick), behind, replace(velocity))

    def _twin_percent(self, entity: int, team: Team) -> int:
        """The chance that a throw is of two bricks."""
        percent, allies = self._rules.boost_percent * kit.boost_of(entity), every(Team).count(team)
        if 2 * allies < len(every(Team)):
            percent += self._rules.outnumbered_percent // allies
        return percent


def multiplier() -> int:
    return 2 if the(kit.Clock).ticks_left < DOUBLE_TICKS else 1


class StartBattle(System):
    """Counts down the time to build, and then sounds the horn."""

    def __init__(self, build_percent: int) -> None:
        self._build_percent = build_percent

    def process(self, tick: Tick) -> None:
        clock, call = the(kit.Clock), the(kit.Announcement)
        horn = clock.length * self._build_percent // 100
        if clock.elapsed == horn:
            esper.create_entity(Battle())
            tick.emit(Horn())
        if every(Battle):
            call.text = N_("Double points!") if multiplier() > 1 else N_("Hit their target!")
        else:
            seconds = N_("{seconds}s", seconds=-((clock.elapsed - horn) // ticks(1)))
            call.text = N_("Build your wall! {seconds}", seconds=seconds)


class KeepToOwnBank(System):
    def process(self, tick: Tick) -> None:
        for at, team in query(Position, Team):
            at.x = SIDE_OF_TEAM[team] * max(BANK, SIDE_OF_TEAM[team] * at.x)


class StrikeCastles(System):
    """A blast or a thrown brick takes one off a wall, and a brick that reaches a flag scores."""

    def __init__(self, steadying_ticks: int) -> None:
        self._steadying_ticks = steadying_ticks

    def process(self, tick: Tick) -> None:
        for blast in tick.seen(kit.Exploded):
            for wall, there in query(Stack, Position):
                if wall.height and there.distance_to(Position(blast.x, blast.z)) < blast.radius:
                    wall.height, wall.shaken = wall.height - 1, self._steadying_ticks
        for entity, (brick, at, velocity) in entities(Brick, Position, kit.Velocity):
            if brick.thrower and at.x * velocity.x > 0 and self._strike(tick, brick.thrower, at):
                esper.delete_entity(entity, immediate=True)

    def _strike(self, tick: Tick, thrower: int, at: Position) -> bool:
        for wall, there in query(Stack, Position):
            if wall.height and at.distance_to(there) < wall.radius:
                if not wall.shaken:
                    wall.height, wall.shaken = wall.height - 1, self._steadying_ticks
                tick.emit(WallHit(thrower, there.x, there.z, y=at.y))
                return True
        if not any(at.distance_to(there) < FLAG_RADIUS for _, there in query(Flag, Position)):
            return False
        kit.score_for(kit.team_at(-at.x), multiplier())
        tick.emit(FlagHit(thrower, at.x, at.z, y=at.y))
        flag = next(there for _, there in query(Flag, Position) if there.x * at.x > 0)
        for _ in range(PIECES_A_HIT):  # so that a castle shows how its team is doing
            chip_off(tick, flag, CASTLE_REACH)
        return True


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
                        Opening(entity), kit.Zone(CELL * 3 // 4, "sun"), Position(*the(Plate).top_of(at.cell))
                    )


def flat_field() -> Plate:
    def tile_of(cell: kit.Cell) -> kit.Tile:
        x, z = kit.middle_of(cell)
        if abs(x) < 2 * CELL:
            return kit.HOLE if abs(x) < CELL else kit.Tile(kit.team_at(x).paint)
        return (
            kit.Tile("stone")
            if Position(abs(x), z).distance_to(Position(FLAG_X, 0)) < 3 * CELL
            else kit.GRASS
        )

    plate = Plate()
    plate.paint_all(tile_of)
    return plate


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    if rules.arena:
        plate = rules.arena.terrain()
        flags = sorted(each.place for each in plate.marked("flag"))
        places = sorted(
            (each.place for each in plate.marked("start")), key=lambda at: (abs(at[1] - flags[0][1]), at[1])
        )
        dealt = kit.deal_teams([at for at in places if abs(at[0]) >= BANK], seats, dice)
    else:
        plate, flags = flat_field(), [(side * FLAG_X, 0, 0) for side in TEAMS]
        rows = ((number // 2 * 2 - (seats - 1) // 2) * CELL * 3 // 2 for number in range(seats))
        starts = [((-1) ** number * 3 * CELL, z, 0) for number, z in enumerate(rows)]
        dealt = [(at, kit.team_at(at[0])) for at in kit.shuffled(starts, dice)]
    yield [plate]
    for seat, (start, team) in enumerate(dealt, start=1):
        # With nobody to shove, a grab that missed would only dash them into the moat.
        parts = (part for part in kit.buddy(seat, *start) if not (rules.arena and isinstance(part, kit.Dash)))
        yield [*parts, kit.Carrying(), team]
    for (side, team), (x, z, y) in zip(TEAMS.items(), flags, strict=True):
        yield [Flag(), kit.Appearance(FLAG, team.paint), Position(x, z, y)]
        for step, along in WALL:
            yield [Stack(paint=team.paint, radius=WALL_RADIUS), Position(x - side * step, z + along, y)]


class Knight(kit.IslandBot):
    """Mends the holes in its wall, and throws from where the way to the other flag is the clearest."""

    plans = ("defending", "attacking")
    _lanes: Sequence[tuple[Position, int]] = ()  # places to throw from, each with the wall that is in the way

    def is_busy(self, match: kit.Match) -> bool:
        return not match.every(Battle)

    def decide(self, match: kit.Match, me: Position) -> Intent | None:
        carrying, side = self.mine(match, kit.Carrying), 1 if me.x > 0 else -1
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
        lowest = (1 if mending else 0) if battle else WALL_HEIGHT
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


def _lanes_of(match: kit.Match, side: int) -> list[tuple[Position, int]]:
    plate, walls, lanes = match.the(Plate), match.query(Stack, Position), []
    flag = next(at for _, at in match.query(Flag, Position) if at.x * side < 0)
    for z in range(flag.z - 5 * CELL, flag.z + 6 * CELL, CELL):
        if is_clear(plate, at := Position(side * LINE_X, z), flag):
            path = path_between(at, flag)[16:]
            lanes.append((at, min(range(len(walls)), key=lambda n: min(map(walls[n][1].distance_to, path)))))
    return lanes


GAME = kit.island_game(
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
    using=lambda rules: [BuildOrThrow(rules), kit.PickUp()],
    systems=lambda rules: [
        kit.RainBricks(rules.rain_ticks, range(2 * CELL, 5 * CELL), range(-6 * CELL, 6 * CELL)),
        StartBattle(rules.build_percent),
        KeepToOwnBank(),
        StrikeCastles(rules.steadying_ticks),
        MarkOpenings(),
        kit.CollideWithStacks(),
        kit.Respawn(),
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
        Built: kit.Cue("place"),
        WallHit: kit.Cue("topple", rate=1.4),
        FlagHit: kit.Cue("gong", rate=1.5),
        Horn: kit.Cue("horn"),
    },
    feats=[
        kit.Feat(
            "flag_hits",
            N_("Sharpshooter"),
            kit.plural("{count} flag hit", "{count} flag hits"),
            lambda event: event.seat if isinstance(event, FlagHit) else None,
        )
    ],
)
