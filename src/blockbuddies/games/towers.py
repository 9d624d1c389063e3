"""Tower Topple: carry bricks to your tower, and tip the others over, onto whoever is in the way."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

import esper

from blockbuddies import kit
from blockbuddies.components.island import Toppling
from blockbuddies.kit import CELL, N_, NC_, Position, Score, System, Tick, entities, query, the, ticks

PLOT_REACH = 6 * CELL  # from the middle
TOWER_RADIUS, PLOT_RADIUS = 150, 420
RAIN = range(-2 * CELL, 2 * CELL)


SHORTEST_FALL, LONGEST_FALL, FALL_A_BRICK = 2 * CELL, 9 * CELL, CELL * 3 // 4
PAINTS = ("sun", "berry", "sky", "mint")


class Rules(kit.ArenaRules, frozen=True, kw_only=True):
    marks: ClassVar[Mapping[str, range]] = {"bricks": kit.at_least(2)}
    on_builds = kit.BuildNeeds(reachable=62, highest=2)

    rain_ticks: kit.Duration = ticks(5)  # between pairs of bricks, shared among the players
    stacking_ticks: kit.Duration = 7  # for each brick
    steadying_ticks: kit.Duration = ticks(5)  # after a blow, during which another does nothing
    toppled_percent: kit.Count = 30  # of a tower's height, besides one brick
    falling_ticks: kit.Delay = ticks(0.9)  # with none, those bricks only spill
    double_ticks: kit.Delay = ticks(10)  # before the bell
    free_brick_every: tuple[kit.Count, kit.Count] = (9, 5)  # with each level of a boost


EARLIER = {
    "rain_ticks": ticks(5.5),
    "steadying_ticks": ticks(3),
    "toppled_percent": 22,
    "falling_ticks": 0,
    "double_ticks": 0,
}


class Stacked(kit.IslandEvent):
    pass


class Toppled(kit.IslandEvent):
    """Its seat is that of whoever struck the tower."""


class KeepLoads(System):
    """With a brick in hand, a grab that misses does nothing."""

    def process(self, tick: Tick) -> None:
        for buttons, carrying in query(kit.Buttons, kit.Carrying):
            if carrying.bricks:
                kit.take_press(buttons)


class StackBricks(System):
    """On their own plot, a buddy's bricks hop onto their tower one by one. A boost adds some free ones."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        towers = {tower.seat: (tower, there) for tower, there in query(kit.Stack, Position)}
        due = tick.number % self._rules.stacking_ticks == 0
        double = the(kit.Clock).ticks_left < self._rules.double_ticks
        the(kit.Announcement).text = N_("Bricks count double!") if double else ""
        for entity, (score, at, carrying) in entities(Score, Position, kit.Carrying):
            tower, there = towers[score.seat]
            if carrying.bricks and due and at.distance_to(there) < PLOT_RADIUS:
                carrying.bricks.pop()
                level = kit.boost_of(entity)
                for _ in range(2 if double else 1):
                    tower.height += 1
                    if level and (tower.height + 1) % self._rules.free_brick_every[level - 1] == 0:
                        tower.height += 1
                tick.emit(Stacked(score.seat, there.x, there.z, y=there.y))
            score.points = tower.height


