"""Castle Crash: two teams wall in their flag, and then throw bricks at the other."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import esper

from blockbuddies.kit import (
    CELL,
    GRASS,
    HOLE,
    N_,
    Announcement,
    Appearance,
    Box,
    Brick,
    Bundle,
    Buttons,
    Carrying,
    Cell,
    Clock,
    CollideWithStacks,
    Count,
    Cue,
    Dice,
    Duration,
    Event,
    Feat,
    Intent,
    IslandBot,
    IslandEvent,
    IslandRules,
    Match,
    PickUp,
    Plate,
    Position,
    RainBricks,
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
FLIGHT_SPEED = 84
TEAMS = {-1: Team("white", "star"), 1: Team("coal", "square")}  # left and right, in paints that no buddy has
SIDES = {team: side for side, team in TEAMS.items()}
DOUBLE_TICKS = ticks(15)  # before the bell

FLAG = Shape(
    (
        Box((0, 0.35, 0), (1.1, 0.7, 1.1), rgb(0xC9CFE3), 0.12),
        Box((0, 2.4, 0), (0.14, 3.6, 0.14), rgb(0xFFFFFF)),
        Box((0, 3.4, 0.1), (1.6, 1.5, 0.1), None, 0.1),
        ball((0, 3.4, 0.2), 0.6, rgb(0xFFD42E)),
    )
)


class Rules(IslandRules, frozen=True, kw_only=True):
    round_ticks: Duration = ticks(65)
    build_percent: Count = 31  # of that, before anyone may throw
    rain_ticks: Duration = ticks(5)  # between pairs of bricks, shared among the players
    scatter: Count = 26  # the most by which a throw is off, in tenths of a cell
    boost_percent: Count = 19  # of throws that are of two bricks, for each level of a boost
    outnumbered_percent: Count = 72  # the same for the smaller team, shared among its players


@dataclass(frozen=True, slots=True)
class Flag:
    pass


@dataclass(frozen=True, slots=True)
class Battle:
    """It exists from the horn on."""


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
                wall.height += 1
                carrying.bricks.pop()
                tick.emit(Built(seat.number, there.x, there.z))
            elif every(Battle):
                miss = the(Dice).pick(range(-self._rules.scatter, self._rules.scatter + 1)) * CELL // 10
                way = Position(-SIDES[team] * FLAG_X - at.x, -at.z)
                # The further away, the wider of the mark.
                way.z += miss * abs(way.x) // (32 * CELL)
                flight = way.distance_to(Position(0, 0)) // FLIGHT_SPEED
                velocity = Velocity(*scaled(way.x, way.z, FLIGHT_SPEED), the(Tuning).gravity * flight // 2)
                brick = Brick(carrying.bricks.pop(), seat.number)
                esper.create_entity(brick, Position(at.x, at.z, CELL), velocity)
                if the(Dice).pick(range(100)) < self._twin_percent(entity, team):
                    # A twin, a little behind.
                    esper.create_entity(
                        replace(brick),
                        Position(at.x - velocity.x * 4, at.z - velocity.z * 4, CELL),
                        replace(velocity),
                    )
                tick.emit(Threw(seat.number, at.x, at.z, y=at.y))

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
        the(Announcement).text = N_("Double points!") if times > 1 else N_("Hit their flag!")
        if building:
            seconds = N_("{seconds}s", seconds=-((clock.elapsed - horn) // ticks(1)))
            the(Announcement).text = N_("Build your wall! {seconds}", seconds=seconds)
        for at, team in query(Position, Team):
            at.x = SIDES[team] * max(BANK, SIDES[team] * at.x)
        for entity, (brick, at, velocity) in entities(Brick, Position, Velocity):
            if brick.thrower and at.x * velocity.x > 0 and self._strike(tick, brick.thrower, at, times):
                esper.delete_entity(entity, immediate=True)

    def _strike(self, tick: Tick, thrower: int, at: Position, times: int) -> bool:
        for wall, there in query(Stack, Position):
            if wall.height and at.distance_to(there) < wall.radius:
                if not wall.shaken:  # or a large team would flatten it at once
                    wall.height, wall.shaken = wall.height - 1, ticks(1.5)
                tick.emit(WallHit(thrower, there.x, there.z, y=at.y))
                return True
        if not any(at.distance_to(there) < FLAG_RADIUS for _, there in query(Flag, Position)):
            return False
        for score, team in query(Score, Team):
            score.points += times * (SIDES[team] * at.x < 0)
        tick.emit(FlagHit(thrower, at.x, at.z, y=at.y))
        return True


def spawn(rules: Rules, seats: int, dice: Dice) -> Iterator[Bundle]:
    def tile_of(cell: Cell) -> Tile:
        x, z = middle_of(cell)
        courtyard = Position(abs(x), z).distance_to(Position(FLAG_X, 0)) < 3 * CELL
        return (
            HOLE
            if abs(x) < CELL
            else Tile("stone")
            if courtyard
            else Tile(TEAMS[1 if x > 0 else -1].paint)
            if abs(x) < 2 * CELL
            else GRASS
        )

    plate = Plate()
    plate.paint_all(tile_of)
    yield [plate]
    starts = [
        ((-1) ** number, (number // 2 * 2 - (seats - 1) // 2) * CELL * 3 // 2) for number in range(seats)
    ]
    for seat, (side, z) in enumerate(shuffled(starts, dice), start=1):
        yield [*buddy(seat, side * 3 * CELL, z), Carrying(), TEAMS[side]]
    for side, team in TEAMS.items():
        paint = team.paint
        yield [Flag(), Appearance(FLAG, paint), Position(side * FLAG_X, 0)]
        for step, along in WALL:
            yield [Stack(paint=paint, radius=WALL_RADIUS), Position(side * (FLAG_X - step), along)]


class Knight(IslandBot):
    """Builds where the wall is lowest, and throws from the bank where the other is weakest."""

    def decide(self, match: Match, me: Position) -> Intent | None:
        carrying, side = self.mine(match, Carrying), 1 if me.x > 0 else -1
        walls = match.query(Stack, Position)
        if not (carrying and carrying.bricks):
            loose = (
                at
                for brick, at in match.query(Brick, Position)
                if at.x * side > 0 and at.y < 2 * CELL and not brick.thrower
            )
            brick = self.best(loose, me.distance_to)
            return Intent(brick.x, brick.z, "use", CELL * 3 // 4) if brick else Intent(side * 3 * CELL, 0)
        if not match.every(Battle):
            own = (each for each in walls if each[1].x * side > 0 and each[0].height < WALL_HEIGHT)
            wall = self.best(own, lambda each: 1 + each[0].height + abs(each[1].z) / 200)
            return Intent(wall[1].x, wall[1].z, "use", BUILDING_REACH - 60) if wall else None
        theirs = (each for each in walls if each[1].x * side < 0 and abs(each[1].z) < CELL)
        weakest = self.best(theirs, lambda each: 2 + each[0].height + abs(4 * each[1].z - me.z) / CELL / 3)
        return Intent(side * 2 * CELL, 4 * weakest[1].z if weakest else 0, "use", 3 * CELL // 2)


GAME = island_game(
    "castles",
    N_("Castle Crash"),
    goal=N_("Wall in your team's flag with bricks, then throw bricks at theirs."),
    use=N_("Grab/Throw"),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("run faster, and often throw two at once"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [BuildOrThrow(rules), PickUp()],
    systems=lambda rules: [
        RainBricks(rules.rain_ticks, range(2 * CELL, 5 * CELL), range(-6 * CELL, 6 * CELL)),
        Siege(rules),
        CollideWithStacks(),
    ],
    bot=Knight,
    teams=True,
    setting="volcano",
    tune="rumble",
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