def topple(tick: Tick, rules: Rules, tower: kit.Stack, there: Position, blow: Position, by: int) -> None:
    """Its top falls towards the middle, and away from the side that was struck. A taller one loses more."""
    lost = min(tower.height, 1 + tower.height * rules.toppled_percent // 100)
    tower.height, tower.shaken = tower.height - lost, rules.steadying_ticks
    if rules.falling_ticks:
        inwards, away = (
            kit.scaled(-there.x, -there.z, 100),
            kit.scaled(there.x - blow.x, there.z - blow.z, 80),
        )
        length = min(LONGEST_FALL, SHORTEST_FALL + lost * FALL_A_BRICK)
        way = kit.scaled(inwards[0] + away[0], inwards[1] + away[1], length)
        top = Toppling(lost, tower.height, way, rules.falling_ticks, tower.seat, by)
        esper.create_entity(top, Position(there.x, there.z, there.y))
    else:
        kit.scatter([*PAINTS[: lost % 3], *["mint", "sun", "sky"] * (lost // 3)], there.x, there.z, 2 * CELL)
    tick.emit(Toppled(by, there.x, there.z, y=there.y))


def standing_near(at: Position, reach: int) -> list[tuple[kit.Stack, Position]]:
    """The towers there that a blow would topple."""
    return [
        (tower, there)
        for tower, there in query(kit.Stack, Position)
        if tower.height and not tower.shaken and at.distance_to(there) < tower.radius + reach
    ]


class StrikeTowers(System):
    """A dash or a blast topples a rival's tower."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        for seat, at, dash, body in query(kit.Seat, Position, kit.Dash, kit.Body):
            if dash.ticks_left and self._strike(tick, at, body.radius + 40, seat.number):
                dash.ticks_left = 0
        for blast in tick.seen(kit.Exploded):
            if blast.seat:  # a meteor would fall on every tower in turn, as its owner stands there
                self._strike(tick, Position(blast.x, blast.z), blast.radius * 3 // 4, blast.seat)

    def _strike(self, tick: Tick, at: Position, reach: int, seat: int) -> bool:
        struck = [(tower, there) for tower, there in standing_near(at, reach) if tower.seat != seat]
        for tower, there in struck:
            topple(tick, self._rules, tower, there, at, seat)
        return bool(struck)


class LandTowers(System):
    """A falling tower flattens whoever is under it, topples any other, and leaves its bricks to be taken."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def process(self, tick: Tick) -> None:
        for entity, (top, foot) in entities(Toppling, Position):
            top.age += 1
            if top.age >= top.length:
                esper.delete_entity(entity, immediate=True)
                for number in range(1, top.bricks + 1):
                    self._land(tick, top, foot, number)

    def _land(self, tick: Tick, top: Toppling, foot: Position, number: int) -> None:
        x, z = foot.x + top.way[0] * number // top.bricks, foot.z + top.way[1] * number // top.bricks
        at = Position(x, z, the(kit.Plate).height(Position(x, z).cell) or 0)
        for victim, there in kit.bodies_near(at, CELL * 2 // 3):
            kit.knock_over(tick, victim, (there.x - x, there.z - z), 120, top.by)
        for tower, there in standing_near(at, CELL // 2):
            topple(tick, self._rules, tower, there, foot, top.by)
        esper.create_entity(kit.Brick(PAINTS[number % len(PAINTS)]), at, kit.Velocity(y=30))
        tick.emit(kit.Crashed(0, x, z, y=at.y))


def spawn(rules: Rules, seats: int, dice: kit.Dice) -> Iterator[kit.Bundle]:
    if rules.arena:
        plate = rules.arena.terrain()
        plots = kit.spread(plate.marked("start"), seats, dice)
    else:
        plate, plots = kit.Plate(), [(x, z, 0) for x, z in kit.ring(seats, PLOT_REACH, dice)]
        plate.paint_all(
            lambda cell: kit.Tile("sand") if kit.distance_from_middle(cell) < 3 * CELL else kit.GRASS
        )
    for seat, (x, z, y) in enumerate(plots, start=1):
        beside = (x * 7 // 8, z * 7 // 8) if rules.arena else (x * 3 // 4, z * 3 // 4)
        yield [*kit.buddy(seat, *beside, y), kit.Carrying(capacity=3)]
        yield [kit.Stack(seat=seat, radius=TOWER_RADIUS), Position(x, z, y)]
        for cell in plate.cells():
            near = Position(*kit.middle_of(cell)).distance_to(Position(x, z)) < PLOT_RADIUS
            if near and plate.height(cell) == y:
                plate.set_floor(cell, kit.Tile(seat=seat))
    yield [plate]


class Hauler(kit.IslandBot):
    """Fetches bricks three at a time, and raids a tower that is taller than its own and not too far."""

    plans = ("building", "raiding")

    def decide(self, match: kit.Match, me: Position) -> kit.Intent | None:
        carrying, towers = self.mine(match, kit.Carrying), match.query(kit.Stack, Position)
        load = len(carrying.bricks) if carrying else 0
        own, home = next(each for each in towers if each[0].seat == self.seat)
        loose = (at for _, at in match.query(kit.Brick, Position) if 0 <= at.y < 3 * CELL)
        brick = self.best(loose, me.distance_to)
        way_to_brick = me.distance_to(brick) if brick else 99 * CELL
        late = match.the(kit.Clock).ticks_left < ticks(1) + me.distance_to(home) // 14
        unloading = me.distance_to(home) < PLOT_RADIUS
        if load and (load == 3 or late or unloading or way_to_brick > 3 * CELL):
            return kit.Intent(home.x, home.z)
        if not load and (target := self._prey(towers, own, me, way_to_brick)):
            return kit.Intent(target.x, target.z, "use", 2 * CELL)
        if brick:
            return kit.Intent(brick.x, brick.z, "use", CELL * 3 // 4)
        rainy = (Position(*marker.place) for marker in match.the(kit.Plate).marked("bricks"))
        wait = min(rainy, key=me.distance_to, default=Position(0, 0))
        return kit.Intent(wait.x, wait.z)

    def _prey(
        self, towers: list[tuple[kit.Stack, Position]], own: kit.Stack, me: Position, way_to_brick: int
    ) -> Position | None:
        worth_it = {"building": 999, "raiding": 4}.get(self.plan, max(4, own.height))
        prey = (
            each
            for each in towers
            if each[0] is not own and each[0].height >= worth_it and not each[0].shaken
        )
        target = self.best(prey, lambda each: me.distance_to(each[1]) / each[0].height)
        if not target:
            return None
        near = me.distance_to(target[1]) < way_to_brick + target[0].height * CELL // 2
        return target[1] if self.plan or (near and self.clever()) else None


GAME = kit.island_game(
    "towers",
    N_("Tower Topple"),
    goal=N_("Carry bricks to build the tallest tower, and dash into other towers to topple them."),
    use=N_("Grab/Dash"),
    # Translators: what a boost does for a player. It follows "Boost:".
    boost=N_("run faster, and get free bricks"),
    rules=Rules,
    spawn=spawn,
    using=lambda rules: [kit.PickUp(), KeepLoads() if rules.arena else kit.Throw()],
    systems=lambda rules: [
        kit.RainBricks(rules.rain_ticks, RAIN, RAIN),
        StrikeTowers(rules),
        LandTowers(rules),
        kit.CollideWithStacks(),
        StackBricks(rules),
        kit.Respawn(),
    ],
    bot=Hauler,
    arenas=[NC_("arena", "Brick Hill"), NC_("arena", "Moat"), NC_("arena", "Quarry")],
    items=["bomb", "banana", "magnet", "ice", "ball"],
    twists=kit.ALL_TWISTS,
    earlier=EARLIER,
    final=True,
    sounds={Stacked: kit.Cue("place"), Toppled: kit.Cue("creak")},
    feats=[
        kit.Feat(
            "toppled_towers",
            N_("Wrecking ball"),
            kit.plural("{count} toppled tower", "{count} toppled towers"),
            lambda event: event.seat if isinstance(event, Toppled) else None,
        )
    ],
)
